#include "perft/walk.h"

#include "base/clock.h"

uint64_t perft_walk_add(struct perft_walk *walk, uint64_t a, uint64_t b)
{
    uint64_t sum;
    if (__builtin_add_overflow(a, b, &sum))
        atomic_store(&walk->halt, PERFT_TOO_MANY);
    return sum;
}

static bool is_halted(const struct perft_walk *walk)
{
    return atomic_load_explicit(&walk->halt, memory_order_relaxed) != PERFT_GOING;
}

/* The clock is read only above the quick depths, where that costs nothing by comparison. */
static bool must_stop(struct perft_walk *walk, int depth)
{
    const struct perft_counter *counter = walk->counter;
    if (counter->deadline && depth >= counter->rules->counting->quick_depth &&
        clock_ms() > counter->deadline)
        atomic_store(&walk->halt, PERFT_TOO_LATE);
    return is_halted(walk);
}

static uint64_t count_moves(struct perft_walk *walk, const struct game_position *pos, int depth);

static uint64_t count_afresh(struct perft_walk *walk, const struct game_position *pos, int depth)
{
    if (depth == 0)
        return 1;
    if (must_stop(walk, depth))
        return 0;
    const struct game_counting *counting = walk->counter->rules->counting;
    const int direct_depth = walk->table ? counting->hash_depth : counting->quick_depth;
    if (depth <= direct_depth && !walk->counter->no_bulk)
        return counting->count(pos, depth);
    return count_moves(walk, pos, depth);
}

static uint64_t count_in_slot(struct perft_walk *walk, const struct game_position *pos, int depth,
                              struct perft_slot slot)
{
    const uint64_t count = count_afresh(walk, pos, depth);
    /* The table outlives this count, and must not keep a part for the whole. */
    if (!is_halted(walk))
        perft_slot_write(slot, count);
    return count;
}

/* Fetches overlap only if they are issued close together, so they have a loop of their own. */
static uint64_t count_through_table(struct perft_walk *walk, const struct game_position *pos,
                                    const game_move *moves, int move_count, int depth)
{
    enum { GROUP = 32 };
    const struct game_rules *rules = walk->counter->rules;
    struct game_position next[GROUP];
    struct perft_slot slots[GROUP];
    uint64_t total = 0;
    for (int first = 0; first < move_count; first += GROUP) {
        const int size = move_count - first < GROUP ? move_count - first : GROUP;
        for (int i = 0; i < size; i++) {
            next[i] = *pos;
            rules->play(&next[i], moves[first + i]);
        }
        for (int i = 0; i < size; i++)
            slots[i] = perft_table_slot(walk->table, rules->counting->fingerprint(&next[i]), depth);
        for (int i = 0; i < size; i++)
            __builtin_prefetch(slots[i].bucket);
        for (int i = 0; i < size; i++) {
            uint64_t count;
            if (!perft_slot_read(slots[i], &count))
                count = count_in_slot(walk, &next[i], depth, slots[i]);
            total = perft_walk_add(walk, total, count);
        }
    }
    return total;
}

static uint64_t count_moves(struct perft_walk *walk, const struct game_position *pos, int depth)
{
    const struct game_rules *rules = walk->counter->rules;
    game_move moves[GAME_MAX_MOVES];
    const int move_count = rules->generate(pos, moves);
    if (walk->table && depth > rules->counting->hash_depth)
        return count_through_table(walk, pos, moves, move_count, depth - 1);
    uint64_t total = 0;
    for (int i = 0; i < move_count; i++) {
        struct game_position next = *pos;
        rules->play(&next, moves[i]);
        total = perft_walk_add(walk, total, count_afresh(walk, &next, depth - 1));
    }
    return total;
}

uint64_t perft_walk_count(struct perft_walk *walk, const struct game_position *pos, int depth)
{
    const struct game_counting *counting = walk->counter->rules->counting;
    if (!walk->table || depth < counting->hash_depth)
        return count_afresh(walk, pos, depth);
    const struct perft_slot slot = perft_table_slot(walk->table, counting->fingerprint(pos), depth);
    uint64_t count;
    return perft_slot_read(slot, &count) ? count : count_in_slot(walk, pos, depth, slot);
}

void perft_walk_tally(struct perft_walk *walk, const struct game_position *pos, int depth,
                      struct perft_tally *tally)
{
    if (must_stop(walk, depth))
        return;
    const struct game_rules *rules = walk->counter->rules;
    game_move moves[GAME_MAX_MOVES];
    const int move_count = rules->generate(pos, moves);
    if (depth == 1) {
        tally->nodes += (uint64_t)move_count;
        for (int i = 0; i < move_count; i++)
            rules->counting->tally(pos, moves[i], tally->totals);
        return;
    }
    for (int i = 0; i < move_count; i++) {
        struct game_position next = *pos;
        rules->play(&next, moves[i]);
        perft_walk_tally(walk, &next, depth - 1, tally);
    }
}
