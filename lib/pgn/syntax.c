#include "pgn/syntax.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "chess/spelling.h"
#include "pgn/pdn.h"

static struct text skip_spaces(struct text text)
{
    for (size_t size; (size = text_blank_size(text)) > 0 && !char_is_line_end(text.data[0]);)
        text = text_after(text, size);
    return text;
}

/* Word processors curl the quotes; the single bytes are the same in Windows-1252. */
static bool take_quote(struct text *rest)
{
    return text_take(rest, "\"") || text_take(rest, "“") || text_take(rest, "”") ||
           text_take(rest, "„") || text_take(rest, "\x93") || text_take(rest, "\x84");
}

/* Those bytes also occur within the characters of UTF-8, which are therefore passed whole. */
static struct text after_character(struct text text)
{
    uint32_t code;
    const size_t size = text.data[0] & 0x80 ? utf8_decode(text, &code) : 1;
    return text_after(text, size > 0 ? size : 1);
}

static bool is_name_character(char c)
{
    return char_is_letter(c) || char_is_digit(c) || char_is_in(c, "_+#=:.-") || (c & 0x80);
}

static struct text take_name(struct text *rest)
{
    const char *start = rest->data;
    for (struct text probe = *rest; rest->size > 0 && is_name_character(rest->data[0]) &&
                                    !text_blank_size(*rest) && !take_quote(&probe);
         probe = *rest)
        *rest = after_character(*rest);
    return text_between(start, rest->data);
}

bool pgn_is_tag_name(struct text name)
{
    return take_name(&name).size > 0 && name.size == 0;
}

bool pgn_starts_tag(struct text text)
{
    if (!text_take(&text, "["))
        return false;
    text = skip_spaces(text);
    const struct text name = take_name(&text);
    text = skip_spaces(text);
    return name.size > 0 && (take_quote(&text) || text_is(name, "Event"));
}

/* The form of nearly every tag: [Name "value"] with no escapes. */
static bool take_plain_tag(struct text *rest, struct pgn_tag *tag)
{
    const char *end = text_end(*rest);
    const char *name = rest->data + 1;
    if (end - name < SCAN_WIDTH + 2)
        return false;
    const scan_block block = scan_load(name);
    const unsigned letters = scan_mask((scan_block)((scan_block)((block | 0x20) - 'a') < 26));
    const char *gap = name + __builtin_ctz(~letters);
    if (gap == name || gap[0] != ' ' || gap[1] != '"')
        return false;
    const char *quote = SCAN_FOR(gap + 2, end, "\"\\\n\r");
    if (end - quote < 2 || quote[0] != '"' || quote[1] != ']')
        return false;
    *tag = (struct pgn_tag){ text_between(name, gap), text_between(gap + 2, quote) };
    *rest = text_between(quote + 2, end);
    return true;
}

static bool ends_line(struct text text)
{
    text = skip_spaces(text);
    return text.size == 0 || char_is_line_end(text.data[0]);
}

/*
 * A value ends at a quote that the bracket or the line's end follows, so bare quotes inside it are
 * fine. An escaped or a mismatched one ends it only as the last thing on the line, as in "C:\"].
 */
static bool take_value(struct text *rest, struct text *value)
{
    const bool straight = rest->data[-1] == '"';
    bool escaped = false;
    for (struct text at = *rest; at.size > 0 && !char_is_line_end(at.data[0]);
         at = after_character(at)) {
        struct text after = at;
        if (take_quote(&after) || text_take(&after, "\x94")) {
            after = skip_spaces(after);
            const bool sure = !escaped && (at.data[0] == '"' || !straight);
            const bool bracket = text_take(&after, "]");
            if (ends_line(after) ? sure || bracket : sure && bracket) {
                *value = text_between(rest->data, at.data);
                *rest = after;
                return true;
            }
        }
        escaped = !escaped && at.data[0] == '\\';
    }
    return false;
}

/* A value that a mail program has wrapped: it closes on the next line, which starts no tag. */
static bool take_wrapped_value(struct text *rest, struct text *value)
{
    struct text next = *rest;
    text_take_line(&next);
    const struct text line = text_trim(text_take_line(&next));
    if (text_starts(line, "[") || !text_ends(line, "\"]"))
        return false;
    *value = text_between(rest->data, text_end(line) - 2);
    *rest = text_between(text_end(line), text_end(*rest));
    return true;
}

