/*
 * A position as the model sees it: small numbers, each of which picks a row of weights, with the
 * mover always at the bottom. A 0 picks none. Stored models rely on what each number means, so a
 * change here needs a new version of predict/model.h, and the old meanings kept for old files.
 */
#ifndef TABIYA_PREDICT_SAMPLE_H
#define TABIYA_PREDICT_SAMPLE_H

#include "chess/position.h"

/* What a score, or a difference of two, is put into: four steps for each doubling. */
enum { PREDICT_STEPS = 32, PREDICT_SIGNED_STEPS = 2 * PREDICT_STEPS };

ALWAYS_INLINE uint8_t predict_step(int amount)
{
    const unsigned raised = 16 + (unsigned)(amount < 0 ? 0 : amount);
    const int octave = 31 - __builtin_clz(raised);
    const int step = 4 * (octave - 4) + (int)(raised >> (octave - 2) & 3);
    return (uint8_t)(step < PREDICT_STEPS ? step : PREDICT_STEPS - 1);
}

ALWAYS_INLINE uint8_t predict_signed_step(int amount)
{
    return (uint8_t)(PREDICT_STEPS + (amount < 0 ? -predict_step(-amount) : predict_step(amount)));
}

/* Each fact with the number of its values. Those of the last moves are 0 if they are not known. */
#define PREDICT_BOARD_FACTS(FACT)                                             \
    FACT(BOARD_COLOR, 3)                                                      \
    FACT(BOARD_CASTLING, 16)                                                  \
    FACT(BOARD_CHECK, 2)                                                      \
    FACT(BOARD_CHOICE, 16)   /* how many moves there are */                   \
    FACT(BOARD_BALANCE, 32)  /* of material */                                \
    FACT(BOARD_OFFICERS, 32) /* the worth of all but the pawns */             \
    FACT(BOARD_PAWNS, 17)                                                     \
    FACT(BOARD_SCORE, PREDICT_SIGNED_STEPS) /* of the best move */            \
    FACT(BOARD_GAIN, PREDICT_SIGNED_STEPS)  /* of that over the evaluation */ \
    FACT(BOARD_THREAT, PREDICT_STEPS)       /* what passing would cost */     \
    FACT(BOARD_NUMBER, 32)                  /* of the move */                 \
    FACT(BOARD_QUIET, 16)                                                     \
    FACT(BOARD_LAST_KIND, 37) /* the piece and what it took */                \
    FACT(BOARD_LAST_FROM, 65)                                                 \
    FACT(BOARD_LAST_TO, 65)                                                   \
    FACT(BOARD_OWN_KIND, 37) /* the same for the move before */               \
    FACT(BOARD_OWN_FROM, 65)                                                  \
    FACT(BOARD_OWN_TO, 65)                                                    \
    FACT(BOARD_THIRD_TO, 65)                                                  \
    FACT(BOARD_FOURTH_TO, 65)

/* The third column is 6 for a fact that has rows of its own for each moving piece. */
#define PREDICT_MOVE_FACTS(FACT)                                                         \
    FACT(FACT_PIECE, 7, 1)                                                               \
    FACT(FACT_FROM, 65, 6)                                                               \
    FACT(FACT_TO, 65, 6)                                                                 \
    FACT(FACT_STEP, 120, 1) /* ranks forward and files across */                         \
    FACT(FACT_VICTIM, 6, 6)                                                              \
    FACT(FACT_EXCHANGE, 18, 6)                                                           \
    FACT(FACT_SPECIAL, 8, 1)      /* castling, en passant or promotion */                \
    FACT(FACT_CHECK, 14, 6)       /* its kind, and how many replies */                   \
    FACT(FACT_DANGER_FROM, 14, 6) /* the cheapest attacker, and any defender */          \
    FACT(FACT_DANGER_TO, 42, 6)                                                          \
    FACT(FACT_LOOSE, 25, 1)   /* our best man in danger, before and after */             \
    FACT(FACT_TARGETS, 20, 6) /* their men that it puts in danger */                     \
    FACT(FACT_ATTACKS, 16, 6)                                                            \
    FACT(FACT_GUARDS, 25, 6) /* attacked men that it defends and deserts */              \
    FACT(FACT_PIN, 20, 1)                                                                \
    FACT(FACT_THEIR_KING, 24, 6) /* the distance, and whether it shrinks */              \
    FACT(FACT_OWN_KING, 24, 6)                                                           \
    FACT(FACT_KING_ZONE, 16, 1)                                                          \
    FACT(FACT_MOBILITY, 25, 6)                                                           \
    FACT(FACT_FILE, 32, 6)                    /* the pawns on and beside it */           \
    FACT(FACT_SCORE, PREDICT_SIGNED_STEPS, 1) /* once the captures are over */           \
    FACT(FACT_LOSS, PREDICT_STEPS, 1)         /* how far that is below the best */       \
    FACT(FACT_RANK, 16, 1)                                                               \
    FACT(FACT_LOOK, PREDICT_SIGNED_STEPS, 1) /* the change before any reply */           \
    FACT(FACT_THREAT, PREDICT_STEPS, 1)      /* what a second move in a row would add */ \
    FACT(FACT_REFUTER, 25, 1)                /* the capture that answers it best */      \
    FACT(FACT_DEEP_LOSS, PREDICT_STEPS + 1, 1)                                           \
    FACT(FACT_DEEP_SHIFT, PREDICT_SIGNED_STEPS, 1)                                       \
    FACT(FACT_NEAR_LAST, 17, 6)                                                          \
    FACT(FACT_LAST_TIES, 33, 1) /* how it bears on the man who last moved */             \
    FACT(FACT_AGE, 21, 6)       /* when this man last moved */                           \
    FACT(FACT_NEAR_OWN, 33, 1)                                                           \
    FACT(FACT_BEFORE, 10, 6) /* whether it could be made a move ago */                   \
    FACT(FACT_PLAN, 17, 1)   /* whether our last move prepared it */

#define PREDICT_FACT_NAME(name, ...) name,
enum { PREDICT_BOARD_FACTS(PREDICT_FACT_NAME) BOARD_FACTS };
enum { PREDICT_MOVE_FACTS(PREDICT_FACT_NAME) MOVE_FACTS };

struct predict_move {
    uint8_t facts[MOVE_FACTS];
};

/* A square holds 0, or 1 plus the piece, plus 6 if it is theirs, plus this if it is in danger. */
enum { PREDICT_LOOSE = 16 };

struct predict_board {
    uint8_t squares[SQUARES];
    uint8_t facts[BOARD_FACTS];
    uint16_t move_count;
};

/* It borrows. */
struct predict_sample {
    const struct predict_board *board;
    const struct predict_move *moves;
    int rating;
};

#endif
