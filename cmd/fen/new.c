#include "chess/rules.h"
#include "chess/scatter.h"
#include "cli/report.h"
#include "fen/verbs.h"

enum {
    OPTION_EMPTY,
    OPTION_SHUFFLE,
    OPTION_RANDOM,
    OPTION_MATERIAL,
    OPTION_TURN,
};
static const struct cli_option options[] = {
    [OPTION_EMPTY] = { .name = "empty", .help = "an empty board, to fill with `fen edit`" },
    [OPTION_SHUFFLE] = { .name = "chess960",
                         .arg = "N",
                         .max = 959,
                         .implied = "random",
                         .help =
                             "the Chess960 start with number N, from 0 to 959; without N, any" },
    [OPTION_RANDOM] = { .name = "random", .help = "a position from a game of random moves" },
    [OPTION_MATERIAL] = { .name = "material",
                          .arg = "SIDES",
                          .help = "a random legal position with this material, White's first, such "
                                  "as KRPvKR" },
    [OPTION_TURN] = { .name = "turn",
                      .arg = "SIDE",
                      .choices = cli_sides,
                      .help = "who is to move (default: White, or either in a random position)" },
    { 0 },
};

struct maker {
    const struct cli_args *args;
    struct chess_material material;
};

static bool wants(const struct maker *maker, int option)
{
    return cli_has(maker->args, &options[option]);
}

static enum status make_position(struct cli_board *made, struct random *random, const void *context,
                                 struct error *err)
{
    const struct maker *maker = context;
    struct chess_position *pos = chess_in(&made->pos);
    const bool any = wants(maker, OPTION_RANDOM) || wants(maker, OPTION_MATERIAL);
    const int usual_turn = any ? random_below(random, COLORS) : WHITE;
    const enum color turn =
        (enum color)(cli_choice(maker->args, &options[OPTION_TURN], usual_turn) % COLORS);
    if (wants(maker, OPTION_MATERIAL)) {
        if (!chess_scatter(pos, &maker->material, turn, random))
            return error_set(err, STATUS_INVALID, "found no legal position with that material");
    } else if (wants(maker, OPTION_RANDOM)) {
        chess_wander(pos, turn, random);
    } else if (wants(maker, OPTION_SHUFFLE)) {
        chess_start_960(
            pos, (int)cli_number(maker->args, &options[OPTION_SHUFFLE], random_below(random, 960)));
    } else if (wants(maker, OPTION_EMPTY)) {
        chess_clear(pos);
    } else {
        chess_start(pos);
    }
    pos->turn = (uint8_t)turn;
    return STATUS_OK;
}

static enum cli_exit run(const struct cli_args *args)
{
    struct maker maker = { .args = args };
    struct error err;
    const char *material = cli_string(args, &options[OPTION_MATERIAL]);
    if (wants(&maker, OPTION_EMPTY) + wants(&maker, OPTION_SHUFFLE) +
            (material || wants(&maker, OPTION_RANDOM)) >
        1)
        return cli_usage(args, "choose one of --empty, --chess960 and a random position");
    if (material && chess_material_parse(&maker.material, text_of(material), &err) != STATUS_OK)
        return cli_usage(args, "%s", err.text);
    return cli_run_new(args, make_position, &maker);
}

const struct cli_verb fen_new_verb = {
    .name = "new",
    .operands = "",
    .summary = "write a start position, or a random one",
    .examples = "fen new\n"
                "fen new --chess960 518\n"
                "fen new --material KRPvKR --count 100 --seed 1\n",
    .options = { options, cli_new_options, cli_output_options },
    .run = run,
};
