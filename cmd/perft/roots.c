#include "perft/roots.h"

#include "cli/progress.h"
#include "cli/report.h"

struct roots {
    const struct root_job *job;
    struct perft_counter counter;
    int depth;
    bool lone; /* there is just one position, so the progress line is about its count */
};

struct watch {
    struct cli_record *record;
    uint64_t done;
};

static void advance_alone(void *context, uint64_t share, uint64_t nodes)
{
    (void)context;
    progress_advance(share, nodes);
}

static void advance_among_others(void *context, uint64_t share, uint64_t nodes)
{
    (void)nodes;
    struct watch *watch = context;
    watch->done += share;
    if (watch->done <= PERFT_PROGRESS_WHOLE)
        cli_keep_going(watch->record, (int)watch->done, PERFT_PROGRESS_WHOLE);
}

static struct text position_text(const struct cli_record *record)
{
    if (record->is_game)
        return text_of("");
    if (record->format != FORMAT_JSON)
        return record->text;
    return json_string(json_get(record->object, "fen"), &record->scratch->text);
}

static void handle(struct cli_record *record, void *context)
{
    static const char *const replaced[] = { "depth", "nodes", "divide", "stats",
                                            "after", "fault", NULL };
    const struct roots *roots = context;
    struct root root = {
        .record = record,
        .game =
            record->is_game ? game_by_tags(record) : game_for(record->args, position_text(record)),
        .depth = roots->depth,
        .counter = roots->counter,
    };
    struct buffer *head = &record->scratch->more;
    buffer_clear(head);
    struct cli_board board;
    if (!root.game || !game_read(root.game, record, &board))
        return;
    cli_begin_board(head, &board, replaced);
    root.pos = board.pos;
    root.given = position_text(record);
    root.head = buffer_text(head);
    struct watch watch = { record, 0 };
    root.counter.rules = root.game->rules();
    root.counter.advance = roots->lone ? advance_alone : advance_among_others;
    root.counter.context = &watch;
    if (roots->lone)
        progress_start(record->args, PERFT_PROGRESS_WHOLE, "nodes");
    struct error err;
    if (roots->job->handle(&root, roots->job->context, &err) != STATUS_OK)
        cli_refuse(record, &err);
}

static enum cli_exit refuse_depth(const struct cli_args *args, int least)
{
    const char *word = args->operand_count > 0 ? args->operands[0] : NULL;
    if (!word)
        return cli_usage(args, "say how many plies to count");
    if (!args->verb->name && char_is_letter(word[0]) && source_kind_of(word) != SOURCE_POSITION)
        return cli_usage(args, "'%s' is no depth and no verb", word);
    return cli_usage(args, "the depth comes first, and is a number from %d to %d, not '%s'", least,
                     PERFT_MAX_DEPTH, word);
}

/* Workers either share out the positions, if each is quick, or share the count of each. */
static enum cli_exit run_pipeline(const struct cli_args *args, struct roots *roots)
{
    static const char *const start[] = { "startpos" };
    const struct root_job *job = roots->job;
    const int given = args->operand_count - 1;
    const struct game_rules *rules = game_for(args, text_of(""))->rules();
    const bool quick = roots->depth <= rules->counting->quick_depth && !job->one_by_one;
    const struct cli_job pipeline = {
        .context = roots,
        .usual_format = FORMAT_POSITIONS,
        .slow = !quick,
        .jobs = quick ? 0 : 1,
        .operands = given > 0 ? args->operands + 1 : start,
        .operand_count = given > 0 && !job->one_input ? given : 1,
        .handle = handle,
    };
    roots->counter.jobs = quick ? 1 : roots->counter.jobs;
    roots->lone = !quick && pipeline.operand_count == 1 &&
                  source_kind_of(pipeline.operands[0]) == SOURCE_POSITION;
    return cli_run(args, &pipeline);
}

enum cli_exit run_roots(const struct cli_args *args, const struct root_job *job)
{
    if (!game_check_flags(args))
        return EXIT_TROUBLE;
    int64_t depth;
    if (args->operand_count == 0 || !text_to_int(text_of(args->operands[0]), &depth) ||
        depth < job->least_depth || depth > PERFT_MAX_DEPTH)
        return refuse_depth(args, job->least_depth);
    struct roots roots = { .job = job, .depth = (int)depth };
    struct perft_table table;
    struct error err;
    if (counter_open(&roots.counter, &table, args, &err) != STATUS_OK)
        return cli_fail(args, "%s", err.text);
    const enum cli_exit status = run_pipeline(args, &roots);
    perft_table_release(&table);
    return status;
}
