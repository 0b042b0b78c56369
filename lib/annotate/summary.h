/* How well each player played, by Lichess's measures. */
#ifndef TABIYA_ANNOTATE_SUMMARY_H
#define TABIYA_ANNOTATE_SUMMARY_H

#include "annotate/judge.h"
#include "annotate/review.h"
#include "chess/material.h"

enum { SUMMARY_PHASES = CHESS_ENDGAME + 1 };

struct summary_side {
    int moves;    /* with a score before and after; the next two mean nothing if there are none */
    int accuracy; /* in tenths of a percent */
    int acpl;     /* average centipawn loss */
    int judged[PGN_BLUNDER + 1];
};

/* How many plies of a game are played before each phase; INT_MAX for one that it never reaches. */
struct summary_division {
    int middlegame;
    int endgame;
};

/* White, then Black. */
struct summary {
    struct summary_side sides[COLORS];
    struct summary_side phases[COLORS][SUMMARY_PHASES];
    struct summary_division division;
};

struct summary_division summary_divide(const struct pgn_game *game);

/* A move belongs to the phase of the position that it is made in. */
static inline enum chess_phase summary_phase_at(struct summary_division division, int ply)
{
    return ply >= division.endgame      ? CHESS_ENDGAME
           : ply >= division.middlegame ? CHESS_MIDDLEGAME
                                        : CHESS_OPENING;
}

/* Whether the move at `ply` can be measured: it is a real move, with a score on either side. */
bool summary_can_measure(const struct review *review, int ply);

/* PGN_UNJUDGED too for a move that cannot be measured, or that is the engine's own. */
struct judge_ruling summary_ruling(const struct review *review, int ply);

/* The same, were the move not the engine's own. */
struct judge_ruling summary_ruling_by_scores(const struct review *review, int ply);

/* In centipawns, for a move that can be measured. */
int summary_loss(const struct review *review, int ply);

struct summary summary_of(const struct review *review, struct summary_division division);

/* Sets WhiteAccuracy, WhiteACPL, WhiteOpeningAccuracy and so on, or removes those without moves. */
void summary_set_tags(struct pgn_game *game, const struct summary *summary);

/* The keys that count each judgement in records. */
extern const char *const summary_count_keys[PGN_BLUNDER + 1];

/* Appends it as a JSON object. */
void summary_add_json(struct buffer *out, const struct summary *summary);

#endif
