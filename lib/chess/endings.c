#include "chess/endings.h"

#include "chess/exchange.h"

static bitboard officers_of(const struct chess_position *pos, enum color color)
{
    return pos->by_color[color] & ~pos->by_piece[PAWN] & ~pos->by_piece[KING];
}

static bool can_force_mate(const struct chess_position *pos, enum color color)
{
    const bitboard bishops = chess_pieces(pos, color, BISHOP);
    return (chess_straight_sliders(pos) & pos->by_color[color]) ||
           ((bishops & BOARD_DARK) && (bishops & ~BOARD_DARK)) ||
           board_count(chess_pieces(pos, color, KNIGHT)) >= (bishops ? 1 : 3);
}

/* From 0 in the centre. Bishop and knight can mate only in a corner of the bishop's shade. */
static int cornering(const struct chess_position *pos, enum color strong, int king)
{
    const bitboard bishops = chess_pieces(pos, strong, BISHOP);
    const int file = square_file(king);
    const int rank = square_rank(king);
    const int outwards = (abs(2 * file - 7) + abs(2 * rank - 7)) / 2 - 1;
    if (chess_straight_sliders(pos) || !bishops ||
        ((bishops & BOARD_DARK) && (bishops & ~BOARD_DARK)))
        return 30 * outwards;
    return 10 * outwards + 60 * (bishops & BOARD_DARK ? abs(file + rank - 7) : abs(file - rank));
}

static int against_bare_king(const struct chess_position *pos, enum color strong)
{
    const int king = chess_king(pos, color_other(strong));
    int value = CHESS_MOST_GUESS + 100 * chess_balance(pos, strong) + cornering(pos, strong, king) +
                20 * (7 - square_distance(king, chess_king(pos, strong)));
    for (bitboard pawns = chess_pieces(pos, strong, PAWN); pawns;)
        value += 10 * square_rank_for(strong, board_pop(&pawns));
    return value < 4 * CHESS_MOST_GUESS ? value : 4 * CHESS_MOST_GUESS;
}

/* Rook pawns cannot drive a king from their corner without a bishop of its shade. */
static bool holds_the_corner(const struct chess_position *pos, enum color strong)
{
    const bitboard pawns = chess_pieces(pos, strong, PAWN);
    const int file = pawns & BOARD_FILE_A ? FILE_A : FILE_H;
    const int corner = square_at(file, rank_for(strong, 7));
    const bitboard other_shade = board_has(BOARD_DARK, corner) ? ~BOARD_DARK : BOARD_DARK;
    return !(pawns & ~board_file(file)) &&
           !(officers_of(pos, strong) & ~(pos->by_piece[BISHOP] & other_shade)) &&
           square_distance(chess_king(pos, color_other(strong)), corner) <= 1;
}

/* In sixteenths: how much of its advantage `strong` can hope to turn into a win. */
static int winning_share(const struct chess_position *pos, enum color strong)
{
    const enum color weak = color_other(strong);
    if (!chess_pieces(pos, strong, PAWN)) {
        const int lead = chess_balance(pos, strong) + board_count(chess_pieces(pos, weak, PAWN));
        return !can_force_mate(pos, strong)                             ? 1
               : lead < 4 && board_count(officers_of(pos, strong)) <= 2 ? 4
                                                                        : 16;
    }
    if (holds_the_corner(pos, strong))
        return 1;
    const bitboard bishops = pos->by_piece[BISHOP];
    const bool opposite = (officers_of(pos, WHITE) | officers_of(pos, BLACK)) == bishops &&
                          board_count(bishops) == 2 && board_count(bishops & BOARD_DARK) == 1 &&
                          board_count(bishops & pos->by_color[strong]) == 1;
    return opposite ? 10 : 16;
}

int chess_judge_ending(const struct chess_position *pos, int guess)
{
    for (enum color strong = WHITE; strong <= BLACK; strong++)
        if (!board_has_several(pos->by_color[color_other(strong)]) && can_force_mate(pos, strong))
            return against_bare_king(pos, strong) * (strong == pos->turn ? 1 : -1);
    return guess * winning_share(pos, guess > 0 ? pos->turn : color_other(pos->turn)) / 16;
}
