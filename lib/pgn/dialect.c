#include "pgn/dialect.h"

#include "checkers/rules.h"
#include "chess/rules.h"
#include "pgn/pdn.h"
#include "pgn/syntax.h"
#include "tamerlane/rules.h"

static bool names_tamerlane(struct text value)
{
    return text_is_any_case(value, "Tamerlane") || text_is_any_case(value, "Tamerlane chess");
}

/* These two are in the same order, but chess has no dialect. */
const char *const pgn_rules_names[] = { "chess", "checkers", "tamerlane", NULL };
static const struct pgn_dialect dialects[] = {
    { checkers_rules, "GameType", "21", pdn_is_american, true },
    { tamerlane_rules, "Variant", "Tamerlane", names_tamerlane, false },
};
_Static_assert(COUNT_OF(pgn_rules_names) == COUNT_OF(dialects) + 2, "each game has a name");

const struct game_rules *pgn_rules_at(int index)
{
    return index == 0 ? chess_rules() : dialects[index - 1].rules();
}

const struct pgn_dialect *pgn_dialect_of(const struct game_rules *rules)
{
    for (size_t i = 0; i < COUNT_OF(dialects); i++)
        if (dialects[i].rules() == rules)
            return &dialects[i];
    return NULL;
}

const struct game_rules *pgn_rules_of_position(struct text text)
{
    /* Chess comes last, since it takes the most slips for its own. */
    for (int i = (int)COUNT_OF(dialects); i >= 0; i--)
        if (pgn_rules_at(i)->recognises(text))
            return pgn_rules_at(i);
    return NULL;
}

const struct game_rules *pgn_rules_of_tags(const struct pgn_game *game, struct text *witness)
{
    const struct pgn_tag *fen = pgn_find_tag(game, text_of("FEN"));
    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        const struct pgn_tag *tag = pgn_find_tag(game, text_of(dialects[i].tag));
        if (tag ? dialects[i].is_named_by(text_trim(tag->value))
                : fen && dialects[i].rules()->recognises(fen->value)) {
            *witness = tag ? tag->name : fen->name;
            return dialects[i].rules();
        }
    }
    return NULL;
}

const struct game_rules *pgn_rules_of_moves(struct text movetext)
{
    return pgn_starts_pdn_moves(pgn_skip_remarks(movetext)) ? checkers_rules() : NULL;
}
