#include "chess/fen.h"

/* The placement, three short fields and two counters. */
enum { LONGEST_FEN = 72 + 11 + 22 };

static char *write_placement(const struct chess_position *pos, char *out)
{
    char letters[SQUARES];
    for (enum color color = WHITE; color <= BLACK; color++)
        for (enum piece piece = PAWN; piece <= KING; piece++)
            for (bitboard set = chess_pieces(pos, color, piece); set;)
                letters[board_pop(&set)] = piece_letter(piece, color);

    /* With the ranks reversed, square numbers rise in the order that FEN lists them. */
    const bitboard occupied = __builtin_bswap64(chess_occupied(pos));
    for (int row = 0; row < 8; row++) {
        int next = square_at(FILE_A, row);
        for (bitboard set = occupied & board_rank(row); set;) {
            const int place = board_pop(&set);
            *out = (char)('0' + place - next);
            out += place > next;
            *out++ = letters[place ^ 56];
            next = place + 1;
        }
        const int gap = square_at(FILE_A, row + 1) - next;
        *out = (char)('0' + gap);
        out += gap > 0;
        *out++ = row < 7 ? '/' : ' ';
    }
    return out;
}

static char *write_four_fields(const struct chess_position *pos, char *out)
{
    out = write_placement(pos, out);
    *out++ = pos->turn == WHITE ? 'w' : 'b';
    *out++ = ' ';
    out = chess_write_castling(pos, out);
    *out++ = ' ';
    if (pos->en_passant != NO_SQUARE)
        return square_write(out, pos->en_passant);
    *out++ = '-';
    return out;
}

void fen_add(struct buffer *out, const struct chess_position *pos)
{
    char *at = buffer_reserve(out, LONGEST_FEN);
    if (!at)
        return;
    at = write_four_fields(pos, at);
    *at++ = ' ';
    at = digits_write(at, fen_counter(pos->quiet_plies));
    *at++ = ' ';
    buffer_commit(out, digits_write(at, fen_counter(pos->move_number)));
}

void fen_add_epd(struct buffer *out, const struct chess_position *pos)
{
    char *at = buffer_reserve(out, LONGEST_FEN);
    if (at)
        buffer_commit(out, write_four_fields(pos, at));
}
