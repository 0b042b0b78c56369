/* What a game adds to its rules so that its trees can be counted and other programs checked. */
#ifndef TABIYA_GAME_COUNTING_H
#define TABIYA_GAME_COUNTING_H

#include "base/random.h"
#include "game/game.h"

enum { GAME_MOST_STATISTICS = 12 };

/* Two unrelated hashes of all that decides which moves can follow. */
struct game_fingerprint {
    uint64_t place;
    uint64_t check;
};

/* Sums, so that the words are scrambled side by side; the weights make the two unrelated. */
ALWAYS_INLINE struct game_fingerprint game_fingerprint_of(const uint64_t *words, size_t count)
{
    struct game_fingerprint print = { 0 };
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++) {
        const uint64_t salt = hash_scramble(i + 1);
        const uint64_t scrambled = hash_scramble(words[i] ^ salt);
        print.check += scrambled;
        print.place += scrambled * (salt | 1);
    }
    return print;
}

/* A kind of move that is counted by itself. */
struct game_statistic {
    const char *key;     /* in JSON */
    const char *heading; /* in a table */
    bool special;        /* rare and easy to get wrong, so generated suites seek it out */
};

struct game_counting {
    /* The lines of exactly `depth` plies, from 1 to `quick_depth`, by the fastest means. */
    uint64_t (*count)(const struct game_position *pos, int depth);
    int quick_depth; /* such a count takes milliseconds, so it needs no threads and no stopping */
    int hash_depth;  /* the least depth at which counting costs more than a table look-up */
    struct game_fingerprint (*fingerprint)(const struct game_position *pos);

    const struct game_statistic *statistics;
    int statistic_count;
    /* Adds 1 to the total of each statistic that the move belongs to. */
    void (*tally)(const struct game_position *pos, game_move move, uint64_t *totals);

    /* A start for a random game; `shuffled` asks for the game's other arrays, such as Chess960. */
    void (*random_start)(struct game_position *pos, struct random *random, bool shuffled);
    /* Whether it takes the rules of those arrays to play this position. Null if it never does. */
    bool (*is_shuffled)(const struct game_position *pos);

    /*
     * These append a position for a program under test. Unlike `format`, they keep what that
     * program ought to rule out by itself, such as an en passant square that no pawn may use. The
     * first is for a position that was read from `given`, the second for the one after `move`.
     * Both are null where `format` leaves nothing out, so call them through the functions below.
     */
    void (*restate)(const struct game_position *pos, struct text given, struct buffer *out);
    void (*restate_after)(const struct game_position *pos, game_move move, struct buffer *out);

    /* The lines of the built-in suite, ending in NULL. */
    const char *const *standard_suite;
};

static inline bool game_is_shuffled(const struct game_rules *rules, const struct game_position *pos)
{
    return rules->counting->is_shuffled && rules->counting->is_shuffled(pos);
}

void game_restate(const struct game_rules *rules, const struct game_position *pos,
                  struct text given, struct buffer *out);
void game_restate_after(const struct game_rules *rules, const struct game_position *pos,
                        game_move move, struct buffer *out);

#endif
