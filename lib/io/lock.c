#include "io/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

enum { PAUSE_MS = 10, MOST_PAUSES = 300 };

bool lock_try(int fd)
{
    return flock(fd, LOCK_EX | LOCK_NB) == 0 || (errno != EWOULDBLOCK && errno != EINTR);
}

bool lock_wait(int fd)
{
    while (flock(fd, LOCK_EX) != 0)
        if (errno != EINTR)
            return false;
    return true;
}

void lock_drop(int fd)
{
    flock(fd, LOCK_UN);
}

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
        if (lock_try(*lock) && is_current(*lock, path))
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

int lock_open(const char *path)
{
    for (;;) {
        const int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
        if (fd < 0)
            return -1;
        const bool locked = lock_try(fd);
        if (locked && is_current(fd, path))
            return fd;
        close(fd);
        if (!locked) {
            errno = EWOULDBLOCK;
            return -1;
        }
    }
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
    enum status status = STATUS_OK;
    *lock = room.failed ? -1 : lock_open(name);
    if (room.failed)
        status = error_no_memory(err);
    else if (*lock < 0 && errno == EWOULDBLOCK)
        status = error_set(err, STATUS_IO, "%s is in use by another run", path);
    else if (*lock < 0)
        status = error_cannot_write(err, path);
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
