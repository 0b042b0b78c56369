#include "explore/store.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "explore/backup.h"
#include "explore/layout.h"
#include "explore/source.h"
#include "io/lock.h"
#include "io/output.h"

/* The lock is on the file itself, and each save locks its successor before putting it in place. */
static enum status take_lock(struct graph_store *store, struct error *err)
{
    const bool is_new = access(store->name, F_OK) != 0;
    store->fd = lock_open(store->name);
    if (store->fd < 0 && errno == EWOULDBLOCK)
        return error_set(err, STATUS_IO,
                         "%s is in use by another writer; it can still be queried with --steps 0",
                         store->name);
    if (store->fd < 0)
        return error_cannot_write(err, store->name);
    store->is_placeholder = is_new && lseek(store->fd, 0, SEEK_END) == 0;
    return STATUS_OK;
}

static int create_temporary(struct graph_store *store)
{
    unlink(buffer_string(&store->temporary));
    return open(buffer_string(&store->temporary), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
}

static bool write_parts(int fd, const struct graph *graph, const struct graph_header *header,
                        struct buffer *run)
{
    uint64_t written = 0;
    buffer_add_bytes(run, header, sizeof *header);
    for (enum graph_part part = 0; part < PARTS; part++) {
        for (size_t block = 0; block < graph_block_count(header, part); block++) {
            const size_t before = graph_bytes_before(header, part, block);
            const size_t size = graph_bytes_before(header, part, block + 1) - before;
            const char *records = (const char *)graph->tables[part].space.data + before;
            const uint32_t check = graph_block_check(header, written + run->size, records, size);
            buffer_add_bytes(run, records, size);
            buffer_add_bytes(run, &check, sizeof check);
            if (run->size < GRAPH_RUN_SIZE)
                continue;
            if (!output_write_fd(fd, buffer_text(run)))
                return false;
            written += run->size;
            run->size = 0;
        }
    }
    return output_write_fd(fd, buffer_text(run));
}

static bool write_graph(int fd, const struct graph *graph)
{
    struct graph_header header = { .version = GRAPH_VERSION, .totals = graph->totals };
    memcpy(header.magic, GRAPH_MAGIC, sizeof header.magic);
    for (enum graph_part part = 0; part < PARTS; part++)
        header.counts[part] = graph->tables[part].count;
    header.check = graph_header_check(&header);
    struct buffer run = { 0 };
    const bool written =
        buffer_reserve(&run, 2 * GRAPH_RUN_SIZE) && write_parts(fd, graph, &header, &run);
    buffer_release(&run);
    /* Without the sync, a power cut could leave the name on an empty file. */
    return written && (fsync(fd) == 0 || errno == EINVAL);
}

static enum status replace_file(struct graph_store *store, const struct graph *graph,
                                struct error *err)
{
    const int fd = create_temporary(store);
    if (fd < 0)
        return error_cannot_write(err, store->name);
    output_inherit_rights(fd, store->path);
    lock_try(fd);
    if (!write_graph(fd, graph) || rename(buffer_string(&store->temporary), store->path) != 0) {
        error_cannot_write(err, store->name);
        close(fd);
        unlink(buffer_string(&store->temporary));
        return error_append(err, "; it is left as it was");
    }
    close(store->fd);
    store->fd = fd;
    return STATUS_OK;
}

enum status graph_store_open(struct graph_store *store, struct graph *graph, const char *path,
                             struct error *err)
{
    store->name = path;
    if (take_lock(store, err) != STATUS_OK)
        return err->code;
    store->path = realpath(path, NULL);
    if (!store->path) {
        error_cannot_write(err, store->name);
        close(store->fd);
        return err->code;
    }
    buffer_printf(&store->temporary, "%s.tabiya-tmp", store->path);
    if (store->temporary.failed)
        return error_no_memory(err);
    if (graph_load(graph, store->fd, path, err) != STATUS_OK)
        return err->code;
    /* From now on the file is a whole graph, so that an empty one can only have been cut. */
    if (lseek(store->fd, 0, SEEK_END) == 0)
        return replace_file(store, graph, err);
    /* A folder that cannot be written is better found now than after the work. */
    const int trial = create_temporary(store);
    if (trial < 0)
        return error_cannot_write(err, buffer_string(&store->temporary));
    close(trial);
    unlink(buffer_string(&store->temporary));
    return STATUS_OK;
}

void graph_store_close(struct graph_store *store)
{
    if (store->path && store->is_placeholder)
        unlink(store->path);
    if (store->path)
        close(store->fd);
    free(store->path);
    buffer_release(&store->temporary);
    *store = (struct graph_store){ 0 };
}

enum status graph_store_save(struct graph_store *store, struct graph *graph, struct error *err)
{
    backup_values(graph);
    const enum status status = replace_file(store, graph, err);
    store->is_placeholder &= status != STATUS_OK;
    return status;
}
