/* After the last ply: the draws, the impossible positions, and the counts. */
#include "endgame/chess_rows.h"

/* How many positions each one of a page stands for. */
static uint64_t images_of(const struct chess_ending *ending, size_t page)
{
    const uint8_t *kings = chess_pair_kings[ending->pawns][page % (size_t)chess_pair_count(ending)];
    const bool diagonal = kings[WHITE] % 9 == 0 && kings[BLACK] % 9 == 0;
    return ending->pawns ? 2 : diagonal ? CHESS_TURNS / 2 : CHESS_TURNS;
}

static void note_longest(struct chess_tally *tally, const endgame_entry *entries, size_t number)
{
    uint8_t win = 0, loss = 0;
    for (int lane = 0; lane < SQUARES; lane++) {
        const uint8_t if_odd = entries[lane] & (uint8_t) - (entries[lane] & 1);
        const uint8_t if_even = entries[lane] ^ if_odd;
        win = if_even > win ? if_even : win;
        loss = if_odd > loss ? if_odd : loss;
    }
    if (endgame_entry_plies(loss) > tally->longest_loss)
        tally->longest_loss = endgame_entry_plies(loss);
    if (endgame_entry_plies(win) > tally->longest_win) {
        tally->longest_win = endgame_entry_plies(win);
        tally->example = number * SQUARES +
                         (size_t)((const endgame_entry *)memchr(entries, win, SQUARES) - entries);
    }
}

/* Zeroes the entries outside `kept`, eight at a time. */
ALWAYS_INLINE void keep_only(endgame_entry *entries, bitboard kept)
{
    const uint64_t ones = 0x0101010101010101;
    for (int i = 0; i < SQUARES; i += 8) {
        const uint64_t own_bits = (kept >> i & 0xff) * ones & 0x8040201008040201;
        uint64_t eight;
        memcpy(&eight, entries + i, sizeof eight);
        eight &= ((own_bits + 0x7f * ones) >> 7 & ones) * 0xff;
        memcpy(entries + i, &eight, sizeof eight);
    }
}

void CPU_TWIN(chess_finish_pages)(struct chess_work *work, size_t first, size_t end,
                                  struct chess_tally *tallies)
{
    const size_t rows = (size_t)work->page_rows;
    const struct chess_ending ending = work->ending;
    for (size_t page = first; page < end; page++) {
        struct chess_tally *tally = &tallies[page >= (size_t)chess_pair_count(&ending)];
        const uint64_t images = images_of(&ending, page);
        endgame_entry previous = ENDGAME_DRAW;
        for (size_t number = page * rows; number < (page + 1) * rows; number++) {
            endgame_entry *entries = work->entries + number * SQUARES;
            const bitboard possible = chess_row_possible(&ending, number);
            const bitboard won = possible & ~work->open[number];
            keep_only(entries, won | work->lost[number]);
            if (possible && tally->positions == 0)
                tally->example = number * SQUARES + (size_t)board_first(possible);
            tally->positions += images * (uint64_t)board_count(possible);
            tally->wins += images * (uint64_t)board_count(won);
            tally->losses += images * (uint64_t)board_count(work->lost[number]);
            note_longest(tally, entries, number);
            for (bitboard rest = ~possible; rest;) {
                const int lane = board_pop(&rest);
                entries[lane] = lane > 0 ? entries[lane - 1] : previous;
            }
            previous = entries[SQUARES - 1];
        }
    }
}
