#include "screen/attire.h"

#include <stdio.h>

#include "cli/config.h"
#include "cli/terminal.h"
#include "cli/theme.h"

/* Some terminals say "15;0" here, the second being the number of the background's colour. */
static bool seems_dark(void)
{
    const char *colors = getenv("COLORFGBG");
    return !colors || !(text_ends(text_of(colors), ";15") || text_ends(text_of(colors), ";7"));
}

static enum canvas_colors colors_of(const struct cli_args *args)
{
    const char *depth = getenv("COLORTERM");
    if (terminal_forbids_color(args))
        return COLORS_NONE;
    return depth && (strcmp(depth, "truecolor") == 0 || strcmp(depth, "24bit") == 0) ? COLORS_TRUE
                                                                                     : COLORS_256;
}

static void set_tones(struct attire *attire)
{
    attire->tones[0] = render_tones_of(&attire->theme.light, attire->colors == COLORS_256);
    attire->tones[1] = render_tones_of(&attire->theme.dark, attire->colors == COLORS_256);
}

bool attire_load(struct attire *attire, const struct cli_args *args, bool usually_plain)
{
    const char *name = cli_string(args, &cli_theme_options[OPTION_THEME]);
    snprintf(attire->theme_name, sizeof attire->theme_name, "%s", name ? name : RENDER_USUAL_THEME);
    attire->mode = cli_theme_mode(args);
    attire->dark_terminal = seems_dark();
    attire->colors = colors_of(args);
    attire->checkered = cli_is_checkered(args, usually_plain);
    if (!cli_load_theme(&attire->theme, args))
        return false;
    set_tones(attire);
    return true;
}

enum status attire_set_theme(struct attire *attire, const struct cli_args *args, struct text name,
                             struct error *err)
{
    static const char *const builtins[] = { "matte", "aero", "neon", "brutal" };
    size_t next = 0;
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (strcmp(builtins[i], attire->theme_name) == 0)
            next = (i + 1) % COUNT_OF(builtins);
    struct attire changed = *attire;
    name = name.size > 0 ? name : text_of(builtins[next]);
    snprintf(changed.theme_name, sizeof changed.theme_name, "%.*s", TEXT_SHOWN(name));
    if (render_theme_load(&changed.theme, changed.theme_name, &args->settings, err) != STATUS_OK)
        return err->code;
    *attire = changed;
    set_tones(attire);
    return STATUS_OK;
}

void attire_note_background(struct attire *attire, struct rgb color)
{
    attire->dark_terminal = rgb_ink_on(color).red > 0;
}

const struct render_tones *attire_tones(const struct attire *attire)
{
    return &attire->tones[attire->mode == RENDER_AUTO ? attire->dark_terminal
                                                      : attire->mode == RENDER_DARK];
}

struct pen attire_highlight(const struct attire *attire)
{
    struct pen pen = attire_pen(attire, PAINT_BACKGROUND, PAINT_ACCENT);
    pen.bold = pen.marked = true;
    return pen;
}
