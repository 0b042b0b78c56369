#include "render/tones.h"

#include <math.h>

/* A tone is the contrast with white. Between white and black there is 21 to share out. */
static double tone_of(struct rgb color)
{
    return rgb_contrast(color, render_bare_piece(false));
}

static struct rgb toned(struct rgb color, double tone)
{
    const bool darkens = tone_of(color) < tone;
    struct rgb result = color;
    for (int percent = 1; percent < 100 && (tone_of(result) < tone) == darkens; percent++)
        result = rgb_mix(color, render_bare_piece(darkens), percent);
    return result;
}

/* Where the colour lies on the colour wheel; the greys are at its hub. */
struct tinge {
    double x;
    double y;
};

static struct tinge tinge_of(struct rgb color)
{
    return (struct tinge){ color.red - (color.green + color.blue) / 2.0,
                           (color.green - color.blue) * sqrt(3) / 2 };
}

/* How far the hue turns, in radians. Any will do for a grey, but a grey is no match for a hue. */
static double turn_of(struct rgb from, struct rgb to)
{
    enum { GREYISH = 20 };
    const struct tinge a = tinge_of(from);
    const struct tinge b = tinge_of(to);
    if (hypot(a.x, a.y) < GREYISH)
        return 0;
    return hypot(b.x, b.y) < GREYISH ? 1
                                     : fabs(atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y));
}

/* Hue counts most: by plain distance wood would turn pink, and a green mark grey. */
static double unlikeness(struct rgb wanted, struct rgb other)
{
    enum { FOR_HUE = 70000 };
    const double turn = turn_of(wanted, other);
    return rgb_distance(wanted, other) + FOR_HUE * turn * turn;
}

static struct rgb legible_of_256(struct rgb ink, const struct render_palette *palette)
{
    struct rgb nearest = ink;
    double least = INFINITY;
    for (int number = 16; number < 256; number++) {
        const struct rgb other = rgb_of_256(number);
        const double cost = unlikeness(ink, other);
        if (cost < least &&
            rgb_contrast(other, palette->paints[PAINT_BACKGROUND]) >= RENDER_FOR_TEXT &&
            rgb_contrast(other, palette->paints[PAINT_PANEL]) >= RENDER_FOR_TEXT) {
            least = cost;
            nearest = other;
        }
    }
    return nearest;
}

static struct render_palette words_of_256(struct render_palette palette)
{
    for (int paint = PAINT_BACKGROUND; paint <= PAINT_BLUNDER; paint++)
        palette.paints[paint] = paint <= PAINT_TEXT
                                    ? rgb_of_256(rgb_nearest_of_256(palette.paints[paint]))
                                    : legible_of_256(palette.paints[paint], &palette);
    return palette;
}

/* A picture has no targets and no cursor, from which the last move would have to be told. */
static struct rgb paint_for(const struct render_palette *palette, enum render_paint paint)
{
    const struct rgb *paints = palette->paints;
    const bool clashes =
        paint == PAINT_LAST_MOVE && (turn_of(paints[paint], paints[PAINT_GREEN]) < 0.7 ||
                                     turn_of(paints[paint], paints[PAINT_BLUE]) < 0.7);
    return paints[clashes ? PAINT_YELLOW : paint];
}

static bool is_among(struct rgb color, const struct rgb *colors, int count)
{
    for (int i = 0; i < count; i++)
        if (rgb_distance(color, colors[i]) == 0)
            return true;
    return false;
}

/* Of about its tone, and none of those that have another meaning. */
static struct rgb nearest_of_256(struct rgb color, const struct rgb *taken, int taken_count)
{
    const double lightest = fmax(tone_of(color) * 0.86, 2.3);
    const double darkest = fmin(tone_of(color) * 1.35, 7);
    struct rgb nearest = color;
    double least = INFINITY;
    for (int number = 16; number < 256; number++) {
        const struct rgb other = rgb_of_256(number);
        const double cost = unlikeness(color, other);
        if (cost < least && tone_of(other) >= lightest && tone_of(other) <= darkest &&
            !is_among(other, taken, taken_count)) {
            least = cost;
            nearest = other;
        }
    }
    return nearest;
}

struct render_tones render_tones_of(const struct render_palette *palette, bool of_256)
{
    static const struct {
        enum render_paint paint;
        int percent;
        double tones[2];
    } recipes[TINTS] = {
        [TINT_NONE] = { PAINT_LAST_MOVE, 0, { 2.9, 4.9 } },
        [TINT_LAST] = { PAINT_LAST_MOVE, 65, { 2.6, 3.3 } },
        [TINT_CHECK] = { PAINT_CHECK, 85, { 4.2, 4.9 } },
        [TINT_HINT] = { PAINT_BLUE, 70, { 3.6, 4.4 } },
        [TINT_TARGET] = { PAINT_GREEN, 80, { 3.1, 4.4 } },
        [TINT_HELD] = { PAINT_GREEN, 100, { 4.9, 5.4 } },
        [TINT_CURSOR] = { PAINT_BLUE, 100, { 5.8, 5.8 } },
    };
    struct render_tones tones = { .palette = of_256 ? words_of_256(*palette) : *palette };
    struct rgb taken[2 * TINTS];
    for (int tint = 0; tint < TINTS; tint++) {
        for (int dark = 0; dark < 2; dark++) {
            const struct rgb square =
                palette->paints[dark ? PAINT_DARK_SQUARE : PAINT_LIGHT_SQUARE];
            const struct rgb color = toned(
                rgb_mix(square, paint_for(palette, recipes[tint].paint), recipes[tint].percent),
                recipes[tint].tones[dark]);
            taken[2 * tint + dark] = tones.squares[tint][dark] =
                of_256 ? nearest_of_256(color, taken, tint == TINT_NONE ? dark : 2 * tint) : color;
        }
    }
    return tones;
}
