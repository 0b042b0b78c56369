/* How the screen looks: the theme, its mode and the board's style, which are remembered. */
#ifndef TABIYA_SCREEN_ATTIRE_H
#define TABIYA_SCREEN_ATTIRE_H

#include "cli/options.h"
#include "render/tones.h"
#include "screen/canvas.h"

struct attire {
    struct render_theme theme;
    struct render_tones tones[2]; /* of its light and its dark side */
    enum canvas_colors colors;
    char theme_name[64];
    enum render_mode mode;
    bool dark_terminal;
    bool checkered;
};

/* Returns false after reporting a theme that cannot be used. */
MUST_USE bool attire_load(struct attire *attire, const struct cli_args *args, bool usually_plain);

/* For an empty `name`, the next of the built-in themes. */
MUST_USE enum status attire_set_theme(struct attire *attire, const struct cli_args *args,
                                      struct text name, struct error *err);

void attire_note_background(struct attire *attire, struct rgb color);

const struct render_tones *attire_tones(const struct attire *attire);

static inline const struct render_palette *attire_palette(const struct attire *attire)
{
    return &attire_tones(attire)->palette;
}

static inline struct pen attire_pen(const struct attire *attire, enum render_paint ink,
                                    enum render_paint ground)
{
    const struct render_palette *palette = attire_palette(attire);
    return (struct pen){ .ink = palette->paints[ink], .ground = palette->paints[ground] };
}

/* For what is chosen or current. */
struct pen attire_highlight(const struct attire *attire);

#endif
