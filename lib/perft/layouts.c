#include "perft/layouts.h"

#include "perft/number.h"

/* What may stand between the fields of a line, spreadsheets' separators included. */
static size_t gap_size(struct text text)
{
    return text.size > 0 && char_is_in(text.data[0], ";,|\"") ? 1 : text_blank_size(text);
}

static struct text skip_gaps(struct text text)
{
    for (size_t size; (size = gap_size(text)) > 0;)
        text = text_after(text, size);
    return text;
}

bool perft_is_remark(struct text line)
{
    line = skip_gaps(line);
    return line.size == 0 || char_is_in(line.data[0], "#%") || text_starts(line, "//") ||
           text_starts(line, "```");
}

static enum status add_claim(struct perft_record *record, struct text depth, struct text nodes,
                             struct error *err)
{
    uint64_t plies;
    uint64_t count;
    if (!text_to_uint(depth, &plies) || plies > PERFT_MAX_DEPTH)
        return error_set(err, STATUS_INVALID, "a depth is a number from 0 to %d, not '%.*s'",
                         PERFT_MAX_DEPTH, TEXT_SHOWN(depth));
    if (nodes.size == 0)
        return error_set(err, STATUS_INVALID, "depth %d has no count", (int)plies);
    if (!perft_to_count(nodes, &count))
        return error_set(err, STATUS_INVALID,
                         "the count at depth %d must be a whole number below 2^64, not '%.*s'",
                         (int)plies, TEXT_SHOWN(nodes));
    int place = 0;
    while (place < record->claim_count && record->claims[place].depth < (int)plies)
        place++;
    struct perft_claim *claim = &record->claims[place];
    if (place < record->claim_count && claim->depth == (int)plies)
        return claim->nodes == count
                   ? STATUS_OK
                   : error_set(err, STATUS_INVALID, "depth %d has two counts", claim->depth);
    memmove(claim + 1, claim, (size_t)(record->claim_count++ - place) * sizeof *claim);
    *claim = (struct perft_claim){ (int)plies, count };
    return STATUS_OK;
}

/* A number together with whatever clings to it, so that "89o2" is not taken for 89. */
static struct text take_field(struct text *rest)
{
    const char *start = rest->data;
    perft_take_number(rest);
    while (rest->size > 0 && gap_size(*rest) == 0 && !char_is_in(rest->data[0], ":=#"))
        *rest = text_after(*rest, 1);
    return text_between(start, rest->data);
}

/* Steps over "D", "depth" or "perft" if a number follows. */
static bool take_depth_word(struct text *rest)
{
    struct text after = *rest;
    while (after.size > 0 && char_is_letter(after.data[0]))
        after = text_after(after, 1);
    const struct text word = text_between(rest->data, after.data);
    after = text_skip_blanks(after);
    if (after.size == 0 || !char_is_digit(after.data[0]) ||
        !(text_is_any_case(word, "d") || text_is_any_case(word, "depth") ||
          text_is_any_case(word, "perft")))
        return false;
    *rest = after;
    return true;
}

static enum status take_claim(struct perft_record *record, struct text *rest, struct error *err)
{
    const struct text depth = text_take_digits(rest);
    if (rest->size > 0 && gap_size(*rest) == 0 && !text_take(rest, ":") && !text_take(rest, "="))
        return add_claim(record, text_between(depth.data, text_end(take_field(rest))), *rest, err);
    *rest = text_skip_blanks(*rest);
    if (text_take(rest, ",") || text_take(rest, "=") || text_take(rest, ":"))
        *rest = text_skip_blanks(*rest);
    return add_claim(record, depth, take_field(rest), err);
}

/* A depth and a number after it. "d5 2." is a move and the number of the next. */
static bool starts_with_claim(struct text text)
{
    if (!take_depth_word(&text))
        return false;
    text_take_digits(&text);
    text = text_skip_blanks(text);
    if (text_take(&text, ",") || text_take(&text, "=") || text_take(&text, ":"))
        text = text_skip_blanks(text);
    const struct text count = take_field(&text);
    return count.size > 0 && char_is_digit(count.data[0]) && text_end(count)[-1] != '.';
}

static struct text without_last_gaps(struct text text)
{
    while (text.size > 0 && gap_size(text_after(text, text.size - 1)) > 0)
        text.size--;
    return text;
}

/* Free text ends at `stop`, or earlier at a count, which would otherwise go unchecked. */
static struct text take_free_text(struct text *rest, char stop)
{
    const char *start = rest->data;
    for (bool at_word = true; rest->size > 0 && rest->data[0] != stop;) {
        if (at_word && starts_with_claim(*rest))
            return without_last_gaps(text_trim(text_between(start, rest->data)));
        const size_t gap = gap_size(*rest);
        at_word = gap > 0;
        *rest = text_after(*rest, at_word ? gap : 1);
    }
    return text_trim(text_between(start, rest->data));
}

static enum status take_operands(struct text *rest, struct text *operands, struct error *err)
{
    *rest = text_skip_blanks(*rest);
    const struct text whole = text_trim(*rest);
    if (!text_take(rest, "\""))
        *operands = take_free_text(rest, ';');
    else if (memchr(rest->data, '"', rest->size))
        *operands = text_take_until(rest, '"');
    else
        return error_set(err, STATUS_INVALID, "the quote in '%.*s' is not closed",
                         TEXT_SHOWN(whole));
    return STATUS_OK;
}

