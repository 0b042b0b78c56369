/* The openings that the games of a match start from. */
#ifndef TABIYA_PLAY_BOOK_H
#define TABIYA_PLAY_BOOK_H

#include "base/random.h"
#include "game/game.h"

struct book_opening {
    struct game_position start;
    game_move *moves;
    int move_count;
};

/* Starts zeroed. */
struct book {
    struct book_opening *openings;
    size_t count;
    size_t capacity;
};

/* Copies the moves. */
MUST_USE enum status book_add(struct book *book, const struct game_position *start,
                              const game_move *moves, int move_count, struct error *err);

/*
 * Adds up to `count` different openings of `plies` random moves from the game's start, after which
 * play can go on. There are fewer if so few plies do not give that many.
 */
MUST_USE enum status book_fill_at_random(struct book *book, const struct game_rules *rules,
                                         int plies, size_t count, struct random *random,
                                         struct error *err);

void book_shuffle(struct book *book, struct random *random);
void book_release(struct book *book);

#endif
