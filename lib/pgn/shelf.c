#include "pgn/shelf.h"

#include "base/bounds.h"
#include "base/utf8.h"
#include "chess/rules.h"
#include "pgn/record.h"
#include "pgn/setup.h"
#include "pgn/write.h"

static const struct pgn_style style = { .width = PGN_EXPORT_WIDTH, .suffixes = true };

static enum status add_item(struct shelf *shelf, struct shelf_item item, struct error *err)
{
    struct shelf_item *items =
        array_reserve(shelf->items, &shelf->capacity, shelf->count + 1, sizeof *items);
    if (!items || shelf->strings.failed)
        return error_no_memory(err);
    shelf->items = items;
    items[shelf->count++] = item;
    return STATUS_OK;
}

static void add_paragraph(struct buffer *out, struct text text)
{
    text = text_trim(text);
    buffer_add_text(out, text);
    buffer_add(out, text.size > 0 ? "\n\n" : "");
}

/* The text that followed the last game so far, with more after it. It is then no longer the tail.
 */
static struct text take_tail(struct shelf *shelf, struct text more)
{
    if (shelf->tail.size == 0)
        return more;
    struct buffer both = { 0 };
    add_paragraph(&both, shelf->tail);
    buffer_add_text(&both, more);
    more = arena_copy(&shelf->strings, buffer_text(&both));
    shelf->strings.failed |= both.failed;
    shelf->tail = text_of("");
    buffer_release(&both);
    return more;
}

enum status shelf_add_text(struct shelf *shelf, struct text text, struct error *err)
{
    const struct game_rules *rules = shelf->reading.rules ? shelf->reading.rules : chess_rules();
    struct text rest = arena_copy(&shelf->strings, utf8_repaired(text, &shelf->scratch));
    shelf->strings.failed |= shelf->scratch.failed;
    enum record_format format = record_format_of(rest, true);
    if (format == FORMAT_UNKNOWN)
        format = rules->recognises(text_trim(rest)) ? FORMAT_POSITIONS : FORMAT_PGN;
    const char *lead = rest.data;
    while (rest.size > 0) {
        const struct record_cut cut = record_syntax_for(format)->cut(rest, true);
        const struct text record = { rest.data, cut.size };
        rest = text_after(rest, cut.size);
        if (!record_is_numbered(cut.kind))
            continue;
        const struct shelf_item item = {
            .lead = take_tail(shelf,
                              text_between(format == FORMAT_PGN ? lead : record.data, record.data)),
            .record = record,
            .format = format
        };
        if (add_item(shelf, item, err) != STATUS_OK)
            return err->code;
        lead = rest.data;
    }
    if (format == FORMAT_PGN)
        shelf->tail = text_trim(take_tail(shelf, text_between(lead, rest.data)));
    return shelf->strings.failed ? error_no_memory(err) : STATUS_OK;
}

enum status shelf_add_file(struct shelf *shelf, const char *path, struct error *err)
{
    struct buffer text = { 0 };
    enum status status = input_read_file(path, SHELF_MOST_MIB, &text, err);
    if (status == STATUS_OK)
        status = shelf_add_text(shelf, buffer_text(&text), err);
    buffer_release(&text);
    return status;
}

void shelf_release(struct shelf *shelf)
{
    free(shelf->items);
    arena_release(&shelf->strings);
    buffer_release(&shelf->scratch);
    *shelf = (struct shelf){ .reading = shelf->reading };
}

static enum status read_position(const struct shelf *shelf, struct text text, struct pgn_game *game,
                                 struct error *err)
{
    const struct game_rules *rules = shelf->reading.rules ? shelf->reading.rules : chess_rules();
    struct game_position pos;
    if (rules->parse(&pos, text_trim(text), NULL, err) != STATUS_OK ||
        pgn_game_clear(game, err) != STATUS_OK)
        return err->code;
    pgn_use_rules(game, rules);
    pgn_start_at(game, &pos);
    return pgn_game_status(game, err);
}

