/* The built-in engine as a UCI process. */
#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <unistd.h>

#include "analyze/verbs.h"
#include "base/clock.h"
#include "chess/rules.h"
#include "cli/builtin.h"
#include "cli/report.h"
#include "cli/tables.h"
#include "endgame/chess_tables.h"
#include "io/output.h"
#include "io/records.h"
#include "perft/count.h"
#include "uci/server.h"

static const struct cli_option options[] = {
    { .name = "depth",
      .letter = 'd',
      .arg = "N",
      .min = 1,
      .max = SEARCH_MOST_DEPTH,
      .help = "never search deeper than N plies" },
    { .name = "threads",
      .arg = "N",
      .min = 1,
      .max = SEARCH_MOST_THREADS,
      .help = "start with N threads (default: 1)" },
    { .name = "hash",
      .arg = "MIB",
      .min = 1,
      .max = SEARCH_MOST_HASH_MIB,
      .help = "start with this hash table (default: 16)" },
    { 0 },
};

struct mouth {
    pthread_mutex_t lock;
    atomic_int failure; /* the errno of a write that failed */
};

/* A GUI that has gone ends us by SIGPIPE or by the end of the input. */
static void say(void *context, struct text lines)
{
    struct mouth *mouth = context;
    pthread_mutex_lock(&mouth->lock);
    if (!output_write_fd(STDOUT_FILENO, lines))
        mouth->failure = errno;
    pthread_mutex_unlock(&mouth->lock);
}

/* In Stockfish's layout, which is what tools expect. */
static enum status divide(struct buffer *out, const struct game_position *pos, int depth, int jobs,
                          struct error *err)
{
    if (depth > PERFT_MAX_DEPTH)
        return error_set(err, STATUS_INVALID, "perft goes at most %d deep", PERFT_MAX_DEPTH);
    const struct perft_counter counter = { .rules = chess_rules(), .jobs = jobs };
    struct perft_division division;
    if (perft_divide(&counter, pos, depth, &division, err) != STATUS_OK)
        return err->code;
    for (int i = 0; i < division.move_count; i++) {
        game_add_move(out, counter.rules, pos, division.moves[i], GAME_NOTATION_MACHINE);
        buffer_printf(out, ": %" PRIu64 "\n", division.nodes[i]);
    }
    buffer_printf(out, "\nNodes searched: %" PRIu64 "\n\n", division.total);
    return STATUS_OK;
}

/* Each flag is called as the engine's option is. */
static enum status take_flags(struct builtin_settings *settings, const struct cli_args *args,
                              const struct cli_option *option, struct error *err)
{
    for (; option->name; option++)
        if (cli_has(args, option) &&
            builtin_set(settings, text_of(option->name), text_of(cli_string(args, option)), err) !=
                STATUS_OK)
            return err->code;
    return STATUS_OK;
}

static enum status serve(struct uci_server *server, struct input *input, const struct mouth *mouth,
                         struct error *err)
{
    struct record_reader reader = { .input = input, .syntax = &record_lines };
    struct record_batch batch = { 0 };
    enum status status = STATUS_OK;
    bool listening = true;
    while (listening && !mouth->failure && status == STATUS_OK) {
        status = record_reader_next(&reader, &batch, SIZE_MAX, err);
        for (size_t i = 0; listening && i < batch.count; i++)
            if (record_is_numbered(batch.records[i].kind))
                listening = uci_server_hear(server, record_text(&batch, &batch.records[i]));
    }
    uci_server_finish(server);
    record_batch_release(&batch);
    record_reader_release(&reader);
    return status == STATUS_END ? STATUS_OK : status;
}

static enum cli_exit speak(const struct cli_args *args, const struct endgame_tables *tables)
{
    if (args->operand_count > 0)
        return cli_usage(args, "uci takes its commands on standard input, not '%s'",
                         args->operands[0]);
    struct mouth mouth = { .lock = PTHREAD_MUTEX_INITIALIZER };
    struct uci_server_config config = {
        .settings = builtin_defaults(chess_rules()),
        .seed = cli_has(args, &cli_builtin_options[OPTION_NOISE_SEED]) ? 0 : (uint64_t)clock_ns(),
        .voice = { say, &mouth },
        .oracle = endgame_tables_oracle(tables),
        .divide = divide,
    };
    struct error err;
    struct input *input;
    if (take_flags(&config.settings, args, cli_builtin_options, &err) != STATUS_OK ||
        take_flags(&config.settings, args, options, &err) != STATUS_OK ||
        input_open(&input, NULL, -1, &err) != STATUS_OK)
        return cli_fail(args, "%s", err.text);
    if (isatty(STDIN_FILENO))
        cli_note(args, "speaking UCI; try 'uci', 'go movetime 1000' and 'quit'");
    struct uci_server *server = uci_server_new(&config);
    const enum status status = server ? serve(server, input, &mouth, &err) : error_no_memory(&err);
    uci_server_free(server);
    input_close(input);
    if (mouth.failure)
        return cli_fail(args, "cannot write to standard output: %s", strerror(mouth.failure));
    return status == STATUS_OK ? EXIT_ALL_WELL : cli_fail(args, "%s", err.text);
}

static enum cli_exit run(const struct cli_args *args)
{
    return cli_with_tables(args, chess_endgames(), speak);
}

const struct cli_verb analyze_uci_verb = {
    .name = "uci",
    .operands = "",
    .summary = "serve the built-in engine to a chess GUI",
    .about = "The engine speaks UCI on standard input and output. The flags set what its\n"
             "options start as.\n",
    .examples = "analyze uci\n"
                "analyze uci --level medium\n"
                "printf 'position startpos moves e2e4\\ngo depth 12\\n' | analyze uci\n",
    .options = { cli_builtin_options, options, cli_tables_options },
    .run = run,
};
