/* The names that Lichess gives to a line as a whole, and sets of them. */
#ifndef TABIYA_MOTIFS_THEME_H
#define TABIYA_MOTIFS_THEME_H

#include "base/buffer.h"

/* In the order of their names, which is how Lichess lists them. */
enum theme {
    THEME_ADVANCED_PAWN,
    THEME_ADVANTAGE,
    THEME_ANASTASIA_MATE,
    THEME_ARABIAN_MATE,
    THEME_ATTACKING_F2_F7,
    THEME_ATTRACTION,
    THEME_BACK_RANK_MATE,
    THEME_BALESTRA_MATE,
    THEME_BISHOP_ENDGAME,
    THEME_BLIND_SWINE_MATE,
    THEME_BODEN_MATE,
    THEME_CAPTURING_DEFENDER,
    THEME_CASTLING,
    THEME_CLEARANCE,
    THEME_COLLINEAR_MOVE,
    THEME_CORNER_MATE,
    THEME_CRUSHING,
    THEME_DEFENSIVE_MOVE,
    THEME_DEFLECTION,
    THEME_DISCOVERED_ATTACK,
    THEME_DISCOVERED_CHECK,
    THEME_DOUBLE_BISHOP_MATE,
    THEME_DOUBLE_CHECK,
    THEME_DOVETAIL_MATE,
    THEME_EN_PASSANT,
    THEME_EPAULETTE_MATE,
    THEME_EXPOSED_KING,
    THEME_FORK,
    THEME_HANGING_PIECE,
    THEME_HOOK_MATE,
    THEME_INTERFERENCE,
    THEME_INTERMEZZO,
    THEME_KILL_BOX_MATE,
    THEME_KINGSIDE_ATTACK,
    THEME_KNIGHT_ENDGAME,
    THEME_LONG,
    THEME_MATE,
    THEME_MATE_IN_1,
    THEME_MATE_IN_2,
    THEME_MATE_IN_3,
    THEME_MATE_IN_4,
    THEME_MATE_IN_5,
    THEME_MORPHYS_MATE,
    THEME_ONE_MOVE,
    THEME_OPERA_MATE,
    THEME_PAWN_ENDGAME,
    THEME_PILLSBURYS_MATE,
    THEME_PIN,
    THEME_PROMOTION,
    THEME_QUEEN_ENDGAME,
    THEME_QUEEN_ROOK_ENDGAME,
    THEME_QUEENSIDE_ATTACK,
    THEME_QUIET_MOVE,
    THEME_ROOK_ENDGAME,
    THEME_SACRIFICE,
    THEME_SHORT,
    THEME_SKEWER,
    THEME_SMOTHERED_MATE,
    THEME_SWALLOWSTAIL_MATE,
    THEME_TRAPPED_PIECE,
    THEME_TRIANGLE_MATE,
    THEME_UNDER_PROMOTION,
    THEME_VERY_LONG,
    THEME_VUKOVIC_MATE,
    THEME_X_RAY_ATTACK,
    THEME_ZUGZWANG,
    THEME_COUNT,
};

/* Zeroed, it is empty. */
struct theme_set {
    uint64_t words[(THEME_COUNT + 63) / 64];
};

const char *theme_name(enum theme theme);
const char *theme_meaning(enum theme theme);

/* In any case. THEME_COUNT if there is none. */
enum theme theme_from_name(struct text name);

static inline bool theme_set_has(const struct theme_set *set, enum theme theme)
{
    return set->words[theme / 64] >> theme % 64 & 1;
}

static inline void theme_set_add(struct theme_set *set, enum theme theme)
{
    set->words[theme / 64] |= UINT64_C(1) << theme % 64;
}

static inline void theme_set_remove(struct theme_set *set, enum theme theme)
{
    set->words[theme / 64] &= ~(UINT64_C(1) << theme % 64);
}

/* Removes the first theme from `set` and returns it; THEME_COUNT when none is left. */
static inline enum theme theme_set_pop(struct theme_set *set)
{
    for (size_t i = 0; i < COUNT_OF(set->words); i++) {
        if (set->words[i]) {
            const enum theme theme = (enum theme)(64 * i + (size_t)__builtin_ctzll(set->words[i]));
            theme_set_remove(set, theme);
            return theme;
        }
    }
    return THEME_COUNT;
}

static inline bool theme_set_is_empty(struct theme_set set)
{
    return theme_set_pop(&set) == THEME_COUNT;
}

static inline bool theme_set_meets(const struct theme_set *a, const struct theme_set *b)
{
    uint64_t shared = 0;
    for (size_t i = 0; i < COUNT_OF(a->words); i++)
        shared |= a->words[i] & b->words[i];
    return shared != 0;
}

/* Appends the key `themes`. */
void theme_set_put_json(struct buffer *out, struct theme_set set);

/* Appends the names with `separator` between them. */
void theme_set_add_names(struct buffer *out, struct theme_set set, const char *separator);

#endif
