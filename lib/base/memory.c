#include "base/memory.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/text.h"

enum { ROOM = 1024 };

static struct text read_small_file(const char *path, char room[ROOM])
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t size = fd < 0 ? 0 : read(fd, room, ROOM);
    if (fd >= 0)
        close(fd);
    return (struct text){ room, size > 0 ? (size_t)size : 0 };
}

/* The limit of each control group above ours holds too. */
static int64_t least_limit(int64_t mib, const char *root, struct text group, const char *file)
{
    for (size_t size = 0; size <= group.size; size++) {
        char path[2 * ROOM];
        char room[ROOM];
        int64_t bytes;
        if (size < group.size && group.data[size] != '/')
            continue;
        snprintf(path, sizeof path, "%s%.*s/%s", root, (int)size, group.data, file);
        if (text_to_int(text_trim(read_small_file(path, room)), &bytes) && bytes / MIB < mib)
            mib = bytes / MIB;
    }
    return mib;
}

int64_t memory_mib(void)
{
    const int64_t pages = sysconf(_SC_PHYS_PAGES);
    int64_t mib = pages > 0 ? pages * sysconf(_SC_PAGESIZE) / MIB : INT64_MAX;
    char room[ROOM];
    for (struct text rest = read_small_file("/proc/self/cgroup", room); rest.size > 0;) {
        struct text group = text_take_line(&rest);
        text_take_until(&group, ':');
        const struct text controller = text_take_until(&group, ':');
        if (controller.size == 0)
            mib = least_limit(mib, "/sys/fs/cgroup", group, "memory.max");
        else if (text_is(controller, "memory"))
            mib = least_limit(mib, "/sys/fs/cgroup/memory", group, "memory.limit_in_bytes");
    }
    return mib;
}

void *memory_map_table(size_t size)
{
    void *table = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (table == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    /* With small pages, nearly every look-up would also miss the address cache. */
    madvise(table, size, MADV_HUGEPAGE);
#endif
    return table;
}

void memory_unmap_table(void *table, size_t size)
{
    if (table)
        munmap(table, size);
}
