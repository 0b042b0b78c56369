/* The built-in themes as a terminal shows them, where pieces have no outline. */
#include "check.h"
#include "render/tones.h"

static struct rgb as_shown(struct rgb color, bool in_256)
{
    return in_256 ? rgb_of_256(rgb_nearest_of_256(color)) : color;
}

static void check_palette(const struct render_palette *palette, bool in_256)
{
    const struct render_tones tones = render_tones_of(palette, in_256);
    CHECK(rgb_contrast(tones.squares[TINT_NONE][0], tones.squares[TINT_NONE][1]) >= 1.25);
    for (int i = 0; i < 2 * TINTS; i++) {
        const struct rgb square = as_shown(tones.squares[i / 2][i % 2], in_256);
        for (int black = 0; black < 2; black++)
            CHECK(rgb_contrast(render_bare_piece(black), square) >= (in_256               ? 2.3
                                                                     : i / 2 == TINT_NONE ? 2.7
                                                                                          : 2.5));
        /* A mark looks like neither bare square. */
        for (int dark = 0; i / 2 != TINT_NONE && dark < 2; dark++)
            CHECK(rgb_distance(square, tones.squares[TINT_NONE][dark]) >= 2000);
    }
    for (int ink = PAINT_TEXT; ink <= PAINT_BLUNDER; ink++)
        for (int ground = PAINT_BACKGROUND; ground <= PAINT_PANEL; ground++)
            CHECK(rgb_contrast(as_shown(tones.palette.paints[ink], in_256),
                               as_shown(tones.palette.paints[ground], in_256)) >= 4.5);
}

static void pieces_show_on_both_squares_in_every_theme(void)
{
    static const char *const names[] = { "matte", "aero", "neon", "brutal" };
    for (size_t i = 0; i < 4 * COUNT_OF(names); i++) {
        struct render_theme theme;
        struct error err;
        check_context("%s, %s, %s", names[i / 4], i & 1 ? "dark" : "light",
                      i & 2 ? "256 colours" : "true colour");
        CHECK_OK(render_theme_load(&theme, names[i / 4], &(struct settings){ 0 }, &err), err);
        check_palette(i & 1 ? &theme.dark : &theme.light, i & 2);
    }
}

const struct test tests[] = {
    TEST(pieces_show_on_both_squares_in_every_theme),
    { 0 },
};
