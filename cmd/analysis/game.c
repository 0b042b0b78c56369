/* Annotating one game. */
#include "analysis/run.h"

#include "annotate/annotate.h"
#include "annotate/human_notes.h"
#include "annotate/motif_notes.h"
#include "annotate/packing.h"
#include "chess/rules.h"
#include "pgn/record.h"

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
    const struct opening *opening = summary && game->rules == chess_rules()
                                        ? openings_classify(&run->openings, game, &opening_ply)
                                        : NULL;
    if (opening)
        opening_set_tags(game, opening, true);
    struct theme_set themes = { 0 };
    struct error err;
    if (run->motifs && add_motifs(game, record->json, &themes, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return;
    }
    if (!record->json || (!summary && !run->motifs) || pgn_game_status(game, &err) != STATUS_OK) {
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

/* One game on its way through a worker. */
struct passage {
    struct cli_record *record;
    struct analyze_run *run;
    struct analyze_worker *worker;
    struct pgn_game *game;
    struct review_plan plan;
    bool judged; /* so the summary is set */
    struct summary summary;
};

static enum status lay_out(const struct passage *passage, size_t index, struct error *err)
{
    struct analyze_worker *worker = passage->worker;
    return review_lay_out(&worker->review, passage->game, &passage->plan, worker->branches.items,
                          index, err);
}

/* What was said of people goes with the verdicts of a new search, even if nothing replaces it. */
static void note_humans(struct passage *passage, bool searched)
{
    const struct crowd *crowd = &passage->run->crowd;
    const struct review *review = &passage->worker->review;
    human_notes_remove(passage->game, review, crowd->model || searched);
    if (crowd->model)
        human_notes_add(passage->game, review, &crowd->predictors[passage->record->worker],
                        passage->worker->ratings);
}

static void sum_up(struct passage *passage)
{
    passage->judged = true;
    passage->summary = summary_of(&passage->worker->review, summary_divide(passage->game));
    summary_set_tags(passage->game, &passage->summary);
}

/* STATUS_END if the options leave nothing to do for this game. */
static enum status check_wanted(const struct passage *passage, struct error *err)
{
    struct review *review = &passage->worker->review;
    for (size_t i = 0; i < passage->worker->branches.count; i++) {
        if (lay_out(passage, i, err) != STATUS_OK)
            return err->code;
        if (passage->run->plan.skips_annotated) {
            review_apply_rules(review, passage->game);
            if (review_is_stored(review, passage->game))
                continue;
        }
        for (int ply = 0; ply < review->plies; ply++)
            if (!review->positions[ply].skipped)
                return STATUS_OK;
    }
    return STATUS_END;
}

static enum status judge_from_evals(struct passage *passage, struct error *err)
{
    struct review *review = &passage->worker->review;
    for (size_t i = 0; i < passage->worker->branches.count; i++) {
        if (lay_out(passage, i, err) != STATUS_OK)
            return err->code;
        review_recall(review, passage->game);
        if (review_has_scores(review)) {
            human_notes_recall(review, passage->game);
            annotate_verdicts(passage->game, review);
            note_humans(passage, false);
        }
        if (i == 0 && review_has_scores(review))
            sum_up(passage);
        else if (i == 0)
            cli_warn(passage->record, 0, "there is no [%%eval] to judge by");
    }
    return STATUS_OK;
}

static enum status annotate_branches(struct passage *passage, const char *engine_name,
                                     struct error *err)
{
    struct review *review = &passage->worker->review;
    struct text packed = buffer_text(&passage->worker->reviews);
    bool hurried = false;
    for (size_t i = 0; i < passage->worker->branches.count; i++) {
        if (lay_out(passage, i, err) != STATUS_OK)
            return err->code;
        review_apply_rules(review, passage->game);
        if (!packing_take_review(&packed, review, passage->game))
            return passage->worker->reviews.failed
                       ? error_no_memory(err)
                       : error_set(err, STATUS_INVALID, "the engine %s gave an illegal line",
                                   engine_name);
        hurried |= review->hurried;
        annotate_all(passage->game, review, engine_name);
        note_humans(passage, true);
        if (i == 0)
            sum_up(passage);
    }
    if (hurried)
        cli_warn_hurried(passage->record);
    return STATUS_OK;
}

/* False if the game is not to be written as it now stands. */
static bool annotate(struct passage *passage)
{
    struct cli_record *record = passage->record;
    struct analyze_run *run = passage->run;
    const size_t old_nodes = passage->game->node_count;
    struct error err;
    enum status status =
        branches_list(&passage->worker->branches, passage->game, run->plan.variations, &err);
    if (status == STATUS_OK)
        status = check_wanted(passage, &err);
    if (status == STATUS_OK && run->from_evals) {
        status = judge_from_evals(passage, &err);
    } else if (status == STATUS_OK) {
        const char *engine_name = analyze_branches(record, run, passage->game, &passage->plan);
        /* A refused game of PGN is passed through by the pipeline. */
        if (!engine_name)
            return record->json && cli_keep_refused(record);
        status = annotate_branches(passage, engine_name, &err);
    }
    if (status == STATUS_OK)
        annotate_list_lines(passage->game, old_nodes);
    return status <= STATUS_END || cli_refuse(record, &err);
}

void analyze_game(struct cli_record *record, struct analyze_run *run)
{
    struct pgn_game *game = cli_read_game(record, run->game_reading);
    if (!game)
        return;
    struct passage passage = { .record = record,
                               .run = run,
                               .worker = &run->workers[record->worker],
                               .game = game,
                               .plan = plan_for_game(&run->plan, game, &record->scratch->more) };
    if (run->crowd.model)
        crowd_ratings(&run->crowd, record, game, passage.worker->ratings);
    if (annotate(&passage))
        write_game(record, run, game, passage.judged ? &passage.summary : NULL);
}
