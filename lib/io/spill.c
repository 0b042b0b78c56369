#include "io/spill.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/fields.h"
#include "io/output.h"
#include "io/stretch.h"

static const char *folder(void)
{
    const char *named = getenv("TMPDIR");
    return named && named[0] ? named : "/tmp";
}

static enum status fail(struct error *err)
{
    return error_set(err, STATUS_IO,
                     "cannot use a temporary file in %s: %s; TMPDIR can name another place",
                     folder(), strerror(errno));
}

static bool create_file(struct spill *spill)
{
    struct buffer path = { 0 };
    buffer_printf(&path, "%s/tabiya-XXXXXX", folder());
    spill->fd = path.data ? mkstemp(path.data) : -1;
    spill->has_file = spill->fd >= 0;
    if (spill->has_file)
        unlink(path.data);
    buffer_release(&path);
    return spill->has_file;
}

/* The tail is only ever written whole, so no item is split between it and the file. */
enum status spill_add(struct spill *spill, struct text item, struct error *err)
{
    fields_add(&spill->tail, item);
    if (spill->tail.failed)
        return error_no_memory(err);
    if (spill->tail.size < MIB)
        return STATUS_OK;
    if ((!spill->has_file && !create_file(spill)) ||
        !output_write_fd(spill->fd, buffer_text(&spill->tail)))
        return fail(err);
    spill->file_size += spill->tail.size;
    spill->tail.size = 0;
    return STATUS_OK;
}

static enum status read_at(const struct spill *spill, uint64_t place, size_t size,
                           struct buffer *out, struct error *err)
{
    out->size = 0;
    char *room = buffer_reserve(out, size);
    if (!room)
        return error_no_memory(err);
    if (place >= spill->file_size)
        memcpy(room, buffer_text(&spill->tail).data + (place - spill->file_size), size);
    else if (stretch_read(spill->fd, place, room, size) != STATUS_OK)
        return fail(err);
    out->size = size;
    return STATUS_OK;
}

enum status spill_read(const struct spill *spill, uint64_t *place, struct buffer *item,
                       struct error *err)
{
    if (read_at(spill, *place, sizeof(uint64_t), item, err) != STATUS_OK)
        return err->code;
    struct text header = buffer_text(item);
    const size_t size = (size_t)fields_take_number(&header);
    *place += sizeof(uint64_t) + size;
    return read_at(spill, *place - size, size, item, err);
}

void spill_release(struct spill *spill)
{
    if (spill->has_file)
        close(spill->fd);
    buffer_release(&spill->tail);
    *spill = (struct spill){ 0 };
}