enum status shelf_read(struct shelf *shelf, size_t index, struct pgn_game *game, struct error *err)
{
    const struct shelf_item *item = &shelf->items[index];
    struct warnings warnings = { 0 };
    struct json record;
    if (item->record.size > (size_t)LIMIT_RECORD_MIB * MIB)
        return error_set(err, STATUS_INVALID, "the record is longer than the limit of %d MiB",
                         LIMIT_RECORD_MIB);
    if (item->format == FORMAT_POSITIONS)
        return read_position(shelf, item->record, game, err);
    if (item->format == FORMAT_PGN) {
        if (pgn_read(game, item->record, shelf->reading, &warnings, err) != STATUS_OK)
            return err->code;
    } else if (json_parse(&record, item->record, err) != STATUS_OK) {
        return err->code;
    } else if (json_is_missing(json_get(record, "tags"))) {
        return read_position(shelf, json_string(json_get(record, "fen"), &shelf->scratch), game,
                             err);
    } else {
        if (pgn_read_record_tags(game, record, err) != STATUS_OK)
            return err->code;
        pgn_choose_rules(game, shelf->reading);
        if (pgn_read_record_moves(game, &warnings, err) != STATUS_OK)
            return err->code;
    }
    /* A game that lost a variation in the reading would lose it for good in the writing. */
    for (int i = 0; i < warnings.count; i++)
        if (warnings.items[i].code == STATUS_INVALID)
            return error_set(err, STATUS_INVALID, "%s", warnings.items[i].text);
    return STATUS_OK;
}

enum status shelf_put(struct shelf *shelf, size_t index, const struct pgn_game *game,
                      struct error *err)
{
    buffer_clear(&shelf->scratch);
    pgn_write(&shelf->scratch, game, &style);
    const struct text record = arena_copy(&shelf->strings, buffer_text(&shelf->scratch));
    if (shelf->scratch.failed || shelf->strings.failed)
        return error_no_memory(err);
    const struct text lead =
        index < shelf->count ? shelf->items[index].lead : take_tail(shelf, text_of(""));
    const struct shelf_item item = { lead, record, FORMAT_PGN, .unsaved = true };
    if (index == shelf->count)
        return add_item(shelf, item, err);
    shelf->items[index] = item;
    return STATUS_OK;
}

bool shelf_is_all_pgn(const struct shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->items[i].format != FORMAT_PGN)
            return false;
    return true;
}

/* The index of the last such record; `count` if there is none. */
static size_t find_record(const struct shelf *shelf, struct text record)
{
    for (size_t i = shelf->count; i-- > 0;)
        if (text_equals(text_trim(shelf->items[i].record), text_trim(record)))
            return i;
    return shelf->count;
}

enum status shelf_refile(struct shelf *shelf, struct text text, size_t filed, size_t *place,
                         struct error *err)
{
    struct shelf fresh = { .reading = shelf->reading,
                           .strings = shelf->strings,
                           .scratch = shelf->scratch };
    enum status status = shelf_add_text(&fresh, text, err);
    if (status == STATUS_OK && !shelf_is_all_pgn(&fresh))
        status = error_set(err, STATUS_INVALID, "it now holds other records than games");
    size_t moved = SIZE_MAX;
    for (size_t i = 0; i < shelf->count && status == STATUS_OK; i++) {
        if (i < filed && i != *place)
            continue;
        struct shelf_item item = shelf->items[i];
        item.lead = text_of("");
        const size_t index = i < filed ? find_record(&fresh, item.record) : fresh.count;
        if (index == fresh.count)
            status = add_item(&fresh, item, err);
        moved = i == *place ? index : moved;
    }
    /* The old texts stay in the arena, since games borrow from them. */
    shelf->strings = fresh.strings;
    free(status == STATUS_OK ? shelf->items : fresh.items);
    if (status == STATUS_OK) {
        *shelf = fresh;
        *place = moved == SIZE_MAX ? fresh.count : moved;
    }
    return status;
}

enum status shelf_write(struct shelf *shelf, struct buffer *out, struct error *err)
{
    struct pgn_game game = { 0 };
    enum status status = STATUS_OK;
    for (size_t i = 0; i < shelf->count && status == STATUS_OK; i++) {
        const struct shelf_item *item = &shelf->items[i];
        add_paragraph(out, item->lead);
        if (item->format == FORMAT_PGN) {
            add_paragraph(out, item->record);
        } else if (shelf_read(shelf, i, &game, err) == STATUS_OK) {
            pgn_write(out, &game, &style);
        } else {
            status = error_prepend(err, "game %zu: ", i + 1);
        }
    }
    add_paragraph(out, shelf->tail);
    pgn_game_release(&game);
    return status == STATUS_OK && out->failed ? error_no_memory(err) : status;
}

void shelf_add_unsaved(struct buffer *out, const struct shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->items[i].unsaved)
            add_paragraph(out, shelf->items[i].record);
}

void shelf_mark_saved(struct shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        shelf->items[i].unsaved = false;
}
