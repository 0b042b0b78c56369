#include "explore/tables.h"

#include "chess/rules.h"

/* The search's oracle will not do: it heeds the fifty-move rule, which proofs leave out. */
static unsigned probe(const void *context, const struct chess_position *pos, int *plies)
{
    struct game_position any;
    struct error err;
    endgame_entry entry;
    *chess_in(&any) = *pos;
    if (!endgame_tables_served(context, endgame_look_up(context, &any, &entry, &err), &err))
        return 0;
    *plies = endgame_entry_plies(entry);
    return entry == ENDGAME_DRAW ? FACTS_DRAWN : endgame_entry_wins(entry) ? FACTS_WON : FACTS_LOST;
}

struct graph_oracle graph_oracle_of(const struct endgame_tables *tables)
{
    const struct search_oracle *present = endgame_tables_oracle(tables);
    return (struct graph_oracle){ present ? probe : NULL, tables,
                                  present ? present->most_pieces : 0 };
}
