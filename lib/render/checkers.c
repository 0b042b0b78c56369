#include "render/checkers.h"

enum { LIGHT = -1 };

static int square_at_place(int row, int column, bool flipped)
{
    const int square = row * 4 + column / 2;
    return (row + column) % 2 == 0 ? LIGHT : flipped ? CHECKERS_SQUARES - 1 - square : square;
}

static const char *symbol_of(const struct checkers_board *board, checkers_squares square,
                             struct render_style style)
{
    static const char *const letters[2][2] = { { "b", "B" }, { "w", "W" } };
    static const char *const shapes[2][2] = { { "●", "♚" }, { "○", "♔" } };
    if (square == 0 || (checkers_empty(board) & square))
        return square == 0 || style.color ? " " : style.unicode ? "·" : ".";
    const bool white = checkers_pieces(board, CHECKERS_WHITE) & square;
    const bool king = board->kings & square;
    /* In colour the ink tells the sides apart, and solid shapes show it. */
    return style.unicode ? shapes[white && !style.color][king] : letters[white][king];
}

static void add_row(struct buffer *out, const struct checkers_board *board, int row,
                    struct render_style style)
{
    for (int column = 0; column < 8; column++) {
        const int square = square_at_place(row, column, style.flipped);
        const checkers_squares bit = square == LIGHT ? 0 : checkers_bit(square);
        if (style.color)
            render_add_colors(out, bit ? RENDER_DARK_SQUARE : RENDER_LIGHT_SQUARE,
                              checkers_pieces(board, CHECKERS_WHITE) & bit ? RENDER_WHITE_PIECE
                                                                           : RENDER_BLACK_PIECE);
        buffer_printf(out, " %s%s", symbol_of(board, bit, style), style.color ? " " : "");
    }
    buffer_add(out, style.color ? "\033[0m" : "");
}

void render_checkers(struct buffer *out, const struct checkers_board *board,
                     struct render_style style)
{
    for (int row = 0; row < 8; row++) {
        const int first_dark = row % 2 == 0;
        add_row(out, board, row, style);
        buffer_add(out, first_dark ? "    " : "  ");
        for (int column = first_dark; column < 8; column += 2)
            buffer_printf(out, "%4d", square_at_place(row, column, style.flipped) + 1);
        buffer_add_char(out, '\n');
    }
}
