#include "files.h"

#include <fcntl.h>
#include <unistd.h>

#include "../unit/scratch.h"
#include "io/output.h"

const char *fuzz_folder(void)
{
    static const char *folder;
    if (!folder) {
        folder = scratch_folder();
        REQUIRE(folder && atexit(scratch_remove) == 0);
    }
    return folder;
}

const char *fuzz_write_file(const char *name, struct text bytes)
{
    struct buffer *path = fuzz_buffer();
    buffer_printf(path, "%s/%s", fuzz_folder(), name);
    /* Some file systems write a file out at once if it is emptied and filled again. */
    const int fd = open(buffer_string(path), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    REQUIRE(fd >= 0 && output_write_fd(fd, bytes) && ftruncate(fd, (off_t)bytes.size) == 0);
    close(fd);
    return path->data;
}

void fuzz_read_file(struct buffer *out, const char *path)
{
    enum { PIECE = 1 << 14 };
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    REQUIRE(fd >= 0);
    for (ssize_t size; (size = read(fd, buffer_reserve(out, PIECE), PIECE)) > 0;)
        out->size += (size_t)size;
    close(fd);
}

void fuzz_patch(struct buffer *file, struct text changes)
{
    while (changes.size > 4) {
        size_t place = bytes_fixed_at(changes.data, 3) % file->size;
        const int length = 1 + (changes.data[3] & 7);
        changes = text_after(changes, 4);
        for (int i = 0; i < length && changes.size > 0 && place < file->size; i++) {
            file->data[place++] = changes.data[0];
            changes = text_after(changes, 1);
        }
    }
}
