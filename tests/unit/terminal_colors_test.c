/* The built-in themes as a terminal shows them, where pieces have no outline. */
#include "check.h"
#include "render/theme.h"

static struct rgb as_shown(struct rgb color, bool in_256)
{
    return in_256 ? rgb_of_256(rgb_nearest_of_256(color)) : color;
}

static void check_palette(const struct render_palette *palette, bool in_256)
{
    const struct rgb squares[2] = { as_shown(render_bare_square(palette, false, in_256), in_256),
                                    as_shown(render_bare_square(palette, true, in_256), in_256) };
    CHECK(rgb_contrast(squares[0], squares[1]) >= 1.25);
    for (int dark = 0; dark < 2; dark++)
        for (int black = 0; black < 2; black++)
            CHECK(rgb_contrast(render_bare_piece(black), squares[dark]) >= (in_256 ? 2.3 : 2.7));
    CHECK(rgb_contrast(as_shown(palette->paints[PAINT_TEXT], in_256),
                       as_shown(palette->paints[PAINT_PANEL], in_256)) >= 4.5);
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
