#include "endgame/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/buffer.h"
#include "io/output.h"

static bool lock(int fd)
{
    while (flock(fd, LOCK_EX) != 0)
        if (errno != EINTR)
            return false;
    return true;
}

static enum status claim_by(const char *file, int *claim, const char *folder, struct error *err)
{
    if (output_make_directory(text_of(folder), err) != STATUS_OK)
        return err->code;
    struct buffer name = { 0 };
    buffer_printf(&name, "%s/%s", folder, file);
    const char *path = buffer_string(&name);
    if (name.failed)
        return error_no_memory(err);
    enum status status = STATUS_OK;
    *claim = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (*claim < 0 || !lock(*claim)) {
        status = error_set(err, STATUS_IO, "cannot build in %s: %s", folder, strerror(errno));
        endgame_release_claim(*claim);
    }
    buffer_release(&name);
    return status;
}

enum status endgame_claim(int *claim, const char *folder, struct error *err)
{
    return claim_by(".lock", claim, folder, err);
}

enum status endgame_claim_for_long(int *claim, const char *folder, struct error *err)
{
    return claim_by(".long.lock", claim, folder, err);
}

void endgame_release_claim(int claim)
{
    if (claim >= 0)
        close(claim);
}
