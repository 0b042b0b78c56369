#include "chess/exchange.h"

#include "chess/legal.h"

/* The captures so far are only marked in `standing`; the position itself is never changed. */
struct exchange {
    const struct chess_position *pos;
    int square;
    bitboard standing; /* the pieces still on their own squares */
    bitboard excused;  /* the men whose attacks on a king do not count */
};

int chess_balance(const struct chess_position *pos, enum color color)
{
    int balance = 0;
    for (enum piece piece = PAWN; piece < KING; piece++)
        balance += chess_worth(piece) * (board_count(chess_pieces(pos, color, piece)) -
                                         board_count(chess_pieces(pos, color_other(color), piece)));
    return balance;
}

static bool is_legal(const struct exchange *exchange, enum color color, int from)
{
    const int home = chess_king(exchange->pos, color);
    const bitboard standing = exchange->standing & ~board_of(from);
    const bitboard attackers =
        chess_attackers(exchange->pos, color_other(color), from == home ? exchange->square : home,
                        standing | board_of(exchange->square));
    return !(attackers & standing & ~(from == home ? 0 : exchange->excused));
}

/* Taking men from their own side of the board makes both colours break a tie alike. */
static int pop_rearmost(bitboard *set, enum color color)
{
    const int square =
        color == WHITE ? board_first(*set) : board_first(__builtin_bswap64(*set)) ^ 56;
    *set ^= board_of(square);
    return square;
}

static int cheapest_taker(const struct exchange *exchange, enum color color)
{
    const bitboard takers =
        chess_attackers(exchange->pos, color, exchange->square, exchange->standing) &
        exchange->standing;
    for (enum piece piece = PAWN; takers && piece <= KING; piece++) {
        for (bitboard set = takers & exchange->pos->by_piece[piece]; set;) {
            const int from = pop_rearmost(&set, color);
            if (is_legal(exchange, color, from))
                return from;
        }
    }
    return NO_SQUARE;
}

static enum piece arriving_as(enum piece piece, int square)
{
    return piece == PAWN && board_has(BOARD_ENDS, square) ? QUEEN : piece;
}

/* What the piece on `from` gains by taking `victim` and standing there as `arrival`. */
static int gain_of(struct exchange exchange, int from, enum piece victim, enum piece arrival)
{
    const struct chess_position *pos = exchange.pos;
    const int gain =
        chess_worth(victim) + chess_worth(arrival) - chess_worth(chess_piece_at(pos, from));
    exchange.standing &= ~board_of(from);
    const int next = arrival == KING
                         ? NO_SQUARE
                         : cheapest_taker(&exchange, color_other(chess_color_at(pos, from)));
    if (next == NO_SQUARE)
        return gain;
    const int reply =
        gain_of(exchange, next, arrival, arriving_as(chess_piece_at(pos, next), exchange.square));
    return reply > 0 ? gain - reply : gain;
}

int chess_exchange(const struct chess_position *pos, int from, int to)
{
    const enum color us = chess_color_at(pos, from);
    struct exchange exchange = { pos, to, chess_occupied(pos) & ~board_of(to), 0 };
    if (!is_legal(&exchange, us, from))
        return CHESS_NO_EXCHANGE;
    if (us != pos->turn && chess_checkers(pos))
        exchange.excused = pos->by_color[us];
    return gain_of(exchange, from, chess_piece_at(pos, to),
                   arriving_as(chess_piece_at(pos, from), to));
}

int chess_exchange_move(const struct chess_position *pos, chess_move move)
{
    const enum chess_move_kind kind = move_kind(move);
    if (kind == MOVE_CASTLING || kind == MOVE_NULL)
        return 0;
    const int to = move_to(move);
    const int taken = kind == MOVE_EN_PASSANT ? to - pawn_step(pos->turn) : to;
    const struct exchange exchange = { pos, to, chess_occupied(pos) & ~board_of(taken), 0 };
    return gain_of(exchange, move_from(move), chess_captured(pos, move), move_arrival(move));
}

static void keep_better(struct chess_capture *best, int gain, int from)
{
    if (gain > best->gain)
        *best = (struct chess_capture){ gain, from };
}

struct chess_capture chess_best_capture(const struct chess_position *pos, int square)
{
    const enum color taker = color_other(chess_color_at(pos, square));
    struct chess_capture best = { CHESS_NO_EXCHANGE, NO_SQUARE };
    for (bitboard set = chess_attackers(pos, taker, square, chess_occupied(pos)); set;) {
        const int from = pop_rearmost(&set, taker);
        keep_better(&best, chess_exchange(pos, from, square), from);
    }
    const int behind = square + pawn_step(taker);
    if (pos->en_passant == NO_SQUARE || pos->en_passant != behind || taker != pos->turn)
        return best;
    for (bitboard set = chess_en_passant_takers(pos, behind, taker); set;) {
        const int from = board_pop(&set);
        keep_better(&best, chess_exchange_move(pos, move_make(from, behind, PAWN, MOVE_EN_PASSANT)),
                    from);
    }
    return best;
}