static bool take_unquoted_value(struct text *rest, struct text *value)
{
    const char *stop = SCAN_FOR(rest->data, text_end(*rest), "]\"\n\r");
    *value = text_trim(text_between(rest->data, stop));
    *rest = text_between(stop, text_end(*rest));
    return text_take(rest, "]");
}

bool pgn_take_tag(struct text *rest, struct pgn_tag *tag, bool *escaped)
{
    *escaped = false;
    if (LIKELY(take_plain_tag(rest, tag)))
        return true;
    struct text text = skip_spaces(text_after(*rest, 1));
    tag->name = take_name(&text);
    text = skip_spaces(text);
    if (tag->name.size == 0 || !(take_quote(&text) ? take_value(&text, &tag->value) ||
                                                         take_wrapped_value(&text, &tag->value)
                                                   : take_unquoted_value(&text, &tag->value)))
        return false;
    *escaped = SCAN_FOR(tag->value.data, text_end(tag->value), "\\\n\r") < text_end(tag->value);
    *rest = text;
    return true;
}

static bool ends_word(struct text text)
{
    return text.size == 0 || text_blank_size(text) || char_is_in(text.data[0], "(){};,[$");
}

struct text pgn_first_word(struct text text)
{
    size_t size = 0;
    while (!ends_word(text_after(text, size)))
        size++;
    return (struct text){ text.data, size };
}

/* Removes one side's share of a result and returns it in half points; -1 if there is none. */
static int take_points(struct text *rest)
{
    if (text_take(rest, "1/2") || text_take(rest, "½") || text_take(rest, "\xbd") ||
        text_take(rest, "0.5") || text_take(rest, "0,5") || text_take(rest, "1⁄2"))
        return 1;
    return text_take(rest, "1") ? 2 : text_take(rest, "0") ? 0 : -1;
}

static bool take_dash(struct text *rest)
{
    static const char *const dashes[] = { "-", ":", "–", "—", "−", "‑", "‐", "‒", "\x96", "\x97" };
    struct text text = skip_spaces(*rest);
    for (size_t i = 0; i < COUNT_OF(dashes); i++) {
        if (text_take(&text, dashes[i])) {
            *rest = skip_spaces(text);
            return true;
        }
    }
    return false;
}

/* The standard spellings, where they end the text or a line. */
static bool take_plain_result(struct text *rest, enum pgn_result *result)
{
    struct text text = *rest;
    const enum pgn_result found = text_take(&text, "1-0")       ? PGN_WHITE_WINS
                                  : text_take(&text, "0-1")     ? PGN_BLACK_WINS
                                  : text_take(&text, "1/2-1/2") ? PGN_DRAWN
                                                                : PGN_UNFINISHED;
    if (found == PGN_UNFINISHED || (text.size > 0 && !char_is_line_end(text.data[0])))
        return false;
    *rest = text;
    *result = found;
    return true;
}

bool pgn_take_result(struct text *rest, enum pgn_result *result)
{
    if (LIKELY(take_plain_result(rest, result)))
        return true;
    struct text text = *rest;
    if (text.size == 0 || char_is_letter(text.data[0]))
        return false;
    enum pgn_result found = PGN_UNFINISHED;
    if (text_take(&text, "+:-") || text_take(&text, "-:+")) {
        found = rest->data[0] == '+' ? PGN_WHITE_WINS : PGN_BLACK_WINS;
    } else if (text_take(&text, "=-=") || text_take(&text, "=:=")) {
        found = PGN_DRAWN;
    } else if (!text_take(&text, "*")) {
        const int white = take_points(&text);
        if (white < 0)
            return false;
        const int black = take_dash(&text) ? take_points(&text) : white == 1 ? 1 : -1;
        if (white + black != 2)
            return false;
        found = white == 2 ? PGN_WHITE_WINS : white == 0 ? PGN_BLACK_WINS : PGN_DRAWN;
        text_take(&text, "."); /* the end of a sentence */
    }
    if (!ends_word(text))
        return false;
    *rest = text;
    *result = found;
    return true;
}