static bool is_epd_opcode(struct text word)
{
    static const char *const names[] = { "acd", "acn", "acs",  "am",   "bm", "ce",
                                         "dm",  "eco", "fmvn", "hmvc", "pv", NULL };
    return text_is_listed(word, names) ||
           (word.size == 2 && word.data[0] == 'c' && char_is_digit(word.data[1]));
}

/* Anything unknown is refused: it may be a count that was mistyped, and must not go unchecked. */
static enum status parse_operations(struct perft_record *record, struct text rest,
                                    struct error *err)
{
    while (!perft_is_remark(rest)) {
        rest = skip_gaps(rest);
        if (take_depth_word(&rest)) {
            if (take_claim(record, &rest, err) != STATUS_OK)
                return err->code;
            continue;
        }
        const struct text whole = rest;
        const struct text word = take_field(&rest);
        const bool is_name = text_is(word, "id");
        if (!is_name && !is_epd_opcode(word))
            return error_set(err, STATUS_INVALID,
                             "expected a depth and its count, such as ';D2 400', not '%.*s'",
                             TEXT_SHOWN(whole));
        struct text ignored;
        if (take_operands(&rest, is_name ? &record->name : &ignored, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

/* At the first semicolon, or before it where EPD has its first operation. */
static size_t position_size(struct text line)
{
    enum { FEN_FIELDS = 4 };
    int fields = 0;
    for (size_t i = 0; i < line.size; i++) {
        struct text rest = text_after(line, i);
        if (line.data[i] == ';')
            return i;
        if (i == 0 || gap_size(text_after(line, i - 1)) == 0)
            continue;
        if (gap_size(rest) == 0 && ++fields >= FEN_FIELDS && starts_with_claim(rest))
            return i;
        /* In lower case, "d3" is a square; and "D" alone is a right to castle. */
        const bool claim = rest.size > 1 && rest.data[0] == 'D' && char_is_digit(rest.data[1]);
        if (claim || text_starts(rest, "id ") || text_take(&rest, "perft "))
            return i;
    }
    return line.size;
}

enum status perft_parse_line(struct perft_record *record, struct text text, struct error *err)
{
    text = skip_gaps(text);
    const size_t size = position_size(text);
    record->position = without_last_gaps((struct text){ text.data, size });
    if (parse_operations(record, text_after(text, size), err) != STATUS_OK)
        return err->code;
    if (record->claim_count == 0)
        return error_set(err, STATUS_INVALID,
                         "expected a position and counts such as ';D1 20 ;D2 400', not '%.*s'",
                         TEXT_SHOWN(text_trim(text)));
    return STATUS_OK;
}

static struct text take_block_position(struct text *rest)
{
    *rest = text_skip_blanks(*rest);
    const struct text position = { rest->data, position_size(*rest) };
    *rest = text_after(*rest, position.size);
    return without_last_gaps(text_trim(position));
}

enum status perft_parse_block(struct perft_record *record, struct text text, struct error *err)
{
    for (long number = 1; text.size > 0; number++) {
        const struct text line = text_take_line(&text);
        struct text rest = line;
        const struct text keyword = text_take_word(&rest);
        if (text_is(keyword, "id"))
            record->name = take_free_text(&rest, '\n');
        else if (text_is(keyword, "epd"))
            record->position = take_block_position(&rest);
        else
            rest = line;
        if (parse_operations(record, rest, err) != STATUS_OK) {
            err->line = number;
            return err->code;
        }
    }
    if (record->position.size == 0)
        return error_set(err, STATUS_INVALID, "this block has no 'epd POSITION' line");
    if (record->claim_count == 0)
        return error_set(err, STATUS_INVALID, "this block has no 'perft DEPTH COUNT' line");
    return STATUS_OK;
}

/* A Python literal differs in its quotes and in a comma before the closing brace. */
static void add_as_json(struct buffer *out, struct text text)
{
    char quote = '\0';
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (quote && c == '\\' && i + 1 < text.size) {
            buffer_add_bytes(out, &text.data[i++], 2);
            continue;
        }
        if (quote ? c == quote : char_is_in(c, "'\"")) {
            quote = (char)(quote ? '\0' : c);
            c = '"';
        } else if (c == '"') {
            buffer_add_char(out, '\\');
        } else if (!quote && c == ',' &&
                   text_starts(text_skip_blanks(text_after(text, i + 1)), "}")) {
            continue;
        }
        buffer_add_char(out, c);
    }
}

/* Counts past 2^53 are often kept as strings, and data frames write 400 as 400.0. */
static struct text digits_of(struct json value)
{
    struct text text = value.text;
    if (text_take(&text, "\""))
        text_drop(&text, "\"");
    text_drop(&text, ".0");
    return text;
}

enum status perft_parse_object(struct perft_reader *reader, struct perft_record *record,
                               struct text text, struct error *err)
{
    buffer_clear(&reader->json);
    add_as_json(&reader->json, text);
    if (reader->json.failed)
        return error_no_memory(err);
    struct json object;
    if (json_parse(&object, buffer_text(&reader->json), err) != STATUS_OK)
        return err->code;
    const struct json fen = json_get(object, "fen");
    const struct json depth = json_get(object, "depth");
    const struct json nodes = json_get(object, "nodes");
    if (json_type(fen) != JSON_STRING || json_is_missing(depth) || json_is_missing(nodes))
        return error_set(err, STATUS_INVALID, "a record needs the keys 'fen', 'depth' and 'nodes'");
    record->object = object;
    record->position = json_string(fen, &reader->position);
    if (json_type(json_get(object, "id")) == JSON_STRING)
        record->name = json_string(json_get(object, "id"), &reader->name);
    return add_claim(record, digits_of(depth), digits_of(nodes), err);
}
