/* The option that chooses among the three-move openings. */
#ifndef TABIYA_CHECKERS_DECKS_H
#define TABIYA_CHECKERS_DECKS_H

#include "checkers/openings.h"
#include "cli/options.h"

enum { OPTION_DECK };
extern const struct cli_option checkers_deck_options[];

static inline enum checkers_deck checkers_chosen_deck(const struct cli_args *args)
{
    return cli_choice(args, &checkers_deck_options[OPTION_DECK], CHECKERS_CROSSBOARD);
}

#endif
