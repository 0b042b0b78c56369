/* Getting the engine's view of each line of a game: from kept work, or by searching. */
#include "analysis/run.h"

#include "annotate/budget.h"
#include "annotate/human_finds.h"
#include "annotate/only_moves.h"
#include "annotate/packing.h"

struct branch_task {
    struct cli_record *record;
    struct analyze_run *run;
    struct analyze_worker *worker;
    const struct pgn_game *game;
    const struct review_plan *plan;
    size_t index;
};

static enum status lay_out(const struct branch_task *task, struct error *err)
{
    struct analyze_worker *worker = task->worker;
    const enum status status = review_lay_out(&worker->review, task->game, task->plan,
                                              worker->branches.items, task->index, err);
    if (status == STATUS_OK)
        review_apply_rules(&worker->review, task->game);
    return status;
}

static bool keep_going(void *context, int done, int total)
{
    const struct branch_task *task = context;
    const double share =
        ((double)task->index + (double)done / total) / (double)task->worker->branches.count;
    return cli_keep_going(task->record, (int)(share * total), total);
}

static struct survey survey_by(struct engine *engine, struct branch_task *task)
{
    return (struct survey){ .review = &task->worker->review,
                            .game = task->game,
                            .engine = engine,
                            .listener = { keep_going, task },
                            .tables = task->run->exact,
                            .openings = task->run->shared_openings };
}

static enum status search(struct engine *engine, void *context, struct error *err)
{
    struct branch_task *task = context;
    const struct survey survey = survey_by(engine, task);
    /* This may be the second try. */
    if (lay_out(task, err) != STATUS_OK)
        return err->code;
    if (task->plan->budget > 0)
        return budget_survey(&survey, err);
    if (survey_evenly(&survey, err) != STATUS_OK)
        return err->code;
    return only_moves_find(&survey, task->plan->limit, 0, err);
}

/* It is not kept, so the same work serves with any rating or model, and without --human. */
static enum status seek_finds(struct engine *engine, void *context, struct error *err)
{
    struct branch_task *task = context;
    const struct survey survey = survey_by(engine, task);
    return human_finds_mark(&survey, &task->run->crowd.predictors[task->record->worker],
                            task->worker->ratings, err);
}

static bool recall(const struct branch_task *task, struct journal_key key)
{
    struct analyze_worker *worker = task->worker;
    if (!keeping_recall(&task->run->keeping, key, &worker->work))
        return false;
    struct text packed = buffer_text(&worker->work);
    return packing_take_review(&packed, &worker->review, task->game) && packed.size == 0;
}

/* Fills the worker's `review`. */
static bool review_branch(struct branch_task *task)
{
    struct analyze_worker *worker = task->worker;
    struct keeping *keeping = &task->run->keeping;
    struct journal_key key = { 0 };
    struct error err;
    if (keeping->active) {
        if (lay_out(task, &err) != STATUS_OK)
            return cli_refuse(task->record, &err);
        buffer_clear(&worker->question);
        packing_add_review_question(&worker->question, &worker->review, task->game);
        key = keeping_key(keeping, &worker->question);
        if (worker->question.failed) {
            error_no_memory(&err);
            return cli_refuse(task->record, &err);
        }
        if (recall(task, key))
            return true;
    }
    if (!cli_run_engine(task->record, &task->run->engines, search, task))
        return false;
    buffer_clear(&worker->work);
    packing_add_review(&worker->work, &worker->review);
    return keeping_keep(keeping, task->record, key, &worker->work, worker->review.hurried);
}

const char *analyze_branches(struct cli_record *record, struct analyze_run *run,
                             const struct pgn_game *game, const struct review_plan *plan)
{
    struct analyze_worker *worker = &run->workers[record->worker];
    struct branch_task task = { record, run, worker, game, plan, 0 };
    buffer_clear(&worker->reviews);
    for (; task.index < worker->branches.count; task.index++) {
        if (!review_branch(&task) ||
            (run->crowd.model && !cli_run_engine(record, &run->engines, seek_finds, &task)))
            return NULL;
        packing_add_review(&worker->reviews, &worker->review);
    }
    return run->keeping.active ? run->keeping.engine_name.data
                               : run->engines.pool.engines[record->worker]->name;
}
