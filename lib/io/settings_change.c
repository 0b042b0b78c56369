/* Changes one value in the text of a settings file, since writing it anew would lose comments. */
#include "io/settings.h"

#include "io/json.h"

void settings_add_scalar(struct buffer *out, const char *text)
{
    const struct text scalar = text_of(text);
    bool plain = scalar.size > 0 && text_trim(scalar).size == scalar.size && text[0] != '-';
    for (size_t i = 0; i < scalar.size; i++)
        plain &= char_is_letter(text[i]) || char_is_digit(text[i]) || char_is_in(text[i], " ./_+-");
    if (plain && !settings_spells_null(scalar))
        buffer_add(out, text);
    else
        json_add_string(out, scalar); /* every JSON string is a YAML string */
}

static int column_of(struct text source, size_t offset)
{
    size_t start = offset;
    while (start > 0 && !char_is_line_end(source.data[start - 1]))
        start--;
    return (int)(offset - start);
}

/* The lines for the keys of `path` from `first` on, the first of them at `column`. */
static void add_lines(struct buffer *out, struct setting_path path, int first, int column,
                      const char *value)
{
    if (out->size > 0 && !char_is_line_end(out->data[out->size - 1]))
        buffer_add_char(out, '\n');
    for (int i = first; i < path.depth; i++) {
        buffer_add_repeated(out, " ", column + 2 * (i - first));
        settings_add_scalar(out, path.keys[i]);
        buffer_add(out, i + 1 < path.depth ? ":\n" : ": ");
    }
    settings_add_scalar(out, value);
    buffer_add_char(out, '\n');
}

static void replace_value(struct buffer *out, struct text source, const struct setting *old,
                          const char *value)
{
    buffer_add_bytes(out, source.data, old->key_end);
    buffer_add(out, ": ");
    settings_add_scalar(out, value);
    /* A block scalar's extent includes its last line end. */
    size_t end = old->value_end;
    while (end > old->value_start && char_is_blank(source.data[end - 1]))
        end--;
    buffer_add_text(out, text_after(source, end));
}

/* Puts the new lines first under the deepest of their keys that exists, else at the very end. */
static void insert_value(struct buffer *out, struct text source, const struct settings *settings,
                         struct setting_path path, const char *value)
{
    struct setting_path upper = path;
    const struct setting *parent = NULL;
    while (!parent && --upper.depth > 0)
        parent = settings_find(settings, upper);
    struct text rest = text_after(source, parent ? parent->key_end : source.size);
    text_take_line(&rest);
    int column = parent ? column_of(source, parent->key_start) + 2 : 0;
    const struct setting *sibling = parent ? parent + 1 : settings->items;
    if (settings->count > 0 && sibling < settings->items + settings->count &&
        sibling->path.depth == upper.depth + 1)
        column = column_of(source, sibling->key_start);
    buffer_add_text(out, text_between(source.data, rest.data));
    add_lines(out, path, upper.depth, column, value);
    buffer_add_text(out, rest);
}

static bool has_value(const struct setting *setting, const char *value)
{
    return setting && setting->value && strcmp(setting->value, value) == 0;
}

/* Guards against layouts, such as keys in braces, that the edits above do not understand. */
static bool is_only_change(const struct settings *before, struct text changed,
                           struct setting_path path, const char *value)
{
    struct settings after = { 0 };
    struct error ignored;
    const bool parsed = settings_parse(&after, changed, &ignored) == STATUS_OK;
    const struct setting *setting = parsed ? settings_find(&after, path) : NULL;
    bool alone = has_value(setting, value);
    for (size_t i = 0; alone && i < before->count; i++) {
        const struct setting *old = &before->items[i];
        const struct setting *kept = settings_find(&after, old->path);
        /* A key that was empty may have become the new one's parent. */
        alone = kept &&
                (kept == setting || !old->value || !old->value[0] || has_value(kept, old->value));
    }
    settings_release(&after);
    return alone;
}

enum status settings_change(struct buffer *out, struct text source, struct setting_path path,
                            const char *value, struct error *err)
{
    struct settings settings = { 0 };
    enum status status = settings_parse(&settings, source, err);
    const size_t start = out->size;
    if (status == STATUS_OK) {
        const struct setting *old = settings_find(&settings, path);
        if (old && old->value)
            replace_value(out, source, old, value);
        else
            insert_value(out, source, &settings, path, value);
        if (!is_only_change(&settings, text_after(buffer_text(out), start), path, value))
            status = error_set(err, STATUS_INVALID,
                               "its layout is too unusual to change safely; edit it by hand");
    }
    settings_release(&settings);
    return status;
}
