#include "render/theme.h"

#include "render/assets.h"

enum { MOST_RADIUS = 32 };

const char *const render_paint_names[PAINTS + 1] = {
    [PAINT_BACKGROUND] = "background",
    [PAINT_PANEL] = "panel",
    [PAINT_BORDER] = "border",
    [PAINT_TEXT] = "text",
    [PAINT_MUTED] = "muted",
    [PAINT_ACCENT] = "accent",
    [PAINT_GOOD] = "good",
    [PAINT_INACCURACY] = "inaccuracy",
    [PAINT_MISTAKE] = "mistake",
    [PAINT_BLUNDER] = "blunder",
    [PAINT_LIGHT_SQUARE] = "light-square",
    [PAINT_DARK_SQUARE] = "dark-square",
    [PAINT_WHITE_PIECE] = "white-piece",
    [PAINT_WHITE_OUTLINE] = "white-outline",
    [PAINT_BLACK_PIECE] = "black-piece",
    [PAINT_BLACK_OUTLINE] = "black-outline",
    [PAINT_BLACK_DETAIL] = "black-detail",
    [PAINT_LAST_MOVE] = "last-move",
    [PAINT_CHECK] = "check",
    [PAINT_GREEN] = "green",
    [PAINT_RED] = "red",
    [PAINT_YELLOW] = "yellow",
    [PAINT_BLUE] = "blue",
};
const char *const render_mode_names[] = { "auto", "light", "dark", NULL };
const char *const render_finish_names[] = { "flat", "glass", "glow", "hard", NULL };
static const char *const font_names[] = { "sans", "serif", "mono", NULL };

const char *render_font_family(enum render_font font)
{
    static const char *const families[] = {
        [FONT_SANS] = "system-ui, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif",
        [FONT_SERIF] = "Charter, 'Iowan Old Style', Georgia, serif",
        [FONT_MONO] = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
    };
    return families[font];
}

/* Sets `index` to the word's place in `list`. The error starts with `what`, and gives the list. */
static enum status choose(int *index, const char *word, const char *const *list, const char *what,
                          struct error *err)
{
    *index = text_place_in(text_of(word), list);
    if (*index >= 0)
        return STATUS_OK;
    *index = 0;
    error_set(err, STATUS_INVALID, "unknown %s '%.*s'; there are ", what,
              TEXT_SHOWN(text_of(word)));
    for (; *list; list++)
        error_append(err, "%s%s", *list, !list[1] ? "" : list[2] ? ", " : " and ");
    return STATUS_INVALID;
}

static enum status set_paint(struct render_palette *palette, const char *key, const char *value,
                             struct error *err)
{
    int paint;
    if (choose(&paint, key, render_paint_names, "colour", err) != STATUS_OK)
        return err->code;
    /* Without the quotes, YAML takes the colour for a comment. */
    if (!value || !rgb_parse(text_of(value), &palette->paints[paint]))
        return error_set(err, STATUS_INVALID, "'%s' takes a colour in quotes, such as \"#1a2b3c\"",
                         key);
    return STATUS_OK;
}

enum key { KEY_BASE, KEY_FONT, KEY_FINISH, KEY_RADIUS, KEY_LIGHT, KEY_DARK };
static const char *const keys[] = { "base", "font", "finish", "radius", "light", "dark", NULL };

static enum status set_manner(struct render_theme *theme, enum key key, const char *value,
                              struct error *err)
{
    int choice = 0;
    uint64_t radius = 0;
    enum status status = STATUS_OK;
    if (key == KEY_FONT) {
        status = choose(&choice, value, font_names, "font", err);
        theme->font = (enum render_font)choice;
    } else if (key == KEY_FINISH) {
        status = choose(&choice, value, render_finish_names, "finish", err);
        theme->finish = (enum render_finish)choice;
    } else if (key == KEY_RADIUS) {
        if (!text_to_uint(text_of(value), &radius) || radius > MOST_RADIUS)
            return error_set(err, STATUS_INVALID, "'radius' takes a whole number from 0 to %d",
                             MOST_RADIUS);
        theme->radius = (int)radius;
    }
    return status;
}

