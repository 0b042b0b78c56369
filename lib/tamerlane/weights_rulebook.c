#include "tamerlane/weights.h"

/* A king that can be captured is priced like a prince. */
#define VALUES(EACH)                                                                               \
    EACH(TAM_KING, 400), EACH(TAM_PRINCE, 400), EACH(TAM_ADVENTITIOUS, 400),                       \
        EACH(TAM_GENERAL, 170), EACH(TAM_VIZIER, 185), EACH(TAM_WAR_ENGINE, 165),                  \
        EACH(TAM_ELEPHANT, 135), EACH(TAM_KNIGHT, 300), EACH(TAM_CAMEL, 265), EACH(TAM_ROOK, 500), \
        EACH(TAM_PICKET, 240), EACH(TAM_GIRAFFE, 440), EACH(TAM_PAWN_OF_KINGS, 120),               \
        EACH(TAM_PAWN_OF_GENERALS, 100), EACH(TAM_PAWN_OF_VIZIERS, 100),                           \
        EACH(TAM_PAWN_OF_WAR_ENGINES, 100), EACH(TAM_PAWN_OF_ELEPHANTS, 100),                      \
        EACH(TAM_PAWN_OF_KNIGHTS, 100), EACH(TAM_PAWN_OF_CAMELS, 100),                             \
        EACH(TAM_PAWN_OF_ROOKS, 100), EACH(TAM_PAWN_OF_PICKETS, 100),                              \
        EACH(TAM_PAWN_OF_GIRAFFES, 100), EACH(TAM_PAWN_OF_PAWNS, 120), EACH(TAM_WAITING, 150),     \
        EACH(TAM_SECOND_RUN, 120), EACH(TAM_THIRD_RUN, 120)

#define AS_WORTH(kind, value) [kind] = (value)
#define AS_TERM(kind, value) [TAM_TERM_MATERIAL + (kind)] = { value, value }

/* From the fourth rank to the ninth, where it is about a third of what promotion gains. */
#define STEP(most, share)                            \
    {                                                \
        (most) * (share) / 12, (most) * (share) / 12 \
    }
#define ADVANCE(prospect, most)                                                                    \
    [TAM_TERM_PAWN_RANK + (prospect)*TAM_RANKS + 3] = STEP(most, 1), STEP(most, 2), STEP(most, 4), \
                                                 STEP(most, 6), STEP(most, 9), STEP(most, 12)

const struct tam_weights tam_rulebook_weights = {
    .base = { "rulebook" },
    .placement_only = true,
    .worth = { VALUES(AS_WORTH) },
    .terms = { VALUES(AS_TERM), ADVANCE(TAM_HUMBLE, 24), ADVANCE(TAM_MIDDLING, 60),
               ADVANCE(TAM_GREAT, 108), ADVANCE(TAM_ENDLESS, 24) },
};
