/* What is known about each position of one line of a game: from an engine, or from its comments. */
#ifndef TABIYA_ANNOTATE_REVIEW_H
#define TABIYA_ANNOTATE_REVIEW_H

#include "annotate/judge.h"
#include "base/range.h"
#include "engine/engine.h"
#include "pgn/tree.h"

enum {
    REVIEW_LINE_PLIES = 12,   /* of a better line that we write */
    REVIEW_STORED_PLIES = 20, /* of one that Lichess may have written */
};

/* The tag that holds the first position's score, when the game has a start of its own. */
#define REVIEW_START_TAG "AnalysisStart"
/* The one that holds the thresholds, when they are not the usual ones. */
#define REVIEW_THRESHOLDS_TAG "AnalysisThresholds"
/* The most pieces of the endgame tables that were asked, if the game comes down to so few. */
#define REVIEW_TABLES_TAG "AnalysisTables"

/* The command on a move that only escapes a verdict by being the engine's own. */
#define REVIEW_PLAYED_COMMAND "played"
#define REVIEW_PLAYED_BEST "[%" REVIEW_PLAYED_COMMAND " best]"

/* What to judge, and how. Zeroed, it is every move, by the usual thresholds. */
struct review_plan {
    struct analysis_limit limit; /* for each position */
    int64_t budget;              /* in place of the limit: the mean nodes of a position */
    struct judge_thresholds thresholds;
    bool skips_side[2]; /* the one that moves first in an ordinary game, then the other */
    bool has_range;
    struct range range; /* of move numbers */
    int table_pieces;   /* the most that the endgame tables of chess hold; 0 without them */
};

/* A line of the game. The main line is a zeroed one. */
struct review_branch {
    pgn_index head;
    int ply;       /* how many moves of the game come before its first */
    size_t parent; /* in the same array: the line that it leaves */
};

struct review_position {
    struct score eval; /* from White's side; SCORE_NONE if it is not known, or is lost */
    pgn_index node;    /* of the move that led here */
    bool finished;
    bool skipped;       /* the next move is not one to judge, or there is none */
    bool played_best;   /* the game's next move is the engine's own */
    bool rare_find;     /* and few people would play it; see annotate/human_finds.h */
    bool enters_tables; /* the next move is a capture that leaves no more than `table_pieces` */
    int depth;          /* of the search, if there was one */
    game_move best;     /* GAME_NO_MOVE if it is not known */
    int line_length;
    game_move line[REVIEW_STORED_PLIES]; /* starts with `best` */
    /* If the next move is the only good one: the best of the others, and White's score after it. */
    game_move runner_up;
    struct score runner_up_eval;
};

/*
 * Starts zeroed, and is reused. `moves[i]` leads from `positions[i]` to `positions[i + 1]`. The
 * first position is the game's, for a variation too.
 */
struct review {
    struct review_plan plan;
    struct review_position *positions;
    game_move *moves;
    const struct game_rules *rules;
    int plies;
    int first_ply;     /* as game_rules counts it */
    int shared_plies;  /* the first moves, which belong to the lines that a variation leaves */
    bool is_variation; /* which may share none */
    bool hurried;      /* a search was stopped by the clock */
    size_t position_capacity;
    size_t move_capacity;
};

void review_release(struct review *review);

/* Whether any move has a score. */
bool review_has_scores(const struct review *review);

static inline bool review_black_moves(const struct review *review, int ply)
{
    return game_is_blacks_ply(review->rules, review->first_ply + ply);
}

/* The score before the move at `ply`, or with an `offset` of 1 after it, for the side that moves.
 */
static inline struct score review_movers_score(const struct review *review, int ply, int offset)
{
    return score_flipped_if(review->positions[ply + offset].eval, review_black_moves(review, ply));
}

/* Whether the position stands before or after a move that is to be judged. */
static inline bool review_needs(const struct review *review, int ply)
{
    return !review->positions[ply].skipped || (ply > 0 && !review->positions[ply - 1].skipped);
}

/* Sets out `branches[index]`, of which nothing is known yet. Null `branches` is the main line. */
MUST_USE enum status review_lay_out(struct review *review, const struct pgn_game *game,
                                    const struct review_plan *plan,
                                    const struct review_branch *branches, size_t index,
                                    struct error *err);

/* Finds the finished positions and scores them, which must come before any search. */
void review_apply_rules(struct review *review, const struct pgn_game *game);

/* Whether it starts as ordinary chess does, which has a customary score. */
bool review_has_customary_start(const struct pgn_game *game);

/* After the searches: gives that start its score. */
void review_settle_start(struct review *review, const struct pgn_game *game);

/* Takes the scores from [%eval], and the better moves from the verdicts that are there. */
void review_recall(struct review *review, const struct pgn_game *game);

/* Whether each move that is to be judged already has an [%eval], or mates. */
bool review_is_stored(const struct review *review, const struct pgn_game *game);

/* Lays out the whole main line, and recalls it. */
MUST_USE enum status review_from_evals(struct review *review, const struct pgn_game *game,
                                       struct error *err);

#endif
