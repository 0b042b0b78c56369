/* The games that records may hold, and how each is known: by its tags, or by a position's form. */
#ifndef TABIYA_PGN_DIALECT_H
#define TABIYA_PGN_DIALECT_H

#include "pgn/tree.h"

struct pgn_dialect {
    const struct game_rules *(*rules)(void);
    const char *tag;   /* the one that names the game */
    const char *value; /* as we write it */
    bool (*is_named_by)(struct text value);
    bool pdn; /* its moves are numbers, and the rest of pgn/pdn.h holds */
};

/* The `name` of each game's rules, which is also that of its program. Chess is first. */
extern const char *const pgn_rules_names[];
const struct game_rules *pgn_rules_at(int index);

/* NULL for chess, whose tags setup.c knows by itself. */
const struct pgn_dialect *pgn_dialect_of(const struct game_rules *rules);

static inline bool pgn_is_pdn(const struct game_rules *rules)
{
    const struct pgn_dialect *dialect = pgn_dialect_of(rules);
    return dialect && dialect->pdn;
}

/* The game whose positions have this form, or NULL. "startpos" counts as chess. */
const struct game_rules *pgn_rules_of_position(struct text text);

/* The game other than chess that the tags name or show, or NULL. `witness` is set to that tag. */
const struct game_rules *pgn_rules_of_tags(const struct pgn_game *game, struct text *witness);

/* The game other than chess whose scores start as `movetext` does, or NULL. */
const struct game_rules *pgn_rules_of_moves(struct text movetext);

#endif
