#include "checkers/verbs.h"
#include "cli/probe.h"
#include "cli/report.h"
#include "endgame/checkers_build.h"
#include "endgame/checkers_tables.h"

enum { USUAL_PIECES = 5 };

enum { OPTION_MOST_PIECES };
static const struct cli_option options[] = {
    [OPTION_MOST_PIECES] = { .name = "pieces",
                             .arg = "N",
                             .min = 2,
                             .max = CHECKERS_TABLE_PIECES,
                             .help = "up to N pieces (default: 5, or all that is built)" },
    { 0 },
};

static int pieces_built(const struct cli_tables *opened)
{
    const struct search_oracle *oracle = endgame_tables_oracle(opened->tables);
    return oracle ? oracle->most_pieces : 0;
}

static struct checkers_build work_on(const struct cli_args *args, const char *folder, int pieces)
{
    return (struct checkers_build){ folder, pieces, cli_jobs(args), cli_tables_watcher(args) };
}

static enum status build(const struct cli_args *args, struct cli_tables *opened, struct error *err)
{
    const int built = pieces_built(opened);
    const int pieces = (int)cli_number(args, &options[OPTION_MOST_PIECES],
                                       built > USUAL_PIECES ? built : USUAL_PIECES);
    if (pieces == CHECKERS_TABLE_PIECES && built < pieces)
        cli_note(args,
                 "six pieces take roughly 8 minutes of one core, 600 MiB of memory and 1 GiB of "
                 "disk");
    const struct checkers_build work = work_on(args, opened->folder.data, pieces);
    if (checkers_build(&work, err) != STATUS_OK)
        return err->code;
    cli_note(args, "every ending of up to %d pieces is in %s", pieces, work.folder);
    return STATUS_OK;
}

static enum status verify(const struct cli_args *args, struct cli_tables *opened, struct error *err)
{
    const int built = pieces_built(opened);
    const int pieces = (int)cli_number(args, &options[OPTION_MOST_PIECES], built > 2 ? built : 2);
    const struct checkers_build work = work_on(args, opened->folder.data, pieces);
    if (checkers_verify(&work, err) != STATUS_OK)
        return err->code;
    cli_note(args, "every entry of up to %d pieces agrees with its best move", pieces);
    return STATUS_OK;
}

static enum cli_exit run_task(const struct cli_args *args, cli_tables_task *task)
{
    if (args->operand_count > 0)
        return cli_usage(args, "'%s' is unexpected; give the number of pieces with --pieces",
                         args->operands[0]);
    return cli_run_tables_task(args, checkers_endgames(), task);
}

static enum cli_exit run_build(const struct cli_args *args)
{
    return run_task(args, build);
}

static enum cli_exit run_verify(const struct cli_args *args)
{
    return run_task(args, verify);
}

static enum status mend(const struct cli_args *args, const char *folder,
                        const struct game_position *pos, struct error *err)
{
    (void)pos;
    const struct checkers_build work = work_on(args, folder, ENDGAME_QUICK_PIECES);
    return checkers_build(&work, err);
}

static bool advise(const struct game_position *pos, struct error *err)
{
    const int pieces = checkers_piece_count(&checkers_of(pos)->board);
    if (pieces > ENDGAME_QUICK_PIECES)
        error_append(err, "; run `checkers endgame build --pieces %d`", pieces);
    return pieces > ENDGAME_QUICK_PIECES;
}

static enum cli_exit run_probe(const struct cli_args *args)
{
    return cli_run_probe(args, &(struct cli_prober){ checkers_endgames(), mend, advise });
}

static const struct cli_verb build_verb = {
    .name = "endgame build",
    .operands = "",
    .summary = "make the databases that are missing or damaged",
    .examples = "checkers endgame build\n"
                "checkers endgame build --pieces 6\n",
    .options = { cli_tables_options, options, cli_jobs_options },
    .run = run_build,
};

static const struct cli_verb verify_verb = {
    .name = "endgame verify",
    .operands = "",
    .summary = "check every entry against its moves",
    .examples = "checkers endgame verify\n",
    .options = { cli_tables_options, options, cli_jobs_options },
    .run = run_verify,
};

static const struct cli_verb probe_verb = {
    .name = "endgame probe",
    .operands = "[INPUT...]",
    .summary = "give the exact result of positions, and their best moves",
    .about = "It builds the databases of up to four pieces by itself.\n",
    .examples = "checkers endgame probe W:WK23,K27:B12,K28\n"
                "checkers endgame probe --lines 3 --json problems.pdn\n",
    .options = { CLI_PROBE_OPTIONS },
    .run = run_probe,
};

static const struct cli_verb *const verbs[] = { &build_verb, &probe_verb, &checkers_list_verb,
                                                &verify_verb, NULL };

const struct cli_verb checkers_endgame_verb = {
    .name = "endgame",
    .summary = "build the endgame databases, and look positions up in them",
    .about = "They hold the exact result and distance of every position of up to five pieces,\n"
             "or six on request, and the engine uses whichever are present.\n",
    .examples = "checkers endgame build\n"
                "checkers endgame probe W:WK23,K27:B12,K28\n",
    .verbs = verbs,
};
