#include "render/board.h"

const char *render_figurine(enum piece piece, enum color color)
{
    static const char *const figurines[COLORS][PIECES] = {
        { "♙", "♘", "♗", "♖", "♕", "♔" },
        { "♟", "♞", "♝", "♜", "♛", "♚" },
    };
    return figurines[color][piece];
}

void render_add_colors(struct buffer *out, int ground, int ink)
{
    buffer_printf(out, "\033[1;48;5;%d;38;5;%dm", ground, ink);
}

static void add_piece(struct buffer *out, const struct chess_position *pos, int square,
                      struct render_style style)
{
    const enum piece piece = chess_piece_at(pos, square);
    const enum color color = chess_color_at(pos, square);
    if (piece == NO_PIECE)
        buffer_add(out, style.color ? " " : style.unicode ? "·" : ".");
    else if (style.unicode) /* in colour the ink tells the sides apart, and solid shapes show it */
        buffer_add(out, render_figurine(piece, style.color ? BLACK : color));
    else
        buffer_add_char(out, piece_letter(piece, color));
}

static void add_square(struct buffer *out, const struct chess_position *pos, int square,
                       struct render_style style)
{
    if (style.color)
        render_add_colors(
            out, board_has(BOARD_DARK, square) ? RENDER_DARK_SQUARE : RENDER_LIGHT_SQUARE,
            chess_color_at(pos, square) == WHITE ? RENDER_WHITE_PIECE : RENDER_BLACK_PIECE);
    buffer_add_char(out, ' ');
    add_piece(out, pos, square, style);
    buffer_add(out, style.color ? " " : "");
}

void render_board(struct buffer *out, const struct chess_position *pos, struct render_style style)
{
    for (int row = 0; row < 8; row++) {
        const int rank = style.flipped ? row : 7 - row;
        buffer_printf(out, "%d ", rank + 1);
        for (int column = 0; column < 8; column++)
            add_square(out, pos, square_at(style.flipped ? 7 - column : column, rank), style);
        buffer_add(out, style.color ? "\033[0m\n" : "\n");
    }
    buffer_add(out, style.color ? " " : "  ");
    for (int column = 0; column < 8; column++)
        buffer_printf(out, "%s%c", style.color ? "  " : " ",
                      'a' + (style.flipped ? 7 - column : column));
    buffer_add_char(out, '\n');
}
