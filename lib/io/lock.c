#include "io/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

enum { PAUSE_MS = 10, MOST_PAUSES = 300 };

/* Until there is a file, its folder stands in for it. */
static int open_subject(const char *path)
{
    enum { FLAGS = O_RDONLY | O_CLOEXEC | O_NONBLOCK };
    const char *slash = strrchr(path, '/');
    struct stat named;
    if (stat(path, &named) == 0)
        return S_ISREG(named.st_mode) ? open(path, FLAGS) : -1;
    struct buffer folder = { 0 };
    buffer_printf(&folder, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    const int fd = open(buffer_string(&folder), FLAGS);
    buffer_release(&folder);
    return fd;
}

/* The last holder may have put another file in the place of the one that was opened. */
static bool is_current(int fd, const char *path)
{
    struct stat held;
    struct stat named;
    if (fstat(fd, &held) != 0)
        return false;
    if (stat(path, &named) != 0)
        return S_ISDIR(held.st_mode);
    return held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

enum status lock_take(int *lock, const char *path, struct error *err)
{
    for (int pauses = 0; pauses < MOST_PAUSES; pauses++) {
        *lock = open_subject(path);
        if (*lock < 0)
            return STATUS_OK;
        if (flock(*lock, LOCK_EX | LOCK_NB) == 0 ? is_current(*lock, path)
                                                 : errno != EWOULDBLOCK && errno != EINTR)
            return STATUS_OK;
        close(*lock);
        poll(NULL, 0, PAUSE_MS);
    }
    *lock = -1;
    return error_set(err, STATUS_IO, "cannot write %s: another program has it locked", path);
}

void lock_release(int lock)
{
    if (lock >= 0)
        close(lock);
}

static const char *name_beside(struct buffer *name, const char *path)
{
    buffer_printf(name, "%s.lock", path);
    return buffer_string(name);
}

enum status lock_hold(int *lock, const char *path, struct error *err)
{
    struct buffer room = { 0 };
    const char *name = name_beside(&room, path);
    enum status status = room.failed ? error_no_memory(err) : STATUS_OK;
    for (*lock = -1; status == STATUS_OK && *lock < 0;) {
        const int fd = open(name, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
        if (fd < 0)
            status = error_set(err, STATUS_IO, "cannot write %s: %s", path, strerror(errno));
        else if (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
            status = error_set(err, STATUS_IO, "%s is in use by another run", path);
        else if (is_current(fd, name))
            *lock = fd;
        if (*lock < 0)
            lock_release(fd);
    }
    buffer_release(&room);
    return status;
}

void lock_let_go(int lock, const char *path)
{
    struct buffer room = { 0 };
    const char *name = name_beside(&room, path);
    if (lock >= 0 && !room.failed)
        unlink(name);
    lock_release(lock);
    buffer_release(&room);
}
