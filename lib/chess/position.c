#include "chess/position.h"

#include "base/hash.h"

void chess_clear(struct chess_position *pos)
{
    *pos = (struct chess_position){ .move_number = 1, .turn = WHITE, .en_passant = NO_SQUARE };
}

void chess_start(struct chess_position *pos)
{
    const uint64_t both_ends = 0x0100000000000001;
    *pos = (struct chess_position){
        .by_piece = { [PAWN] = board_rank(1) | board_rank(6),
                      [KNIGHT] = 0x42 * both_ends,
                      [BISHOP] = 0x24 * both_ends,
                      [ROOK] = 0x81 * both_ends,
                      [QUEEN] = 0x08 * both_ends,
                      [KING] = 0x10 * both_ends },
        .by_color = { board_rank(0) | board_rank(1), board_rank(6) | board_rank(7) },
        .castling = 0x81 * both_ends,
        .move_number = 1,
        .turn = WHITE,
        .en_passant = NO_SQUARE,
    };
}

static void put_pair(struct chess_position *pos, int file, enum piece piece)
{
    chess_put(pos, square_at(file, 0), WHITE, piece);
    chess_put(pos, square_at(file, 7), BLACK, piece);
}

static void put_pair_on_free_file(struct chess_position *pos, int skip, enum piece piece)
{
    bitboard free_files = BOARD_RANK_1 & ~chess_occupied(pos);
    while (skip-- > 0)
        board_pop(&free_files);
    put_pair(pos, board_first(free_files), piece);
}

void chess_start_960(struct chess_position *pos, int number)
{
    /* Scharnagl's numbering: its mixed-radix digits place the bishops, queen and knights. */
    static const uint8_t knights[10][2] = { { 0, 1 }, { 0, 2 }, { 0, 3 }, { 0, 4 }, { 1, 2 },
                                            { 1, 3 }, { 1, 4 }, { 2, 3 }, { 2, 4 }, { 3, 4 } };
    chess_start(pos);
    for (bitboard ends = BOARD_ENDS; ends;)
        chess_remove(pos, board_pop(&ends));
    put_pair(pos, number % 4 * 2 + 1, BISHOP);
    put_pair(pos, number / 4 % 4 * 2, BISHOP);
    put_pair_on_free_file(pos, number / 16 % 6, QUEEN);
    put_pair_on_free_file(pos, knights[number / 96][1], KNIGHT);
    put_pair_on_free_file(pos, knights[number / 96][0], KNIGHT);
    put_pair_on_free_file(pos, 0, ROOK);
    put_pair_on_free_file(pos, 0, KING);
    put_pair_on_free_file(pos, 0, ROOK);
    pos->castling = pos->by_piece[ROOK];
    pos->chess960 = true;
}

enum piece chess_piece_at(const struct chess_position *pos, int square)
{
    for (enum piece piece = PAWN; piece <= KING; piece++)
        if (board_has(pos->by_piece[piece], square))
            return piece;
    return NO_PIECE;
}

enum piece chess_captured(const struct chess_position *pos, chess_move move)
{
    switch (move_kind(move)) {
    case MOVE_EN_PASSANT:
        return PAWN;
    case MOVE_CASTLING:
    case MOVE_NULL:
        return NO_PIECE;
    default:
        return chess_piece_at(pos, move_to(move));
    }
}

void chess_put(struct chess_position *pos, int square, enum color color, enum piece piece)
{
    chess_remove(pos, square);
    pos->by_piece[piece] |= board_of(square);
    pos->by_color[color] |= board_of(square);
}

void chess_remove(struct chess_position *pos, int square)
{
    for (enum piece piece = PAWN; piece <= KING; piece++)
        pos->by_piece[piece] &= ~board_of(square);
    pos->by_color[WHITE] &= ~board_of(square);
    pos->by_color[BLACK] &= ~board_of(square);
}

static bitboard reflected(bitboard board, int flipped_bits)
{
    bitboard result = 0;
    while (board)
        result |= board_of(board_pop(&board) ^ flipped_bits);
    return result;
}

/* Flipping the bits of 7 in every square number swaps the files; those of 56, the ranks. */
static void reflect(struct chess_position *pos, int flipped_bits)
{
    for (enum piece piece = PAWN; piece <= KING; piece++)
        pos->by_piece[piece] = reflected(pos->by_piece[piece], flipped_bits);
    pos->by_color[WHITE] = reflected(pos->by_color[WHITE], flipped_bits);
    pos->by_color[BLACK] = reflected(pos->by_color[BLACK], flipped_bits);
    pos->castling = reflected(pos->castling, flipped_bits);
    if (pos->en_passant != NO_SQUARE)
        pos->en_passant ^= (uint8_t)flipped_bits;
}

void chess_mirror(struct chess_position *pos)
{
    reflect(pos, 7);
}

void chess_swap_colors(struct chess_position *pos)
{
    reflect(pos, 56);
    const bitboard white = pos->by_color[WHITE];
    pos->by_color[WHITE] = pos->by_color[BLACK];
    pos->by_color[BLACK] = white;
    pos->turn ^= 1;
}

uint64_t chess_key(const struct chess_position *pos)
{
    /* Three boards spell each square's piece in binary, and the fourth its colour. */
    const bitboard *by = pos->by_piece;
    const uint64_t rights =
        pos->castling | (uint64_t)pos->en_passant << 8 | (uint64_t)pos->turn << 16;
    const uint64_t left = hash_add(hash_add(1, by[PAWN] | by[BISHOP] | by[QUEEN]), rights);
    const uint64_t right =
        hash_add(hash_add(2, by[KNIGHT] | by[BISHOP] | by[KING]), by[ROOK] | by[QUEEN] | by[KING]);
    return hash_add(left + right, pos->by_color[WHITE]);
}

bool chess_same(const struct chess_position *a, const struct chess_position *b)
{
    return a->by_color[WHITE] == b->by_color[WHITE] && a->turn == b->turn &&
           a->castling == b->castling && a->en_passant == b->en_passant &&
           memcmp(a->by_piece, b->by_piece, sizeof a->by_piece) == 0;
}
