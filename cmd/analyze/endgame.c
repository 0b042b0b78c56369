#include "analyze/endgame.h"

#include "analyze/verbs.h"
#include "base/bounds.h"
#include "base/memory.h"
#include "chess/rules.h"
#include "cli/probe.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "endgame/chess_tables.h"

static void add_time(struct buffer *out, double seconds)
{
    if (seconds < 100)
        buffer_printf(out, "%d seconds", ((int)seconds / 5 + 1) * 5);
    else
        buffer_printf(out, "%.0f minutes", seconds / 60);
}

static enum status announce(const struct cli_args *args, const struct chess_build *build,
                            struct error *err)
{
    const struct chess_cost cost = chess_cost_of(&build->endings);
    if (cost.most_pieces <= ENDGAME_QUICK_PIECES)
        return STATUS_OK;
    struct buffer words = { 0 };
    add_time(&words, cost.core_seconds / build->jobs);
    buffer_add(&words, ", ");
    progress_add_amount(&words, (double)cost.memory);
    buffer_add(&words, "B of memory and ");
    progress_add_amount(&words, (double)cost.disk);
    cli_note(args, "%d table%s to build, which may take %sB of disk", cost.tables,
             cli_plural((uint64_t)cost.tables), buffer_string(&words));
    buffer_release(&words);
    if ((int64_t)(cost.memory / MIB) > memory_mib())
        return error_set(err, STATUS_MEMORY, "that is more memory than there is");
    return STATUS_OK;
}

enum status endgame_provide(const struct cli_args *args, const char *folder,
                            const struct chess_ending_set *endings, struct error *err)
{
    struct chess_build build = { folder, *endings, cli_jobs(args), cli_tables_watcher(args) };
    if (chess_find_missing(&build, err) != STATUS_OK || announce(args, &build, err) != STATUS_OK)
        return err->code;
    return chess_build(&build, err);
}

static enum status add_named(struct chess_ending_set *set, const struct cli_args *args,
                             bool with_successors, struct error *err)
{
    for (int i = 0; i < args->operand_count; i++) {
        struct chess_ending ending;
        bool swapped;
        if (chess_ending_parse(&ending, &swapped, text_of(args->operands[i]), err) != STATUS_OK)
            return err->code;
        if (with_successors)
            chess_add_with_successors(set, &ending);
        set->has[chess_ending_id(&ending)] = true;
    }
    return STATUS_OK;
}

/* Returns how many. With `quick`, those that are built unasked count as being there. */
static int add_present(struct chess_ending_set *set, const struct endgame_tables *tables,
                       bool quick)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    const int count = chess_list_endings(CHESS_TABLE_PIECES, endings);
    for (const struct chess_ending *ending = endings; ending < endings + count; ending++)
        if ((quick && ending->count <= ENDGAME_QUICK_PIECES) ||
            endgame_tables_has_file(tables, chess_ending_id(ending)))
            chess_add_with_successors(set, ending);
    return chess_list_set(set, endings);
}

static int count_of(const struct chess_ending_set *set)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    return chess_list_set(set, endings);
}

static enum status build(const struct cli_args *args, struct cli_tables *opened, struct error *err)
{
    struct chess_ending_set set = { 0 };
    if (args->operand_count == 0)
        add_present(&set, opened->tables, true);
    if (add_named(&set, args, true, err) != STATUS_OK ||
        endgame_provide(args, opened->folder.data, &set, err) != STATUS_OK)
        return err->code;
    const int count = count_of(&set);
    cli_note(args, "%d table%s in %s", count, count == 1 ? " is" : "s are", opened->folder.data);
    return STATUS_OK;
}

