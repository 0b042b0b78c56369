#include "scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char folder[480];

const char *scratch_folder(void)
{
    if (!folder[0]) {
        const char *parent = getenv("TMPDIR");
        const int size = snprintf(folder, sizeof folder, "%s/tabiya-XXXXXX",
                                  parent && parent[0] ? parent : "/tmp");
        if (size >= (int)sizeof folder || !mkdtemp(folder))
            folder[0] = '\0';
    }
    return folder[0] ? folder : NULL;
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *place)
{
    (void)about, (void)type, (void)place;
    return remove(path);
}

void scratch_remove(void)
{
    if (folder[0])
        nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
