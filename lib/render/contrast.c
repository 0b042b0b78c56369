/* Whether a palette can be read. */
#include "render/theme.h"

/* WCAG's least ratios for text and for graphics, and ours for a fill that has no outline. */
#define FOR_TEXT 4.5
#define FOR_SHAPES 3.0
#define FOR_FILLS 1.5

static double contrast(const struct render_palette *palette, enum render_paint a,
                       enum render_paint b)
{
    return rgb_contrast(palette->paints[a], palette->paints[b]);
}

static bool holds(const struct render_palette *palette, enum render_paint ink,
                  enum render_paint ground, double least, struct error *err)
{
    const double ratio = contrast(palette, ink, ground);
    if (ratio < least)
        error_set(err, STATUS_INVALID, "%s on %s has a contrast of %.2f, and needs %.1f",
                  render_paint_names[ink], render_paint_names[ground], ratio, least);
    return ratio >= least;
}

/* A terminal shows only the fill. In a picture either it or the outline must stand out well. */
static bool piece_shows(const struct render_palette *palette, enum render_paint fill,
                        enum render_paint outline, enum render_paint square, struct error *err)
{
    const bool by_fill = contrast(palette, fill, square) > contrast(palette, outline, square);
    return holds(palette, fill, square, FOR_FILLS, err) &&
           holds(palette, by_fill ? fill : outline, square, FOR_SHAPES, err);
}

enum status render_palette_check(const struct render_palette *palette, struct error *err)
{
    bool good = true;
    for (enum render_paint ink = PAINT_TEXT; good && ink <= PAINT_BLUNDER; ink++)
        good = holds(palette, ink, PAINT_BACKGROUND, FOR_TEXT, err) &&
               holds(palette, ink, PAINT_PANEL, FOR_TEXT, err);
    for (enum render_paint square = PAINT_LIGHT_SQUARE; good && square <= PAINT_DARK_SQUARE;
         square++)
        good = piece_shows(palette, PAINT_WHITE_PIECE, PAINT_WHITE_OUTLINE, square, err) &&
               piece_shows(palette, PAINT_BLACK_PIECE, PAINT_BLACK_OUTLINE, square, err);
    good = good && holds(palette, PAINT_WHITE_PIECE, PAINT_BLACK_PIECE, FOR_TEXT, err) &&
           holds(palette, PAINT_WHITE_OUTLINE, PAINT_WHITE_PIECE, FOR_SHAPES, err) &&
           holds(palette, PAINT_BLACK_DETAIL, PAINT_BLACK_PIECE, FOR_SHAPES, err);
    return good ? STATUS_OK : STATUS_INVALID;
}

/* The nearest of all could be of another tone, or even the same for both squares. */
static struct rgb nearest_of_its_tone(struct rgb color, double contrast)
{
    struct rgb nearest = color;
    int least = INT32_MAX;
    for (int number = 16; number < 256; number++) {
        const struct rgb other = rgb_of_256(number);
        const double ratio = rgb_contrast(other, render_bare_piece(false)) / contrast;
        if (ratio > 0.86 && ratio < 1.16 && rgb_distance(other, color) < least) {
            least = rgb_distance(other, color);
            nearest = other;
        }
    }
    return nearest;
}

struct rgb render_bare_square(const struct render_palette *palette, bool dark, bool of_256)
{
    /* Between white and black there is a contrast of 21 to share out. */
    const double wanted = dark ? 4.9 : 2.9;
    const struct rgb white = render_bare_piece(false);
    const struct rgb color = palette->paints[dark ? PAINT_DARK_SQUARE : PAINT_LIGHT_SQUARE];
    const bool darkens = rgb_contrast(color, white) < wanted;
    struct rgb toned = color;
    for (int percent = 2; percent < 100 && (rgb_contrast(toned, white) < wanted) == darkens;
         percent += 2)
        toned = rgb_mix(color, render_bare_piece(darkens), percent);
    return of_256 ? nearest_of_its_tone(toned, wanted) : toned;
}
