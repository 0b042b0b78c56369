/* The file of settings, with its themes. */
#include "fuzz.h"
#include "render/theme.h"

static void try_themes(const struct settings *settings)
{
    const char *name = NULL;
    struct render_theme theme;
    struct error err;
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *item = &settings->items[i];
        if (item->path.depth < 2 || strcmp(item->path.keys[0], "themes") != 0)
            continue;
        if (!fuzz_accepted(render_theme_check(item->path, item->value, &err), &err))
            return;
        name = item->path.keys[1];
    }
    if (name && fuzz_accepted(render_theme_load(&theme, name, settings, &err), &err))
        fuzz_accepted(render_palette_check(&theme.dark, &err), &err);
}

/* A change that is made reads back, and leaves every other value alone. */
static void try_change(const struct settings *before, struct text source, struct setting_path path,
                       const char *value)
{
    struct buffer *out = fuzz_buffer();
    struct settings after = { 0 };
    struct error err;
    if (!fuzz_accepted(settings_change(out, source, path, value, &err), &err))
        return;
    REQUIRE_OK(settings_parse(&after, buffer_text(out), &err), err);
    const struct setting *changed = settings_find(&after, path);
    REQUIRE(changed && changed->value && strcmp(changed->value, value) == 0);
    for (size_t i = 0; i < before->count; i++) {
        const struct setting *old = &before->items[i];
        const struct setting *new = settings_find(&after, old->path);
        REQUIRE(new);
        REQUIRE(new == changed || !old->value || !old->value[0] ||
                (new->value &&strcmp(new->value, old->value) == 0));
    }
    settings_release(&after);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    const struct text source = fuzz_repaired(input);
    struct settings settings = { 0 };
    struct error err;
    if (fuzz_accepted(settings_parse(&settings, source, &err), &err)) {
        const char *last = settings.count > 0 ? settings.items[settings.count - 1].value : NULL;
        try_themes(&settings);
        try_change(&settings, source,
                   (struct setting_path){ dial % 2 ? 2 : 1, { "play", "theme" } },
                   last ? last : "slate");
    }
    settings_release(&settings);
}
