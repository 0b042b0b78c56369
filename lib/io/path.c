#include "io/path.h"

#include <stdlib.h>
#include <sys/stat.h>

bool path_take_home(struct text *rest, struct buffer *out)
{
    const char *home = getenv("HOME");
    if (!home || !text_starts(*rest, "~/"))
        return false;
    *rest = text_after(*rest, 1);
    buffer_add(out, home);
    return true;
}

struct path_stamp path_stamp(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return (struct path_stamp){ 0 };
    return (struct path_stamp){ true, facts.st_ino, facts.st_size, facts.st_mtime };
}

bool path_stamps_equal(struct path_stamp a, struct path_stamp b)
{
    return a.exists == b.exists && a.inode == b.inode && a.size == b.size &&
           a.modified == b.modified;
}

bool path_has_changed(const char *path, struct path_stamp stamp)
{
    const struct path_stamp now = path_stamp(path);
    return now.exists && !path_stamps_equal(now, stamp);
}
