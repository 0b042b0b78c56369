#include "analysis/verb.h"
#include "checkers/verbs.h"
#include "cli/tables.h"
#include "endgame/checkers_tables.h"

static enum cli_exit run(const struct cli_args *args)
{
    return cli_with_tables(args, checkers_endgames(), analyze_run);
}

const struct cli_verb checkers_analyze_verb = {
    .name = "analyze",
    .operands = "[INPUT...]",
    .summary = "rank the best lines of positions, and annotate games",
    .about = "A position's scores are for the side to move. +1.00 is about a man, and \"Win in\n"
             "5\" is proven. A PDN game gets evaluations, and ?! ? ?? with the better lines.\n"
             "The engine uses whichever databases `checkers endgame build` has made.\n",
    .examples = "checkers analyze --lines 3 startpos\n"
                "checkers new --opening | checkers analyze --movetime 500 --json\n"
                "checkers analyze games.pdn > annotated.pdn\n",
    .options = { ANALYZE_OPTIONS, cli_tables_options },
    .run = run,
};
