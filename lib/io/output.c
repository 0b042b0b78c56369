#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/hash.h"
#include "io/codec.h"

struct output {
    int fd;
    bool owns_fd;
    bool replaces;
    bool skips_sync;
    int failure;             /* the errno of a write that failed, after which a part is missing */
    char *name;              /* for messages */
    char *target;            /* with links resolved */
    struct buffer temporary; /* empty when writing in place, and after the commit */
    struct codec *codec;
    struct buffer packed;
};

/* Beside the target, because rename cannot cross file systems. */
static enum status create_temporary(struct output *output, struct error *err)
{
    const char *slash = strrchr(output->target, '/');
    const int directory_size = slash ? (int)(slash + 1 - output->target) : 0;
    do {
        buffer_clear(&output->temporary);
        buffer_printf(&output->temporary, "%.*s.tabiya-%08x.tmp", directory_size, output->target,
                      (unsigned)hash_add((uint64_t)clock_ns(), (uint64_t)getpid()));
        output->fd =
            open(buffer_string(&output->temporary), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (output->fd < 0 && errno == EEXIST);
    if (output->fd >= 0)
        return STATUS_OK;
    buffer_clear(&output->temporary);
    return error_cannot_write(err, output->name);
}

void output_inherit_rights(int fd, const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return;
    /* Only root may give a file away, so for others a change of owner is no failure. */
    if (fchown(fd, old.st_uid, old.st_gid) != 0)
        errno = 0;
    fchmod(fd, old.st_mode & 0777);
}

/* The name to create for a `path` that leads nowhere yet: itself, or the end of its links. */
static char *name_to_create(const char *path)
{
    enum { MOST_LINKS = 40 };
    struct buffer name = { 0 };
    buffer_add(&name, path);
    char link[PATH_MAX];
    ssize_t size;
    int links = 0;
    while ((size = readlink(buffer_string(&name), link, sizeof link)) > 0 && ++links < MOST_LINKS) {
        const char *slash = link[0] == '/' ? NULL : strrchr(name.data, '/');
        name.size = slash ? (size_t)(slash + 1 - name.data) : 0;
        buffer_add_bytes(&name, link, (size_t)size);
    }
    char *found = size > 0 || name.failed ? NULL : strdup(buffer_string(&name));
    buffer_release(&name);
    if (!found)
        errno = size > 0 ? ELOOP : ENOMEM;
    return found;
}

static enum status open_file(struct output *output, const char *path, struct error *err)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    /* /dev/stdout may lead to a regular file, which the shell has open and we must not replace. */
    const bool descriptor =
        text_starts(text_of(path), "/dev/std") || text_starts(text_of(path), "/dev/fd/");
    if (exists && (descriptor || !S_ISREG(old.st_mode))) {
        output->fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
        return output->fd < 0 ? error_cannot_write(err, output->name) : STATUS_OK;
    }
    output->replaces = exists;
    output->target = exists ? realpath(path, NULL) : name_to_create(path);
    if (!output->target || (exists && access(path, W_OK) != 0))
        return error_cannot_write(err, output->name);
    const enum status status = create_temporary(output, err);
    if (status == STATUS_OK && exists)
        output_inherit_rights(output->fd, path);
    return status;
}

enum status output_open(struct output **output, const char *path, struct error *err)
{
    struct output *self = calloc(1, sizeof *self);
    *output = NULL;
    if (!self)
        return error_no_memory(err);
    self->fd = path ? -1 : STDOUT_FILENO;
    self->owns_fd = path != NULL;
    self->name = strdup(path ? path : "to standard output");
    enum status status = self->name ? STATUS_OK : error_no_memory(err);
    if (status == STATUS_OK && path && codec_from_name(path) != CODEC_NONE)
        status = codec_open(&self->codec, codec_from_name(path), CODEC_PACK, err);
    if (status == STATUS_OK && path)
        status = open_file(self, path, err);
    if (status == STATUS_OK)
        *output = self;
    else
        output_close(self);
    return status;
}

/* Describes the folder that `path` is in, and returns the name within it. */
static const char *describe_folder(const char *path, struct stat *folder)
{
    const char *slash = strrchr(path, '/');
    char *name = slash ? strndup(path, (size_t)(slash + 1 - path)) : strdup(".");
    if (!name || stat(name, folder) != 0)
        *folder = (struct stat){ 0 };
    free(name);
    return slash ? slash + 1 : path;
}

bool output_is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    const bool exist = stat(a, &first) == 0 && stat(b, &second) == 0;
    if (exist ? !S_ISREG(first.st_mode)
              : strcmp(describe_folder(a, &first), describe_folder(b, &second)) != 0)
        return false;
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool output_is_regular_file(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

bool output_write_fd(int fd, struct text text)
{
    while (text.size > 0) {
        const ssize_t written = write(fd, text.data, text.size);
        if (written >= 0)
            text = text_after(text, (size_t)written);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){ fd, POLLOUT, 0 }, 1, -1);
        else if (errno != EINTR)
            return false;
    }
    return true;
}

