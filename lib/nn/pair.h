/*
 * A network that looks at a position from both sides. Each side's active features are summed
 * through one shared layer, which can be updated move by move. The sums are clipped and squared,
 * and one of several heads turns them into centipawns. Each feature also has a direct worth, so
 * that lopsided positions, of which there are few to learn from, still count their material.
 */
#ifndef TABIYA_NN_PAIR_H
#define TABIYA_NN_PAIR_H

#include <stdalign.h>
#include <stdint.h>

enum {
    PAIR_FEATURES = 768,
    PAIR_WIDTH = 256,
    PAIR_HEADS = 8,
    PAIR_SUM_ONE = 255,    /* what stands for 1 in the first layer; sums are clipped there */
    PAIR_HEAD_ONE = 256,   /* the same in a head */
    PAIR_MOST_HEAD = 127,  /* so that a weight times a sum fits in 16 bits */
    PAIR_CENTIPAWNS = 400, /* what an output of 1 is worth */
};

struct pair_network {
    alignas(64) int16_t first[PAIR_FEATURES][PAIR_WIDTH];
    int16_t first_bias[PAIR_WIDTH];
    int16_t head[PAIR_HEADS][2][PAIR_WIDTH]; /* for the side to move, then for the other */
    int16_t head_bias[PAIR_HEADS];           /* in centipawns, as is `direct` */
    int16_t direct[PAIR_FEATURES];
};

/*
 * Its file is the magic, then as little-endian numbers a 16-bit version, the weights in the order
 * above, and a 64-bit hash_add_text of all that came before.
 */
#define PAIR_MAGIC "TABIYANN"
enum {
    PAIR_VERSION = 1,
    PAIR_WEIGHTS = (PAIR_FEATURES + 1 + 2 * PAIR_HEADS) * PAIR_WIDTH + PAIR_HEADS + PAIR_FEATURES,
    PAIR_FILE_SIZE = 8 + 2 + 2 * PAIR_WEIGHTS + 8,
};

#endif
