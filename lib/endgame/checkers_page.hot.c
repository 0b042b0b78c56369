#include "endgame/checkers_page.h"

#include "base/array.h"
#include "checkers/moves.h"

#ifdef CPU_UNIT_FAST
#include <immintrin.h>
#endif

struct checkers_waiting {
    checkers_squares own_kings;
    checkers_squares other_kings;
    uint32_t place;
};

struct page {
    struct checkers_slice slice;
    struct checkers_board men;
    endgame_entry *entries; /* until one is final, the best that is known of it */
    uint8_t *open_steps;    /* kings' steps not yet known to lose; 0 once the entry is final */
};

struct solving {
    const struct checkers_shelf *shelf;
    struct page pages[2];
    struct checkers_scratch *scratch;
    int least_queued, most_queued;
};

/* Lays the low bits of `bits` on the squares of `room`, in order. */
ALWAYS_INLINE checkers_squares deposit(uint32_t bits, checkers_squares room)
{
#ifdef CPU_UNIT_FAST
    return _pdep_u32(bits, room);
#else
    checkers_squares squares = 0;
    for (; bits; bits >>= 1, room &= room - 1)
        squares |= room & -room & -(bits & 1);
    return squares;
#endif
}

/* The next greater number with as many bits set. */
ALWAYS_INLINE uint32_t next_set(uint32_t set)
{
    const uint32_t carried = set + (set & -set);
    return set ? carried | (set ^ carried) >> 2 >> __builtin_ctz(set) : 0;
}

/* Walks the placings of the kings in the order of the page. */
struct placing {
    uint32_t own, other; /* among the squares that are free for them */
    uint32_t first_other;
    uint32_t others, others_left;
};

ALWAYS_INLINE struct placing first_placing(struct checkers_slice slice)
{
    const int room = CHECKERS_SQUARES - slice.men - slice.other_men - slice.kings;
    const uint32_t others = checkers_choose[slice.other_kings][room];
    const uint32_t other = checkers_bit(slice.other_kings) - 1;
    return (struct placing){ checkers_bit(slice.kings) - 1, other, other, others, others };
}

ALWAYS_INLINE struct checkers_board take_placing(struct placing *placing,
                                                 const struct checkers_board *men)
{
    const checkers_squares own = deposit(placing->own, checkers_empty(men));
    const checkers_squares other = deposit(placing->other, checkers_empty(men) & ~own);
    placing->other = next_set(placing->other);
    if (--placing->others_left == 0) {
        placing->own = next_set(placing->own);
        placing->other = placing->first_other;
        placing->others_left = placing->others;
    }
    return (struct checkers_board){ men->own | own, men->other | other, own | other, men->turn };
}

/* For a board with Black to move. */
ALWAYS_INLINE endgame_entry look_up(const struct checkers_shelf *shelf,
                                    const struct checkers_board *board)
{
    if (!board->own)
        return ENDGAME_LOST_NOW;
    const struct checkers_slice slice = checkers_slice_of(board);
    return shelf->slices[checkers_slice_id(slice)][checkers_index_of(slice, board)];
}

/* The best of all moves, for a board with White to move: they then lead to boards as stored. */
static endgame_entry best_of_moves(const struct checkers_shelf *shelf,
                                   const struct checkers_board *board)
{
    game_move moves[CHECKERS_MAX_MOVES];
    const int count = checkers_generate(board, moves);
    endgame_entry best = ENDGAME_LOST_NOW;
    for (int i = 0; i < count; i++) {
        const struct checkers_board next = checkers_after(board, moves[i]);
        best = endgame_entry_best(best, endgame_entry_before(look_up(shelf, &next)));
    }
    return best;
}

/* The same for the men's steps alone. */
ALWAYS_INLINE endgame_entry best_of_men(const struct checkers_shelf *shelf,
                                        const struct checkers_board *board)
{
    endgame_entry best = ENDGAME_LOST_NOW;
#pragma GCC unroll 2
    for (enum checkers_direction way = CHECKERS_UP_LEFT; way <= CHECKERS_UP_RIGHT; way++)
        for (checkers_squares rest = checkers_steppers_towards(board, way) & ~board->kings; rest;) {
            const checkers_squares from = checkers_bit(checkers_take(&rest));
            const struct checkers_board next =
                checkers_moved(board, from, checkers_step(from, way), 0);
            best = endgame_entry_best(best, endgame_entry_before(look_up(shelf, &next)));
        }
    return best;
}

ALWAYS_INLINE int count_king_steps(const struct checkers_board *board)
{
    int count = 0;
#pragma GCC unroll 4
    for (enum checkers_direction way = 0; way < CHECKERS_DIRECTIONS; way++)
        count += checkers_count_of(checkers_steppers_towards(board, way) & board->kings);
    return count;
}

ALWAYS_INLINE void enqueue(struct solving *solving, int side, const struct checkers_board *board,
                           uint32_t place, endgame_entry entry)
{
    /* Only a king's step leads back to a position of these pages. */
    if (!(board->other & board->kings))
        return;
    struct checkers_queue *queue = &solving->scratch->queues[entry][side];
    struct checkers_waiting *items =
        array_reserve(queue->items, &queue->capacity, queue->count + 1, sizeof *items);
    if (!items) {
        solving->scratch->failed = true;
        return;
    }
    queue->items = items;
    items[queue->count++] =
        (struct checkers_waiting){ board->own & board->kings, board->other & board->kings, place };
    solving->least_queued = entry < solving->least_queued ? entry : solving->least_queued;
    solving->most_queued = entry > solving->most_queued ? entry : solving->most_queued;
}

