/* `analyze explore --import`. Workers read and weigh the games; they join the graph in order. */
#include <inttypes.h>

#include "analyze/explore_run.h"
#include "base/bounds.h"
#include "cli/games.h"
#include "cli/report.h"
#include "explore/appraise.h"
#include "explore/backup.h"
#include "explore/games.h"

struct import {
    struct explore_run *run;
    struct pgn_read_options reading;
    bool weighs;
    struct graph_importer importer;
    struct appraiser *appraisers[CLI_MOST_JOBS];
};

/* Only a regular file can be looked into and still be read afterwards. */
static bool holds_positions(const char *operand)
{
    if (source_kind_of(operand) != SOURCE_FILE || !output_is_regular_file(operand))
        return source_kind_of(operand) == SOURCE_POSITION;
    struct sources sources;
    struct source_batch batch = { 0 };
    struct error ignored;
    if (sources_open(&sources, &operand, 1, FORMAT_PGN, &ignored) == STATUS_OK)
        sources_read(&sources, &batch, 1);
    sources_close(&sources);
    record_batch_release(&batch.records);
    return batch.format == FORMAT_POSITIONS;
}

void explore_sort_operands(const struct cli_args *args, struct explore_operands *games,
                           struct explore_operands *positions)
{
    for (int i = 0; i < args->operand_count; i++) {
        struct explore_operands *list = holds_positions(args->operands[i]) ? positions : games;
        list->items[list->count++] = args->operands[i];
    }
}

static void digest(struct cli_record *record, void *context)
{
    struct import *import = context;
    struct appraiser **appraiser = &import->appraisers[record->worker];
    struct error err;
    if (!cli_needs_game(record, "--import"))
        return;
    if (import->weighs && !*appraiser)
        *appraiser = appraiser_new();
    if (import->weighs && !*appraiser) {
        error_no_memory(&err);
        cli_give_up(record, &err);
        return;
    }
    const struct pgn_game *game = cli_read_game(record, import->reading);
    if (game)
        graph_digest_game(record->aside, game, (uint32_t)record->batch->operand, *appraiser);
}

static enum status add(struct sink *sink, const struct cli_result *result, void *context,
                       struct error *err)
{
    (void)sink;
    struct import *import = context;
    const uint64_t limit = import->run->limits.bytes;
    if (graph_memory(&import->run->graph) > limit)
        return error_set(err, STATUS_MEMORY,
                         "the games do not fit in %" PRIu64 " MiB; raise --memory", limit / MIB);
    return graph_import(&import->importer, result->aside, err);
}

static void keep(void *context)
{
    struct import *import = context;
    const struct graph_importer *importer = &import->importer;
    import->run->unsaved = true;
    if (importer->known == 0)
        cli_note(import->run->args, "added %" PRIu64 " game%s", importer->added,
                 cli_plural(importer->added));
    else
        cli_note(import->run->args, "added %" PRIu64 " game%s; the graph already had %" PRIu64,
                 importer->added, cli_plural(importer->added), importer->known);
}

enum cli_exit explore_import(struct explore_run *run, const struct cli_args *args,
                             struct explore_operands games)
{
    struct import import = { .run = run,
                             .reading = cli_read_options(args),
                             .weighs = graph_is_weighed(&run->graph),
                             .importer.graph = &run->graph };
    import.reading.skip_comments = true;
    const struct cli_job job = {
        .context = &import,
        .usual_format = FORMAT_PGN,
        .operands = games.items,
        .operand_count = games.count,
        .handle = digest,
        .collect = add,
        .delivered = keep,
    };
    const enum cli_exit status = cli_run(args, &job);
    graph_importer_release(&import.importer);
    for (size_t i = 0; i < COUNT_OF(import.appraisers); i++)
        appraiser_free(import.appraisers[i]);
    if (run->unsaved)
        backup_values(&run->graph);
    else if (run->store.path && !run->store.is_placeholder)
        cli_fail(args, "no game was added, and %s is left as it was", run->store.name);
    return status;
}
