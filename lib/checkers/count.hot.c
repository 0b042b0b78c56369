/*
 * A position has so few moves that a plain walk spends its time on mispredicted branches. This one
 * gathers each ply's positions in a batch, and surveys a batch in loops without branches, which the
 * compiler turns into vector code. Chains of several jumps are followed one position at a time.
 */
#include "checkers/count.h"

#include "checkers/moves.h"

#ifdef CPU_UNIT_FAST
#include <immintrin.h>
#endif

enum {
    LANES = 16,
    FULL = 512,
    ROOM = FULL + CHECKERS_MAX_MOVES + LANES,
};

/* Positions of one ply, so with one side to move. */
struct batch {
    alignas(32) checkers_squares own[ROOM];
    alignas(32) checkers_squares other[ROOM];
    alignas(32) checkers_squares kings[ROOM];
    int count;
};

/* The first step or jump of every legal move. */
struct survey {
    checkers_squares movers[CHECKERS_DIRECTIONS];
    checkers_squares jumping; /* all ones or all zeros */
    checkers_squares onward;  /* not empty if a chain has several jumps */
    checkers_squares forks;   /* not empty if one first jump may start several chains */
};

ALWAYS_INLINE struct checkers_board board_at(const struct batch *batch, int i,
                                             enum checkers_side turn)
{
    return (struct checkers_board){ batch->own[i], batch->other[i], batch->kings[i], turn };
}

ALWAYS_INLINE void put(struct batch *batch, int i, struct checkers_board board)
{
    batch->own[i] = board.own;
    batch->other[i] = board.other;
    batch->kings[i] = board.kings;
}

ALWAYS_INLINE enum checkers_direction men_left(enum checkers_side side)
{
    return side == CHECKERS_BLACK ? CHECKERS_DOWN_LEFT : CHECKERS_UP_LEFT;
}

ALWAYS_INLINE struct survey survey_of(const struct checkers_board *board)
{
    checkers_squares takeoffs[CHECKERS_DIRECTIONS];
#pragma GCC unroll 4
    for (enum checkers_direction way = 0; way < CHECKERS_DIRECTIONS; way++)
        takeoffs[way] = checkers_takeoffs(board->other, checkers_empty(board), way);
    struct survey survey = { .jumping = -(checkers_squares)(checkers_jumpers(board) != 0) };
#pragma GCC unroll 4
    for (enum checkers_direction way = 0; way < CHECKERS_DIRECTIONS; way++) {
        const checkers_squares jumpers = checkers_goers(board, way) & takeoffs[way];
        survey.movers[way] = jumpers | (checkers_steppers_towards(board, way) & ~survey.jumping);
        survey.forks |= checkers_leap(jumpers & board->kings, way);
    }
    /* A king's chains are not followed here: any that goes on may fork. */
    survey.forks &= takeoffs[0] | takeoffs[1] | takeoffs[2] | takeoffs[3];

    /* A man has room for three jumps at most, so only two landings offer a choice. */
    const enum checkers_direction left = men_left(board->turn);
    const enum checkers_direction right = left + 1;
    const checkers_squares first = checkers_leap(board->own & takeoffs[left], left) |
                                   checkers_leap(board->own & takeoffs[right], right);
    const checkers_squares second =
        checkers_leap(first & takeoffs[left], left) | checkers_leap(first & takeoffs[right], right);
    survey.onward = survey.forks | second;
    survey.forks |= (first | second) & takeoffs[left] & takeoffs[right];
    return survey;
}

/* The number of squares in each group of four. Vector units have no population count. */
ALWAYS_INLINE uint32_t count_by_row(checkers_squares squares)
{
    squares -= squares >> 1 & 0x55555555;
    return (squares & 0x33333333) + (squares >> 2 & 0x33333333);
}

ALWAYS_INLINE uint32_t count_movers(const struct survey *survey)
{
    /* Every row has a square on the edge, so its moves stay below 16 and fit in four bits. */
    const uint32_t rows = count_by_row(survey->movers[0]) + count_by_row(survey->movers[1]) +
                          count_by_row(survey->movers[2]) + count_by_row(survey->movers[3]);
    return ((rows & 0x0f0f0f0f) + (rows >> 4 & 0x0f0f0f0f)) * 0x01010101 >> 24;
}

