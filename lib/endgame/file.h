/*
 * A stored table of any game: bytes in blocks that are compressed and checked one by one, so that a
 * probe reads little and believes nothing damaged. All numbers are little-endian.
 *
 *     header   "TABIYAEG", version (4 bytes), block size (4), label (40), the table's size (8),
 *              the file's size (8), notes (8 times 8), and the CRC-32 of all that (4)
 *     index    for each block its offset (8), its size (4), and the CRC-32 of the header's, the
 *              block's number (8) and its stored bytes (4)
 *     blocks   raw deflate
 */
#ifndef TABIYA_ENDGAME_FILE_H
#define TABIYA_ENDGAME_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { ENDGAME_LABEL_SIZE = 40, ENDGAME_NOTES = 8, ENDGAME_LARGEST_BLOCK = 1 << 15 };

/* What a reader expects. A file that says otherwise is not believed. */
struct endgame_shape {
    char label[ENDGAME_LABEL_SIZE]; /* the game, the version of its layout and the ending */
    char name[ENDGAME_LABEL_SIZE];  /* of its file, without ".table" */
    uint64_t size;
    uint32_t block_size; /* a multiple of 8, up to ENDGAME_LARGEST_BLOCK */
};

/* Any number of threads may read an open file. */
struct endgame_file {
    struct endgame_shape shape;
    uint64_t notes[ENDGAME_NOTES]; /* the game's own summary of the table */
    uint64_t stored_size;
    uint32_t header_check;
    int fd;
    char *path;
};

static inline size_t endgame_block_count(const struct endgame_shape *shape)
{
    return (size_t)((shape->size + shape->block_size - 1) / shape->block_size);
}

/*
 * Replaces the file all at once, or not at all. The caller holds the claim on its folder (see
 * endgame/folder.h). The bytes do not depend on `jobs`.
 */
MUST_USE enum status endgame_file_write(const char *folder, const struct endgame_shape *shape,
                                        const uint64_t notes[ENDGAME_NOTES], const uint8_t *table,
                                        int jobs, struct error *err);

/*
 * STATUS_END if there is no such file; STATUS_DAMAGED if it is cut, or its header is spoilt or of
 * another shape or version. Errors here and below name the file.
 */
MUST_USE enum status endgame_file_open(struct endgame_file **file, const char *folder,
                                       const struct endgame_shape *shape, struct error *err);
void endgame_file_close(struct endgame_file *file);

/* Whether its name now belongs to another file, or to none. */
bool endgame_file_is_replaced(const struct endgame_file *file);

/* Fills `out` with one block, the last of which may be short. STATUS_DAMAGED if it is spoilt. */
MUST_USE enum status endgame_file_read_block(const struct endgame_file *file, size_t block,
                                             uint8_t *out, struct error *err);

/* Reads a whole table into `out`. If that is null, it only checks every block. */
MUST_USE enum status endgame_file_load(const char *folder, const struct endgame_shape *shape,
                                       uint8_t *out, int jobs, struct error *err);

#endif
