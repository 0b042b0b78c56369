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

enum status book_add_random(struct book *book, const struct game_rules *rules, int plies,
                            struct random *random, struct error *err)
{
    game_move *line = malloc(((size_t)plies + 1) * sizeof *line);
    if (!line)
        return error_no_memory(err);
    struct game_position start;
    rules->start(&start);
    struct game_position pos = start;
    int length = 0;
    for (; length < plies; length++) {
        game_move moves[GAME_MAX_MOVES];
        line[length] = moves[random_below(random, rules->generate(&pos, moves))];
        rules->play(&pos, line[length]);
        if (rules->ending(&pos, 1).outcome != GAME_PLAYING)
            break;
    }
    const enum status status = book_add(book, &start, line, length, err);
    free(line);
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
