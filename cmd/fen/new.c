#include <unistd.h>

#include "base/clock.h"
#include "chess/scatter.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/sink.h"
#include "fen/verbs.h"

enum {
    OPTION_EMPTY,
    OPTION_SHUFFLE,
    OPTION_RANDOM,
    OPTION_MATERIAL,
    OPTION_TURN,
    OPTION_COUNT,
    OPTION_SEED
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
                      .choices = fen_sides,
                      .help = "who is to move (default: White, or either in a random position)" },
    [OPTION_COUNT] = { .name = "count",
                       .letter = 'n',
                       .arg = "N",
                       .max = INT64_MAX,
                       .help = "write N positions" },
    [OPTION_SEED] = { .name = "seed",
                      .arg = "N",
                      .max = INT64_MAX,
                      .help = "make the same random choices again" },
    { 0 },
};

struct maker {
    const struct cli_args *args;
    struct random random;
    struct chess_material material;
};

static bool wants(const struct maker *maker, int option)
{
    return cli_has(maker->args, &options[option]);
}

static enum status make_position(struct maker *maker, struct chess_position *pos, struct error *err)
{
    const bool random = wants(maker, OPTION_RANDOM) || wants(maker, OPTION_MATERIAL);
    const int usual_turn = random ? random_below(&maker->random, COLORS) : WHITE;
    const enum color turn =
        (enum color)(cli_choice(maker->args, &options[OPTION_TURN], usual_turn) % COLORS);
    if (wants(maker, OPTION_MATERIAL)) {
        if (!chess_scatter(pos, &maker->material, turn, &maker->random))
            return error_set(err, STATUS_INVALID, "found no legal position with that material");
    } else if (wants(maker, OPTION_RANDOM)) {
        chess_wander(pos, turn, &maker->random);
    } else if (wants(maker, OPTION_SHUFFLE)) {
        chess_start_960(pos, (int)cli_number(maker->args, &options[OPTION_SHUFFLE],
                                             random_below(&maker->random, 960)));
    } else if (wants(maker, OPTION_EMPTY)) {
        chess_clear(pos);
    } else {
        chess_start(pos);
    }
    pos->turn = (uint8_t)turn;
    return STATUS_OK;
}

static enum status write_positions(struct maker *maker, struct sink *sink, struct error *err)
{
    const bool json = cli_has(maker->args, &cli_output_options[OPTION_JSON]);
    struct buffer line = { 0 };
    enum status status =
        sink_open(sink, cli_string(maker->args, &cli_output_options[OPTION_OUTPUT]), err);
    for (int64_t left = cli_number(maker->args, &options[OPTION_COUNT], 1);
         left > 0 && status == STATUS_OK; left--) {
        struct cli_position position = { .operations = text_of("") };
        status = make_position(maker, &position.pos, err);
        if (status != STATUS_OK)
            break;
        line.size = 0;
        cli_add_position(&line, &position, json, NULL);
        status = sink_write(sink, buffer_text(&line), err);
    }
    buffer_release(&line);
    return status == STATUS_OK ? sink_commit(sink, err) : status;
}

static enum cli_exit run(const struct cli_args *args)
{
    const uint64_t any_seed = hash_add((uint64_t)clock_ns(), (uint64_t)getpid()) >> 1;
    struct maker maker = { .args = args,
                           .random = { (uint64_t)cli_number(args, &options[OPTION_SEED],
                                                            (int64_t)any_seed) } };
    struct error err;
    const char *material = cli_string(args, &options[OPTION_MATERIAL]);
    if (args->operand_count > 0)
        return cli_usage(args, "`fen new` takes no input, so '%s' is unexpected",
                         args->operands[0]);
    if (wants(&maker, OPTION_EMPTY) + wants(&maker, OPTION_SHUFFLE) +
            (material || wants(&maker, OPTION_RANDOM)) >
        1)
        return cli_usage(args, "choose one of --empty, --chess960 and a random position");
    if (material && chess_material_parse(&maker.material, text_of(material), &err) != STATUS_OK)
        return cli_usage(args, "%s", err.text);
    struct sink sink = { 0 };
    const enum status status = write_positions(&maker, &sink, &err);
    sink_close(&sink);
    return status == STATUS_OK ? EXIT_ALL_WELL : cli_fail(args, "%s", err.text);
}

const struct cli_verb fen_new_verb = {
    .name = "new",
    .operands = "",
    .summary = "write a start position, or a random one",
    .examples = "fen new\n"
                "fen new --chess960 518\n"
                "fen new --material KRPvKR --count 100 --seed 1\n",
    .options = { options, cli_output_options },
    .run = run,
};
