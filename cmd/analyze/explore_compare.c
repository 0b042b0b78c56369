/* `analyze explore --compare`: an engine's opinion, which the graph never gets to see. */
#include <inttypes.h>

#include "analyze/explore_answer.h"
#include "chess/rules.h"
#include "cli/report.h"

enum { USUAL_LINES = 3, NEAR_RANK = 3, NOT_RANKED = -1 };

enum status explore_open_rival(struct explore_run *run, struct error *err)
{
    struct cli_engines *engines = &run->engines;
    engines->lines = run->lines > 0 ? run->lines : USUAL_LINES;
    struct engine_config config = { .rules = chess_rules(),
                                    .command = &engines->command,
                                    .observer = &engines->log.observer,
                                    .lines = engines->lines };
    if (cli_choose_engine(engines, run->args, run->rival, &config, err) != STATUS_OK ||
        engine_log_open(&engines->log, run->args, err) != STATUS_OK ||
        engine_pool_init(&engines->pool, config, cli_jobs(run->args), err) != STATUS_OK)
        return err->code;
    /* An engine that will not start is better found now than after hours of exploring. */
    return cli_engines_start_first(engines, run->args, err);
}

struct question {
    struct analysis_request request;
    struct explore_answer *answer;
};

static enum status search(struct engine *engine, void *context, struct error *err)
{
    struct question *question = context;
    question->answer->engine = engine->name;
    return engine_score(engine, &question->request, &question->answer->rival, err);
}

bool explore_compare(struct explore_run *run, struct cli_record *record,
                     struct explore_answer *answer)
{
    struct question question = {
        { .start = &answer->board.pos, .limit = run->engines.limit, .lines = run->engines.lines },
        answer,
    };
    if (!cli_run_engine(record, &run->engines, search, &question))
        return false;
    if (answer->rival.hurried)
        cli_warn(record, 0, "the engine was stopped before it reached its limit");
    for (int i = 0; i < answer->ranked; i++)
        if (answer->ranking[i] == answer->rival.lines[0].moves[0])
            answer->rival_rank = i + 1;
    const int rank = answer->ranked > 0 ? answer->rival_rank : NOT_RANKED;
    buffer_add_bytes(record->aside, &rank, sizeof rank);
    return true;
}

void explore_count_agreement(struct explore_run *run, struct text aside)
{
    int rank;
    if (aside.size != sizeof rank)
        return;
    memcpy(&rank, aside.data, sizeof rank);
    run->agreement.absent += rank == NOT_RANKED;
    run->agreement.compared += rank != NOT_RANKED;
    run->agreement.same += rank == 1;
    run->agreement.near += rank >= 1 && rank <= NEAR_RANK;
}

enum status explore_tell_agreement(const struct explore_run *run, struct sink *sink,
                                   struct error *err)
{
    const struct explore_agreement *sum = &run->agreement;
    if (sum->compared + sum->absent < 2)
        return STATUS_OK;
    const double percent = sum->compared > 0 ? 100.0 / (double)sum->compared : 0;
    struct buffer line = { 0 };
    buffer_printf(&line,
                  "%sthe engine's move is the graph's first in %" PRIu64 " of %" PRIu64
                  " position%s (%.1f%%), and among its first three in %" PRIu64 " (%.1f%%)",
                  sink ? "\nIn all, " : "", sum->same, sum->compared, cli_plural(sum->compared),
                  (double)sum->same * percent, sum->near, (double)sum->near * percent);
    if (sum->absent > 0)
        buffer_printf(&line, "; the graph has no move in %" PRIu64 " more", sum->absent);
    if (sink) {
        buffer_add(&line, ".\n");
        return sink_write_and_release(sink, &line, err);
    }
    cli_note(run->args, "%s", buffer_string(&line));
    buffer_release(&line);
    return STATUS_OK;
}
