/* What the evaluation weighs, and the two sets of weights. */
#ifndef TABIYA_TAMERLANE_WEIGHTS_H
#define TABIYA_TAMERLANE_WEIGHTS_H

#include "game/searching.h"
#include "tamerlane/piece.h"

/* Pawns by what they become: a piece of short reach, a middle one, a great one, or a pawn again. */
enum tam_prospect { TAM_HUMBLE, TAM_MIDDLING, TAM_GREAT, TAM_ENDLESS, TAM_PROSPECTS };

enum {
    TAM_PIECE_GAITS = TAM_AS_PAWN,
    TAM_FOLDED_FILES = (TAM_FILES + 1) / 2, /* from the edge to the middle */
    TAM_MOST_ASSAILANTS = 5,
    TAM_FULL_PHASE = 64,
};

/* Each group of terms: its name, and how many it has. The comments say what is counted. */
#define TAM_TERM_GROUPS(GROUP)                                                                   \
    GROUP(MATERIAL, TAM_KINDS)                            /* pieces by kind */                   \
    GROUP(PIECE_RANK, TAM_PIECE_GAITS *TAM_RANKS)         /* by gait and rank */                 \
    GROUP(PAWN_RANK, TAM_PROSPECTS *TAM_RANKS)            /* by prospect and rank */             \
    GROUP(FILE, (TAM_PIECE_GAITS + 1) * TAM_FOLDED_FILES) /* by gait and file */                 \
    GROUP(MOBILITY, TAM_PIECE_GAITS) /* by gait: open squares that no enemy pawn guards */       \
    GROUP(HEMMED, TAM_PIECE_GAITS)   /* by gait: pieces without such a square */                 \
    GROUP(NEARNESS, TAM_PIECE_GAITS) /* by gait: pieces within a leap of the enemy's king */     \
    GROUP(PRESSURE, TAM_PIECE_GAITS) /* by gait: attacks on that king's squares */               \
    GROUP(ASSAILANTS, TAM_MOST_ASSAILANTS + 1) /* by the number of pieces that make them */      \
    GROUP(SHELTER, 2)                   /* pawns, and other pieces, beside their own king */     \
    GROUP(PAWN_THREAT, TAM_PIECE_GAITS) /* by gait: enemy pieces that a pawn attacks */          \
    GROUP(LOOSE, 2)                     /* enemy pawns, and pieces, attacked and undefended */   \
    GROUP(HARRIED, 1)                   /* enemy rooks and giraffes that lesser pieces attack */ \
    GROUP(SPACE, 1)                     /* squares in the enemy's half that only we attack */    \
    GROUP(PASSED, TAM_PROSPECTS *TAM_RANKS) /* by prospect and rank: pawns that none can stop */ \
    GROUP(PASSED_FREE, TAM_RANKS) /* by rank: those whose next square is empty and safe */       \
    GROUP(ESCORT, 2)              /* their distance from their own king, and the enemy's */      \
    GROUP(SUPPORTED, 1)           /* pawns that a pawn defends */                                \
    GROUP(ABREAST, 1)             /* pairs of pawns side by side */                              \
    GROUP(DOUBLED, 1)                                                                            \
    GROUP(ISOLATED, 1)                                                                           \
    GROUP(BLOCKED, 1)                                                                            \
    GROUP(OPEN_FILE, 2) /* rooks with no pawn of theirs ahead, and with none */                  \
    GROUP(SWAP, 1)      /* a king that may still swap */                                         \
    GROUP(HEIR, 1)      /* a second royal piece, and so no checks */                             \
    GROUP(TEMPO, 1)

/* The first term of each group. */
#define TAM_TERM_RANGE(name, size) TAM_TERM_##name, TAM_LAST_##name = TAM_TERM_##name + (size)-1,
enum { TAM_TERM_GROUPS(TAM_TERM_RANGE) TAM_TERMS };

/* In centipawns, with all pieces on the board and with none. Between, the two are blended. */
enum tam_stage { TAM_EARLY, TAM_LATE, TAM_STAGES };

struct tam_weights {
    struct game_evaluation base;
    bool placement_only;      /* the terms from MOBILITY on are all zero, and are not counted */
    int16_t worth[TAM_KINDS]; /* of a piece in an exchange */
    int16_t terms[TAM_TERMS][TAM_STAGES];
};

/* The values that the rules estimate, with a bonus for advancing pawns. */
extern const struct tam_weights tam_rulebook_weights;

/* What cmd/dev/train-tamerlane has learnt from self-play, starting from those. */
extern const struct tam_weights tam_learnt_weights;

#endif