/* Gives each position the best of the moves that leave the page. */
static void seed(struct solving *solving, int side)
{
    const struct page page = solving->pages[side];
    const uint32_t size = checkers_page_size(page.slice);
    struct placing placing = first_placing(page.slice);
    for (uint32_t place = 0; place < size; place++) {
        const struct checkers_board board = take_placing(&placing, &page.men);
        const struct checkers_board turned = checkers_flipped(&board);
        const bool captures = checkers_jumpers(&board);
        const endgame_entry entry = captures ? best_of_moves(solving->shelf, &turned)
                                             : best_of_men(solving->shelf, &turned);
        const int steps = captures ? 0 : count_king_steps(&board);
        page.entries[place] = entry;
        page.open_steps[place] = (uint8_t)steps;
        if (endgame_entry_wins(entry) || (steps == 0 && entry != ENDGAME_DRAW))
            enqueue(solving, side, &board, place, entry);
    }
}

/* A king's step from `board` is found to be worth `worth`. None found later is shorter. */
ALWAYS_INLINE void tell(struct solving *solving, int side, const struct checkers_board *board,
                        endgame_entry worth)
{
    const struct page *page = &solving->pages[side];
    const uint32_t place = checkers_place_on_page(page->slice, board);
    if (page->open_steps[place] == 0)
        return;
    const endgame_entry known = page->entries[place];
    const endgame_entry best = endgame_entry_best(known, worth);
    if (endgame_entry_wins(worth)) {
        page->open_steps[place] = 0;
        if (best == known)
            return;
    } else if (--page->open_steps[place] > 0 || !endgame_entry_loses(known)) {
        return;
    }
    page->entries[place] = best;
    enqueue(solving, side, board, place, best);
}

static void tell_predecessors(struct solving *solving, int side, endgame_entry entry)
{
    struct checkers_queue *queue = &solving->scratch->queues[entry][side];
    const struct checkers_board men = solving->pages[!side].men;
    for (size_t i = 0; i < queue->count; i++) {
        const struct checkers_waiting item = queue->items[i];
        /* A quicker win was found after this one was queued. */
        if (solving->pages[side].entries[item.place] != entry)
            continue;
        const checkers_squares own = checkers_turned(item.other_kings);
        const checkers_squares other = checkers_turned(item.own_kings);
        const checkers_squares empty = checkers_empty(&men) & ~(own | other);
        for (checkers_squares kings = own; kings;) {
            const checkers_squares to = checkers_bit(checkers_take(&kings));
            for (checkers_squares origins = checkers_neighbours(to) & empty; origins;) {
                const checkers_squares before = own ^ to ^ checkers_bit(checkers_take(&origins));
                const struct checkers_board board = { men.own | before, men.other | other,
                                                      before | other, CHECKERS_BLACK };
                tell(solving, !side, &board, endgame_entry_before(entry));
            }
        }
    }
    queue->count = 0;
}

/* Whoever has a step that never came to lose can hold the draw. */
static void settle(const struct page *page, uint32_t size)
{
    for (uint32_t place = 0; place < size; place++)
        if (page->open_steps[place] > 0 && endgame_entry_loses(page->entries[place]))
            page->entries[place] = ENDGAME_DRAW;
}

static endgame_entry *entries_of(const struct checkers_shelf *shelf, struct checkers_slice slice,
                                 const struct checkers_board *men)
{
    return shelf->slices[checkers_slice_id(slice)] +
           (size_t)checkers_page_of(slice, men) * checkers_page_size(slice);
}

void CPU_TWIN(checkers_solve_page)(const struct checkers_shelf *shelf, struct checkers_slice slice,
                                   const struct checkers_board *men,
                                   struct checkers_scratch *scratch)
{
    const uint32_t size = checkers_page_size(slice);
    uint8_t *room = array_reserve(scratch->open_steps, &scratch->open_steps_capacity, 3 * size, 1);
    if (!room) {
        scratch->failed = true;
        return;
    }
    scratch->open_steps = room;
    const struct checkers_slice reversed = checkers_slice_reversed(slice);
    const struct checkers_board turned = { checkers_turned(men->other), checkers_turned(men->own),
                                           0, CHECKERS_BLACK };
    struct solving solving = {
        .shelf = shelf,
        .pages = { { slice, *men, entries_of(shelf, slice, men), room },
                   { reversed, turned, entries_of(shelf, reversed, &turned), room + size } },
        .scratch = scratch,
        .least_queued = ENDGAME_ENTRIES,
    };
    /* A page that is its own counterpart is solved as two, and one copy is dropped. */
    if (solving.pages[1].entries == solving.pages[0].entries)
        solving.pages[1].entries = room + 2 * size;
    for (int side = 0; side < 2; side++)
        seed(&solving, side);
    for (int entry = solving.least_queued; entry <= solving.most_queued; entry++)
        for (int side = 0; side < 2; side++)
            if (scratch->queues[entry][side].count > 0)
                tell_predecessors(&solving, side, (endgame_entry)entry);
    for (int side = 0; side < 2; side++)
        settle(&solving.pages[side], size);
}

bool CPU_TWIN(checkers_verify_page)(const struct checkers_shelf *shelf, struct checkers_slice slice,
                                    const struct checkers_board *men, struct checkers_board *wrong)
{
    struct placing placing = first_placing(slice);
    for (uint32_t left = checkers_page_size(slice); left > 0; left--) {
        const struct checkers_board board = take_placing(&placing, men);
        const struct checkers_board turned = checkers_flipped(&board);
        if (look_up(shelf, &board) != best_of_moves(shelf, &turned)) {
            *wrong = board;
            return false;
        }
    }
    return true;
}
