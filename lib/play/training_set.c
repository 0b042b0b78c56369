#include "play/training_set.h"

#include <stdlib.h>

#include "chess/exchange.h"
#include "chess/rules.h"
#include "chess/validate.h"
#include "endgame/ranking.h"

/* A win is kept short enough for the fifty-move rule never to matter. */
enum { WIN_SAMPLES = 40000, DRAW_SAMPLES = 4000, LEVELS = 101, MOST_MOVES_TO_MATE = 50 };

struct pool {
    const struct endgame_tables *tables;
    struct random *random;
    bool defends;
    int counts[LEVELS];
    struct game_position positions[LEVELS][TRAINING_SET_SIZE];
};

static bool is_known(const struct pool *pool, const struct chess_position *pos, int level)
{
    for (int i = 0; i < pool->counts[level]; i++)
        if (chess_same(chess_of(&pool->positions[level][i]), pos))
            return true;
    return false;
}

/* 0 if it makes no puzzle: a capture would only pose a smaller ending. */
static int difficulty_of(const struct game_position *pos, const struct endgame_ranking *ranking)
{
    int losing = 0;
    for (int i = 0; i < ranking->count; i++)
        losing += endgame_entry_loses(ranking->entries[i]);
    if (ranking->count < 2 ||
        chess_captured(chess_of(pos), (chess_move)ranking->moves[0]) != NO_PIECE)
        return 0;
    if (ranking->entries[0] != ENDGAME_DRAW)
        return endgame_entry_moves(ranking->entries[0]);
    return chess_balance(chess_of(pos), chess_of(pos)->turn) > 0 ? 0
                                                                 : 100 * losing / ranking->count;
}

/* The table has one colouring and one reflection of each position, and a pupil should meet all. */
static enum status consider(struct pool *pool, const struct chess_ending *ending, size_t index,
                            struct error *err)
{
    struct game_position pos = { 0 };
    endgame_entry entry;
    struct endgame_ranking ranking;
    struct warnings doubts = { 0 };
    struct error ignored;
    if (!chess_position_at(ending, index, chess_in(&pos)))
        return STATUS_OK;
    if (endgame_look_up(pool->tables, &pos, &entry, err) != STATUS_OK)
        return err->code;
    const int moves = endgame_entry_moves(entry);
    if (pool->defends ? entry != ENDGAME_DRAW
                      : !endgame_entry_wins(entry) || moves > MOST_MOVES_TO_MATE ||
                            pool->counts[moves] == TRAINING_SET_SIZE)
        return STATUS_OK;
    if (random_below(pool->random, 2))
        chess_mirror(chess_in(&pos));
    if (random_below(pool->random, 2))
        chess_swap_colors(chess_in(&pos));
    if (endgame_rank(pool->tables, &pos, &ranking, err) != STATUS_OK)
        return err->code;
    const int level = difficulty_of(&pos, &ranking);
    if (level > 0 && pool->counts[level] < TRAINING_SET_SIZE &&
        !is_known(pool, chess_of(&pos), level) &&
        chess_validate(chess_in(&pos), CHESS_POSSIBLE, &doubts, &ignored) == STATUS_OK &&
        doubts.count == 0)
        pool->positions[level][pool->counts[level]++] = pos;
    return STATUS_OK;
}

/* The longest mates are too rare to turn up by chance, and the table's notes have them. */
static enum status fill(struct pool *pool, const struct chess_ending *ending, struct error *err)
{
    const struct endgame_file *file = endgame_tables_file(pool->tables, chess_ending_id(ending));
    const size_t size = 2 * chess_half_size(ending);
    enum status status = STATUS_OK;
    for (enum color turn = WHITE; file && turn <= BLACK && status == STATUS_OK; turn++)
        status = consider(pool, ending, chess_noted_tally(file->notes, turn).example % size, err);
    for (int left = pool->defends ? DRAW_SAMPLES : WIN_SAMPLES; left > 0 && status == STATUS_OK;
         left--)
        status = consider(pool, ending, random_next(pool->random) % size, err);
    return status;
}

/* Takes one from each level that has any left or, if they are more than `wanted`, from a spread. */
static enum status deal(struct training *training, struct pool *pool, int ending, int *wanted,
                        struct error *err)
{
    int levels[LEVELS], count = 0;
    for (int level = 0; level < LEVELS; level++)
        if (pool->counts[level] > 0)
            levels[count++] = level;
    const int taken = count < *wanted ? count : *wanted;
    for (int i = 0; i < taken; i++) {
        const int level = levels[taken > 1 ? i * (count - 1) / (taken - 1) : 0];
        struct training_puzzle *puzzle = training_add_puzzle(training);
        if (!puzzle)
            return error_no_memory(err);
        *puzzle = (struct training_puzzle){ pool->positions[level][--pool->counts[level]], ending,
                                            level, .defends = pool->defends };
    }
    *wanted = taken > 0 ? *wanted - taken : 0;
    return STATUS_OK;
}

enum status training_add_set(struct training *training, const struct chess_ending *ending,
                             bool defends, const struct endgame_tables *tables,
                             struct random *random, struct error *err)
{
    struct pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return error_no_memory(err);
    pool->tables = tables;
    pool->random = random;
    pool->defends = defends;
    enum status status = fill(pool, ending, err);
    for (int wanted = TRAINING_SET_SIZE; wanted > 0 && status == STATUS_OK;)
        status = deal(training, pool, chess_ending_id(ending), &wanted, err);
    free(pool);
    return status;
}
