/* Taking steps until a limit is reached, and saving on the way. */
#include <inttypes.h>

#include "analyze/explore_run.h"
#include "base/bounds.h"
#include "base/clock.h"
#include "cli/progress.h"
#include "cli/report.h"

enum { STEPS_AT_A_TIME = 256, WHOLE = 1000000 };

struct stint {
    struct explore_run *run;
    struct cli_record *record;
    struct expedition *expedition;
    uint64_t bytes; /* its share of the memory */
    int64_t started_ms;
    uint64_t steps;
    uint64_t shown_steps;
    uint64_t shown_share;
};

void explore_schedule_save(struct explore_run *run, int64_t last_took_ms)
{
    /* Saving is to take a twentieth of the time at most. */
    enum { USUAL_MS = 60000, PATIENCE = 20 };
    const int64_t usual = PATIENCE * last_took_ms > USUAL_MS ? PATIENCE * last_took_ms : USUAL_MS;
    run->next_save_ms = clock_ms() + (run->save_every_ms > 0 ? run->save_every_ms : usual);
}

enum status explore_save(struct explore_run *run, struct error *err)
{
    if (!run->store.path || !run->unsaved)
        return STATUS_OK;
    const int64_t started = clock_ms();
    const enum status status = graph_store_save(&run->store, &run->graph, err);
    run->unsaved = status != STATUS_OK;
    explore_schedule_save(run, clock_ms() - started);
    return status;
}

/* A disk that is full now may not be later, so the work goes on. */
static enum status save_if_due(struct stint *stint, struct error *err)
{
    struct explore_run *run = stint->run;
    if (!run->store.path || clock_ms() < run->next_save_ms)
        return STATUS_OK;
    if (expedition_store(stint->expedition, err) != STATUS_OK)
        return err->code;
    if (explore_save(run, err) != STATUS_OK)
        cli_note(run->args, "warning: %s", err->text);
    run->unsaved = true;
    return STATUS_OK;
}

static double greater(double a, double b)
{
    return a > b ? a : b;
}

/* False once the run is being stopped. */
static bool show_progress(struct stint *stint)
{
    const struct explore_limits *limits = &stint->run->limits;
    double share = greater((double)stint->steps / (double)limits->steps,
                           (double)graph_memory(stint->expedition->graph) / (double)stint->bytes);
    if (limits->movetime_ms > 0)
        share =
            greater(share, (double)(clock_ms() - stint->started_ms) / (double)limits->movetime_ms);
    const uint64_t done = share < 1 ? (uint64_t)(share * WHOLE) : WHOLE;
    if (!cli_is_alone(stint->record))
        return cli_keep_going(stint->record, (int)done, WHOLE);
    if (done >= stint->shown_share) {
        progress_advance(done - stint->shown_share, stint->steps - stint->shown_steps);
        stint->shown_share = done;
        stint->shown_steps = stint->steps;
    }
    return true;
}

static const char *reason_to_stop(struct stint *stint)
{
    const struct explore_limits *limits = &stint->run->limits;
    if (expedition_is_over(stint->expedition))
        return "solved";
    if (stint->steps == limits->steps)
        return "steps";
    if (atomic_load(stint->run->interrupted) || !show_progress(stint))
        return "interrupt";
    if (graph_memory(stint->expedition->graph) >= stint->bytes) {
        if (!limits->bytes_given || stint->steps == 0)
            cli_warn(stint->record, 0, "the graph has filled %" PRIu64 " MiB; --memory allows more",
                     stint->bytes / MIB);
        return "memory";
    }
    const bool late = limits->movetime_ms > 0 && stint->steps > 0 &&
                      clock_ms() - stint->started_ms >= limits->movetime_ms;
    return late ? "movetime" : NULL;
}

static enum status take_steps(struct stint *stint, struct error *err)
{
    for (int i = 0; i < STEPS_AT_A_TIME && stint->steps < stint->run->limits.steps &&
                    !expedition_is_over(stint->expedition);
         i++) {
        struct expedition_step step;
        if (expedition_step(stint->expedition, &step, err) != STATUS_OK)
            return err->code;
        stint->steps += step.edge != GRAPH_NONE;
    }
    return STATUS_OK;
}

enum status explore_from(struct explore_run *run, struct cli_record *record,
                         struct expedition *expedition, const char **stopped, struct error *err)
{
    /* A limit that was given holds for each graph, so that the result is the same for any --jobs.
     */
    const bool shares_memory =
        !run->shares_graph && !run->limits.bytes_given && !cli_is_alone(record);
    struct stint stint = {
        .run = run,
        .record = record,
        .expedition = expedition,
        .bytes = run->limits.bytes / (shares_memory ? (uint64_t)cli_jobs(run->args) : 1),
        .started_ms = clock_ms(),
    };
    if (cli_is_alone(record))
        progress_start(run->args, WHOLE, "steps");
    enum status status = STATUS_OK;
    while (status == STATUS_OK && !(*stopped = reason_to_stop(&stint))) {
        status = take_steps(&stint, err);
        if (status == STATUS_OK)
            status = save_if_due(&stint, err);
    }
    if (cli_is_alone(record))
        progress_stop();
    if (status != STATUS_OK) {
        cli_warn(record, 0, "the graph can grow no more: %s", err->text);
        *stopped = "memory";
    }
    status = expedition_store(expedition, err);
    return status == STATUS_OK ? save_if_due(&stint, err) : status;
}