/* Fills the last group of lanes with positions that have no moves. */
ALWAYS_INLINE void pad(struct batch *batch)
{
    memset(batch->own + batch->count, 0, LANES * sizeof *batch->own);
    memset(batch->other + batch->count, 0, LANES * sizeof *batch->other);
    memset(batch->kings + batch->count, 0, LANES * sizeof *batch->kings);
}

/* A table, because not every vector unit can shift each lane by its own amount. */
static const uint32_t lane_bits[LANES] = { 0x1,    0x2,    0x4,    0x8,   0x10,  0x20,
                                           0x40,   0x80,   0x100,  0x200, 0x400, 0x800,
                                           0x1000, 0x2000, 0x4000, 0x8000 };

/* Whether the mover has a king in any lane. If not, half of the directions can be left out. */
ALWAYS_INLINE bool has_kings(const struct batch *batch, int first)
{
    checkers_squares kings = 0;
    for (int i = 0; i < LANES; i++)
        kings |= batch->own[first + i] & batch->kings[first + i];
    return kings != 0;
}

ALWAYS_INLINE struct survey survey_at(const struct batch *batch, int i,
                                      const enum checkers_side turn, const bool royal)
{
    struct checkers_board board = board_at(batch, i, turn);
    board.kings = royal ? board.kings : 0;
    return survey_of(&board);
}

/* Adds to the total of each lane, and returns a bit for each whose chains are not counted. */
ALWAYS_INLINE uint32_t count_group(uint32_t *restrict totals, const struct batch *batch, int first,
                                   const enum checkers_side turn, const bool royal)
{
    uint32_t forked = 0;
    for (int i = 0; i < LANES; i++) {
        const struct survey survey = survey_at(batch, first + i, turn, royal);
        const uint32_t plain = -(uint32_t)!survey.forks;
        totals[i] += count_movers(&survey) & plain;
        forked |= lane_bits[i] & ~plain;
    }
    return forked;
}

/* Men never come back to a square, so each path that reaches a choice makes one more chain. */
ALWAYS_INLINE int count_chains_of_men(const struct checkers_board *board)
{
    const enum checkers_direction left = men_left(board->turn);
    const enum checkers_direction right = left + 1;
    const checkers_squares lefts = checkers_takeoffs(board->other, checkers_empty(board), left);
    const checkers_squares rights = checkers_takeoffs(board->other, checkers_empty(board), right);
    int chains = 0;
#pragma GCC unroll 2
    for (enum checkers_direction way = left; way <= right; way++) {
        const checkers_squares first =
            checkers_leap(board->own & (way == left ? lefts : rights), way);
        chains += checkers_count_of(first) + checkers_count_of(first & lefts & rights) +
                  checkers_count_of(checkers_leap(first & lefts, left) & lefts & rights) +
                  checkers_count_of(checkers_leap(first & rights, right) & lefts & rights);
    }
    return chains;
}

ALWAYS_INLINE uint64_t count_moves(struct batch *batch, const enum checkers_side turn)
{
    alignas(32) uint32_t totals[LANES] = { 0 };
    uint32_t total = 0;
    pad(batch);
    for (int first = 0; first < batch->count; first += LANES) {
        uint32_t forked = has_kings(batch, first) ? count_group(totals, batch, first, turn, true)
                                                  : count_group(totals, batch, first, turn, false);
        while (forked) {
            game_move moves[CHECKERS_MAX_MOVES];
            const struct checkers_board board =
                board_at(batch, first + checkers_take(&forked), turn);
            total += (uint32_t)(board.own & board.kings ? checkers_generate(&board, moves)
                                                        : count_chains_of_men(&board));
        }
    }
    for (int i = 0; i < LANES; i++)
        total += totals[i];
    return total;
}

