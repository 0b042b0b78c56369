#include "io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/utf8.h"
#include "io/codec.h"
#include "io/recode.h"
#include "io/sniff.h"

enum { CHUNK = 64 * 1024, MAGIC_SIZE = 4 };

/* Three layers, each reading from the one before: the file, the archive, the encoding. */
struct input {
    const char *path;
    int fd;
    int cancel_fd;
    struct text memory; /* what is left to read, if `fd` is negative */
    bool regular;
    bool file_ended;
    uint64_t position;

    struct codec *codec;
    struct buffer packed;
    struct text unused;  /* the part of `packed` that the codec has not seen */
    bool codec_has_more; /* its last output filled the room it had */
    struct error damage; /* reported once the bytes before it are delivered */

    bool sniffed;
    struct recoder recoder;
};

enum status input_open(struct input **input, const char *path, int cancel_fd, struct error *err)
{
    const int fd = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    struct stat about;
    const bool opened = fd >= 0 && fstat(fd, &about) == 0;
    *input = opened ? malloc(sizeof **input) : NULL;
    if (!*input) {
        const enum status status =
            opened ? error_no_memory(err) : error_from_errno(err, "cannot read");
        if (path && fd >= 0)
            close(fd);
        return status;
    }
    **input = (struct input){
        .path = path,
        .fd = fd,
        .cancel_fd = cancel_fd,
        .regular = S_ISREG(about.st_mode),
        .unused = text_of(""),
    };
    return STATUS_OK;
}

static enum status open_as(struct input **input, struct input source, struct error *err)
{
    source.cancel_fd = -1;
    source.unused = text_of("");
    *input = malloc(sizeof **input);
    if (!*input)
        return error_no_memory(err);
    **input = source;
    return STATUS_OK;
}

enum status input_open_fd(struct input **input, int fd, struct error *err)
{
    struct stat about;
    if (fstat(fd, &about) != 0)
        return error_from_errno(err, "cannot read");
    return open_as(input, (struct input){ .fd = fd, .regular = S_ISREG(about.st_mode) }, err);
}

enum status input_open_memory(struct input **input, struct text bytes, struct error *err)
{
    return open_as(input, (struct input){ .fd = -1, .memory = bytes, .regular = true }, err);
}

void input_close(struct input *input)
{
    if (!input)
        return;
    if (input->path)
        close(input->fd);
    codec_close(input->codec);
    buffer_release(&input->packed);
    buffer_release(&input->recoder.pending);
    free(input);
}

/* False if the wait was cancelled. */
static bool wait_for_file(const struct input *input)
{
    /* macOS cannot poll a terminal, and says so at once; the read then does the waiting. */
    struct pollfd fds[] = { { input->fd, POLLIN, 0 }, { input->cancel_fd, POLLIN, 0 } };
    while (poll(fds, COUNT_OF(fds), -1) < 0 && errno == EINTR)
        continue;
    return !fds[1].revents;
}

static ssize_t read_chunk(struct input *input, char *room)
{
    if (input->fd >= 0)
        return read(input->fd, room, CHUNK);
    const size_t size = input->memory.size < CHUNK ? input->memory.size : CHUNK;
    if (size > 0) {
        memcpy(room, input->memory.data, size);
        input->memory = text_after(input->memory, size);
    }
    return (ssize_t)size;
}

static enum status read_file(struct input *input, struct buffer *out, struct error *err)
{
    char *room = buffer_reserve(out, CHUNK);
    if (!room)
        return error_no_memory(err);
    while (!input->file_ended && (input->regular || wait_for_file(input))) {
        const ssize_t size = read_chunk(input, room);
        if (size > 0) {
            out->size += (size_t)size;
            input->position += (uint64_t)size;
            return STATUS_OK;
        }
        if (size < 0 && errno != EINTR && errno != EAGAIN)
            return error_from_errno(err, "cannot read");
        input->file_ended = size == 0;
    }
    return STATUS_END;
}

static enum status refill_packed(struct input *input, struct error *err)
{
    buffer_clear(&input->packed);
    const enum status status = read_file(input, &input->packed, err);
    input->unused = buffer_text(&input->packed);
    return status == STATUS_END ? codec_end_of_input(input->codec, err) : status;
}

