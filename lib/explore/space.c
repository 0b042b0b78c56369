#include "explore/space.h"

#include <string.h>
#include <sys/mman.h>

enum { SMALL_GRAIN = 64 << 10, LARGE_PAGE = 2 << 20 };

static void *map(size_t size)
{
    return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON | MAP_NORESERVE, -1, 0);
}

static void *remap(const struct space *space, size_t size)
{
#ifdef MREMAP_MAYMOVE
    return mremap(space->data, space->size, size, MREMAP_MAYMOVE);
#else
    void *data = map(size);
    if (data != MAP_FAILED) {
        memcpy(data, space->data, space->size);
        munmap(space->data, space->size);
    }
    return data;
#endif
}

bool space_reserve(struct space *space, size_t size, bool dense)
{
    if (size <= space->size)
        return true;
    if (size < space->size + space->size / 2)
        size = space->size + space->size / 2;
    const size_t grain = size < LARGE_PAGE ? SMALL_GRAIN : LARGE_PAGE;
    size = (size + grain - 1) / grain * grain;
    void *data = space->data ? remap(space, size) : map(size);
    if (data == MAP_FAILED)
        return false;
#ifdef MADV_HUGEPAGE
    /* Nearly every step lands somewhere new, and would miss the TLB as well as the cache. */
    if (dense && size >= LARGE_PAGE)
        madvise(data, size, MADV_HUGEPAGE);
#else
    (void)dense;
#endif
    *space = (struct space){ data, size };
    return true;
}

void space_release(struct space *space)
{
    if (space->data)
        munmap(space->data, space->size);
    *space = (struct space){ 0 };
}
