/* A game of checkers in PDN. */
#include "checkers/rules.h"
#include "pgn/dialect.h"
#include "promises.h"

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    const struct pgn_read_options options = { .rules = checkers_rules(), .keep_prefix = dial & 4 };
    struct pgn_game game = { 0 };
    struct warnings warnings = { 0 };
    struct error err;
    pgn_rules_of_moves(input);
    if (fuzz_accepted(pgn_read(&game, input, options, &warnings, &err), &err))
        require_sound_game(&game, dial);
    pgn_game_release(&game);
}
