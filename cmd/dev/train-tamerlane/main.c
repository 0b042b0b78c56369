/* Learns lib/tamerlane/weights_learnt.c from self-play, starting from the rule book's values. */
#include <stdlib.h>

#include "cli/report.h"
#include "cli/sink.h"
#include "dev/train-tamerlane/fit.h"

enum { OPTION_ROUNDS, OPTION_GAMES, OPTION_NODES, OPTION_SEED };
static const struct cli_option options[] = {
    [OPTION_ROUNDS] = { .name = "rounds",
                        .arg = "N",
                        .min = 1,
                        .max = 100,
                        .help = "play and fit N times (default: 4)" },
    [OPTION_GAMES] = { .name = "games",
                       .arg = "N",
                       .min = 1,
                       .max = 1000000,
                       .help = "play N games in the first round, twice that in the second, and so "
                               "on (default: 200)" },
    [OPTION_NODES] = { .name = "nodes",
                       .arg = "N",
                       .min = 1,
                       .max = 100000000,
                       .help = "search N nodes a move (default: 800)" },
    [OPTION_SEED] = { .name = "seed",
                      .arg = "N",
                      .max = INT64_MAX,
                      .help = "for the starts of the games (default: 1)" },
    { 0 },
};

/* A fit uses the games of so many rounds. */
enum { ROUNDS_KEPT = 4 };

static void add_values(struct buffer *out, const struct fit_report *report)
{
    buffer_printf(out, " * %-26s %6s %6s %6s %6s\n", "Mean loss without a", "all", "early",
                  "middle", "late");
    for (int kind = TAM_KING; kind < TAM_KINDS; kind++) {
        buffer_printf(out, " * %-26s", tam_traits[kind].name);
        for (int i = 0; i <= FIT_PHASES; i++)
            buffer_printf(out, " %6d", report->values[kind][i]);
        buffer_add_char(out, '\n');
    }
}

static void add_group(struct buffer *out, const struct tam_weights *weights, const char *name,
                      int first, int size)
{
    const int across = size % TAM_FOLDED_FILES == 0 ? TAM_FOLDED_FILES : TAM_RANKS / 2;
    buffer_printf(out, "        [TAM_TERM_%s] =", name);
    for (int i = 0; i < size; i++)
        buffer_printf(out, "%s{ %4d, %4d },", i % across == 0 && size > 2 ? "\n            " : " ",
                      weights->terms[first + i][TAM_EARLY], weights->terms[first + i][TAM_LATE]);
    buffer_add_char(out, '\n');
}

static void add_source(struct buffer *out, const struct tam_weights *weights,
                       const struct fit_report *report)
{
    buffer_add(out, "/*\n * Written by cmd/dev/train-tamerlane.\n *\n");
    add_values(out, report);
    buffer_add(out, " */\n#include \"tamerlane/weights.h\"\n\n/* clang-format off */\n"
                    "const struct tam_weights tam_learnt_weights = {\n"
                    "    .base = { \"learnt\" },\n    .worth = {");
    for (int kind = 0; kind < TAM_KINDS; kind++)
        buffer_printf(out, "%s%d,", kind % 14 == 0 ? "\n        " : " ", weights->worth[kind]);
    buffer_add(out, "\n    },\n    .terms = {\n");
#define ADD_GROUP(name, size) add_group(out, weights, #name, TAM_TERM_##name, size);
    TAM_TERM_GROUPS(ADD_GROUP)
    buffer_add(out, "    },\n};\n");
}

/* After every round, so that a run that is cut short leaves what it had learnt. */
static enum status write_source(const struct cli_args *args, const struct tam_weights *weights,
                                const struct fit_report *report, struct error *err)
{
    struct sink sink = { 0 };
    struct buffer source = { 0 };
    enum status status =
        sink_open(&sink, cli_string(args, &cli_output_options[OPTION_OUTPUT]), err);
    if (status == STATUS_OK) {
        add_source(&source, weights, report);
        status = sink_write_and_release(&sink, &source, err);
    }
    if (status == STATUS_OK)
        status = sink_commit(&sink, err);
    sink_close(&sink);
    return status;
}

static void note_round(const struct cli_args *args, const struct examples *examples, size_t first,
                       double scale, const struct fit_report *report)
{
    int results[3] = { 0 };
    for (size_t i = first; i < examples->count; i++)
        results[(int)(2 * examples->items[i].result)] += examples->items[i].last;
    struct buffer values = { 0 };
    for (int kind = TAM_KING; kind <= TAM_GIRAFFE; kind++)
        buffer_printf(&values, " %s %d", tam_traits[kind].token, report->values[kind][0]);
    cli_note(args,
             "+%d =%d -%d in %zu plies, scale %.0f; %zu taught, held-out loss %.5f to %.5f;%s",
             results[2], results[1], results[0], examples->count - first, scale, report->taught,
             report->loss_before, report->loss_after, buffer_string(&values));
    buffer_release(&values);
}

static enum status train(const struct cli_args *args, struct examples *examples, struct error *err)
{
    struct tam_weights weights = tam_rulebook_weights;
    size_t firsts[ROUNDS_KEPT] = { 0 };
    for (int i = 0; i < cli_number(args, &options[OPTION_ROUNDS], 4); i++) {
        const struct round round = {
            .weights = &weights,
            .games = (i + 1) * (int)cli_number(args, &options[OPTION_GAMES], 200),
            .nodes = cli_number(args, &options[OPTION_NODES], 800),
            .jobs = cli_jobs(args),
            .seed =
                hash_add((uint64_t)i, hash_scramble(cli_number(args, &options[OPTION_SEED], 1))),
        };
        const size_t first = firsts[i % ROUNDS_KEPT] = examples->count;
        if (examples_play(examples, &round, err) != STATUS_OK)
            return err->code;
        const double scale = examples_set_targets(examples, first);
        struct fit_report report;
        if (fit_weights(&weights, examples, firsts[(i + 1) % ROUNDS_KEPT], scale, &report, err) !=
                STATUS_OK ||
            write_source(args, &weights, &report, err) != STATUS_OK)
            return err->code;
        note_round(args, examples, first, scale, &report);
    }
    return STATUS_OK;
}

static enum cli_exit run(const struct cli_args *args)
{
    if (!cli_has(args, &cli_output_options[OPTION_OUTPUT]) || args->operand_count > 0)
        return cli_usage(args, "name the file for the weights with -o, and no input");
    struct examples examples = { 0 };
    struct error err;
    const enum status status = train(args, &examples, &err);
    free(examples.items);
    return status == STATUS_OK ? EXIT_ALL_WELL : cli_fail(args, "%s", err.text);
}

int main(int argc, char **argv)
{
    static const struct cli_verb verb = {
        .operands = "-o FILE",
        .summary = "learn the evaluation of Tamerlane chess from self-play",
        .examples = "train-tamerlane -o lib/tamerlane/weights_learnt.c\n",
        .options = { options, cli_output_options, cli_jobs_options },
        .run = run,
    };
    static const struct cli_verb *const verbs[] = { &verb, NULL };
    static const struct cli_program program = { .name = "train-tamerlane", .verbs = verbs };
    return cli_main(&program, argc, argv);
}
