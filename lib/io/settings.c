#include "io/settings.h"

#include <stdlib.h>
#include <yaml.h>

#include "base/array.h"

enum { MOST_KEYS = 4096 };

struct reader {
    yaml_parser_t parser;
    yaml_event_t event;
    struct settings *settings;
    struct text source;
    /* libyaml counts characters and we need bytes; this is the last place converted. */
    size_t characters;
    size_t bytes;
    struct error *err;
};

static enum status refuse(struct reader *reader, const char *why)
{
    error_set(reader->err, STATUS_INVALID, "%s", why);
    reader->err->line = (long)reader->event.start_mark.line + 1;
    return STATUS_INVALID;
}

static enum status advance(struct reader *reader)
{
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return reader->event.type == YAML_ALIAS_EVENT
                   ? refuse(reader, "YAML aliases are not supported; write the value out")
                   : STATUS_OK;
    const char *problem = reader->parser.problem;
    error_set(reader->err, STATUS_INVALID, "bad YAML: %s", problem ? problem : "out of memory");
    reader->err->line = (long)reader->parser.problem_mark.line + 1;
    return STATUS_INVALID;
}

static size_t byte_offset(struct reader *reader, yaml_mark_t mark)
{
    for (; reader->characters < mark.index && reader->bytes < reader->source.size;
         reader->characters++)
        do
            reader->bytes++;
        while (reader->bytes < reader->source.size &&
               (reader->source.data[reader->bytes] & 0xc0) == 0x80);
    return reader->bytes;
}

static struct text scalar_of(const struct reader *reader)
{
    return (struct text){ (const char *)reader->event.data.scalar.value,
                          reader->event.data.scalar.length };
}

bool settings_spells_null(struct text scalar)
{
    static const char *const nulls[] = { "~", "null", "Null", "NULL", NULL };
    return text_is_listed(scalar, nulls);
}

static bool is_null(const struct reader *reader)
{
    return reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
           settings_spells_null(scalar_of(reader));
}

static void add_quoted_word(struct buffer *words, struct text word)
{
    buffer_add(words, words->size > 0 ? " '" : "'");
    for (size_t i = 0; i < word.size; i++) {
        if (word.data[i] == '\'')
            buffer_add(words, "'\\''");
        else
            buffer_add_char(words, word.data[i]);
    }
    buffer_add_char(words, '\'');
}

static enum status read_list(struct reader *reader, struct setting *setting)
{
    struct buffer words = { 0 };
    enum status status;
    while ((status = advance(reader)) == STATUS_OK && reader->event.type == YAML_SCALAR_EVENT) {
        add_quoted_word(&words, scalar_of(reader));
        setting->value_end = byte_offset(reader, reader->event.end_mark);
    }
    if (status == STATUS_OK && reader->event.type != YAML_SEQUENCE_END_EVENT)
        status = refuse(reader, "a list may hold only plain values");
    if (reader->source.data[setting->value_start] == '[')
        setting->value_end = byte_offset(reader, reader->event.end_mark);
    setting->value = arena_copy(&reader->settings->strings, buffer_text(&words)).data;
    buffer_release(&words);
    return status;
}

static enum status add_setting(struct reader *reader, const struct setting *setting)
{
    struct settings *settings = reader->settings;
    if (settings->count == MOST_KEYS)
        return refuse(reader, "more keys than the limit of 4096");
    if (settings_find(settings, setting->path)) {
        error_set(reader->err, STATUS_INVALID, "'%s' is given twice",
                  setting->path.keys[setting->path.depth - 1]);
        reader->err->line = setting->line;
        return STATUS_INVALID;
    }
    struct setting *items =
        array_reserve(settings->items, &settings->capacity, settings->count + 1, sizeof *items);
    if (!items)
        return error_no_memory(reader->err);
    settings->items = items;
    items[settings->count++] = *setting;
    return settings->strings.failed ? error_no_memory(reader->err) : STATUS_OK;
}

static enum status read_mapping(struct reader *reader, struct setting_path path);

/* From the key's event. */
static enum status read_setting(struct reader *reader, struct setting_path path)
{
    if (reader->event.type != YAML_SCALAR_EVENT)
        return refuse(reader, "a key must be plain text");
    if (path.depth == SETTINGS_DEEPEST)
        return refuse(reader, "keys are nested deeper than any setting");
    struct arena *strings = &reader->settings->strings;
    path.keys[path.depth++] = arena_copy(strings, scalar_of(reader)).data;
    struct setting setting = { .path = path, .line = (long)reader->event.start_mark.line + 1 };
    setting.key_start = byte_offset(reader, reader->event.start_mark);
    setting.key_end = byte_offset(reader, reader->event.end_mark);
    enum status status = advance(reader);
    if (status != STATUS_OK)
        return status;
    setting.value_start = byte_offset(reader, reader->event.start_mark);
    setting.value_end = byte_offset(reader, reader->event.end_mark);
    if (reader->event.type == YAML_SCALAR_EVENT)
        setting.value = is_null(reader) ? "" : arena_copy(strings, scalar_of(reader)).data;
    else if (reader->event.type == YAML_SEQUENCE_START_EVENT)
        status = read_list(reader, &setting);
    if (status == STATUS_OK)
        status = add_setting(reader, &setting);
    return status == STATUS_OK && !setting.value ? read_mapping(reader, path) : status;
}

static enum status read_mapping(struct reader *reader, struct setting_path path)
{
    enum status status = advance(reader);
    while (status == STATUS_OK && reader->event.type != YAML_MAPPING_END_EVENT) {
        status = read_setting(reader, path);
        if (status == STATUS_OK)
            status = advance(reader);
    }
    return status;
}

static enum status read_stream(struct reader *reader)
{
    enum status status = advance(reader);
    while (status == STATUS_OK && reader->event.type != YAML_STREAM_END_EVENT) {
        const yaml_event_type_t type = reader->event.type;
        if (type == YAML_MAPPING_START_EVENT)
            status = read_mapping(reader, (struct setting_path){ 0 });
        else if (type == YAML_SEQUENCE_START_EVENT ||
                 (type == YAML_SCALAR_EVENT && scalar_of(reader).size > 0))
            status = refuse(reader, "expected lines of the form 'key: value'");
        if (status == STATUS_OK)
            status = advance(reader);
    }
    return status;
}

enum status settings_parse(struct settings *settings, struct text source, struct error *err)
{
    struct reader reader = { .settings = settings, .source = source, .err = err };
    if (!yaml_parser_initialize(&reader.parser))
        return error_no_memory(err);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)source.data, source.size);
    const enum status status = read_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return status;
}

void settings_release(struct settings *settings)
{
    free(settings->items);
    arena_release(&settings->strings);
    *settings = (struct settings){ 0 };
}

const struct setting *settings_find(const struct settings *settings, struct setting_path path)
{
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting_path *other = &settings->items[i].path;
        int same = 0;
        while (other->depth == path.depth && same < path.depth &&
               strcmp(other->keys[same], path.keys[same]) == 0)
            same++;
        if (same == other->depth)
            return &settings->items[i];
    }
    return NULL;
}
