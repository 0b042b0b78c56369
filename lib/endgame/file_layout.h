/* What the reader and the writer of endgame/file.h share. */
#ifndef TABIYA_ENDGAME_FILE_LAYOUT_H
#define TABIYA_ENDGAME_FILE_LAYOUT_H

#define ZLIB_CONST
#include <zlib.h>

#include "base/bytes.h"
#include "endgame/file.h"
#include "io/crc.h"

#define ENDGAME_MAGIC "TABIYAEG"

enum {
    FILE_VERSION = 1,
    VERSION_AT = 8,
    BLOCK_SIZE_AT = 12,
    LABEL_AT = 16,
    SIZE_AT = LABEL_AT + ENDGAME_LABEL_SIZE,
    STORED_SIZE_AT = SIZE_AT + 8,
    NOTES_AT = STORED_SIZE_AT + 8,
    CHECK_AT = NOTES_AT + 8 * ENDGAME_NOTES,
    HEADER_SIZE = CHECK_AT + 4,

    ENTRY_SIZE_AT = 8,
    ENTRY_CHECK_AT = 12,
    ENTRY_SIZE = 16,

    /* Deflate adds a few bytes to what it cannot shrink. */
    LARGEST_STORED_BLOCK = ENDGAME_LARGEST_BLOCK + ENDGAME_LARGEST_BLOCK / 4,
    BLOCKS_PER_RUN = 64,
};

static inline void add_path(struct buffer *out, const char *folder,
                            const struct endgame_shape *shape)
{
    buffer_printf(out, "%s/%s.table", folder, shape->name);
}

static inline size_t size_of_block(const struct endgame_shape *shape, size_t block)
{
    const uint64_t rest = shape->size - (uint64_t)block * shape->block_size;
    return rest < shape->block_size ? (size_t)rest : shape->block_size;
}

static inline uint32_t check_of_header(const uint8_t *header)
{
    return crc_add(0, (struct text){ (const char *)header, CHECK_AT });
}

/* A sound block from another place or another file fails it too. */
static inline uint32_t check_of_block(uint32_t header_check, size_t block, const uint8_t *stored,
                                      size_t size)
{
    char place[12];
    bytes_put_fixed(place, header_check, 4);
    bytes_put_fixed(place + 4, block, 8);
    return crc_add(crc_add(0, (struct text){ place, sizeof place }),
                   (struct text){ (const char *)stored, size });
}

#endif
