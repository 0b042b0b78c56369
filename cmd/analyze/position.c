/* Analysing one position. */
#include "analyze/run.h"

#include <stdlib.h>

#include "analyze/finding.h"
#include "base/cpu.h"
#include "chess/rules.h"
#include "cli/motif_line.h"

enum { SINGLE_POSITION_MS = 3000 };

struct position_task {
    struct finding *finding;
    struct analysis_request request;
};

static enum status search(struct engine *engine, void *context, struct error *err)
{
    const struct position_task *task = context;
    struct finding *finding = task->finding;
    finding->engine = engine->name;
    return engine_score(engine, &task->request, &finding->analysis, err);
}

/* Someone is waiting for this one answer, so it gets the whole machine. No engine has started. */
static void give_everything(struct cli_engines *engines)
{
    engines->limit = (struct analysis_limit){ .movetime_ms = SINGLE_POSITION_MS };
    engines->pool.config.usual_threads = cpu_count();
}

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
    }
}

static enum status find_motifs(const struct finding *finding, int index, struct buffer *scratch,
                               struct error *err)
{
    struct motif_report *report = &finding->reports[index];
    if (cli_start_line(&report->line, &finding->position, scratch, err) != STATUS_OK)
        return err->code;
    if (finding->status != CHESS_PLAYING) {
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
    const int count = finding->status == CHESS_PLAYING ? finding->analysis.count : 1;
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

void analyze_position(struct cli_record *record, struct analyze_run *run)
{
    struct finding finding = { 0 };
    if (!cli_read_position(record, run->position_reading, &finding.position))
        return;
    *chess_in(&finding.pos) = finding.position.pos;
    finding.status = chess_status_of(&finding.position.pos, 1);
    const bool table = run->terminal && !record->json;
    if (table && cli_is_alone(record) && !run->engines.limit_given)
        give_everything(&run->engines);

    struct position_task task = {
        &finding,
        { .start = &finding.pos, .limit = run->engines.limit, .lines = run->engines.lines }
    };
    if (finding.status == CHESS_PLAYING) {
        if (!cli_run_engine(record, &run->engines, search, &task))
            return;
        if (finding.analysis.hurried)
            cli_warn_hurried(record);
    }
    if (table || run->motifs)
        write_with_motifs(record, run, &finding);
    else
        write_finding(record, run, &finding);
}
