/* Whether a palette can be read. */
#include "render/theme.h"

/* WCAG's least ratio for graphics, and ours for a fill that has no outline. */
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
        good = holds(palette, ink, PAINT_BACKGROUND, RENDER_FOR_TEXT, err) &&
               holds(palette, ink, PAINT_PANEL, RENDER_FOR_TEXT, err);
    for (enum render_paint square = PAINT_LIGHT_SQUARE; good && square <= PAINT_DARK_SQUARE;
         square++)
        good = piece_shows(palette, PAINT_WHITE_PIECE, PAINT_WHITE_OUTLINE, square, err) &&
               piece_shows(palette, PAINT_BLACK_PIECE, PAINT_BLACK_OUTLINE, square, err);
    good = good && holds(palette, PAINT_WHITE_PIECE, PAINT_BLACK_PIECE, RENDER_FOR_TEXT, err) &&
           holds(palette, PAINT_WHITE_OUTLINE, PAINT_WHITE_PIECE, FOR_SHAPES, err) &&
           holds(palette, PAINT_BLACK_DETAIL, PAINT_BLACK_PIECE, FOR_SHAPES, err);
    return good ? STATUS_OK : STATUS_INVALID;
}
