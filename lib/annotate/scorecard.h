/* One player's figures over one annotated game, or added up over many. */
#ifndef TABIYA_ANNOTATE_SCORECARD_H
#define TABIYA_ANNOTATE_SCORECARD_H

#include "annotate/summary.h"
#include "motifs/motif.h"

/* Sums over some moves. Those that go by the game are zero for a band of the clock. */
struct scorecard_row {
    int64_t games;
    int64_t won;
    int64_t drawn;
    int64_t lost;
    int64_t accuracy; /* of each game, in tenths of a percent */
    int64_t moves;
    int64_t loss; /* in centipawns */
    int64_t judged[PGN_BLUNDER + 1];
};

enum { SCORECARD_BANDS = 6 };

/* The seconds left from which each band of the clock starts, falling to 0. */
extern const int scorecard_band_floors[SCORECARD_BANDS];

/* Starts zeroed, and holds no pointers. */
struct scorecard {
    struct scorecard_row all;
    struct scorecard_row colors[COLORS];
    struct scorecard_row phases[SUMMARY_PHASES];
    struct scorecard_row bands[SCORECARD_BANDS];
    /* Errors by the tactic that they allowed or missed. One may do both. */
    int64_t allowed[MOTIF_KINDS];
    int64_t missed[MOTIF_KINDS];
    int64_t without_motif;
    int64_t missed_wins;
};

/* Sets White's card and Black's. A side with no move that can be measured gets no game. */
MUST_USE enum status scorecard_of_game(struct scorecard cards[COLORS], struct pgn_game *game,
                                       struct error *err);

void scorecard_add_row(struct scorecard_row *sum, const struct scorecard_row *part);
void scorecard_add(struct scorecard *sum, const struct scorecard *part);

/* The means, rounded, for a row that has games and moves. Accuracy is in tenths of a percent. */
int64_t scorecard_accuracy(const struct scorecard_row *row);
int64_t scorecard_acpl(const struct scorecard_row *row);

/* Fills `kinds` with the motifs that occur, the most frequent first, and returns how many. */
int scorecard_rank_motifs(const struct scorecard *card, enum motif_kind kinds[MOTIF_KINDS]);

#endif
