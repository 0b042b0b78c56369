#include "screen/attire.h"

#include <stdio.h>

#include "cli/config.h"
#include "cli/theme.h"

/* Some terminals say "15;0" here, the second being the number of the background's colour. */
static bool seems_dark(void)
{
    const char *colors = getenv("COLORFGBG");
    return !colors || !(text_ends(text_of(colors), ";15") || text_ends(text_of(colors), ";7"));
}

bool attire_load(struct attire *attire, const struct cli_args *args, bool usually_plain)
{
    const char *name = cli_string(args, &cli_theme_options[OPTION_THEME]);
    const int style = cli_choice(args, &cli_screen_settings[OPTION_BOARD_STYLE], BOARD_USUAL);
    snprintf(attire->theme_name, sizeof attire->theme_name, "%s", name ? name : RENDER_USUAL_THEME);
    attire->mode = cli_theme_mode(args);
    attire->dark_terminal = seems_dark();
    attire->checkered = style == BOARD_USUAL ? !usually_plain : style == BOARD_CHECKERED;
    return cli_load_theme(&attire->theme, args);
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
    return STATUS_OK;
}

void attire_note_background(struct attire *attire, struct rgb color)
{
    attire->dark_terminal = rgb_ink_on(color).red > 0;
}

const struct render_palette *attire_palette(const struct attire *attire)
{
    const bool dark =
        attire->mode == RENDER_AUTO ? attire->dark_terminal : attire->mode == RENDER_DARK;
    return dark ? &attire->theme.dark : &attire->theme.light;
}

struct pen attire_highlight(const struct attire *attire)
{
    struct pen pen = attire_pen(attire, PAINT_BACKGROUND, PAINT_ACCENT);
    pen.bold = pen.marked = true;
    return pen;
}
