/* Finding where a suite's records begin and end. */
#include "perft/suite.h"

#include "base/utf8.h"
#include "perft/layouts.h"

/* The kinds of line in a block, in the order in which they come. */
enum block_line { NOT_OF_A_BLOCK, BLOCK_ID, BLOCK_EPD, BLOCK_PERFT };

static enum block_line block_line_of(struct text line)
{
    const struct text word = text_take_word(&line);
    return text_is(word, "id")      ? BLOCK_ID
           : text_is(word, "epd")   ? BLOCK_EPD
           : text_is(word, "perft") ? BLOCK_PERFT
                                    : NOT_OF_A_BLOCK;
}

static struct text take(struct perft_reader *reader, const char *end)
{
    const struct text taken = text_between(reader->rest.data, end);
    reader->lines += text_count_lines(taken);
    reader->rest = text_after(reader->rest, taken.size);
    return taken;
}

/* What follows the brackets and commas of a list, or a "name = [" that opens one. */
static struct text after_list_marks(struct text text)
{
    struct text rest = text_skip_blanks(text);
    while (rest.size > 0 &&
           (char_is_letter(rest.data[0]) || char_is_in(rest.data[0], "_ 0123456789")))
        rest = text_after(rest, 1);
    if (!text_take(&rest, "=") || !text_starts(text_skip_blanks(rest), "["))
        rest = text;
    for (rest = text_skip_blanks(rest); rest.size > 0 && char_is_in(rest.data[0], "[],");)
        rest = text_skip_blanks(text_after(rest, 1));
    return rest;
}

/* Just past the brace that closes the first. NULL if another object or the end comes before it. */
static const char *end_of_object(struct text text)
{
    int open = 0;
    char quote = '\0';
    char last = ':';
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        if (quote && c == '\\')
            i++;
        else if (quote)
            quote = (char)(c == quote || char_is_line_end(c) ? '\0' : quote);
        else if (char_is_in(c, "'\""))
            quote = c;
        else if (c == '{' && open == 1 && last != ':')
            return NULL;
        else if (char_is_in(c, "{["))
            open++;
        else if (char_is_in(c, "}]") && --open == 0)
            return text.data + i + 1;
        last = (char)(char_is_blank(c) ? last : c);
    }
    return NULL;
}

static const char *end_of_block(struct text text)
{
    const char *end = text.data;
    for (enum block_line last = NOT_OF_A_BLOCK; text.size > 0;) {
        const struct text line = text_take_line(&text);
        if (perft_is_remark(line))
            continue;
        const enum block_line kind = block_line_of(line);
        if (kind <= last && kind != BLOCK_PERFT)
            break;
        last = kind;
        end = text.data;
    }
    return end;
}

enum layout { NO_RECORD, LINE, BLOCK, OBJECT };

/* Moves to the start of the next record, and sets `end` to its end. */
static enum layout find_record(struct perft_reader *reader, const char **end)
{
    while (reader->rest.size > 0) {
        /* A list may be one long line, which must not be scanned again for each of its items. */
        const struct text item = after_list_marks(reader->rest);
        if (text_starts(item, "{")) {
            take(reader, item.data);
            *end = end_of_object(item);
            if (*end)
                return OBJECT;
        }
        struct text after = reader->rest;
        const struct text line = text_take_line(&after);
        *end = after.data;
        if (text_starts(line, "{"))
            return OBJECT;
        if (block_line_of(line) != NOT_OF_A_BLOCK) {
            *end = end_of_block(reader->rest);
            return BLOCK;
        }
        if (!perft_is_remark(after_list_marks(line)))
            return LINE;
        take(reader, *end);
        take(reader, text_skip_blanks(reader->rest).data);
    }
    return NO_RECORD;
}

enum status perft_read_record(struct perft_reader *reader, struct perft_record *record,
                              struct error *err)
{
    const char *end = NULL;
    const enum layout layout = find_record(reader, &end);
    if (layout == NO_RECORD)
        return STATUS_END;
    *record = (struct perft_record){ .line = reader->lines + 1, .name = text_of("") };
    record->source = take(reader, end);
    const struct text text = utf8_repaired(record->source, &reader->recoded);
    const enum status status = layout == OBJECT  ? perft_parse_object(reader, record, text, err)
                               : layout == BLOCK ? perft_parse_block(record, text, err)
                                                 : perft_parse_line(record, text, err);
    if (status != STATUS_OK)
        err->line = record->line + (err->line > 0 ? err->line - 1 : 0);
    return status;
}

void perft_reader_release(struct perft_reader *reader)
{
    buffer_release(&reader->recoded);
    buffer_release(&reader->json);
    buffer_release(&reader->position);
    buffer_release(&reader->name);
}
