/* Annotating one game. */
#include "analyze/run.h"

#include "annotate/annotate.h"
#include "pgn/record.h"

struct game_task {
    struct cli_record *record;
    struct pgn_game *game;
    struct review *review;
    struct analysis_limit limit;
};

static bool keep_going(void *context, int done, int total)
{
    return cli_keep_going(context, done, total);
}

/* The game is not touched until the review is whole, so a failed try leaves nothing behind. */
static enum status review_and_annotate(struct engine *engine, void *context, struct error *err)
{
    const struct game_task *task = context;
    const struct review_listener listener = { keep_going, task->record };
    const enum status status =
        review_with_engine(task->review, task->game, engine, task->limit, listener, err);
    if (status == STATUS_OK)
        annotate_all(task->game, task->review, engine->name, task->limit);
    return status;
}

static bool has_scores(const struct review *review)
{
    for (int ply = 1; ply <= review->plies; ply++)
        if (review->positions[ply].eval.kind != SCORE_NONE)
            return true;
    return false;
}

static void write_annotated(struct cli_record *record, struct pgn_game *game,
                            const struct review *review, const struct pgn_style *style)
{
    static const char *const replaced[] = { "summary", NULL };
    const struct summary summary = summary_of(review);
    summary_set_tags(game, &summary);
    struct error err;
    if (!record->json || pgn_game_status(game, &err) != STATUS_OK) {
        cli_write_game(record, game, style);
        return;
    }
    pgn_begin_record(record->out, game, replaced);
    json_add_key(record->out, "summary");
    summary_add_json(record->out, &summary);
    buffer_add(record->out, "}\n");
}

static void judge_from_evals(struct cli_record *record, struct pgn_game *game,
                             struct review *review, const struct pgn_style *style)
{
    struct error err;
    if (review_from_evals(review, game, &err) != STATUS_OK) {
        cli_refuse(record, &err);
    } else if (has_scores(review)) {
        annotate_verdicts(game, review);
        write_annotated(record, game, review, style);
    } else {
        if (review->plies > 0)
            cli_warn(record, 0, "there is no [%%eval] to judge by");
        cli_write_game(record, game, style);
    }
}

void analyze_game(struct cli_record *record, struct analyze_run *run)
{
    struct pgn_game *game = cli_read_game(record, run->game_reading);
    if (!game)
        return;
    struct review *review = &run->reviews[record->worker];
    struct game_task task = { record, game, review, run->engines.limit };
    if (run->from_evals) {
        judge_from_evals(record, game, review, &run->style);
    } else if (cli_run_engine(record, &run->engines, review_and_annotate, &task)) {
        if (review->hurried)
            cli_warn_hurried(record);
        write_annotated(record, game, review, &run->style);
    } else if (record->json && cli_keep_refused(record)) {
        cli_write_game(record, game, &run->style);
    }
}
