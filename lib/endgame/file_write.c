#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/spread.h"
#include "endgame/file_layout.h"
#include "io/output.h"

struct packing {
    const struct endgame_shape *shape;
    const uint8_t *table;
    size_t block_count;
    size_t run_count;
    struct buffer *runs; /* the stored blocks, BLOCKS_PER_RUN to each */
    uint8_t *front;      /* the header and the index */
    size_t front_size;
};

static uint8_t *entry_of(const struct packing *packing, size_t block)
{
    return packing->front + HEADER_SIZE + block * ENTRY_SIZE;
}

static bool pack_block(struct packing *packing, z_stream *stream, size_t block, struct buffer *run)
{
    char *room = buffer_reserve(run, LARGEST_STORED_BLOCK);
    if (!room || deflateReset(stream) != Z_OK)
        return false;
    stream->next_in = packing->table + block * packing->shape->block_size;
    stream->avail_in = (uInt)size_of_block(packing->shape, block);
    stream->next_out = (Bytef *)room;
    stream->avail_out = LARGEST_STORED_BLOCK;
    if (deflate(stream, Z_FINISH) != Z_STREAM_END)
        return false;
    buffer_commit(run, room + stream->total_out);
    bytes_put_fixed(entry_of(packing, block) + ENTRY_SIZE_AT, stream->total_out, 4);
    return true;
}

static void pack_run(void *context, size_t first, size_t end, int worker)
{
    (void)worker;
    /* Longer searches for matches cost several times as much and save little. */
    enum { LEVEL = 4, MEMORY_LEVEL = 7 };
    struct packing *packing = context;
    struct buffer *run = &packing->runs[first / BLOCKS_PER_RUN];
    z_stream stream = { 0 };
    bool sound = deflateInit2(&stream, LEVEL, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY) == Z_OK;
    for (size_t block = first; block < end && sound; block++)
        sound = pack_block(packing, &stream, block, run);
    deflateEnd(&stream);
    run->failed |= !sound;
}

static uint32_t fill_header(const struct packing *packing, const uint64_t *notes)
{
    uint8_t *header = packing->front;
    uint64_t stored_size = packing->front_size;
    for (size_t i = 0; i < packing->run_count; i++)
        stored_size += packing->runs[i].size;
    memcpy(header, ENDGAME_MAGIC, sizeof ENDGAME_MAGIC - 1);
    bytes_put_fixed(header + VERSION_AT, FILE_VERSION, 4);
    bytes_put_fixed(header + BLOCK_SIZE_AT, packing->shape->block_size, 4);
    memcpy(header + LABEL_AT, packing->shape->label,
           strnlen(packing->shape->label, ENDGAME_LABEL_SIZE));
    bytes_put_fixed(header + SIZE_AT, packing->shape->size, 8);
    bytes_put_fixed(header + STORED_SIZE_AT, stored_size, 8);
    for (int i = 0; i < ENDGAME_NOTES; i++)
        bytes_put_fixed(header + NOTES_AT + 8 * i, notes[i], 8);
    const uint32_t check = check_of_header(header);
    bytes_put_fixed(header + CHECK_AT, check, 4);
    return check;
}

static void fill_index(const struct packing *packing, uint32_t header_check)
{
    uint64_t offset = packing->front_size;
    const uint8_t *stored = NULL;
    for (size_t block = 0; block < packing->block_count; block++) {
        if (block % BLOCKS_PER_RUN == 0)
            stored = (const uint8_t *)packing->runs[block / BLOCKS_PER_RUN].data;
        uint8_t *entry = entry_of(packing, block);
        const size_t size = (size_t)bytes_fixed_at(entry + ENTRY_SIZE_AT, 4);
        bytes_put_fixed(entry, offset, 8);
        bytes_put_fixed(entry + ENTRY_CHECK_AT, check_of_block(header_check, block, stored, size),
                        4);
        offset += size;
        stored += size;
    }
}

static bool write_all(const struct packing *packing, int fd)
{
    bool sound = output_write_fd(fd, (struct text){ (char *)packing->front, packing->front_size });
    for (size_t i = 0; i < packing->run_count && sound; i++)
        sound = output_write_fd(fd, buffer_text(&packing->runs[i]));
    return sound && fsync(fd) == 0;
}

/* The draft has a fixed name, so one that a killed builder left is replaced by the next. */
static enum status write_packed(const struct packing *packing, const char *path, struct error *err)
{
    struct buffer name = { 0 };
    buffer_printf(&name, "%s.part", path);
    const char *draft = buffer_string(&name);
    if (name.failed)
        return error_no_memory(err);
    enum status status = STATUS_OK;
    unlink(draft);
    const int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0 || !write_all(packing, fd) || rename(draft, path) != 0) {
        status = error_cannot_write(err, path);
        unlink(draft);
    }
    if (fd >= 0)
        close(fd);
    buffer_release(&name);
    return status;
}

static enum status pack(struct packing *packing, const uint64_t *notes, int jobs, struct error *err)
{
    if (!packing->runs || !packing->front)
        return error_no_memory(err);
    if (spread_work(pack_run, packing, packing->block_count, BLOCKS_PER_RUN, jobs, err) !=
        STATUS_OK)
        return err->code;
    for (size_t i = 0; i < packing->run_count; i++)
        if (packing->runs[i].failed)
            return error_no_memory(err);
    fill_index(packing, fill_header(packing, notes));
    return STATUS_OK;
}

enum status endgame_file_write(const char *folder, const struct endgame_shape *shape,
                               const uint64_t notes[ENDGAME_NOTES], const uint8_t *table, int jobs,
                               struct error *err)
{
    struct packing packing = { shape, table, .block_count = endgame_block_count(shape) };
    packing.run_count = (packing.block_count + BLOCKS_PER_RUN - 1) / BLOCKS_PER_RUN;
    packing.runs = calloc(packing.run_count + 1, sizeof *packing.runs);
    packing.front_size = HEADER_SIZE + packing.block_count * ENTRY_SIZE;
    packing.front = calloc(packing.front_size, 1);
    enum status status = pack(&packing, notes, jobs, err);
    struct buffer path = { 0 };
    add_path(&path, folder, shape);
    const char *name = buffer_string(&path);
    if (status == STATUS_OK)
        status = path.failed ? error_no_memory(err) : write_packed(&packing, name, err);
    buffer_release(&path);
    for (size_t i = 0; packing.runs && i < packing.run_count; i++)
        buffer_release(&packing.runs[i]);
    free(packing.runs);
    free(packing.front);
    return status;
}
