#include "cli/match.h"

#include "checkers/decks.h"
#include "checkers/verbs.h"
#include "cli/report.h"
#include "cli/tables.h"
#include "endgame/checkers_tables.h"
#include "engine/plain.h"

static enum status add_deck(struct book *book, enum checkers_deck deck, struct error *err)
{
    struct checkers_opening openings[CHECKERS_OPENINGS];
    struct game_position start;
    checkers_rules()->start(&start);
    const int count = checkers_list_openings(deck, openings);
    enum status status = STATUS_OK;
    for (int i = 0; i < count && status == STATUS_OK; i++)
        status = book_add(book, &start, openings[i].moves, CHECKERS_OPENING_PLIES, err);
    return status;
}

static enum status add_crossboard(struct book *book, struct error *err)
{
    return add_deck(book, CHECKERS_CROSSBOARD, err);
}

static enum status add_mail(struct book *book, struct error *err)
{
    return add_deck(book, CHECKERS_MAIL, err);
}

static enum status add_barred(struct book *book, struct error *err)
{
    return add_deck(book, CHECKERS_BARRED, err);
}

static enum cli_exit play(const struct cli_args *args, const struct endgame_tables *tables)
{
    static cli_book_maker *const decks[] = { add_crossboard, add_mail, add_barred };
    return cli_run_match(
        args, (struct cli_match_extras){ .open_outside = engine_open_plain,
                                         .oracle = endgame_tables_oracle(tables),
                                         .usual_book = decks[checkers_chosen_deck(args)] });
}

static enum cli_exit run(const struct cli_args *args)
{
    if (cli_has(args, &checkers_deck_options[OPTION_DECK]) &&
        (cli_has(args, &cli_book_options[OPTION_BOOK]) ||
         cli_has(args, &cli_book_options[OPTION_RANDOM_PLIES])))
        return cli_usage(args, "give only one of --deck, --book and --random-plies");
    return cli_with_tables(args, checkers_endgames(), play);
}

const struct cli_verb checkers_match_verb = {
    .name = "match",
    .operands = CLI_MATCH_OPERANDS,
    .summary = "play two engines against each other over the three-move openings",
    .about = "An engine is `builtin` with any options, or an outside program. That reads a\n"
             "line of MILLISECONDS POSITION for each of its moves, and writes the move.\n"
             "Give it --movetime or --tc: under any other limit it is told 100 ms.\n",
    .examples = "checkers match --nodes 10000 'builtin Evaluation=material'\n"
                "checkers match --movetime 100 -o games.pdn ./my-engine\n",
    .options = { CLI_MATCH_OPTIONS, cli_engine_log_options, checkers_deck_options,
                 cli_tables_options },
    .run = run,
};
