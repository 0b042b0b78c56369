#include "explore/key.h"

_Static_assert(KNIGHT == 1 && QUEEN == 4, "a move's code holds its promotion");

struct graph_key graph_key_of(const struct chess_position *pos)
{
    const bitboard *by = pos->by_piece;
    const bitboard black_to_move = pos->turn == BLACK ? chess_pieces(pos, BLACK, KING) : 0;
    const bitboard en_passant = pos->en_passant == NO_SQUARE ? 0 : board_of(pos->en_passant);
    return (struct graph_key){ {
        by[PAWN] | by[BISHOP] | by[QUEEN] | pos->castling | black_to_move,
        by[KNIGHT] | by[BISHOP] | by[KING] | pos->castling,
        by[ROOK] | by[QUEEN] | by[KING],
        (pos->by_color[BLACK] & ~pos->castling) | en_passant,
    } };
}

void graph_key_position(const struct graph_key *key, struct chess_position *pos)
{
    const bitboard ones = key->planes[0];
    const bitboard twos = key->planes[1];
    const bitboard fours = key->planes[2];
    const bitboard eights = key->planes[3];
    const bitboard occupied = graph_key_occupied(key);
    const bitboard castling = ones & twos & fours & ~eights;
    const bitboard black = (eights & occupied) | (castling & BOARD_RANK_8);
    const bitboard en_passant = eights & ~occupied;
    *pos = (struct chess_position){
        .by_piece = { [PAWN] = ones & ~twos & ~fours,
                      [KNIGHT] = ~ones & twos & ~fours,
                      [BISHOP] = ones & twos & ~fours,
                      [ROOK] = (~ones & ~twos & fours) | castling,
                      [QUEEN] = ones & ~twos & fours,
                      [KING] = twos & fours & ~castling },
        .by_color = { occupied & ~black, black },
        .castling = castling,
        .move_number = 1,
        .turn = ones & twos & fours & eights ? BLACK : WHITE,
        .en_passant = en_passant ? (uint8_t)board_first(en_passant) : NO_SQUARE,
    };
}
