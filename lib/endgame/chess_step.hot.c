/*
 * One ply of the retrograde analysis. At an odd ply, a position with a move to a fresh loss is won.
 * At an even one, a position with a move to a fresh win is lost if no move leads to an open one. A
 * page is written by one thread, and what is read of other pages does not change during the ply.
 */
#include "base/scan.h"
#include "endgame/chess_rows.h"

struct step {
    struct chess_work *work;
    struct chess_ending ending;
    enum color side;
    size_t rows;       /* of a page */
    size_t first_row;  /* of this one */
    size_t reply_page; /* the same kings with the other side to move */
    int king_moves;
    struct king_move {
        size_t page;
        int turn;
    } kings[8];
};

ALWAYS_INLINE bitboard shifted(bitboard board, const int by)
{
    return by > 0 ? board << by : board >> -by;
}

/* Everything in sight of `from` in one direction. `onto` keeps it from wrapping round an edge. */
ALWAYS_INLINE bitboard slide(bitboard from, bitboard empty, const int by, const bitboard onto)
{
    empty &= onto;
    from |= empty & shifted(from, by);
    empty &= shifted(empty, by);
    from |= empty & shifted(from, 2 * by);
    empty &= shifted(empty, 2 * by);
    from |= empty & shifted(from, 4 * by);
    return shifted(from, by) & onto;
}

/* Where a double step of `color` would end beside a pawn that stands in the row. */
ALWAYS_INLINE bitboard passing_squares(const struct step *step, const struct chess_row *row)
{
    bitboard pawns = 0;
    for (int i = 2; i < step->ending.count - 1; i++)
        if (step->ending.men[i].piece == PAWN && step->ending.men[i].color != step->side)
            pawns |= board_of(row->squares[i]);
    return board_beside(pawns);
}

/* The squares from which the rover has a quiet move to one of `targets`. */
ALWAYS_INLINE bitboard rover_sources(const struct step *step, const struct chess_row *row,
                                     bitboard targets)
{
    const bitboard empty = ~row->occupied, east = ~BOARD_FILE_A, west = ~BOARD_FILE_H;
    const enum piece piece = step->ending.men[step->ending.count - 1].piece;
    if (piece == PAWN) {
        const enum color back = color_other(step->side);
        const bitboard far =
            targets & board_rank(rank_for(step->side, 3)) & ~passing_squares(step, row);
        return board_forward(targets | (board_forward(far, back) & empty), back);
    }
    if (piece == KNIGHT) {
        const bitboard one = board_beside(targets);
        const bitboard two =
            ((targets << 1 & east) << 1 & east) | ((targets >> 1 & west) >> 1 & west);
        return one << 16 | one >> 16 | two << 8 | two >> 8;
    }
    bitboard sources = 0;
    if (piece != BISHOP)
        sources |= slide(targets, empty, 8, ~(bitboard)0) |
                   slide(targets, empty, -8, ~(bitboard)0) | slide(targets, empty, 1, east) |
                   slide(targets, empty, -1, west);
    if (piece != ROOK)
        sources |= slide(targets, empty, 9, east) | slide(targets, empty, -7, east) |
                   slide(targets, empty, 7, west) | slide(targets, empty, -9, west);
    return sources;
}

/*
 * Where a pawn can step to or, `backwards`, can have come from. A double step that ends beside an
 * enemy pawn is left out: its worth is worked out apart, as en passant may follow. If that pawn
 * could be the rover, `barred` is set to the squares on which he would be.
 */
ALWAYS_INLINE bitboard pawn_steps(const struct step *step, const struct chess_row *row, int square,
                                  bitboard *barred, const bool backwards)
{
    const enum color way = backwards ? color_other(step->side) : step->side;
    const struct chess_kind rover = step->ending.men[step->ending.count - 1];
    const bitboard empty = ~(row->occupied | BOARD_ENDS);
    const bitboard near = board_forward(board_of(square), way) & empty;
    const bitboard far = board_forward(near & board_rank(rank_for(step->side, 2)), way) & empty;
    const bitboard landing = backwards ? board_of(square) : far;
    *barred = rover.piece == PAWN && rover.color != step->side ? board_beside(landing) : 0;
    return near | (landing & passing_squares(step, row) ? 0 : far);
}

