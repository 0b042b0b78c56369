/* A chess position and a move. */
#ifndef TABIYA_CHESS_POSITION_H
#define TABIYA_CHESS_POSITION_H

#include "chess/attacks.h"

enum { CHESS_MAX_MOVES = 512 };

/*
 * Any placement fits in here, but the rules need a playable one, as chess/validate.h judges it:
 * a king each, no pawn on an end rank, and castling and en passant that the board bears out.
 * It may alias because it is read from the bytes of a game_position.
 */
struct __attribute__((may_alias)) chess_position {
    bitboard by_piece[PIECES];
    bitboard by_color[COLORS];
    bitboard castling;    /* the rooks that may still castle */
    uint32_t move_number; /* from 1 */
    uint32_t quiet_plies; /* since the last capture or pawn move */
    uint8_t turn;         /* an enum color */
    uint8_t en_passant;   /* the target of a legal capture, else NO_SQUARE */
    bool chess960;        /* decides only how castling is spelled */
};

enum chess_move_kind { MOVE_PLAIN, MOVE_PROMOTION, MOVE_EN_PASSANT, MOVE_CASTLING, MOVE_NULL };

/* From, to, the moving piece, the kind and the promotion. Castling goes to the rook's square. */
typedef uint32_t chess_move;
enum { CHESS_NO_MOVE = 0, CHESS_NULL_MOVE = MOVE_NULL << 15 };

ALWAYS_INLINE chess_move move_make(int from, int to, enum piece piece, enum chess_move_kind kind)
{
    return (chess_move)from | (chess_move)to << 6 | (chess_move)piece << 12 |
           (chess_move)kind << 15;
}

ALWAYS_INLINE chess_move move_make_promotion(int from, int to, enum piece promoted)
{
    return move_make(from, to, PAWN, MOVE_PROMOTION) | (chess_move)promoted << 18;
}

ALWAYS_INLINE int move_from(chess_move move)
{
    return (int)(move & 63);
}

ALWAYS_INLINE int move_to(chess_move move)
{
    return (int)(move >> 6 & 63);
}

ALWAYS_INLINE enum piece move_piece(chess_move move)
{
    return (enum piece)(move >> 12 & 7);
}

ALWAYS_INLINE enum chess_move_kind move_kind(chess_move move)
{
    return (enum chess_move_kind)(move >> 15 & 7);
}

/* Only for MOVE_PROMOTION. */
ALWAYS_INLINE enum piece move_promotion(chess_move move)
{
    return (enum piece)(move >> 18 & 7);
}

/* Where the king and the rook stand after castling. */
ALWAYS_INLINE int castling_king_target(int king, int rook)
{
    return square_at(rook > king ? FILE_G : FILE_C, square_rank(king));
}

ALWAYS_INLINE int castling_rook_target(int king, int rook)
{
    return square_at(rook > king ? FILE_F : FILE_D, square_rank(king));
}

/* Where the moving piece ends, which in castling is not `move_to`, and as what. */
ALWAYS_INLINE int move_landing(chess_move move)
{
    return move_kind(move) == MOVE_CASTLING ? castling_king_target(move_from(move), move_to(move))
                                            : move_to(move);
}

ALWAYS_INLINE enum piece move_arrival(chess_move move)
{
    return move_kind(move) == MOVE_PROMOTION ? move_promotion(move) : move_piece(move);
}

ALWAYS_INLINE bitboard chess_occupied(const struct chess_position *pos)
{
    return pos->by_color[WHITE] | pos->by_color[BLACK];
}

ALWAYS_INLINE bitboard chess_pieces(const struct chess_position *pos, enum color color,
                                    enum piece piece)
{
    return pos->by_color[color] & pos->by_piece[piece];
}

ALWAYS_INLINE bitboard chess_diagonal_sliders(const struct chess_position *pos)
{
    return pos->by_piece[BISHOP] | pos->by_piece[QUEEN];
}

ALWAYS_INLINE bitboard chess_straight_sliders(const struct chess_position *pos)
{
    return pos->by_piece[ROOK] | pos->by_piece[QUEEN];
}

ALWAYS_INLINE int chess_king(const struct chess_position *pos, enum color color)
{
    return board_first(chess_pieces(pos, color, KING));
}

/* The pieces of `color` that attack `square` when only `occupied` blocks the lines. */
ALWAYS_INLINE bitboard chess_attackers(const struct chess_position *pos, enum color color,
                                       int square, bitboard occupied)
{
    return ((chess_pawn_reach[color_other(color)][square] & pos->by_piece[PAWN]) |
            (chess_reach[KNIGHT][square] & pos->by_piece[KNIGHT]) |
            (chess_reach[KING][square] & pos->by_piece[KING]) |
            (chess_bishop_attacks(square, occupied) & chess_diagonal_sliders(pos)) |
            (chess_rook_attacks(square, occupied) & chess_straight_sliders(pos))) &
           pos->by_color[color];
}

ALWAYS_INLINE bitboard chess_checkers(const struct chess_position *pos)
{
    return chess_attackers(pos, color_other(pos->turn), chess_king(pos, pos->turn),
                           chess_occupied(pos));
}

static inline int chess_ply(const struct chess_position *pos)
{
    return 2 * ((int)pos->move_number - 1) + pos->turn;
}

/* An empty board with White to move, and the ordinary start. */
void chess_clear(struct chess_position *pos);
void chess_start(struct chess_position *pos);

/* The Chess960 start with this number, from 0 to 959; 518 is the ordinary array. */
void chess_start_960(struct chess_position *pos, int number);

enum piece chess_piece_at(const struct chess_position *pos, int square);

/* For a square that is not empty. */
static inline enum color chess_color_at(const struct chess_position *pos, int square)
{
    return board_has(pos->by_color[BLACK], square) ? BLACK : WHITE;
}

/* The piece that `move` takes, or NO_PIECE. */
enum piece chess_captured(const struct chess_position *pos, chess_move move);

/* These change the placement alone; chess_repair brings the rights in line with it. */
void chess_put(struct chess_position *pos, int square, enum color color, enum piece piece);
void chess_remove(struct chess_position *pos, int square);

/* Swaps the a and h sides. Castling rights are mirrored too, which only Chess960 can honour. */
void chess_mirror(struct chess_position *pos);

/* Turns the board over and exchanges the armies and the turn: the same game for the other side. */
void chess_swap_colors(struct chess_position *pos);

/* Hashes placement, turn, castling and en passant. Users store it, so it must never change. */
uint64_t chess_key(const struct chess_position *pos);

/* Whether the two agree in all that chess_key hashes. */
bool chess_same(const struct chess_position *a, const struct chess_position *b);

#endif
