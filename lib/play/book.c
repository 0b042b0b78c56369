#include "play/book.h"

#include "base/array.h"

enum status book_add(struct book *book, const struct game_position *start, const game_move *moves,
                     int move_count, struct error *err)
{
    struct book_opening *openings =
        array_reserve(book->openings, &book->capacity, book->count + 1, sizeof *openings);
    if (!openings)
        return error_no_memory(err);
    book->openings = openings;
    game_move *copy = malloc(((size_t)move_count + 1) * sizeof *copy);
    if (!copy)
        return error_no_memory(err);
    if (move_count > 0)
        memcpy(copy, moves, (size_t)move_count * sizeof *copy);
    openings[book->count++] = (struct book_opening){ *start, copy, move_count };
    return STATUS_OK;
}

/* Returns the line's length, which is less than `plies` if the next move ended the game. */
static int play_at_random(const struct game_rules *rules, int plies, struct random *random,
                          game_move *line, uint64_t *key)
{
    struct game_position pos;
    rules->start(&pos);
    for (int length = 0;; length++) {
        game_move moves[GAME_MAX_MOVES];
        *key = hash_scramble(rules->key(&pos));
        if (length == plies)
            return length;
        line[length] = moves[random_below(random, rules->generate(&pos, moves))];
        rules->play(&pos, line[length]);
        if (rules->ending(&pos, 1).outcome != GAME_PLAYING)
            return length;
    }
}

enum status book_fill_at_random(struct book *book, const struct game_rules *rules, int plies,
                                size_t count, struct random *random, struct error *err)
{
    enum { SEEN_BYTES = 1 << 20, MOST_REPEATS = 200 };
    game_move *line = malloc(((size_t)plies + 1) * sizeof *line);
    uint8_t *seen = calloc(1, SEEN_BYTES);
    struct game_position start;
    rules->start(&start);
    enum status status = STATUS_OK;
    for (int repeats = 0;
         line && seen && status == STATUS_OK && count > 0 && repeats < MOST_REPEATS; repeats++) {
        uint64_t key;
        const int length = play_at_random(rules, plies, random, line, &key);
        uint8_t *byte = &seen[key / 8 % SEEN_BYTES];
        if (*byte >> key % 8 & 1)
            continue;
        *byte |= (uint8_t)(1 << key % 8);
        status = book_add(book, &start, line, length, err);
        repeats = 0;
        count--;
    }
    status = line && seen ? status : error_no_memory(err);
    free(line);
    free(seen);
    return status;
}

void book_shuffle(struct book *book, struct random *random)
{
    for (size_t left = book->count; left > 1; left--) {
        struct book_opening *chosen = &book->openings[random_next(random) % left];
        const struct book_opening last = book->openings[left - 1];
        book->openings[left - 1] = *chosen;
        *chosen = last;
    }
}

void book_release(struct book *book)
{
    for (size_t i = 0; i < book->count; i++)
        free(book->openings[i].moves);
    free(book->openings);
    *book = (struct book){ 0 };
}
