/* What can be known of a file by its name. */
#ifndef TABIYA_IO_PATH_H
#define TABIYA_IO_PATH_H

#include "base/buffer.h"

/* For a name that no shell has seen: takes the `~` of a leading `~/` and appends HOME, if it is
 * set. */
bool path_take_home(struct text *rest, struct buffer *out);

/* Enough to tell that someone has written to a file. All zero if there is no regular file. */
struct path_stamp {
    uint64_t inode;
    int64_t size;
    int64_t modified;
};

struct path_stamp path_stamp(const char *path);

/* Whether the file holds something, and is not as it was at the time of the stamp. */
bool path_has_changed(const char *path, struct path_stamp stamp);

#endif
