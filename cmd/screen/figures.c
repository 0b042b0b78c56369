#include "screen/figures.h"

#include "base/utf8.h"
#include "render/tones.h"

enum { SIZES = 3, MOST_ROWS = 5 };

/* Figures side by side, each on a square of this size. */
struct sheet {
    int width;
    int height;
    const char *rows[MOST_ROWS];
};

/* clang-format off */
static const struct sheet chessmen[SIZES] = {
    { 11, 5, {
        "               ▗ ▖         ▄                   ▗   ▖        ▄     ",
        "    ▄█▄       ▄▛██▙      ▗█▛▐▖     ▐█▄█▄█▌   ▐▖▐▙ ▟▌▗▌     ▀█▀    ",
        "    ▀█▀      ██▀███▌     ▝█▄█▘      ▐███▌     ▜█████▛    ██▙█▟██  ",
        "    ▟█▙       ▗▟███▌      ▟█▙       ▟███▙      ▐███▌      ▜███▛   ",
        "   ▀▀▀▀▀     ▝▀▀▀▀▀▀    ▝▀▀▀▀▀▘    ▝▀▀▀▀▀▘    ▝▀▀▀▀▀▘    ▝▀▀▀▀▀▘  ",
    } },
    { 9, 4, {
        "            ▗▗▖       ▄      ▄ ▄ ▄   ▗ ▗ ▖ ▖    ▄█▄   ",
        "   ▗█▖    ▗▟█▟█▌    ▗█▚█▖    ▀███▀   ▝▙▟█▙▟▘  ▗▄▖█▗▄▖ ",
        "   ▗█▖    ▝▀▗███     ▜█▛      ███     ▝███▘   ▝▜███▛▘ ",
        "  ▝▀▀▀▘    ▝▀▀▀▀    ▀▀▀▀▀    ▀▀▀▀▀    ▀▀▀▀▀    ▀▀▀▀▀  ",
    } },
    { 7, 3, {
        "         ▗▄▄     ▄    ▗ ▄ ▖  ▖ ▄ ▗   ▄█▄  ",
        "  ▗█▖   ▟▙▜█▌   █▙█   ▝▜█▛▘  ▜▟█▙▛  ▄▄█▄▄ ",
        "  ▄█▄    ▄██▌  ▗▄█▄▖  ▗▟█▙▖  ▗███▖  ▐███▌ ",
    } },
};

static const struct sheet discs[SIZES] = {
    { 11, 5, {
        "    ▄▄▄         ▄     ",
        "  ▟█████▙   ▐▙▖▟█▙▗▟▌ ",
        " ▐███████▌   ███████  ",
        "  ▜█████▛    ▝▀▀▀▀▀▘  ",
        "    ▀▀▀      ▝▀▀▀▀▀▘  ",
    } },
    { 9, 4, {
        "   ▄▄▄       ▄    ",
        " ▗█████▖  ▐▙▟█▙▟▌ ",
        " ▝█████▘   ▀▀▀▀▀  ",
        "   ▀▀▀     ▀▀▀▀▀  ",
    } },
    { 7, 3, {
        "  ▄▄▄     ▄   ",
        " ▐███▌  ▜▟█▙▛ ",
        "  ▀▀▀   ▝▀▀▀▘ ",
    } },
};
/* clang-format on */

static const struct figure {
    const char *shape;
    const struct sheet *sheets;
    int place;
} figures[] = {
    { "chess-pawn", chessmen, 0 }, { "chess-knight", chessmen, 1 }, { "chess-bishop", chessmen, 2 },
    { "chess-rook", chessmen, 3 }, { "chess-queen", chessmen, 4 },  { "chess-king", chessmen, 5 },
    { "checkers-man", discs, 0 },  { "checkers-king", discs, 1 },
};

/* A full block is sent as a coloured space, which leaves no gaps in any font. */
static void stamp(struct canvas *canvas, struct rect square, const struct sheet *sheet, int place,
                  struct pen pen)
{
    const int left = figures_middle(square).x - sheet->width / 2;
    const int top = figures_middle(square).y - sheet->height / 2;
    for (int y = 0; y < sheet->height; y++) {
        struct text rest = text_of(sheet->rows[y]);
        for (int x = -place * sheet->width; x < sheet->width; x++) {
            uint32_t code;
            const struct text block = { rest.data, utf8_decode(rest, &code) };
            rest = text_after(rest, block.size);
            if (x >= 0 && text_is(block, "█"))
                canvas_fill(canvas, (struct rect){ left + x, top + y, 1, 1 },
                            (struct pen){ .ink = pen.ink, .ground = pen.ink });
            else if (x >= 0 && code != ' ')
                canvas_put(canvas, left + x, top + y, 1, block, pen);
        }
    }
}

static const struct sheet *largest(const struct sheet *sheets, int height)
{
    while (sheets->height > height)
        sheets++;
    return sheets;
}

/* A man without a figure has its letters on a disc, which needs a middle row, or on a tab. */
static void draw_counter(struct canvas *canvas, struct rect square, struct look_face face,
                         bool black, struct pen pen)
{
    const struct rect middle = figures_middle(square);
    const struct text token = text_of(face.token);
    const struct pen letters = { render_bare_piece(!black), pen.ink, .bold = true };
    const int height = ((square.height - 1) | 1) - 2 * face.small;
    if (height >= FIGURES_LEAST_HEIGHT)
        stamp(canvas, square, largest(discs, height), 0, pen);
    else if (token.size == 1)
        canvas_put(canvas, middle.x - 1, middle.y, 3, text_of("   "), letters);
    else
        canvas_put(canvas, middle.x - 1, middle.y, 4, text_of("▐  ▌"), pen);
    canvas_put(canvas, middle.x, middle.y, 2, token, letters);
}

void figures_draw(struct canvas *canvas, struct rect square, const struct game_look *look,
                  struct look_man man, struct rgb ground)
{
    const struct look_face face = look->face(man);
    const bool black = man.black;
    struct pen pen = { .ink = render_bare_piece(black), .ground = ground };
    const bool blocks = figures_can_show(canvas);
    for (size_t i = 0; blocks && square.height >= FIGURES_LEAST_HEIGHT && i < COUNT_OF(figures);
         i++) {
        if (strcmp(figures[i].shape, face.shape) == 0) {
            stamp(canvas, square, largest(figures[i].sheets, square.height), figures[i].place, pen);
            return;
        }
    }
    if (blocks && !face.solid && square.height > 1) {
        draw_counter(canvas, square, face, black, pen);
        return;
    }
    /* In light ink it is the filled figurines that look white. */
    man.black = man.black != canvas->light_ink;
    const char *glyph = blocks ? face.solid : canvas->unicode ? look->face(man).figurine : NULL;
    pen.bold = true;
    canvas_put(canvas, figures_middle(square).x, figures_middle(square).y, 2,
               text_of(glyph ? glyph : face.token), pen);
}
