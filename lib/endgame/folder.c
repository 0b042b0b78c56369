#include "endgame/folder.h"

#include <errno.h>
#include <fcntl.h>

#include "base/buffer.h"
#include "io/lock.h"
#include "io/output.h"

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
    if (*claim < 0 || !lock_wait(*claim)) {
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
    lock_release(claim);
}

enum status endgame_look_for(const char *folder, const struct endgame_shape *shape, int jobs,
                             const struct endgame_watcher *watcher, bool *needed, struct error *err)
{
    const enum status status = endgame_file_load(folder, shape, NULL, jobs, err);
    if (status == STATUS_DAMAGED && watcher->reject)
        watcher->reject(watcher->context, err);
    *needed = status != STATUS_OK;
    return status == STATUS_END || status == STATUS_DAMAGED ? STATUS_OK : status;
}
