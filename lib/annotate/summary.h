/* How well each player played, by Lichess's measures. */
#ifndef TABIYA_ANNOTATE_SUMMARY_H
#define TABIYA_ANNOTATE_SUMMARY_H

#include "annotate/judge.h"
#include "annotate/review.h"

struct summary_side {
    int moves;    /* with a score before and after; the next two mean nothing if there are none */
    int accuracy; /* in tenths of a percent */
    int acpl;     /* average centipawn loss */
    int judged[PGN_BLUNDER + 1];
};

/* White, then Black. */
struct summary {
    struct summary_side sides[2];
};

/* Whether the move at `ply` can be measured: it is a real move, with a score on either side. */
bool summary_can_measure(const struct review *review, int ply);

/* PGN_UNJUDGED too for a move that cannot be measured, or that is the engine's own. */
struct judge_ruling summary_ruling(const struct review *review, int ply);

struct summary summary_of(const struct review *review);

/* Sets WhiteAccuracy, WhiteACPL and Black's two, or removes them for a side without moves. */
void summary_set_tags(struct pgn_game *game, const struct summary *summary);

/* Appends it as a JSON object. */
void summary_add_json(struct buffer *out, const struct summary *summary);

#endif