/*
 * Goes through the quiet moves of the men between the kings and the rover. Forwards it returns the
 * positions of the row with a move into `sets`; backwards it adds to `sets` those with a move to
 * one of `lanes`. Either way `sets` points at this row's place in a page.
 */
ALWAYS_INLINE bitboard follow_men(const struct step *step, const struct chess_row *row,
                                  bitboard *sets, bitboard lanes, const bool backwards)
{
    bitboard found = 0;
    ptrdiff_t stride = 1;
    for (int i = step->ending.count - 2; i >= 2; i--, stride *= SQUARES) {
        const struct chess_kind man = step->ending.men[i];
        const int square = row->squares[i];
        if (man.color != step->side)
            continue;
        bitboard barred = 0;
        bitboard others = man.piece == PAWN
                              ? pawn_steps(step, row, square, &barred, backwards)
                              : chess_attacks(man.piece, WHITE, square, row->occupied);
        while (others) {
            const int other = board_pop(&others);
            const bitboard between = chess_between[square][other];
            const bitboard clear = ~between & ~(between ? barred : 0);
            if (backwards)
                sets[(other - square) * stride] |= lanes & clear;
            else
                found |= sets[(other - square) * stride] & clear;
        }
    }
    return found;
}

ALWAYS_INLINE bool roves_for(const struct step *step)
{
    return step->ending.men[step->ending.count - 1].color == step->side;
}

static void list_king_moves(struct step *step, size_t pair)
{
    const uint8_t *kings = chess_pair_kings[step->ending.pawns][pair];
    step->king_moves = 0;
    for (bitboard targets = chess_reach[KING][kings[step->side]]; targets;) {
        const int target = board_pop(&targets);
        const int view =
            chess_king_views[step->ending.pawns][step->side == WHITE ? target : kings[WHITE]]
                            [step->side == BLACK ? target : kings[BLACK]];
        if (view != CHESS_NO_VIEW)
            step->kings[step->king_moves++] =
                (struct king_move){ step->reply_page - pair + (size_t)(view / CHESS_TURNS),
                                    view % CHESS_TURNS };
    }
}

/* What `sets` holds for the row of this page after a move of the king. */
ALWAYS_INLINE bitboard after_king_move(const struct step *step, struct king_move move,
                                       const bitboard *sets, size_t place)
{
    const bitboard *page = sets + move.page * step->rows;
    if (move.turn == 0)
        return page[place];
    return chess_turn_back(page[step->work->turned_rows[(size_t)move.turn * step->rows + place]],
                           move.turn);
}

/* Adds the positions with a quiet move to one that the last ply decided. */
static void find_candidates(const struct step *step, bitboard *restrict candidates)
{
    const int last = (step->work->ply - 1) % 2;
    const bitboard *restrict fresh = step->work->fresh[last];
    for (int i = 0; i < step->king_moves; i++) {
        const struct king_move move = step->kings[i];
        if (!step->work->stirred[last][move.page])
            continue;
        if (move.turn == 0)
            for (size_t place = 0; place < step->rows; place++)
                candidates[place] |= fresh[move.page * step->rows + place];
        else
            for (size_t place = 0; place < step->rows; place++)
                candidates[place] |= after_king_move(step, move, fresh, place);
    }
    if (!step->work->stirred[last][step->reply_page])
        return;
    for (size_t place = 0; place < step->rows; place++) {
        const bitboard lanes = fresh[step->reply_page * step->rows + place];
        if (!lanes)
            continue;
        struct chess_row row;
        chess_row_at(&step->ending, step->first_row + place, &row);
        follow_men(step, &row, candidates + place, lanes, true);
        if (roves_for(step))
            candidates[place] |= rover_sources(step, &row, lanes);
    }
}

/* Those of `lanes` whose quiet moves all lose. */
ALWAYS_INLINE bitboard without_escape(const struct step *step, size_t place, bitboard lanes)
{
    bitboard *open = step->work->open;
    for (int i = 0; i < step->king_moves; i++)
        lanes &= ~after_king_move(step, step->kings[i], open, place);
    if (!lanes)
        return 0;
    struct chess_row row;
    bitboard *replies = open + step->reply_page * step->rows + place;
    chess_row_at(&step->ending, step->first_row + place, &row);
    if (roves_for(step))
        lanes &= ~rover_sources(step, &row, *replies);
    return lanes ? lanes & ~follow_men(step, &row, replies, 0, false) : 0;
}

