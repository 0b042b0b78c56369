#include "explore/source.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bounds.h"
#include "explore/appraise.h"
#include "explore/layout.h"
#include "explore/soundness.h"
#include "io/stretch.h"

/* Up to this size, checking everything takes no time that anyone would notice. */
enum { SMALL_FILE = 32 * MIB };

struct graph_source {
    int fd;
    char *path;
    struct graph_header header;
    uint64_t starts[PARTS + 1];
    uint8_t *fetched[PARTS]; /* a bit for each block */
    char run[GRAPH_RUN_SIZE];
};

void graph_source_close(struct graph_source *source)
{
    if (!source)
        return;
    if (source->fd >= 0)
        close(source->fd);
    for (enum graph_part part = 0; part < PARTS; part++)
        free(source->fetched[part]);
    free(source->path);
    free(source);
}

static enum status refuse(const struct graph_source *source, struct error *err)
{
    error_prepend(err, "%s ", source->path);
    return error_append(err, ", and is left as it is");
}

static enum status read_at(const struct graph_source *source, void *out, size_t size,
                           uint64_t offset, struct error *err)
{
    const enum status status = stretch_read(source->fd, offset, out, size);
    if (status == STATUS_OK)
        return status;
    return error_set(err, STATUS_IO, "cannot read %s: %s", source->path,
                     status == STATUS_END ? "it has been cut short" : strerror(errno));
}

static enum status judge_header(struct graph_source *source, uint64_t size, struct error *err)
{
    const struct graph_header *header = &source->header;
    if (memcmp(header->magic, GRAPH_MAGIC, size < 8 ? size : 8) != 0)
        return error_set(err, STATUS_INVALID, "is not a graph of Tabiya's");
    if (header->version > GRAPH_VERSION)
        return error_set(err, STATUS_INVALID,
                         "was written by a newer version of Tabiya (format %" PRIu32
                         "; this one reads %d)",
                         header->version, GRAPH_VERSION);
    if (size < sizeof *header)
        return error_set(err, STATUS_DAMAGED, "is damaged: it is cut short within its header");
    if (header->version == 0 || header->check != graph_header_check(header) ||
        !graph_counts_are_sound(header->counts))
        return error_set(err, STATUS_DAMAGED, "is damaged: its header fails its checksum");
    source->starts[0] = sizeof *header;
    for (enum graph_part part = 0; part < PARTS; part++)
        source->starts[part + 1] = source->starts[part] +
                                   header->counts[part] * graph_record_sizes[part] +
                                   graph_block_count(header, part) * GRAPH_CHECK_SIZE;
    if (size != source->starts[PARTS])
        return error_set(
            err, STATUS_DAMAGED, "is damaged: it is %s, with %" PRIu64 " bytes for %" PRIu64,
            size < source->starts[PARTS] ? "cut short" : "too long", size, source->starts[PARTS]);
    return STATUS_OK;
}

static uint64_t offset_of(const struct graph_source *source, enum graph_part part, size_t block)
{
    return source->starts[part] + graph_bytes_before(&source->header, part, block) +
           block * GRAPH_CHECK_SIZE;
}

/* Checks blocks `first` to `end`, at most a run, and copies them into `table` unless it is null. */
static enum status read_run(struct graph_source *source, enum graph_part part, size_t first,
                            size_t end, char *table, struct error *err)
{
    static const char *const names[PARTS] = { "nodes", "edges", "index",   "game statistics",
                                              "games", "roots", "walkers", "queues" };
    const struct graph_header *header = &source->header;
    const uint64_t start = offset_of(source, part, first);
    if (read_at(source, source->run, offset_of(source, part, end) - start, start, err) != STATUS_OK)
        return err->code;
    for (size_t block = first; block < end; block++) {
        const uint64_t offset = offset_of(source, part, block);
        const size_t before = graph_bytes_before(header, part, block);
        const size_t size = graph_bytes_before(header, part, block + 1) - before;
        const char *records = source->run + (offset - start);
        uint32_t check;
        memcpy(&check, records + size, sizeof check);
        const bool intact = check == graph_block_check(header, offset, records, size);
        if (!intact || !graph_records_are_sound(header->counts, part, before, records, size)) {
            error_set(err, STATUS_DAMAGED, "is damaged: the block of its %s at byte %" PRIu64 " %s",
                      names[part], offset, intact ? "makes no sense" : "fails its checksum");
            return refuse(source, err);
        }
        if (table)
            memcpy(table + before, records, size);
    }
    return STATUS_OK;
}

