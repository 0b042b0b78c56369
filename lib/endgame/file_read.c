#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/spread.h"
#include "endgame/file_layout.h"
#include "io/stretch.h"

static enum status damaged(const struct endgame_file *file, const char *how, struct error *err)
{
    return error_set(err, STATUS_DAMAGED, "%s: the table %s", file->path, how);
}

/* A file that is read rather than mapped can be cut without a crash. */
static enum status read_at(const struct endgame_file *file, uint8_t *out, size_t size,
                           uint64_t offset, struct error *err)
{
    const enum status status = stretch_read(file->fd, offset, out, size);
    if (status == STATUS_END)
        return damaged(file, "is cut short", err);
    return status == STATUS_OK ? status : error_from_errno(err, file->path);
}

static enum status read_header(struct endgame_file *file, struct error *err)
{
    uint8_t header[HEADER_SIZE];
    struct stat facts;
    if (fstat(file->fd, &facts) != 0)
        return error_from_errno(err, file->path);
    if (read_at(file, header, sizeof header, 0, err) != STATUS_OK)
        return err->code;
    if (memcmp(header, ENDGAME_MAGIC, sizeof ENDGAME_MAGIC - 1) != 0)
        return damaged(file, "does not start as one", err);
    if (bytes_fixed_at(header + VERSION_AT, 4) != FILE_VERSION)
        return damaged(file, "is of another version", err);
    file->header_check = (uint32_t)bytes_fixed_at(header + CHECK_AT, 4);
    if (file->header_check != check_of_header(header))
        return damaged(file, "has a damaged header", err);
    if (strncmp((const char *)header + LABEL_AT, file->shape.label, ENDGAME_LABEL_SIZE) != 0 ||
        bytes_fixed_at(header + SIZE_AT, 8) != file->shape.size ||
        bytes_fixed_at(header + BLOCK_SIZE_AT, 4) != file->shape.block_size)
        return damaged(file, "is of another ending or layout", err);
    file->stored_size = bytes_fixed_at(header + STORED_SIZE_AT, 8);
    if (file->stored_size != (uint64_t)facts.st_size)
        return damaged(file,
                       file->stored_size > (uint64_t)facts.st_size ? "is cut short" : "is too long",
                       err);
    for (int i = 0; i < ENDGAME_NOTES; i++)
        file->notes[i] = bytes_fixed_at(header + NOTES_AT + 8 * i, 8);
    return STATUS_OK;
}

static enum status open_in(struct endgame_file *file, const char *folder, struct error *err)
{
    struct buffer name = { 0 };
    add_path(&name, folder, &file->shape);
    const char *path = buffer_string(&name);
    file->path = name.data;
    if (name.failed)
        return error_no_memory(err);
    file->fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file->fd >= 0)
        return read_header(file, err);
    if (errno == ENOENT)
        return error_set(err, STATUS_END, "%s: the table has not been built", path);
    return error_from_errno(err, path);
}

enum status endgame_file_open(struct endgame_file **file, const char *folder,
                              const struct endgame_shape *shape, struct error *err)
{
    *file = malloc(sizeof **file);
    if (!*file)
        return error_no_memory(err);
    **file = (struct endgame_file){ .shape = *shape, .fd = -1 };
    const enum status status = open_in(*file, folder, err);
    if (status != STATUS_OK) {
        endgame_file_close(*file);
        *file = NULL;
    }
    return status;
}

void endgame_file_close(struct endgame_file *file)
{
    if (!file)
        return;
    if (file->fd >= 0)
        close(file->fd);
    free(file->path);
    free(file);
}

bool endgame_file_is_replaced(const struct endgame_file *file)
{
    struct stat ours, named;
    return fstat(file->fd, &ours) != 0 || stat(file->path, &named) != 0 ||
           ours.st_ino != named.st_ino;
}

static enum status unpack(const struct endgame_file *file, const uint8_t *stored,
                          size_t stored_size, uint8_t *out, size_t size, struct error *err)
{
    z_stream stream = { .next_in = stored, .avail_in = (uInt)stored_size };
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        return error_no_memory(err);
    stream.next_out = out;
    stream.avail_out = (uInt)size;
    const int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result == Z_MEM_ERROR)
        return error_no_memory(err);
    if (result != Z_STREAM_END || stream.avail_out > 0)
        return damaged(file, "has a damaged block", err);
    return STATUS_OK;
}

enum status endgame_file_read_block(const struct endgame_file *file, size_t block, uint8_t *out,
                                    struct error *err)
{
    uint8_t entry[ENTRY_SIZE], stored[LARGEST_STORED_BLOCK];
    if (read_at(file, entry, sizeof entry, HEADER_SIZE + block * ENTRY_SIZE, err) != STATUS_OK)
        return err->code;
    const uint64_t offset = bytes_fixed_at(entry, 8);
    const size_t size = (size_t)bytes_fixed_at(entry + ENTRY_SIZE_AT, 4);
    if (size > sizeof stored || offset > file->stored_size || size > file->stored_size - offset)
        return damaged(file, "has a damaged index", err);
    if (read_at(file, stored, size, offset, err) != STATUS_OK)
        return err->code;
    if (bytes_fixed_at(entry + ENTRY_CHECK_AT, 4) !=
        check_of_block(file->header_check, block, stored, size))
        return damaged(file, "has a damaged block", err);
    return out ? unpack(file, stored, size, out, size_of_block(&file->shape, block), err)
               : STATUS_OK;
}

struct reading {
    const struct endgame_file *file;
    uint8_t *out;
};

static enum status read_run(void *context, size_t first, size_t end, struct error *err)
{
    const struct reading *reading = context;
    enum status status = STATUS_OK;
    for (size_t block = first; block < end && status == STATUS_OK; block++) {
        uint8_t *out = reading->out ? reading->out + block * reading->file->shape.block_size : NULL;
        status = endgame_file_read_block(reading->file, block, out, err);
    }
    return status;
}

enum status endgame_file_load(const char *folder, const struct endgame_shape *shape, uint8_t *out,
                              int jobs, struct error *err)
{
    struct endgame_file *file;
    if (endgame_file_open(&file, folder, shape, err) != STATUS_OK)
        return err->code;
    struct reading reading = { .file = file };
    reading.out = out;
    const enum status status =
        spread_checked(read_run, &reading, endgame_block_count(shape), BLOCKS_PER_RUN, jobs, err);
    endgame_file_close(file);
    return status;
}
