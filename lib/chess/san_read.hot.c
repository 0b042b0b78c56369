/*
 * The quick reader of plain SAN, which sets the speed of reading PGN. A move is resolved backwards
 * from its target square, with no move list. What it does not expect, it leaves to parse_move.c.
 */
#include "chess/notation.h"

#include "chess/moves.h"
#include "chess/play.h"
#include "chess/rays.h"

#define FILE_SQUARES(file) (BOARD_FILE_A << (file))
#define RANK_SQUARES(rank) (BOARD_RANK_1 << 8 * (rank))

/* The origins that a character before the target square allows; none if it has no place there. */
static const bitboard origin_hints[256] = {
    ['a'] = FILE_SQUARES(0), ['b'] = FILE_SQUARES(1), ['c'] = FILE_SQUARES(2),
    ['d'] = FILE_SQUARES(3), ['e'] = FILE_SQUARES(4), ['f'] = FILE_SQUARES(5),
    ['g'] = FILE_SQUARES(6), ['h'] = FILE_SQUARES(7), ['1'] = RANK_SQUARES(0),
    ['2'] = RANK_SQUARES(1), ['3'] = RANK_SQUARES(2), ['4'] = RANK_SQUARES(3),
    ['5'] = RANK_SQUARES(4), ['6'] = RANK_SQUARES(5), ['7'] = RANK_SQUARES(6),
    ['8'] = RANK_SQUARES(7), ['x'] = ~(bitboard)0,
};

static const uint8_t leading_pieces[256] = {
    ['N'] = KNIGHT, ['B'] = BISHOP, ['R'] = ROOK, ['Q'] = QUEEN, ['K'] = KING,
};

/* Whether a move captures or is disambiguated cannot be predicted, so masks stand in for branches.
 */
ALWAYS_INLINE bitboard all_if(bool condition)
{
    return -(bitboard)condition;
}

/* "e4" or "dxe4". `prefix` counts the characters before the target square. */
ALWAYS_INLINE bitboard pawn_origin(const struct chess_position *pos, const unsigned char *text,
                                   size_t prefix, int to, const enum color us)
{
    const enum color them = color_other(us);
    const bitboard pawns = chess_pieces(pos, us, PAWN);
    const bitboard empty = ~chess_occupied(pos);
    const bitboard target = board_of(to) & ~board_rank(rank_for(us, 7));
    const bitboard behind = board_forward(target & empty, them);
    const bitboard pusher =
        behind | board_forward(behind & empty & board_rank(rank_for(us, 2)), them);
    const bitboard takers = chess_pawn_reach[them][to] & all_if(target & pos->by_color[them]);
    const bool capture = (prefix == 2) & (text[1] == 'x');
    return pawns & origin_hints[text[0]] &
           ((pusher & all_if(prefix == 0)) | (takers & all_if(capture)));
}

/* "Nf3", "Nxf3", "Ngf3" or "Ngxf3". */
ALWAYS_INLINE bitboard piece_origins(const struct chess_position *pos, const unsigned char *text,
                                     size_t prefix, int to, enum piece piece, const enum color us)
{
    bitboard origins = chess_reach[piece][to] & chess_pieces(pos, us, piece) &
                       (origin_hints[text[1]] | all_if(prefix == 1)) &
                       all_if(!board_has(pos->by_color[us], to));
    if (UNLIKELY(prefix == 3))
        origins &= all_if(text[1] != 'x' && text[2] == 'x');
    return chess_unblocked(origins, to, chess_occupied(pos));
}

ALWAYS_INLINE chess_move play_if_legal(struct chess_position *pos, bitboard origin, int to,
                                       enum piece piece, const enum color us)
{
    if (UNLIKELY(!origin || board_has_several(origin)))
        return CHESS_NO_MOVE;
    const bitboard moved = origin | board_of(to);
    const int king = board_first(chess_pieces(pos, us, KING) ^ (moved & all_if(piece == KING)));
    const bitboard enemies = pos->by_color[color_other(us)] & ~moved;
    if (UNLIKELY(chess_is_hit(pos, king, enemies, enemies | (pos->by_color[us] ^ moved),
                              color_other(us))))
        return CHESS_NO_MOVE;
    chess_play_plain(pos, board_first(origin), to, piece, us);
    return move_make(board_first(origin), to, piece, MOVE_PLAIN);
}

/* Chess960 is left to the thorough reader. */
ALWAYS_INLINE chess_move read_castling(struct chess_position *pos, struct text text,
                                       const enum color us)
{
    const int king = square_at(FILE_E, rank_for(us, 0));
    const bool short_side = text_is(text, "O-O");
    const int rook = short_side ? king + 3 : king - 4;
    const bitboard occupied = chess_occupied(pos);
    if (!(short_side || text_is(text, "O-O-O")) || pos->chess960 ||
        !board_has(pos->castling, rook) || (chess_between[king][rook] & occupied))
        return CHESS_NO_MOVE;
    for (int steps = 0; steps <= 2; steps++)
        if (chess_is_hit(pos, short_side ? king + steps : king - steps,
                         pos->by_color[color_other(us)], occupied, color_other(us)))
            return CHESS_NO_MOVE;
    const chess_move move = move_make(king, rook, KING, MOVE_CASTLING);
    chess_play(pos, move);
    return move;
}

static NEVER_INLINE chess_move read_either_castling(struct chess_position *pos, struct text text)
{
    return pos->turn == WHITE ? read_castling(pos, text, WHITE) : read_castling(pos, text, BLACK);
}

ALWAYS_INLINE chess_move read_for(struct chess_position *pos, struct text text, const enum color us)
{
    if (UNLIKELY(text.size < 2))
        return CHESS_NO_MOVE;
    text.size -= text.data[text.size - 1] == '+';
    const size_t prefix = text.size - 2;
    if (UNLIKELY(prefix > 3))
        return CHESS_NO_MOVE;
    const int to = square_parse(text.data + prefix);
    if (UNLIKELY(to == NO_SQUARE))
        return read_either_castling(pos, text);
    const unsigned char *bytes = (const unsigned char *)text.data;
    if (bytes[0] >= 'a' && bytes[0] <= 'h')
        return play_if_legal(pos, pawn_origin(pos, bytes, prefix, to, us), to, PAWN, us);
    const enum piece piece = leading_pieces[bytes[0]];
    if (UNLIKELY(piece == PAWN))
        return CHESS_NO_MOVE;
    return play_if_legal(pos, piece_origins(pos, bytes, prefix, to, piece, us), to, piece, us);
}

int CPU_TWIN(chess_read_and_play)(struct chess_position *pos, const struct text *words, int count,
                                  game_move *moves)
{
    for (int i = 0; i < count; i++) {
        const chess_move move =
            pos->turn == WHITE ? read_for(pos, words[i], WHITE) : read_for(pos, words[i], BLACK);
        if (UNLIKELY(move == CHESS_NO_MOVE))
            return i;
        moves[i] = move;
    }
    return count;
}
