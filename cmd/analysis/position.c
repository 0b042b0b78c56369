/* Analysing one position. */
#include "analysis/run.h"

#include <limits.h>
#include <stdlib.h>

#include "analysis/finding.h"
#include "analysis/live.h"
#include "annotate/packing.h"
#include "base/cpu.h"
#include "chess/rules.h"
#include "cli/motif_line.h"
#include "endgame/ranking.h"

enum { SINGLE_POSITION_MS = 3000 };

struct position_task {
    struct cli_record *record;
    struct analyze_run *run;
    struct finding *finding;
    struct analysis_request request;
    struct live_view view;
    int streamed_depth;
};

static void write_finding(struct cli_record *record, const struct analyze_run *run,
                          const struct finding *finding)
{
    if (run->terminal && !record->json) {
        record->styled = true;
        cli_start_paragraph(record);
        finding_add_table(record->out, finding, run->color);
    } else if (record->json) {
        finding_add_json(record->out, finding);
    } else {
        finding_add_epd(record->out, finding);
        buffer_add_char(record->out, '\n');
    }
}

static enum status find_motifs(const struct finding *finding, int index, struct buffer *scratch,
                               struct error *err)
{
    struct motif_report *report = &finding->reports[index];
    if (cli_start_line(&report->line, &finding->board, scratch, err) != STATUS_OK)
        return err->code;
    if (!finding_is_playing(finding)) {
        motif_report_board(report);
        return STATUS_OK;
    }
    const struct analysis_line *line = &finding->analysis.lines[index];
    if (motif_line_add_all(&report->line, line->moves, line->length, err) != STATUS_OK)
        return err->code;
    motif_report_variation(report, line->score);
    return STATUS_OK;
}

static void write_with_motifs(struct cli_record *record, const struct analyze_run *run,
                              struct finding *finding)
{
    const int count = finding_is_playing(finding) ? finding->analysis.count : 1;
    struct error err;
    finding->reports = calloc((size_t)count, sizeof *finding->reports);
    enum status status = finding->reports ? STATUS_OK : error_no_memory(&err);
    for (int i = 0; finding->reports && i < count && status == STATUS_OK; i++)
        status = find_motifs(finding, i, &record->scratch->more, &err);
    if (status == STATUS_OK)
        write_finding(record, run, finding);
    else
        cli_refuse(record, &err);
    for (int i = 0; finding->reports && i < count; i++)
        motif_report_release(&finding->reports[i]);
    free(finding->reports);
}

static void write_whole(struct cli_record *record, const struct analyze_run *run,
                        struct finding *finding)
{
    if (run->motifs || (run->terminal && !record->json && finding->board.rules == chess_rules()))
        write_with_motifs(record, run, finding);
    else
        write_finding(record, run, finding);
}

static void draw_depth(void *context, const struct analysis *so_far)
{
    struct position_task *task = context;
    task->finding->analysis = *so_far;
    live_view_draw(&task->view, task->finding, task->run->color);
}

/*
 * With one worker nothing else is writing, so this can go ahead of the record's own output. The
 * last depth of a limit is left to that, and a second try does not repeat the depths of the first.
 */
static void stream_depth(void *context, const struct analysis *so_far)
{
    struct position_task *task = context;
    struct cli_record *record = task->record;
    const int depth = so_far->lines[0].depth;
    if (depth <= task->streamed_depth || depth == task->request.limit.depth)
        return;
    task->streamed_depth = depth;
    struct finding partial = *task->finding;
    partial.analysis = *so_far;
    partial.partial = true;
    const size_t start = record->out->size;
    write_whole(record, task->run, &partial);
    struct error err;
    if (sink_write(task->run->sink, text_after(buffer_text(record->out), start), &err) !=
            STATUS_OK ||
        sink_flush(task->run->sink, &err) != STATUS_OK) {
        cli_give_up(record, &err);
        task->streamed_depth = INT_MAX;
    }
    record->out->size = start;
}

