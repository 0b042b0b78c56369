/* What can be known of a file by its name. */
#ifndef TABIYA_IO_PATH_H
#define TABIYA_IO_PATH_H

#include "base/buffer.h"

/* For a name that no shell has seen: turns the `~` of a leading `~/` into HOME, if that is set. */
bool path_take_home(struct text *rest, struct buffer *out);

/* Enough to tell that someone has written to a file. All zero if there is no regular file. */
struct path_stamp {
    bool exists;
    uint64_t inode;
    int64_t size;
    int64_t modified;
};

struct path_stamp path_stamp(const char *path);
bool path_stamps_equal(struct path_stamp a, struct path_stamp b);

/* Whether there is a file, and it is not as it was at the time of the stamp. */
bool path_has_changed(const char *path, struct path_stamp stamp);

#endif
