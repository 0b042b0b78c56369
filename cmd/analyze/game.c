/* Annotating one game. */
#include "analyze/run.h"

#include "annotate/annotate.h"
#include "annotate/motif_notes.h"
#include "annotate/survey.h"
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
        annotate_all(task->game, task->review, engine->name);
    return status;
}

static enum status add_motifs(struct pgn_game *game, bool json, struct theme_set *themes,
                              struct error *err)
{
    struct motif_report report = { 0 };
    const enum status status = motif_notes_find(&report, game, err);
    if (status == STATUS_OK)
        (json ? motif_notes_add_keys : motif_notes_add_comments)(game, &report);
    *themes = report.themes;
    motif_report_release(&report);
    return status;
}

/* `summary` is null for a game that could not be judged. */
static void write_game(struct cli_record *record, const struct analyze_run *run,
                       struct pgn_game *game, const struct summary *summary)
{
    int opening_ply = 0;
    const struct opening *opening =
        summary ? openings_classify(&run->openings, game, &opening_ply) : NULL;
    if (opening)
        opening_set_tags(game, opening, true);
    struct theme_set themes = { 0 };
    struct error err;
    if (run->motifs && add_motifs(game, record->json, &themes, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return;
    }
    if (!record->json || pgn_game_status(game, &err) != STATUS_OK) {
        cli_write_game(record, game, &run->style);
        return;
    }
    const char *replaced[4] = { 0 };
    const char **next = replaced;
    if (summary)
        *next++ = "summary";
    if (opening)
        *next++ = "opening";
    *next = run->motifs ? "themes" : NULL;
    pgn_begin_record(record->out, game, replaced);
    if (opening)
        opening_put_json(record->out, opening, opening_ply);
    if (summary) {
        json_add_key(record->out, "summary");
        summary_add_json(record->out, summary);
    }
    if (run->motifs)
        theme_set_put_json(record->out, themes);
    buffer_add(record->out, "}\n");
}

static void write_annotated(struct cli_record *record, const struct analyze_run *run,
                            struct pgn_game *game, const struct review *review)
{
    const struct summary summary = summary_of(review, summary_divide(game));
    summary_set_tags(game, &summary);
    write_game(record, run, game, &summary);
}

static void judge_from_evals(struct cli_record *record, const struct analyze_run *run,
                             struct pgn_game *game, struct review *review)
{
    struct error err;
    if (review_from_evals(review, game, &err) != STATUS_OK) {
        cli_refuse(record, &err);
    } else if (review_has_scores(review)) {
        annotate_verdicts(game, review);
        write_annotated(record, run, game, review);
    } else {
        if (review->plies > 0)
            cli_warn(record, 0, "there is no [%%eval] to judge by");
        write_game(record, run, game, NULL);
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
        judge_from_evals(record, run, game, review);
    } else if (cli_run_engine(record, &run->engines, review_and_annotate, &task)) {
        if (review->hurried)
            cli_warn_hurried(record);
        write_annotated(record, run, game, review);
    } else if (record->json && cli_keep_refused(record)) {
        cli_write_game(record, game, &run->style);
    }
}
