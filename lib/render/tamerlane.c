#include "render/tamerlane.h"

enum { CITADEL_SQUARE = 131, EMPTY_DOT = 240 };

static bool is_dark(int square, struct render_tamerlane_style style)
{
    return style.checkered && !tam_is_citadel(square) &&
           (tam_file(square) + tam_rank(square)) % 2 == 0;
}

static void add_colors(struct buffer *out, tam_piece piece, int square,
                       struct render_tamerlane_style style)
{
    const int ground = tam_is_citadel(square)   ? CITADEL_SQUARE
                       : is_dark(square, style) ? RENDER_DARK_SQUARE
                                                : RENDER_LIGHT_SQUARE;
    const int ink = !piece                            ? EMPTY_DOT
                    : tam_side_of(piece) == TAM_WHITE ? RENDER_WHITE_PIECE
                                                      : RENDER_BLACK_PIECE;
    render_add_colors(out, ground, ink);
}

/* A square is four columns: two for its token, and an edge on either side. */
static void add_square(struct buffer *out, const struct tam_position *pos, int square,
                       struct render_tamerlane_style style)
{
    const tam_piece piece = pos->squares[square];
    const bool citadel = tam_is_citadel(square);
    const bool marked = tam_has(style.marks, square);
    const bool shaded = is_dark(square, style) && !style.common.color;
    const char *fill = !shaded ? " " : style.common.unicode ? "░" : ":";
    const struct tam_word token = tam_token(piece);
    const bool wide = piece && token.text[1];
    if (style.common.color)
        add_colors(out, piece, square, style);
    buffer_add(out, citadel ? "[" : marked && piece && wide ? "(" : fill);
    buffer_add(out, wide ? "" : marked && piece && !citadel ? "(" : fill);
    buffer_add(out, piece                        ? token.text
                    : marked                     ? "*"
                    : citadel || style.checkered ? fill
                    : style.common.unicode       ? "·"
                                                 : ".");
    buffer_add(out, citadel ? "]" : marked && piece ? ")" : fill);
}

static void trim_line(struct buffer *out)
{
    while (out->size > 0 && out->data[out->size - 1] == ' ')
        out->size--;
}

void render_tamerlane(struct buffer *out, const struct tam_position *pos,
                      struct render_tamerlane_style style)
{
    const bool flipped = style.common.flipped;
    for (int row = 0; row < TAM_RANKS; row++) {
        const int rank = flipped ? row : TAM_RANKS - 1 - row;
        buffer_printf(out, "%2d ", rank + 1);
        for (int column = -1; column <= TAM_FILES; column++) {
            const int square = tam_square_if_any(flipped ? TAM_FILES - 1 - column : column, rank);
            if (square != TAM_NO_SQUARE)
                add_square(out, pos, square, style);
            else if (column < 0)
                buffer_add(out, "    ");
        }
        buffer_add(out, style.common.color ? "\033[0m" : "");
        trim_line(out);
        buffer_add_char(out, '\n');
    }
    buffer_add(out, "  ");
    for (int column = 0; column < TAM_FILES + 2; column++)
        buffer_printf(out, "   %c", "zabcdefghijkl"[flipped ? TAM_FILES + 1 - column : column]);
    buffer_add_char(out, '\n');
}

void render_tamerlane_legend(struct buffer *out)
{
    enum { COLUMNS = 4 };
    for (int i = 0; i < TAM_GIRAFFE; i++) {
        const struct tam_traits *traits = &tam_traits[TAM_KING + i];
        buffer_printf(out, "%s %-*s", traits->token, i % COLUMNS == 2 ? 20 : 13, traits->name);
        if (i % COLUMNS == COLUMNS - 1) {
            trim_line(out);
            buffer_add_char(out, '\n');
        }
    }
    buffer_add(out, "PR pawn of rooks, and so on; PK becomes a prince\n"
                    "PP pawn of pawns: P1 waiting, P2 on its second run, P3 on its third\n"
                    "[  ] citadel. White has the capitals.\n");
}
