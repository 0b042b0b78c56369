#include "chess/material.h"

#include <stdlib.h>

#include "chess/exchange.h"

int chess_material_points(const struct chess_position *pos, enum color color)
{
    int points = 0;
    for (enum piece piece = PAWN; piece <= QUEEN; piece++)
        points += chess_worth(piece) * board_count(chess_pieces(pos, color, piece));
    return points;
}

/* How far the men in a block of two by two squares are from home, and how entangled. */
static int block_mixedness(int white, int black, int rank)
{
    if (white == 0)
        return black == 0   ? 0
               : black == 1 ? 1 + rank
               : black == 2 ? (rank < 6 ? 8 - rank : 0)
                            : (rank < 7 ? 10 - rank : 0);
    if (white == 1)
        return black == 0 ? 9 - rank : black == 1 ? 5 + abs(4 - rank) : 9 + black - rank;
    if (white == 2)
        return black == 0 ? (rank > 2 ? rank : 0) : black == 1 ? 3 + rank : 7;
    return black == 1 ? 4 + rank : rank > 1 ? 2 + rank : 0;
}

static int mixedness(const struct chess_position *pos)
{
    int sum = 0;
    for (int rank = 0; rank < 7; rank++) {
        for (int file = 0; file < 7; file++) {
            const bitboard block = UINT64_C(0x0303) << square_at(file, rank);
            sum += block_mixedness(board_count(block & pos->by_color[WHITE]),
                                   board_count(block & pos->by_color[BLACK]), rank + 1);
        }
    }
    return sum;
}

enum chess_phase chess_phase_of(const struct chess_position *pos)
{
    const int pieces =
        board_count(chess_occupied(pos) & ~pos->by_piece[PAWN] & ~pos->by_piece[KING]);
    if (pieces <= 6)
        return CHESS_ENDGAME;
    const bool developed = board_count(pos->by_color[WHITE] & BOARD_RANK_1) < 4 ||
                           board_count(pos->by_color[BLACK] & BOARD_RANK_8) < 4;
    return pieces <= 10 || developed || mixedness(pos) > 150 ? CHESS_MIDDLEGAME : CHESS_OPENING;
}

const char *chess_phase_name(enum chess_phase phase)
{
    static const char *const names[] = { "opening", "middlegame", "endgame" };
    return names[phase];
}

/* Where the second side starts: at a separator, or else at the second king. */
static bool split_sides(struct text text, struct text sides[COLORS])
{
    size_t at = 0;
    while (at < text.size && !char_is_in(text.data[at], "vV-/:"))
        at++;
    const bool separated = at < text.size;
    for (at = separated ? at : 1;
         !separated && at < text.size && char_to_lower(text.data[at]) != 'k';)
        at++;
    if (at >= text.size)
        return false;
    sides[0] = (struct text){ text.data, at };
    sides[1] = text_after(text, at + separated);
    if (separated)
        text_take(&sides[1], "s");
    return true;
}

static bool parse_side(struct text text, int least[PIECES], int most[PIECES])
{
    while ((text = text_skip_blanks(text)).size > 0) {
        const enum piece piece = piece_from_letter(text.data[0]);
        if (piece == NO_PIECE || least[piece] == SQUARES)
            return false;
        text = text_after(text, 1);
        const bool any = text_take(&text, "*");
        const bool optional = any || text_take(&text, "?");
        least[piece] += !optional;
        most[piece] =
            any || text_take(&text, "+") || most[piece] >= SQUARES ? SQUARES : most[piece] + 1;
    }
    const bool one_king = most[KING] <= 1;
    least[KING] = most[KING] = 1;
    return one_king;
}

enum status chess_material_parse(struct chess_material *material, struct text text,
                                 struct error *err)
{
    *material = (struct chess_material){ 0 };
    struct text sides[COLORS];
    if (split_sides(text_trim(text), sides) &&
        parse_side(sides[0], material->least[0], material->most[0]) &&
        parse_side(sides[1], material->least[1], material->most[1]))
        return STATUS_OK;
    return error_set(err, STATUS_INVALID,
                     "material is two sides' letters, such as KRPvKR, not '%.*s'",
                     TEXT_SHOWN(text));
}

bool chess_material_fits(const struct chess_material *material, const struct chess_position *pos,
                         enum color first)
{
    for (int side = 0; side < COLORS; side++) {
        for (enum piece piece = PAWN; piece <= QUEEN; piece++) {
            const int count =
                board_count(chess_pieces(pos, side ? color_other(first) : first, piece));
            if (count < material->least[side][piece] || count > material->most[side][piece])
                return false;
        }
    }
    return true;
}
