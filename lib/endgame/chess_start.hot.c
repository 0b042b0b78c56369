/* Before the first ply: which positions are possible, and what captures and promotions offer. */
#include "endgame/chess_rows.h"

void CPU_TWIN(chess_start_pages)(struct chess_work *work, size_t first, size_t end)
{
    const size_t rows = (size_t)work->page_rows;
    const struct chess_ending ending = work->ending;
    memset(work->entries + first * rows * SQUARES, ENDGAME_LOST_NOW,
           (end - first) * rows * SQUARES);
    for (size_t number = first * rows; number < end * rows; number++) {
        work->open[number] = chess_row_possible(&ending, number);
        work->lost[number] = 0;
    }
}

struct leaving {
    const struct chess_ending *ending;
    const struct chess_way_out *way;
    struct chess_row row;
    endgame_entry *entries; /* of the row */
    bitboard open;
};

/*
 * The move is made in the positions `lanes`. Where the rover is still free afterwards, he stays
 * where he is in each; otherwise they all come to one position.
 */
static void offer(const struct leaving *leaving, bitboard lanes, int target, bool roves)
{
    const struct chess_way_out *way = leaving->way;
    const struct chess_ending *after = &way->after.ending;
    const int last = leaving->ending->count - 1;
    struct chess_row row = leaving->row;
    row.occupied &= way->mover == last ? ~(bitboard)0 : ~board_of(row.squares[way->mover]);
    row.occupied |= board_of(target);
    row.squares[way->mover] = target;
    const unsigned standing =
        chess_row_men(leaving->ending) & ~(way->victim ? 1U << way->victim : 0);
    const bitboard checks = chess_row_checks(leaving->ending, &row, standing, roves, way->side);
    lanes &= roves ? ~checks : checks ? 0 : lanes;
    if (!lanes)
        return;

    int squares[CHESS_TABLE_PIECES] = { 0 };
    size_t stride = 0;
    for (int i = 0; i < after->count; i++) {
        squares[i] = row.squares[way->after.sources[i]] ^ way->after.flip;
        stride = roves && way->after.sources[i] == last ? 1 : stride * SQUARES;
    }
    const uint8_t *turned =
        chess_turned[chess_king_views[after->pawns][squares[0]][squares[1]] % CHESS_TURNS];
    const size_t flip = way->after.flip;
    /* A free rover's square in the row is 0, so that is what the index counted for him. */
    const size_t base = chess_index_of(after, way->after.turn, squares) - stride * turned[flip];
    while (lanes) {
        const size_t lane = (size_t)board_pop(&lanes);
        const endgame_entry reply =
            way->entries ? way->entries[base + stride * turned[lane ^ flip]] : ENDGAME_DRAW;
        leaving->entries[lane] =
            endgame_entry_best(leaving->entries[lane], (endgame_entry)endgame_entry_before(reply));
    }
}

/* A pawn that reaches the last rank must promote, and no other may. */
ALWAYS_INLINE bitboard allowed_targets(const struct leaving *leaving)
{
    const struct chess_way_out *way = leaving->way;
    const bitboard last_rank = board_rank(rank_for(way->side, 7));
    if (leaving->ending->men[way->mover].piece != PAWN)
        return ~(bitboard)0;
    return way->becomes == PAWN ? ~last_rank : last_rank;
}

ALWAYS_INLINE void leave_by_rover(const struct leaving *leaving)
{
    const struct chess_way_out *way = leaving->way;
    const struct chess_row *row = &leaving->row;
    const enum color other = color_other(way->side);
    if (way->victim) {
        const int target = row->squares[way->victim];
        const enum piece piece = leaving->ending->men[way->mover].piece;
        if (board_has(allowed_targets(leaving), target))
            offer(leaving, leaving->open & chess_attacks(piece, other, target, row->occupied),
                  target, false);
        return;
    }
    bitboard targets =
        board_forward(leaving->open, way->side) & allowed_targets(leaving) & ~row->occupied;
    while (targets) {
        const int target = board_pop(&targets);
        offer(leaving, board_of(target + pawn_step(other)), target, false);
    }
}

ALWAYS_INLINE void leave_by_other(const struct leaving *leaving)
{
    const struct chess_way_out *way = leaving->way;
    const struct chess_row *row = &leaving->row;
    const int from = row->squares[way->mover];
    const bool takes_rover = way->victim == leaving->ending->count - 1;
    bitboard targets = allowed_targets(leaving);
    if (way->victim)
        targets &=
            (takes_rover ? leaving->open : board_of(row->squares[way->victim])) &
            chess_attacks(leaving->ending->men[way->mover].piece, way->side, from, row->occupied);
    else
        targets &= board_forward(board_of(from), way->side) & ~row->occupied;
    while (targets) {
        const int target = board_pop(&targets);
        const bitboard clear = leaving->open & ~chess_between[from][target] & ~board_of(target);
        offer(leaving, takes_rover ? board_of(target) : clear, target, !takes_rover);
    }
}

void CPU_TWIN(chess_offer_way_out)(struct chess_work *work, const struct chess_way_out *way,
                                   size_t first, size_t end)
{
    const size_t rows = (size_t)work->page_rows;
    const struct chess_ending ending = work->ending;
    const struct chess_way_out own = *way;
    struct leaving leaving = { .ending = &ending, .way = &own };
    for (size_t number = first * rows; number < end * rows; number++) {
        leaving.open = work->open[number];
        if (!leaving.open)
            continue;
        leaving.entries = work->entries + number * SQUARES;
        chess_row_at(&ending, number, &leaving.row);
        if (own.mover == ending.count - 1)
            leave_by_rover(&leaving);
        else
            leave_by_other(&leaving);
    }
}
