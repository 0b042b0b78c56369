/* A YAML file of nested keys, read as a flat list. What the keys mean is the caller's business. */
#ifndef TABIYA_IO_SETTINGS_H
#define TABIYA_IO_SETTINGS_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"

enum { SETTINGS_DEEPEST = 4 };

/* The keys from the top down to a value. */
struct setting_path {
    int depth;
    const char *keys[SETTINGS_DEEPEST];
};

struct setting {
    struct setting_path path;
    /* NULL for a key that holds more keys. A list comes as its words, each in single quotes. */
    const char *value;
    long line;
    /* Byte offsets in the source, for settings_change. */
    size_t key_start;
    size_t key_end;
    size_t value_start;
    size_t value_end;
};

/* Starts zeroed. The items are in the order of the file, each key before those it holds. */
struct settings {
    struct setting *items;
    size_t count;
    size_t capacity;
    struct arena strings;
};

/* `source` is UTF-8. Aliases are refused, so a small file cannot expand into a huge one. */
MUST_USE enum status settings_parse(struct settings *settings, struct text source,
                                    struct error *err);
void settings_release(struct settings *settings);

const struct setting *settings_find(const struct settings *settings, struct setting_path path);

/* Appends `source` with one value changed or added. Comments and layout stay as they were. */
MUST_USE enum status settings_change(struct buffer *out, struct text source,
                                     struct setting_path path, const char *value,
                                     struct error *err);

/* Whether it is one of YAML's words for no value, which is read as "". In quotes they are text. */
bool settings_spells_null(struct text scalar);

/* Appends `text` as a YAML scalar, in quotes if it needs them. */
void settings_add_scalar(struct buffer *out, const char *text);

#endif