static enum status search(struct engine *engine, void *context, struct error *err)
{
    struct position_task *task = context;
    struct finding *finding = task->finding;
    finding->engine = engine->name;
    const enum status status = engine_score(engine, &task->request, &finding->analysis, err);
    live_view_erase(&task->view);
    return status;
}

static bool run_search(struct position_task *task)
{
    return cli_run_engine(task->record, &task->run->engines, search, task);
}

/* Recalled lines are put in `lines`, which has room for as many as are asked for. */
static bool recall_or_search(struct position_task *task, struct analysis_line *lines)
{
    struct keeping *keeping = &task->run->keeping;
    struct analyze_worker *worker = &task->run->workers[task->record->worker];
    struct finding *finding = task->finding;
    buffer_clear(&worker->question);
    packing_add_position_question(&worker->question, finding->board.rules, &task->request);
    const struct journal_key key = keeping_key(keeping, &worker->question);
    if (!lines || worker->question.failed) {
        struct error err;
        error_no_memory(&err);
        return cli_refuse(task->record, &err);
    }
    if (keeping_recall(keeping, key, &worker->work)) {
        struct text packed = buffer_text(&worker->work);
        finding->engine = keeping->engine_name.data;
        if (packing_take_analysis(&packed, finding->board.rules, &finding->board.pos, lines,
                                  task->request.lines, &finding->analysis))
            return true;
    }
    if (!run_search(task))
        return false;
    buffer_clear(&worker->work);
    packing_add_analysis(&worker->work, &finding->analysis);
    return keeping_keep(keeping, task->record, key, &worker->work, finding->analysis.hurried);
}

/* Someone is waiting for this one answer, so it gets the whole machine. */
static void give_everything(struct position_task *task)
{
    struct cli_engines *engines = &task->run->engines;
    /* One that was started early has a single thread. */
    engine_pool_retire(&engines->pool, task->record->worker);
    engines->pool.config.usual_threads = cpu_count();
    if (!engines->limit_given)
        task->request.limit = (struct analysis_limit){ .movetime_ms = SINGLE_POSITION_MS };
    if (task->run->live)
        task->request.watcher = (struct analysis_watcher){ draw_depth, task, NULL };
}

/* False if the tables do not know. */
static bool write_exact(const struct position_task *task)
{
    const struct endgame_tables *tables = task->run->exact;
    struct finding *finding = task->finding;
    if (!tables)
        return false;
    struct analysis_line *lines = calloc((size_t)task->request.lines, sizeof *lines);
    finding->exact = lines && endgame_analyse(tables, &finding->board.pos, &task->request, lines,
                                              &finding->analysis, &finding->entry);
    if (finding->exact) {
        finding->engine = ENDGAME_ENGINE_NAME;
        write_whole(task->record, task->run, finding);
    }
    free(lines);
    return finding->exact;
}

void analyze_position(struct cli_record *record, struct analyze_run *run)
{
    struct finding finding = { 0 };
    if (!cli_read_board(record, cli_rules(run->args), &finding.board))
        return;
    finding.ending = game_ending_unclaimed(finding.board.rules->ending(&finding.board.pos, 1));
    if (!finding_is_playing(&finding)) {
        write_whole(record, run, &finding);
        return;
    }
    struct position_task task = {
        .record = record,
        .run = run,
        .finding = &finding,
        .request = { .start = &finding.board.pos,
                     .limit = run->engines.limit,
                     .lines = run->engines.lines },
    };
    if (write_exact(&task))
        return;
    const bool table = run->terminal && !record->json;
    const bool alone = table && cli_is_alone(record);
    if (alone)
        give_everything(&task);
    else if (run->streams && !table)
        task.request.watcher = (struct analysis_watcher){ stream_depth, &task, NULL };

    /* Kept work has no depths to show, and is that of the threads that were asked for. */
    const bool keeps = run->keeping.active && !alone && !run->streams;
    struct analysis_line *lines = keeps ? calloc((size_t)task.request.lines, sizeof *lines) : NULL;
    if (keeps ? recall_or_search(&task, lines) : run_search(&task)) {
        if (finding.analysis.hurried)
            cli_warn_hurried(record);
        write_whole(record, run, &finding);
    }
    free(lines);
}
