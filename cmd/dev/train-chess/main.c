/* Learns the weights in lib/chess/network.bin from games with [%eval] comments. */
#include "cli/games.h"
#include "cli/lesson.h"
#include "dev/train-chess/samples.h"

static void sample_game(struct cli_record *record, void *context)
{
    (void)context;
    const struct pgn_game *game = cli_read_game(record, (struct pgn_read_options){ 0 });
    if (game)
        samples_add(record->aside, game);
}

static enum cli_exit run(const struct cli_args *args)
{
    static const struct cli_lesson plan = { .usual_format = FORMAT_PGN, .sample = sample_game };
    return cli_teach(args, &plan);
}

int main(int argc, char **argv)
{
    static const struct cli_verb verb = {
        .operands = "-o FILE [INPUT...]",
        .summary = "learn the chess evaluation from games with [%eval] comments",
        .examples = "train-chess -o lib/chess/network.bin lichess-train-*.pgn.gz\n",
        .options = { CLI_LESSON_OPTIONS },
        .run = run,
    };
    static const struct cli_verb *const verbs[] = { &verb, NULL };
    static const struct cli_program program = { .name = "train-chess", .verbs = verbs };
    return cli_main(&program, argc, argv);
}