static enum status verify(const struct cli_args *args, struct cli_tables *opened, struct error *err)
{
    struct chess_build work = { opened->folder.data, .jobs = cli_jobs(args),
                                .watcher = cli_tables_watcher(args) };
    if (args->operand_count == 0 && add_present(&work.endings, opened->tables, false) == 0)
        return error_set(err, STATUS_END,
                         "there are no tables in %s; `analyze endgame build` makes them",
                         work.folder);
    if (add_named(&work.endings, args, false, err) != STATUS_OK ||
        chess_verify(&work, err) != STATUS_OK)
        return err->code;
    const int count = count_of(&work.endings);
    cli_note(args, "every entry of %d table%s agrees with its best move", count,
             cli_plural((uint64_t)count));
    return STATUS_OK;
}

static enum cli_exit run_build(const struct cli_args *args)
{
    return cli_run_tables_task(args, chess_endgames(), build);
}

static enum cli_exit run_verify(const struct cli_args *args)
{
    return cli_run_tables_task(args, chess_endgames(), verify);
}

static struct chess_ending ending_of(const struct game_position *pos)
{
    int squares[CHESS_TABLE_PIECES];
    return chess_arrange_position(chess_of(pos), squares).ending;
}

static enum status mend(const struct cli_args *args, const char *folder,
                        const struct game_position *pos, struct error *err)
{
    const struct chess_ending ending = ending_of(pos);
    struct chess_ending_set set = { 0 };
    chess_add_with_successors(&set, &ending);
    return endgame_provide(args, folder, &set, err);
}

static bool advise(const struct game_position *pos, struct error *err)
{
    const struct chess_ending ending = ending_of(pos);
    if (ending.count > ENDGAME_QUICK_PIECES)
        error_append(err, "; run `analyze endgame build %s`", chess_ending_name(&ending).text);
    return ending.count > ENDGAME_QUICK_PIECES;
}

static enum cli_exit run_probe(const struct cli_args *args)
{
    return cli_run_probe(args, &(struct cli_prober){ chess_endgames(), mend, advise });
}

static const struct cli_verb build_verb = {
    .name = "endgame build",
    .operands = "[ENDING...]",
    .summary = "make the tables that are missing or damaged",
    .about = "With no ending named, all 35 of three and four pieces. An ending of five pieces\n"
             "must be named. Whatever an ending can turn into is built first.\n",
    .examples = "analyze endgame build\n"
                "analyze endgame build KBNKN KRPvKR\n",
    .options = { cli_tables_options, cli_jobs_options },
    .run = run_build,
};

static const struct cli_verb probe_verb = {
    .name = "endgame probe",
    .operands = "[INPUT...]",
    .summary = "give the exact result of positions, and their best moves",
    .about = "`wdl` is the result for the side to move, and `dtm` the plies to mate. A table of\n"
             "up to four pieces is built when it is first needed.\n",
    .examples = "analyze endgame probe '8/8/8/4k3/8/8/8/KBN5 w'\n"
                "fen new --material KRvKP --count 10 | analyze endgame probe --lines 3 --json\n",
    .options = { CLI_PROBE_OPTIONS },
    .run = run_probe,
};

static const struct cli_verb verify_verb = {
    .name = "endgame verify",
    .operands = "[ENDING...]",
    .summary = "check every entry against its moves",
    .about = "With no ending named, in all the tables that are there.\n",
    .examples = "analyze endgame verify KPKP\n",
    .options = { cli_tables_options, cli_jobs_options },
    .run = run_verify,
};

static const struct cli_verb *const verbs[] = {
    &build_verb,         &probe_verb,
    &endgame_list_verb,  &verify_verb,
    &endgame_train_verb, &endgame_progress_verb,
    &endgame_reset_verb, NULL,
};

const struct cli_verb analyze_endgame_verb = {
    .name = "endgame",
    .summary = "build exact endgame tables, look positions up, and train with them",
    .about = "The tables hold the result and the distance to mate of every position of three or\n"
             "four pieces, and of five on request. Analysis uses whichever are present.\n",
    .examples = "analyze endgame build\n"
                "analyze endgame probe '8/8/8/4k3/8/8/8/KBN5 w'\n"
                "analyze endgame train KRK\n",
    .verbs = verbs,
};
