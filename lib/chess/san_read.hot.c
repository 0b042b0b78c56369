/*
 * The quick reader of plain SAN, which sets the speed of reading PGN. A move is resolved backwards
 * from its target square, with no move list. Which piece moves and whether it captures cannot be
 * predicted, so tables and masks stand in for those branches.
 */
#include "chess/notation.h"

#include "chess/moves.h"
#include "chess/play.h"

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

ALWAYS_INLINE bitboard all_if(bool condition)
{
    return -(bitboard)condition;
}

/* The origins allowed by the `count` characters, at most three, that precede the target. */
ALWAYS_INLINE bitboard hinted_origins(const unsigned char *text, size_t count, enum piece piece)
{
    /* Without a prefix this reads the file of the target, which is a pushed pawn's own. */
    const bitboard first = origin_hints[text[0]] | all_if(piece != PAWN);
    const bitboard second = origin_hints[text[1]] | all_if(count < 2);
    const bitboard third = origin_hints[text[count > 2 ? 2 : 0]] | all_if(count < 3);
    return first & second & third;
}

ALWAYS_INLINE bitboard pawn_origins(const struct chess_position *pos, int to, bool capture,
                                    const enum color us)
{
    const enum color them = color_other(us);
    const bitboard target = board_of(to) & ~(BOARD_RANK_1 | BOARD_RANK_8);
    const bitboard behind = board_forward(target & ~chess_occupied(pos), them);
    const bitboard far_behind = board_forward(behind & board_rank(rank_for(us, 2)), them);
    const bitboard victim = target & pos->by_color[them];
    return ((behind | far_behind) & all_if(!capture)) |
           ((board_forward_west(victim, them) | board_forward_east(victim, them)) &
            all_if(capture));
}

static chess_move read_castling(struct chess_position *pos, struct text text)
{
    const enum color us = pos->turn;
    const int king = chess_king(pos, us);
    const bitboard rooks = pos->castling & pos->by_color[us];
    const bitboard long_side = board_of(king) - 1;
    const bitboard rook = rooks & (text_is(text, "O-O")     ? ~long_side
                                   : text_is(text, "O-O-O") ? long_side
                                                            : 0);
    if (!rook ||
        !chess_can_castle(pos, board_first(rook),
                          chess_attacked_by(pos, color_other(us), chess_occupied(pos)), us))
        return CHESS_NO_MOVE;
    const chess_move move = move_make(king, board_first(rook), KING, MOVE_CASTLING);
    chess_play(pos, move);
    return move;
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
        return read_castling(pos, text);

    const unsigned char *bytes = (const unsigned char *)text.data;
    const enum piece piece = leading_pieces[bytes[0]];
    /* A pawn's move is "e4" or "dxe4"; other shapes are left to the thorough reader. */
    const bool pawn_capture = (prefix == 2) & (bytes[1] == 'x') & ((unsigned)(bytes[0] - 'a') < 8);
    const bitboard pawns = pawn_origins(pos, to, pawn_capture, us) &
                           all_if((piece == PAWN) & (pawn_capture | (prefix == 0)));
    const bitboard origins = (chess_reach[piece][to] | pawns) &
                             chess_sight(to, chess_occupied(pos)) & chess_pieces(pos, us, piece) &
                             hinted_origins(bytes, prefix, piece) &
                             all_if(!board_has(pos->by_color[us], to));
    if (UNLIKELY(!origins || board_has_several(origins)))
        return CHESS_NO_MOVE;
    const int from = board_first(origins);
    if (UNLIKELY(!chess_is_safe_after(pos, from, to, board_of(to), us)))
        return CHESS_NO_MOVE;
    chess_play_plain(pos, from, to, piece, us);
    return move_make(from, to, piece, MOVE_PLAIN);
}

chess_move CPU_TWIN(chess_read_and_play)(struct chess_position *pos, struct text text)
{
    return pos->turn == WHITE ? read_for(pos, text, WHITE) : read_for(pos, text, BLACK);
}
