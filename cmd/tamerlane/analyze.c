#include "analysis/verb.h"
#include "tamerlane/verbs.h"

static enum cli_exit run(const struct cli_args *args)
{
    return analyze_run(args, NULL);
}

const struct cli_verb tamerlane_analyze_verb = {
    .name = "analyze",
    .operands = "[INPUT...]",
    .summary = "rank the best lines of positions, and annotate games",
    .about = "A position's scores are for the side to move, and +1.00 is about a pawn. On a\n"
             "terminal its lines are drawn anew after each depth; elsewhere --stream writes\n"
             "each depth. A game gets evaluations, ?! ? ?? with better lines, and accuracies.\n",
    .examples = "tamerlane analyze --lines 3 startpos\n"
                "tamerlane analyze --depth 12 --stream --json startpos\n"
                "tamerlane analyze games.pgn > annotated.pgn\n",
    .options = { ANALYZE_OPTIONS },
    .run = run,
};
