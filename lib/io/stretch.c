#include "io/stretch.h"

#include <errno.h>
#include <unistd.h>

enum status stretch_read(int fd, uint64_t offset, void *out, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t got = pread(fd, (char *)out + done, size - done, (off_t)(offset + done));
        if (got == 0)
            return STATUS_END;
        if (got < 0 && errno != EINTR)
            return STATUS_IO;
        done += got > 0 ? (size_t)got : 0;
    }
    return STATUS_OK;
}
