/* Themes: the colours and the manner of everything that is drawn. See tabiya-themes(5). */
#ifndef TABIYA_RENDER_THEME_H
#define TABIYA_RENDER_THEME_H

#include "io/settings.h"
#include "render/rgb.h"

#define RENDER_USUAL_THEME "matte"

/* WCAG AA's least contrast for text. */
#define RENDER_FOR_TEXT 4.5

enum render_paint {
    PAINT_BACKGROUND,
    PAINT_PANEL,
    PAINT_BORDER,
    /* These are for text, on the background and on a panel. */
    PAINT_TEXT,
    PAINT_MUTED,
    PAINT_ACCENT,
    PAINT_GOOD,
    PAINT_INACCURACY,
    PAINT_MISTAKE,
    PAINT_BLUNDER,
    /* The rest are for the board. */
    PAINT_LIGHT_SQUARE,
    PAINT_DARK_SQUARE,
    PAINT_WHITE_PIECE,
    PAINT_WHITE_OUTLINE,
    PAINT_BLACK_PIECE,
    PAINT_BLACK_OUTLINE,
    PAINT_BLACK_DETAIL,
    PAINT_LAST_MOVE,
    PAINT_CHECK,
    PAINT_GREEN,
    PAINT_RED,
    PAINT_YELLOW,
    PAINT_BLUE,
    PAINTS,
};

enum render_mode { RENDER_AUTO, RENDER_LIGHT, RENDER_DARK };
enum render_font { FONT_SANS, FONT_SERIF, FONT_MONO };
enum render_finish { FINISH_FLAT, FINISH_GLASS, FINISH_GLOW, FINISH_HARD };

/* As themes and options spell them, each ending in NULL. */
extern const char *const render_paint_names[];
extern const char *const render_mode_names[];
extern const char *const render_finish_names[];

struct render_palette {
    struct rgb paints[PAINTS];
};

struct render_theme {
    struct render_palette light;
    struct render_palette dark;
    enum render_font font;
    enum render_finish finish;
    int radius; /* of corners, in pixels */
};

/* Where nothing tells which mode is wanted, it is the light one. */
static inline const struct render_palette *render_palette_of(const struct render_theme *theme,
                                                             enum render_mode mode)
{
    return mode == RENDER_DARK ? &theme->dark : &theme->light;
}

/* The font as CSS and SVG name it, without double quotes. */
const char *render_font_family(enum render_font font);

/* Whether a key under `themes` exists and can take the value, which is NULL for one with keys. */
MUST_USE enum status render_theme_check(struct setting_path path, const char *value,
                                        struct error *err);

/* Finds a theme among the user's settings, or else the built-in ones. */
MUST_USE enum status render_theme_load(struct render_theme *theme, const char *name,
                                       const struct settings *settings, struct error *err);

/*
 * Whether text meets WCAG AA, and the pieces show on both squares and differ from each other. The
 * error names the first pair of colours that falls short.
 */
MUST_USE enum status render_palette_check(const struct render_palette *palette, struct error *err);

#endif