static enum status write_piece(struct output *output, struct text text, bool last,
                               struct error *err)
{
    if (output->codec) {
        buffer_clear(&output->packed);
        const enum status status = codec_pack(output->codec, text, last, &output->packed, err);
        if (status != STATUS_OK)
            return status;
        text = buffer_text(&output->packed);
    }
    if (!output->failure && !output_write_fd(output->fd, text))
        output->failure = errno;
    errno = output->failure;
    return output->failure ? error_cannot_write(err, output->name) : STATUS_OK;
}

enum status output_write(struct output *output, struct text text, struct error *err)
{
    return write_piece(output, text, false, err);
}

enum status output_commit(struct output *output, struct error *err)
{
    const enum status status = write_piece(output, text_of(""), true, err);
    if (status != STATUS_OK || output->temporary.size == 0)
        return status;
    /* Without the sync, a power cut could leave the new name on an empty file. */
    if ((!output->skips_sync && fsync(output->fd) != 0 && errno != EINVAL) ||
        rename(output->temporary.data, output->target) != 0)
        return error_cannot_write(err, output->name);
    buffer_clear(&output->temporary);
    return STATUS_OK;
}

void output_skip_sync_if_new(struct output *output)
{
    output->skips_sync = !output->replaces;
}

void output_divert(struct output *output, int fd)
{
    output->fd = fd;
}

void output_close(struct output *output)
{
    if (!output)
        return;
    if (output->owns_fd && output->fd >= 0)
        close(output->fd);
    if (output->temporary.size > 0)
        unlink(output->temporary.data);
    codec_close(output->codec);
    buffer_release(&output->packed);
    buffer_release(&output->temporary);
    free(output->target);
    free(output->name);
    free(output);
}

bool output_is_terminal(const struct output *output)
{
    return isatty(output->fd);
}

const char *output_temporary_path(const struct output *output)
{
    return output->temporary.size > 0 ? output->temporary.data : NULL;
}

enum status output_write_file(const char *path, struct text text, struct error *err)
{
    struct output *output;
    enum status status = output_open(&output, path, err);
    if (!output)
        return status;
    status = output_write(output, text, err);
    if (status == STATUS_OK)
        status = output_commit(output, err);
    output_close(output);
    return status;
}

enum status output_make_directory(struct text path, struct error *err)
{
    struct buffer made = { 0 };
    enum status status = STATUS_OK;
    while (status == STATUS_OK && path.size > 0) {
        buffer_add_text(&made, text_take_until(&path, '/'));
        buffer_add_char(&made, '/');
        struct stat about;
        if (stat(buffer_string(&made), &about) != 0 && mkdir(buffer_string(&made), 0777) != 0 &&
            errno != EEXIST)
            status = error_set(err, STATUS_IO, "cannot make the directory %s: %s",
                               buffer_string(&made), strerror(errno));
    }
    buffer_release(&made);
    return status;
}
