/* Analysing one position. */
#include "analyze/run.h"

#include "analyze/finding.h"
#include "base/cpu.h"
#include "chess/rules.h"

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
    if (engine->calls->analyse(engine, &task->request, &finding->analysis, err) != STATUS_OK)
        return err->code;
    if (finding->analysis.count == 0)
        return error_set(err, STATUS_INVALID, "the engine %s moved without giving a score",
                         engine->name);
    return STATUS_OK;
}

/* Someone is waiting for this one answer, so it gets the whole machine. No engine has started. */
static void give_everything(struct cli_engines *engines)
{
    engines->limit = (struct analysis_limit){ .movetime_ms = SINGLE_POSITION_MS };
    engines->pool.config.usual_threads = cpu_count();
}

void analyze_position(struct cli_record *record, struct analyze_run *run)
{
    struct finding finding;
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
    if (table) {
        record->styled = true;
        cli_start_paragraph(record);
        finding_add_table(record->out, &finding, run->color);
    } else if (record->json) {
        finding_add_json(record->out, &finding);
    } else {
        finding_add_epd(record->out, &finding);
    }
}