/* Returns the row's positions that have the entry `now`, and sets `due` to the least above it. */
ALWAYS_INLINE bitboard take_due(const endgame_entry *entries, endgame_entry now, endgame_entry *due)
{
    bitboard lanes = 0;
    for (int i = 0; i < SQUARES; i += SCAN_WIDTH)
        lanes |= (bitboard)scan_mask((scan_block)(scan_load((const char *)entries + i) == now))
                 << i;
    /* Counted from just above `now`, the draw comes after all that are to come. */
    const uint8_t first = (uint8_t)(now + 1);
    uint8_t least = (uint8_t)-first;
    for (int i = 0; i < SQUARES; i++) {
        const uint8_t wait = (uint8_t)(entries[i] - first);
        least = wait < least ? wait : least;
    }
    *due = (uint8_t)(first + least);
    return lanes;
}

/* Writes the entries of those that no way out saves or lets last longer, and returns them. */
ALWAYS_INLINE bitboard settle_losses(endgame_entry *entries, bitboard lanes, endgame_entry now)
{
    for (bitboard rest = lanes; rest;) {
        const int lane = board_pop(&rest);
        if (endgame_entry_loses(entries[lane]) && entries[lane] <= now)
            entries[lane] = now;
        else
            lanes ^= board_of(lane);
    }
    return lanes;
}

ALWAYS_INLINE bitboard decide(const struct step *step, size_t place, bitboard lanes)
{
    struct chess_work *work = step->work;
    const size_t number = step->first_row + place;
    const endgame_entry now = (endgame_entry)(work->ply + 1);
    endgame_entry *entries = work->entries + number * SQUARES;
    if (endgame_entry_loses(now)) {
        lanes = settle_losses(entries, without_escape(step, place, lanes), now);
        work->lost[number] |= lanes;
        return lanes;
    }
    work->open[number] &= ~lanes;
    for (bitboard rest = lanes; rest;)
        entries[board_pop(&rest)] = now;
    return lanes;
}

/* At the first ply the candidates are the checks. */
static void find_checks(const struct step *step, bitboard *candidates)
{
    for (size_t place = 0; place < step->rows; place++) {
        const size_t number = step->first_row + place;
        struct chess_row row;
        chess_row_at(&step->ending, number, &row);
        candidates[place] = chess_row_in_check(&step->ending, &row, step->side);
        take_due(step->work->entries + number * SQUARES, ENDGAME_LOST_NOW,
                 &step->work->due[number]);
    }
}

static bool step_page(const struct step *step, size_t page)
{
    struct chess_work *work = step->work;
    const endgame_entry now = (endgame_entry)(work->ply + 1);
    bitboard *fresh = work->fresh[work->ply % 2] + step->first_row;
    endgame_entry *due = work->due + step->first_row;
    memset(fresh, 0, step->rows * sizeof *fresh);
    if (work->ply == 0)
        find_checks(step, fresh);
    else
        find_candidates(step, fresh);
    bitboard decided = 0;
    endgame_entry waiting = 0;
    for (size_t place = 0; place < step->rows; place++) {
        const size_t number = step->first_row + place;
        if (due[place] == work->ply + 1)
            fresh[place] |= take_due(work->entries + number * SQUARES, now, &due[place]);
        waiting |= due[place];
        if (!fresh[place])
            continue;
        const bitboard lanes = fresh[place] & work->open[number];
        decided |= fresh[place] = lanes ? decide(step, place, lanes) : 0;
    }
    work->stirred[work->ply % 2][page] = decided != 0;
    return decided || waiting;
}

bool CPU_TWIN(chess_step_pages)(struct chess_work *work, size_t first, size_t end)
{
    const size_t pairs = (size_t)chess_pair_count(&work->ending);
    struct step step = { .work = work, .ending = work->ending, .rows = (size_t)work->page_rows };
    bool goes_on = false;
    for (size_t page = first; page < end; page++) {
        step.side = page < pairs ? WHITE : BLACK;
        step.first_row = page * step.rows;
        step.reply_page = page < pairs ? page + pairs : page - pairs;
        list_king_moves(&step, page < pairs ? page : page - pairs);
        goes_on |= step_page(&step, page);
    }
    return goes_on;
}
