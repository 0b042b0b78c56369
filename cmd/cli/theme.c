#include "cli/theme.h"

#include "cli/report.h"

enum render_mode cli_theme_mode(const struct cli_args *args)
{
    return (enum render_mode)cli_choice(args, &cli_theme_options[OPTION_THEME_MODE], RENDER_AUTO);
}

bool cli_is_checkered(const struct cli_args *args, bool usually_plain)
{
    const int style = cli_choice(args, &cli_board_settings[OPTION_BOARD_STYLE], BOARD_USUAL);
    return style == BOARD_USUAL ? !usually_plain : style == BOARD_CHECKERED;
}

bool cli_load_theme(struct render_theme *theme, const struct cli_args *args)
{
    const char *name = cli_string(args, &cli_theme_options[OPTION_THEME]);
    struct error err;
    if (!name)
        name = RENDER_USUAL_THEME;
    if (render_theme_load(theme, name, &args->settings, &err) != STATUS_OK) {
        if (err.line == 0 && cli_origin(args, &cli_theme_options[OPTION_THEME]) == FROM_FILE)
            err.line =
                settings_find(&args->settings, (struct setting_path){ 1, { "theme" } })->line;
        if (err.line > 0)
            error_in_file(&err, args->settings_path.data);
        cli_fail(args, "%s", err.text);
        return false;
    }
    const enum render_mode chosen = cli_theme_mode(args);
    for (enum render_mode mode = RENDER_LIGHT; mode <= RENDER_DARK; mode++)
        if ((chosen == RENDER_AUTO || chosen == mode) &&
            render_palette_check(render_palette_of(theme, mode), &err) != STATUS_OK)
            cli_note(args, "warning: theme '%s', %s: %s", name, render_mode_names[mode], err.text);
    return true;
}