/* themes.NAME.KEY and themes.NAME.MODE.COLOUR */
static enum status set(struct render_theme *theme, struct setting_path path, const char *value,
                       struct error *err)
{
    int key = KEY_LIGHT;
    if (path.depth >= 3 && choose(&key, path.keys[2], keys, "key", err) != STATUS_OK)
        return err->code;
    if (key < KEY_LIGHT && (!value || path.depth > 3))
        return error_set(err, STATUS_INVALID, "'%s' takes a value, not keys", keys[key]);
    if (key < KEY_LIGHT)
        return set_manner(theme, (enum key)key, value, err);
    if (path.depth == 4)
        return set_paint(key == KEY_DARK ? &theme->dark : &theme->light, path.keys[3], value, err);
    if (value && value[0])
        return error_set(err, STATUS_INVALID, "'%s' holds keys, not a value",
                         path.keys[path.depth - 1]);
    return STATUS_OK;
}

enum status render_theme_check(struct setting_path path, const char *value, struct error *err)
{
    struct render_theme scratch;
    return set(&scratch, path, value, err);
}

static bool is_under_themes(const struct setting *item)
{
    return item->path.depth >= 2 && strcmp(item->path.keys[0], "themes") == 0;
}

static bool defines(const struct settings *settings, const char *name)
{
    return settings_find(settings, (struct setting_path){ 2, { "themes", name } }) != NULL;
}

static enum status apply(struct render_theme *theme, const struct settings *settings,
                         const char *name, struct error *err)
{
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *item = &settings->items[i];
        if (is_under_themes(item) && strcmp(item->path.keys[1], name) == 0 &&
            set(theme, item->path, item->value, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

/* Appends the names that `settings` defines and `except`, which may be null, does not. */
static void list_themes(struct error *err, const struct settings *settings,
                        const struct settings *except)
{
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *item = &settings->items[i];
        if (is_under_themes(item) && item->path.depth == 2 &&
            !(except && defines(except, item->path.keys[1])))
            error_append(err, "%s%s", text_ends(text_of(err->text), " ") ? "" : ", ",
                         item->path.keys[1]);
    }
}

static enum status load(struct render_theme *theme, const char *name, const struct settings *own,
                        const struct settings *builtin, struct error *err)
{
    if (!defines(builtin, name) && !defines(own, name)) {
        error_set(err, STATUS_INVALID, "unknown theme '%.*s'; there are ",
                  TEXT_SHOWN(text_of(name)));
        list_themes(err, builtin, NULL);
        list_themes(err, own, builtin);
        return STATUS_INVALID;
    }
    const struct setting *given =
        settings_find(own, (struct setting_path){ 3, { "themes", name, keys[KEY_BASE] } });
    const char *base = given && given->value && given->value[0] ? given->value
                       : defines(builtin, name)                 ? name
                                                                : RENDER_USUAL_THEME;
    if (!defines(builtin, base)) {
        error_set(err, STATUS_INVALID, "unknown base '%.*s'; there are ",
                  TEXT_SHOWN(text_of(base)));
        list_themes(err, builtin, NULL);
        err->line = given ? given->line : 0;
        return STATUS_INVALID;
    }
    *theme = (struct render_theme){ 0 };
    return apply(theme, builtin, base, err) == STATUS_OK ? apply(theme, own, name, err) : err->code;
}

enum status render_theme_load(struct render_theme *theme, const char *name,
                              const struct settings *settings, struct error *err)
{
    struct settings builtin = { 0 };
    enum status status = settings_parse(&builtin, asset_themes_yaml(), err);
    if (status == STATUS_OK)
        status = load(theme, name, settings, &builtin, err);
    settings_release(&builtin);
    return status;
}