/* A group of positions, with the moves that each has yet to play. */
struct unplayed {
    alignas(32) checkers_squares movers[CHECKERS_DIRECTIONS][LANES];
    alignas(32) checkers_squares jumping[LANES];
    alignas(32) checkers_squares own[LANES];
    alignas(32) checkers_squares other[LANES];
    alignas(32) checkers_squares kings[LANES];
};

/* Returns a bit for each lane whose chains are yet to be followed. */
ALWAYS_INLINE uint32_t load_group(struct unplayed *group, const struct batch *batch, int first,
                                  const enum checkers_side turn, const bool royal)
{
    uint32_t chained = 0;
    for (int i = 0; i < LANES; i++) {
        const struct checkers_board board = board_at(batch, first + i, turn);
        const struct survey survey = survey_at(batch, first + i, turn, royal);
#pragma GCC unroll 4
        for (int way = 0; way < CHECKERS_DIRECTIONS; way++)
            group->movers[way][i] = survey.movers[way] & -(checkers_squares)!survey.onward;
        group->jumping[i] = survey.jumping;
        group->own[i] = board.own;
        group->other[i] = board.other;
        group->kings[i] = board.kings;
        chained |= lane_bits[i] & -(uint32_t)(survey.onward != 0);
    }
    return chained;
}

/* The positions after one move in each lane. */
struct round {
    alignas(32) checkers_squares own[LANES];
    alignas(32) checkers_squares other[LANES];
    alignas(32) checkers_squares kings[LANES];
    alignas(32) uint32_t played[LANES]; /* all ones, or zero where there was no move left */
};

#ifdef CPU_UNIT_FAST
ALWAYS_INLINE void copy_in_order(checkers_squares *to, const checkers_squares *from, __m256i order)
{
    const __m256i lanes = _mm256_load_si256((const __m256i *)from);
    _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32(lanes, order));
}

ALWAYS_INLINE void append_played(struct batch *next, const struct round *round)
{
    int count = next->count;
#pragma GCC unroll 2
    for (int i = 0; i < LANES; i += 8) {
        const __m256i played = _mm256_load_si256((const __m256i *)&round->played[i]);
        const uint32_t nibbles = (uint32_t)_mm256_movemask_epi8(played);
        const __m256i order =
            _mm256_srlv_epi32(_mm256_set1_epi32((int)_pext_u32(0x76543210, nibbles)),
                              _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
        copy_in_order(&next->own[count], &round->own[i], order);
        copy_in_order(&next->other[count], &round->other[i], order);
        copy_in_order(&next->kings[count], &round->kings[i], order);
        count += __builtin_popcount(nibbles) / 4;
    }
    next->count = count;
}
#else
ALWAYS_INLINE void append_played(struct batch *next, const struct round *round)
{
    size_t count = (size_t)next->count;
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++) {
        next->own[count] = round->own[i];
        next->other[count] = round->other[i];
        next->kings[count] = round->kings[i];
        count += round->played[i] & 1;
    }
    next->count = (int)count;
}
#endif

/* Plays one move in every lane that has one left, and adds the results. False if none had. */
ALWAYS_INLINE bool play_round(struct unplayed *group, struct batch *next,
                              const enum checkers_side turn, const bool royal)
{
    const enum checkers_direction least = royal ? CHECKERS_DOWN_LEFT : men_left(turn);
    const enum checkers_direction most = royal ? CHECKERS_UP_RIGHT : least + 1;
    struct round round;
    for (int i = 0; i < LANES; i++) {
        checkers_squares from = 0, stepped = 0, leapt = 0;
#pragma GCC unroll 4
        for (enum checkers_direction way = least; way <= most; way++) {
            const checkers_squares movers = group->movers[way][i];
            const checkers_squares mover = movers & -movers & -(checkers_squares)!from;
            group->movers[way][i] = movers ^ mover;
            from |= mover;
            stepped |= checkers_step(mover, way);
            leapt |= checkers_leap(mover, way);
        }
        const checkers_squares jumping = group->jumping[i];
        const struct checkers_board board = { group->own[i], group->other[i], group->kings[i], 0 };
        const struct checkers_board after = checkers_moved(
            &board, from, (leapt & jumping) | (stepped & ~jumping), stepped & jumping);
        round.own[i] = after.own;
        round.other[i] = after.other;
        round.kings[i] = after.kings;
        round.played[i] = -(uint32_t)(from != 0);
    }
    const int before = next->count;
    append_played(next, &round);
    return next->count > before;
}

