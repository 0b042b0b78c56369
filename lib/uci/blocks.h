/*
 * Choosing what to believe of a search's reports. A search that is cut off ends on bounds and on
 * lines of mixed depth, so we keep the last block that is complete: ranks 1 to k, of one depth, all
 * exact, with different first moves. If there never was one, we keep the last of the longest.
 */
#ifndef TABIYA_UCI_BLOCKS_H
#define TABIYA_UCI_BLOCKS_H

#include "base/arena.h"
#include "uci/info.h"

struct uci_block {
    struct uci_info *lines;
    size_t count;
    size_t capacity;
    struct arena pvs;
};

/* Starts zeroed. */
struct uci_blocks {
    struct uci_block kept;
    struct uci_block filling;
    size_t wanted;
};

void uci_blocks_start(struct uci_blocks *blocks, size_t wanted);
void uci_blocks_add(struct uci_blocks *blocks, const struct uci_info *info);

/* Ends the search. The block is valid until the next start. */
const struct uci_block *uci_blocks_finish(struct uci_blocks *blocks);
void uci_blocks_release(struct uci_blocks *blocks);

#endif
