/* What `analyze` does without a verb. */
#include "analysis/crowd.h"
#include "analysis/verb.h"
#include "analyze/verbs.h"
#include "cli/board.h"
#include "cli/openings.h"
#include "endgame/chess_tables.h"

static enum cli_exit run(const struct cli_args *args)
{
    return cli_with_tables(args, chess_endgames(), analyze_run);
}

const struct cli_verb analyze_run_verb = {
    .operands = "[INPUT...]",
    .summary = "annotate games and analyse positions",
    .about = "A game gets an evaluation for each move, ?! ? ?? with the better line, and each\n"
             "player's accuracy. Its own comments, glyphs and variations stay. A position\n"
             "gets the engine's best lines: as EPD, as JSON, or as a table on a terminal.\n",
    .examples = "analyze games.pgn > annotated.pgn\n"
                "analyze --budget 1000000 --resume -o annotated.pgn games.pgn\n"
                "analyze --player morphy --skip-annotated -o games.pgn games.pgn\n"
                "analyze --lines 3 startpos\n"
                "pgn fen --json game.pgn | analyze --depth 12 --lines 3\n",
    .options = { ANALYZE_OPTIONS_WITH(cli_style_options), cli_engine_log_options,
                 analyze_chess_options, crowd_options, cli_pieces_options, cli_openings_options,
                 cli_variant_options, cli_tables_options },
    .run = run,
};