static enum status read_unpacked(struct input *input, struct buffer *out, struct error *err)
{
    if (!input->codec)
        return read_file(input, out, err);
    const size_t before = out->size;
    while (out->size == before) {
        if (input->damage.code != STATUS_OK)
            return (*err = input->damage).code;
        if (input->unused.size == 0 && !input->codec_has_more) {
            const enum status status = refill_packed(input, err);
            if (status != STATUS_OK)
                return status;
        }
        input->damage.code = codec_unpack(input->codec, &input->unused, out, CHUNK, &input->damage);
        input->codec_has_more = out->size - before == CHUNK;
    }
    return STATUS_OK;
}

/* Reads enough for a magic number, but never waits past a whole line, which may be all there is. */
static enum status read_start(struct input *input, struct buffer *start, struct error *err)
{
    enum status status = STATUS_OK;
    while (status == STATUS_OK && start->size < MAGIC_SIZE && !text_ends(buffer_text(start), "\n"))
        status = read_unpacked(input, start, err);
    return start->size > 0 && status != STATUS_IO ? STATUS_OK : status;
}

/* Appends the first unpacked bytes, whatever their encoding turns out to be. */
static enum status sniff(struct input *input, struct buffer *out, struct error *err)
{
    struct buffer start = { 0 };
    enum status status = read_start(input, &start, err);
    const enum codec_kind kind = codec_from_content(buffer_text(&start));
    if (status == STATUS_OK && kind != CODEC_NONE) {
        input->packed = start;
        input->unused = buffer_text(&input->packed);
        start = (struct buffer){ 0 };
        status = codec_open(&input->codec, kind, CODEC_UNPACK, err);
        if (status == STATUS_OK)
            status = read_start(input, &start, err);
    }
    const char *advice = codec_from_content(buffer_text(&start)) != CODEC_NONE
                             ? "this is compressed twice; unpack it once first"
                             : sniff_foreign(buffer_text(&start), input->path ? input->path : "");
    if (status == STATUS_OK && advice)
        status = error_set(err, STATUS_IO, "%s", advice);
    if (status == STATUS_OK) {
        recode_start(&input->recoder, buffer_text(&start));
        buffer_add_text(out, buffer_text(&start));
        input->sniffed = true;
    }
    buffer_release(&start);
    return status;
}

enum status input_read(struct input *input, struct buffer *out, struct error *err)
{
    const size_t before = out->size;
    enum status status = STATUS_OK;
    while (status == STATUS_OK && out->size == before && !out->failed) {
        status = input->sniffed ? read_unpacked(input, out, err) : sniff(input, out, err);
        if (status == STATUS_OK)
            recode(&input->recoder, out, before);
    }
    if (status == STATUS_END)
        recode_finish(&input->recoder, out);
    return out->failed ? error_no_memory(err) : out->size > before ? STATUS_OK : status;
}

bool input_is_ready(const struct input *input, int timeout_ms)
{
    if (input->regular || input->file_ended || input->unused.size > 0 || input->codec_has_more)
        return true;
    struct pollfd fd = { input->fd, POLLIN, 0 };
    return poll(&fd, 1, timeout_ms) > 0 && !(fd.revents & POLLNVAL);
}

uint64_t input_position(const struct input *input)
{
    return input->position - input->unused.size;
}

enum status input_read_file(const char *path, int limit_mib, struct buffer *out, struct error *err)
{
    struct input *input = NULL;
    struct buffer bytes = { 0 };
    enum status status = input_open(&input, path, -1, err);
    while (input && status == STATUS_OK) {
        status = input_read(input, &bytes, err);
        if (bytes.size > (size_t)limit_mib * MIB)
            status = error_set(err, STATUS_INVALID, "larger than the limit of %d MiB", limit_mib);
    }
    if (status == STATUS_END) {
        struct text text = buffer_text(&bytes);
        text_take(&text, "\ufeff");
        utf8_add_repaired(out, text);
        status = out->failed ? error_no_memory(err) : STATUS_OK;
    }
    buffer_release(&bytes);
    input_close(input);
    return status;
}