bool pgn_ends_in_result(struct text text)
{
    enum { LONGEST_RESULT = 16 };
    if (LIKELY(text_ends(text, " 1-0") || text_ends(text, " 0-1") || text_ends(text, " 1/2-1/2")))
        return true;
    text = text_trim(text);
    for (size_t size = 1; size <= text.size && size <= LONGEST_RESULT; size++) {
        struct text tail = text_after(text, text.size - size);
        enum pgn_result result;
        const bool starts_word = size == text.size || char_is_blank(tail.data[-1]) ||
                                 tail.data[-1] == '}' || tail.data[-1] == ')' ||
                                 tail.data[-1] == '\xa0';
        if (starts_word && pgn_take_result(&tail, &result) && tail.size == 0)
            return true;
    }
    return false;
}

bool pgn_take_move_number(struct text *rest, bool in_main_line)
{
    struct text text = *rest;
    const struct text digits = text_take_digits(&text);
    bool dotted = false;
    while (text_take(&text, ".") || text_take(&text, "…") || text_take(&text, "\x85"))
        dotted = true;
    if (!dotted && digits.size > 0 && digits.data[0] != '0')
        dotted = text_take(&text, ":") || (in_main_line && text_take(&text, ")"));
    /* Without dots it needs a blank or a move after it, and "0000" and "00" are moves. */
    const bool bare = digits.size > 0 && digits.data[0] != '0' &&
                      (ends_word(text) || (char_is_letter(text.data[0]) && text.data[0] != 'x'));
    if (dotted || bare)
        *rest = text;
    return dotted || bare;
}

bool pgn_take_comment(struct text *rest, struct text *comment)
{
    if (text_take(rest, ";")) {
        *comment = text_take_line(rest);
        return true;
    }
    const char *close = text_starts(*rest, "{") ? memchr(rest->data, '}', rest->size) : NULL;
    if (!close)
        return false;
    *comment = text_between(rest->data + 1, close);
    *rest = text_between(close + 1, text_end(*rest));
    return true;
}

struct text pgn_skip_remarks(struct text text)
{
    for (struct text comment;;) {
        text = text_skip_blanks(text);
        if (text_starts(text, "%"))
            text_take_line(&text);
        else if (!pgn_take_comment(&text, &comment))
            return text;
    }
}

/* Two or more small letters, that are no castling, "ep" or "mate". */
static bool is_plain_word(struct text word)
{
    for (size_t i = 0; i < word.size; i++)
        if (word.data[i] < 'a' || word.data[i] > 'z')
            return false;
    struct chess_spelling spelling;
    return word.size >= 2 && !text_is(word, "ep") && !text_is(word, "mate") &&
           !chess_read_spelling(word, &spelling);
}

bool pgn_has_prose(struct text line)
{
    line = text_take_until(&line, '{');
    for (struct text word; (word = text_take_word(&line)).size > 0;)
        if (is_plain_word(word))
            return true;
    return false;
}

bool pgn_starts_pdn_moves(struct text text)
{
    for (bool numbered = false; !pdn_starts_moves(text, numbered); text = pgn_skip_remarks(text)) {
        if (!pgn_take_move_number(&text, true))
            return false;
        numbered = !char_is_digit(text.data[-1]);
    }
    return true;
}

bool pgn_starts_moves(struct text text)
{
    enum { LONGEST_WORD = 12 };
    if (UNLIKELY(pgn_starts_pdn_moves(text)))
        return true;
    const char *start = text.data;
    bool dotted = false;
    while (pgn_take_move_number(&text, true)) {
        dotted = !char_is_digit(text.data[-1]);
        text = pgn_skip_remarks(text);
    }
    struct text word = pgn_first_word(text);
    /* "Nf6 was better" is prose. */
    const struct text next = pgn_first_word(skip_spaces(text_after(text, word.size)));
    if (text.data == start && is_plain_word(next))
        return false;
    while (text_drop(&word, "!") || text_drop(&word, "?"))
        continue;
    struct chess_spelling spelling;
    if (chess_read_spelling(word, &spelling)) {
        /* Words such as "be" and "pass" are moves too, but not ones that open a game. */
        const bool numbered = text.data > start;
        return spelling.kind == SPELLED_MOVE
                   ? !board_has_several(spelling.targets)
                   : dotted || (numbered && spelling.kind != SPELLED_NULL);
    }
    /* After "1." a slip or a foreign piece letter still deserves an error, not to be skipped. */
    bool has_square = false;
    for (size_t i = 1; i < word.size; i++)
        has_square |= char_is_letter(word.data[i - 1]) && char_is_digit(word.data[i]);
    return dotted && has_square && word.size <= LONGEST_WORD;
}
