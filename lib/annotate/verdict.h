/*
 * A machine's verdict on a move, in Lichess's form: a glyph, a comment such as
 * "(0.53 → -0.09) Inaccuracy. c3 was best.", and a variation with the better line. Our own
 * comments go on to give the reason, as annotate/reason.h words it.
 */
#ifndef TABIYA_ANNOTATE_VERDICT_H
#define TABIYA_ANNOTATE_VERDICT_H

#include "annotate/judge.h"

/* In a move's comments, says that the move's glyph is a person's although it agrees. */
#define VERDICT_OWN_GLYPH "[%glyph own]"

#define VERDICT_MISSED_WIN "A missed win."

struct verdict {
    enum pgn_judgement judgement;
    game_move best;     /* GAME_NO_MOVE if it names none */
    pgn_index comment;  /* the note that holds it, perhaps among a person's words */
    struct text words;  /* its part of that comment */
    struct text reason; /* the part of those that reason_add wrote */
    bool missed_win;
    /* The notes that belong to it, or PGN_NONE; see annotate/better_line.h. */
    pgn_index glyph;
    pgn_index variation;
};

/* Appends the sentences. The scores are White's, and `best` is the better move, or empty. */
void verdict_add_words(struct buffer *out, const struct game_rules *rules,
                       struct judge_ruling ruling, struct score before, struct score after,
                       struct text best);

/* Finds the first verdict on a node's move, which is made in `before`. Zeroes `verdict` if none. */
bool verdict_find(const struct pgn_game *game, pgn_index node, const struct game_position *before,
                  struct verdict *verdict);

/* Removes every verdict from the node, with what belongs to it, and nothing else. */
void verdict_remove(struct pgn_game *game, pgn_index node, const struct game_position *before);

/* For a merged game: unless its tag says whose the lines are, all become a person's. */
void verdict_disown_lines(struct pgn_game *game);

/* Gives the moves of the main line the `judgement`, `best` and `highlight` of their comments. */
void verdict_recall(struct pgn_game *game);

#endif
