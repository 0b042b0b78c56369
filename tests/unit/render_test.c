#include <math.h>

#include "check.h"
#include "render/assets.h"
#include "render/look_diagram.h"
#include "render/svg.h"

static struct rgb color_of(const char *name)
{
    struct rgb color;
    CHECK(rgb_parse(text_of(name), &color));
    return color;
}

static struct render_theme builtin(const char *name)
{
    struct render_theme theme;
    struct error err;
    CHECK_OK(render_theme_load(&theme, name, &(struct settings){ 0 }, &err), err);
    return theme;
}

/* #767676 is the lightest grey that meets AA on white. */
static void contrast_is_wcags(void)
{
    CHECK_INT(lround(100 * rgb_contrast(color_of("#000"), color_of("#FFF"))), 2100);
    CHECK_INT(lround(100 * rgb_contrast(color_of("#fff"), color_of("#767676"))), 454);
    CHECK_INT(lround(100 * rgb_contrast(color_of("777777"), color_of("#fff"))), 448);
    CHECK_INT(lround(100 * rgb_contrast(color_of("#00f"), color_of("#fff"))), 859);
    CHECK_STRING(rgb_name(rgb_ink_on(color_of("#00f"))).text, "#ffffff");
    CHECK_STRING(rgb_name(rgb_ink_on(color_of("#f00"))).text, "#000000");
}

static void every_builtin_theme_is_whole_and_readable(void)
{
    static struct settings themes;
    struct error err;
    int count = 0;
    CHECK_OK(settings_parse(&themes, asset_themes_yaml(), &err), err);
    for (size_t i = 0; i < themes.count; i++) {
        if (themes.items[i].path.depth != 2)
            continue;
        const char *name = themes.items[i].path.keys[1];
        const struct render_theme theme = builtin(name);
        for (enum render_mode mode = RENDER_LIGHT; mode <= RENDER_DARK; mode++, count++) {
            check_context("%s, %s", name, render_mode_names[mode]);
            CHECK_OK(render_palette_check(render_palette_of(&theme, mode), &err), err);
            for (int paint = 0; paint < PAINTS; paint++)
                CHECK(settings_find(
                    &themes, (struct setting_path){ 4,
                                                    { "themes", name, render_mode_names[mode],
                                                      render_paint_names[paint] } }));
        }
    }
    CHECK_INT(count, 8);
}

static void a_palette_that_cannot_be_read_is_caught(void)
{
    static const struct {
        enum render_paint paint;
        const char *color;
        const char *message;
    } cases[] = {
        { PAINT_MUTED, "#888", "muted on background" },
        { PAINT_PANEL, "#333", "text on panel" },
        { PAINT_LIGHT_SQUARE, "#eee", "white-piece on light-square" },
        { PAINT_DARK_SQUARE, "#555", "black-outline on dark-square" },
        { PAINT_BLACK_DETAIL, "#444", "black-detail on black-piece" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct render_palette palette = builtin("matte").light;
        struct error err;
        palette.paints[cases[i].paint] = color_of(cases[i].color);
        CHECK_INT(render_palette_check(&palette, &err), STATUS_INVALID);
        CHECK_CONTAINS(err.text, cases[i].message);
    }
}

static const char *picture_of(const struct diagram *diagram, bool flipped)
{
    static struct buffer out;
    const struct svg_style style = { builtin("matte"), .flipped = flipped, .coordinates = true };
    out.size = 0;
    svg_add_picture(&out, diagram, &style, text_of("<a> & \1"));
    return buffer_string(&out);
}

static void a_board_may_have_ten_ranks_and_citadels(void)
{
    const struct diagram_board board = {
        .files = 11,
        .ranks = 10,
        .annex_count = 2,
        .annexes = { { { -1, 8 }, { "z9" } }, { { 11, 1 }, { "l2" } } },
        .pieces = asset_chess_pieces_svg(),
    };
    struct diagram diagram = { &board, .man_count = 2,
                               .men = {
                                   { { -1, 8 }, .shape = "chess-king" },
                                   { { 10, 2 }, "chess-pawn", .small = true, .badge = '2' } } };
    struct error err;
    CHECK_OK(diagram_add_marks(&diagram, text_of("Ra10z9, k1-l2"), true, &err), err);
    const char *picture = picture_of(&diagram, false);
    CHECK_CONTAINS(picture, "viewBox=\"0 0 1388 1088\"");
    CHECK_CONTAINS(picture, "<title>&lt;a&gt; &amp; \xef\xbf\xbd</title>");
    CHECK_CONTAINS(picture, "#chess-king\" transform=\"translate(44 144)\"");
    CHECK_CONTAINS(picture, "#chess-pawn\" transform=\"translate(1144 744) translate(");
    CHECK_CONTAINS(picture, "translate(194 94) rotate(135.0)");
    CHECK_CONTAINS(picture, ">10</text>");
    CHECK_CONTAINS(picture_of(&diagram, true), "#chess-king\" transform=\"translate(1244 844)\"");
    CHECK_INT(diagram_add_marks(&diagram, text_of("l3"), false, &err), STATUS_INVALID);
}

static int checkers_number(struct diagram_square square)
{
    return (square.file + square.rank) % 2 ? 0 : (7 - square.rank) * 4 + square.file / 2 + 1;
}

static void a_board_may_have_numbered_squares(void)
{
    const struct diagram_board board = { 8, 8, .number = checkers_number,
                                         .pieces = asset_chess_pieces_svg() };
    struct diagram diagram = { .board = &board };
    struct error err;
    CHECK_OK(diagram_add_marks(&diagram, text_of("B11-15"), true, &err), err);
    CHECK(diagram_same_square(diagram.marks[0].from, (struct diagram_square){ 5, 5 }));
    CHECK(diagram_same_square(diagram.marks[0].to, (struct diagram_square){ 4, 4 }));
    CHECK_INT(diagram.marks[0].paint, PAINT_BLUE);
    CHECK_CONTAINS(picture_of(&diagram, false), ">32</text>");
    CHECK(!strstr(picture_of(&diagram, false), ">a</text>"));
    CHECK_INT(diagram_add_marks(&diagram, text_of("33"), false, &err), STATUS_INVALID);
}

static void a_colour_letter_is_told_from_a_file(void)
{
    const struct diagram_board board = chess_look()->board();
    struct diagram diagram = { .board = &board };
    struct error err;
    CHECK_INT(diagram_add_marks(&diagram, text_of("B1c3,e9e4,Bb1c3,g1f3"), true, &err),
              STATUS_INVALID);
    CHECK_CONTAINS(err.text, "'e9e4'");
    CHECK_INT(diagram.mark_count, 3);
    CHECK_INT(diagram.marks[0].paint, PAINT_GREEN);
    CHECK_INT(diagram.marks[1].paint, PAINT_BLUE);
    CHECK(diagram_same_square(diagram.marks[0].from, diagram.marks[1].from));
    CHECK_INT(diagram.marks[2].from.file, 6);
}

const struct test tests[] = {
    TEST(contrast_is_wcags),
    TEST(every_builtin_theme_is_whole_and_readable),
    TEST(a_palette_that_cannot_be_read_is_caught),
    TEST(a_board_may_have_ten_ranks_and_citadels),
    TEST(a_board_may_have_numbered_squares),
    TEST(a_colour_letter_is_told_from_a_file),
    { 0 },
};