/* Adds the position after each chain, for a mover without kings. Only the loops' ends branch. */
ALWAYS_INLINE void play_chains_of_men(const struct checkers_board *board, struct batch *next)
{
    const enum checkers_direction left = men_left(board->turn);
    const enum checkers_direction right = left + 1;
    const checkers_squares lefts = checkers_takeoffs(board->other, checkers_empty(board), left);
    const checkers_squares rights = checkers_takeoffs(board->other, checkers_empty(board), right);
    struct chain {
        checkers_squares from, at, captured;
    } open[CHECKERS_SQUARES];
    int count = 0;
    int added = next->count;
    for (checkers_squares men = board->own & (lefts | rights); men; men &= men - 1)
        open[count++] = (struct chain){ men & -men, men & -men, 0 };
    while (count > 0) {
        const struct chain chain = open[--count];
        put(next, added, checkers_moved(board, chain.from, chain.at, chain.captured));
        added += !(chain.at & (lefts | rights));
#pragma GCC unroll 2
        for (enum checkers_direction way = left; way <= right; way++) {
            open[count] = (struct chain){ chain.from, checkers_leap(chain.at, way),
                                          chain.captured | checkers_step(chain.at, way) };
            count += (chain.at & (way == left ? lefts : rights)) != 0;
        }
    }
    next->count = added;
}

ALWAYS_INLINE void play_chains(const struct checkers_board *board, struct batch *next)
{
    game_move moves[CHECKERS_MAX_MOVES];
    if (!(board->own & board->kings))
        play_chains_of_men(board, next);
    else
        for (int i = checkers_generate(board, moves); i-- > 0;)
            put(next, next->count++, checkers_after(board, moves[i]));
}

static uint64_t count_and_empty(struct batch *batch, enum checkers_side turn, int depth);

ALWAYS_INLINE uint64_t count_deeper(struct batch *batch, const enum checkers_side turn, int depth)
{
    struct batch next;
    next.count = 0;
    uint64_t total = 0;
    pad(batch);
    for (int first = 0; first < batch->count; first += LANES) {
        struct unplayed group;
        const bool royal = has_kings(batch, first);
        checkers_squares chained = royal ? load_group(&group, batch, first, turn, true)
                                         : load_group(&group, batch, first, turn, false);
        while (royal ? play_round(&group, &next, turn, true)
                     : play_round(&group, &next, turn, false))
            if (next.count >= FULL)
                total += count_and_empty(&next, checkers_opponent(turn), depth - 1);
        while (chained) {
            const struct checkers_board board =
                board_at(batch, first + checkers_take(&chained), turn);
            play_chains(&board, &next);
            if (next.count >= FULL)
                total += count_and_empty(&next, checkers_opponent(turn), depth - 1);
        }
    }
    return total + count_and_empty(&next, checkers_opponent(turn), depth - 1);
}

static uint64_t count_and_empty(struct batch *batch, enum checkers_side turn, int depth)
{
    uint64_t total;
    if (turn == CHECKERS_BLACK)
        total = depth == 1 ? count_moves(batch, CHECKERS_BLACK)
                           : count_deeper(batch, CHECKERS_BLACK, depth);
    else
        total = depth == 1 ? count_moves(batch, CHECKERS_WHITE)
                           : count_deeper(batch, CHECKERS_WHITE, depth);
    batch->count = 0;
    return total;
}

uint64_t CPU_TWIN(checkers_count)(const struct checkers_board *board, int depth)
{
    struct batch batch;
    batch.count = 1;
    put(&batch, 0, *board);
    return count_and_empty(&batch, board->turn, depth);
}
