#include "checkers/endgame.h"

#include "checkers/databases.h"
#include "checkers/verbs.h"
#include "cli/report.h"

enum { USUAL_PIECES = 5 };

enum { OPTION_MOST_PIECES };
static const struct cli_option options[] = {
    [OPTION_MOST_PIECES] = { .name = "pieces",
                             .arg = "N",
                             .min = 2,
                             .max = CHECKERS_TABLE_PIECES,
                             .help = "build or verify up to N pieces (default: 5, or all that is "
                                     "built)" },
    { 0 },
};

static int pieces_built(const char *folder)
{
    struct checkers_tables *tables;
    struct error ignored;
    if (checkers_tables_open(&tables, folder, NULL, &ignored) != STATUS_OK)
        return 0;
    const struct search_oracle *oracle = checkers_tables_oracle(tables);
    const int pieces = oracle ? oracle->most_pieces : 0;
    checkers_tables_close(tables);
    return pieces;
}

static enum cli_exit run_build(const struct cli_args *args, const char *folder)
{
    const int built = pieces_built(folder);
    const int pieces = (int)cli_number(args, &options[OPTION_MOST_PIECES],
                                       built > USUAL_PIECES ? built : USUAL_PIECES);
    if (pieces == CHECKERS_TABLE_PIECES && built < pieces)
        cli_note(args,
                 "six pieces take roughly 8 minutes of one core, 1.5 GB of memory and 1 GB of "
                 "disk");
    struct error err;
    if (databases_build(args, folder, pieces, &err) != STATUS_OK)
        return cli_fail(args, "%s", err.text);
    cli_note(args, "every ending of up to %d pieces is in %s", pieces, folder);
    return EXIT_ALL_WELL;
}

static enum cli_exit run_verify(const struct cli_args *args, const char *folder)
{
    const int built = pieces_built(folder);
    const int pieces = (int)cli_number(args, &options[OPTION_MOST_PIECES], built > 2 ? built : 2);
    struct error err;
    const enum status status = databases_verify(args, folder, pieces, &err);
    if (status == STATUS_OK) {
        cli_note(args, "every entry of up to %d pieces agrees with its best move", pieces);
        return EXIT_ALL_WELL;
    }
    const enum cli_exit trouble = cli_fail(args, "%s", err.text);
    return status == STATUS_END || status == STATUS_DAMAGED ? EXIT_REFUSED : trouble;
}

static const struct action {
    const char *name;
    enum cli_exit (*run)(const struct cli_args *args, const char *folder);
    bool takes_inputs;
    bool takes_pieces;
} actions[] = {
    { "build", run_build, false, true },
    { "probe", checkers_run_probe, true, false },
    { "list", checkers_run_list, false, false },
    { "verify", run_verify, false, true },
};

static enum cli_exit run_action(const struct cli_args *args, const struct action *action)
{
    if (!action->takes_inputs && args->operand_count > 1)
        return cli_usage(args, "`%s` takes no input, so '%s' is unexpected%s", action->name,
                         args->operands[1],
                         action->takes_pieces ? "; give the number of pieces with --pieces" : "");
    if (!action->takes_pieces && cli_has(args, &options[OPTION_MOST_PIECES]))
        return cli_usage(args, "--pieces is for `build` and `verify`");
    if (action->takes_pieces && cli_has(args, &cli_output_options[OPTION_OUTPUT]))
        return cli_usage(args, "`%s` writes no output; name its folder with --tables",
                         action->name);
    struct buffer folder = { 0 };
    struct error err;
    const enum cli_exit status = cli_add_tables_folder(&folder, args, &err) == STATUS_OK
                                     ? action->run(args, buffer_string(&folder))
                                     : cli_fail(args, "%s", err.text);
    buffer_release(&folder);
    return status;
}

static enum cli_exit run(const struct cli_args *args)
{
    for (size_t i = 0; i < COUNT_OF(actions) && args->operand_count > 0; i++)
        if (strcmp(args->operands[0], actions[i].name) == 0)
            return run_action(args, &actions[i]);
    return cli_usage(args, "`endgame` must be followed by build, probe, list or verify");
}

const struct cli_verb checkers_endgame_verb = {
    .name = "endgame",
    .operands = "build|list|verify|probe [INPUT...]",
    .summary = "build the endgame databases, and look positions up in them",
    .about = "They hold the exact result and distance of every position of up to five pieces,\n"
             "or six on request, and the engine uses whichever are present. `build` makes\n"
             "what is missing or damaged, `list` sums each material up, and `verify` checks\n"
             "every entry against its moves. `probe` builds up to four pieces by itself.\n",
    .examples = "checkers endgame build\n"
                "checkers endgame probe W:WK23,K27:B12,K28\n"
                "checkers endgame probe --lines 3 --json problems.pdn\n",
    .options = { cli_tables_options, options, checkers_probe_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