static enum status read_all(struct graph *graph, bool keep, struct error *err)
{
    for (enum graph_part part = 0; part < PARTS; part++) {
        const size_t blocks = graph_block_count(&graph->source->header, part);
        for (size_t at = 0; at < blocks; at += GRAPH_RUN_BLOCKS)
            if (read_run(graph->source, part, at,
                         at + GRAPH_RUN_BLOCKS < blocks ? at + GRAPH_RUN_BLOCKS : blocks,
                         keep ? graph->tables[part].space.data : NULL, err) != STATUS_OK)
                return err->code;
    }
    return STATUS_OK;
}

void graph_source_fetch(struct graph *graph, enum graph_part part, size_t place)
{
    const size_t block = place / graph_block_records(part);
    uint8_t *fetched = &graph->source->fetched[part][block / 8];
    if (*fetched >> block % 8 & 1)
        return;
    *fetched |= (uint8_t)(1 << block % 8);
    struct error err;
    if (read_run(graph->source, part, block, block + 1, graph->tables[part].space.data, &err) !=
            STATUS_OK &&
        graph->fault.code == STATUS_OK)
        graph->fault = err;
}

/* Takes over `fd`. STATUS_END for an empty file. */
static enum status attach(struct graph *graph, int fd, const char *path, bool dense,
                          struct error *err)
{
    struct stat about;
    if (fd < 0 || fstat(fd, &about) != 0) {
        const int reason = errno;
        if (fd >= 0)
            close(fd);
        return error_set(err, STATUS_IO, "cannot read %s: %s", path, strerror(reason));
    }
    struct graph_source *source = graph->source = calloc(1, sizeof *source);
    if (!source) {
        close(fd);
        return error_no_memory(err);
    }
    source->fd = fd;
    source->path = strdup(path);
    if (!source->path)
        return error_no_memory(err);
    if (!S_ISREG(about.st_mode))
        return error_set(err, STATUS_INVALID, "%s is not a regular file, as a graph must be", path);
    const uint64_t size = (uint64_t)about.st_size;
    if (size == 0)
        return STATUS_END;
    if (read_at(source, &source->header,
                size < sizeof source->header ? size : sizeof source->header, 0, err) != STATUS_OK)
        return err->code;
    if (judge_header(source, size, err) != STATUS_OK)
        return refuse(source, err);
    graph->totals = source->header.totals;
    for (enum graph_part part = 0; part < PARTS; part++) {
        struct graph_table *table = &graph->tables[part];
        table->count = source->header.counts[part];
        source->fetched[part] = calloc(graph_block_count(&source->header, part) / 8 + 1, 1);
        if (!source->fetched[part] ||
            !space_reserve(&table->space, (table->count + 1) * graph_record_sizes[part], dense))
            return error_no_memory(err);
    }
    graph->appraiser = appraiser_new();
    return graph->appraiser ? STATUS_OK : error_no_memory(err);
}

/* For a graph that `attach` has answered `status` for: makes it one that is all in memory. */
static enum status detach(struct graph *graph, enum status status, struct error *err)
{
    if (status <= STATUS_END)
        status = status == STATUS_END ? graph_init(graph, err) : read_all(graph, true, err);
    if (status == STATUS_OK && !graph_parts_agree(graph)) {
        error_set(err, STATUS_DAMAGED, "is damaged: its parts do not fit together");
        status = refuse(graph->source, err);
    }
    graph_source_close(graph->source);
    graph->source = NULL;
    return status;
}

enum status graph_open_piecewise(struct graph *graph, const char *path, struct error *err)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const enum status status = attach(graph, fd, path, false, err);
    if (status == STATUS_END)
        return error_set(err, STATUS_DAMAGED, "%s is an empty file, not a graph", path);
    return status;
}

enum status graph_open(struct graph *graph, const char *path, struct error *err)
{
    const enum status status = graph_open_piecewise(graph, path, err);
    if (status == STATUS_OK && graph->source->starts[PARTS] > SMALL_FILE)
        return STATUS_OK;
    return detach(graph, status, err);
}

enum status graph_load(struct graph *graph, int fd, const char *path, struct error *err)
{
    return detach(graph, attach(graph, fcntl(fd, F_DUPFD_CLOEXEC, 0), path, true, err), err);
}

enum status graph_verify(struct graph *graph, struct error *err)
{
    return graph->source ? read_all(graph, false, err) : STATUS_OK;
}

enum status graph_status(const struct graph *graph, struct error *err)
{
    if (graph->fault.code != STATUS_OK)
        *err = graph->fault;
    return graph->fault.code;
}
