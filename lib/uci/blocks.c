#include "uci/blocks.h"

#include <stdlib.h>

#include "base/array.h"

static void clear(struct uci_block *block)
{
    block->count = 0;
    arena_clear(&block->pvs);
}

void uci_blocks_start(struct uci_blocks *blocks, size_t wanted)
{
    clear(&blocks->kept);
    clear(&blocks->filling);
    blocks->wanted = wanted;
}

const struct uci_block *uci_blocks_finish(struct uci_blocks *blocks)
{
    if (blocks->filling.count >= blocks->kept.count) {
        const struct uci_block older = blocks->kept;
        blocks->kept = blocks->filling;
        blocks->filling = older;
    }
    clear(&blocks->filling);
    return &blocks->kept;
}

static struct text first_move(struct text pv)
{
    return text_take_word(&pv);
}

static bool continues(const struct uci_block *block, const struct uci_info *info)
{
    if (info->is_bound || (size_t)info->rank != block->count + 1)
        return false;
    for (size_t i = 0; i < block->count; i++)
        if (block->lines[i].depth != info->depth || info->pv.size == 0 ||
            text_equals(first_move(block->lines[i].pv), first_move(info->pv)))
            return false;
    return true;
}

void uci_blocks_add(struct uci_blocks *blocks, const struct uci_info *info)
{
    if (info->score.kind == SCORE_NONE || (size_t)info->rank > blocks->wanted)
        return;
    if (!continues(&blocks->filling, info))
        uci_blocks_finish(blocks);
    /* Some engines close with a bare score, which must not displace one that came with a line. */
    const bool says_less =
        info->pv.size == 0 && blocks->kept.count > 0 && blocks->kept.lines[0].pv.size > 0;
    struct uci_block *block = &blocks->filling;
    if (says_less || !continues(block, info))
        return;
    struct uci_info *lines =
        array_reserve(block->lines, &block->capacity, block->count + 1, sizeof *lines);
    if (!lines)
        return;
    block->lines = lines;
    lines[block->count] = *info;
    lines[block->count++].pv = arena_copy(&block->pvs, info->pv);
}

void uci_blocks_release(struct uci_blocks *blocks)
{
    free(blocks->kept.lines);
    free(blocks->filling.lines);
    arena_release(&blocks->kept.pvs);
    arena_release(&blocks->filling.pvs);
}
