#include "cli/naming.h"

static struct text prefix;

static bool fits_in_prefix(char c)
{
    return char_is_letter(c) || char_is_digit(c) || char_is_in(c, "._+-");
}

const char *naming_start(const char *name, const char *path)
{
    const char *slash = strrchr(path, '/');
    struct text called = text_of(slash ? slash + 1 : path);
    if (!text_drop(&called, name))
        return name;
    for (size_t i = 0; i < called.size; i++)
        if (!fits_in_prefix(called.data[i]))
            return name;
    prefix = called;
    return called.data;
}

static bool starts_with_program(struct text text)
{
    static const char *const programs[] = { "analyze", "checkers", "fen",       "motifs",
                                            "perft",   "pgn",      "tamerlane", NULL };
    size_t size = 0;
    while (size < text.size && !char_is_in(text.data[size], " `)"))
        size++;
    return text_is_listed(text_between(text.data, text.data + size), programs);
}

static void add_renamed(struct buffer *out, struct text text,
                        bool (*starts_command)(struct text before, struct text rest))
{
    const char *done = text.data;
    for (size_t i = 0; prefix.size > 0 && i < text.size; i++) {
        const struct text rest = text_after(text, i);
        if (starts_command(text_between(text.data, rest.data), rest) && starts_with_program(rest)) {
            buffer_add_text(out, text_between(done, rest.data));
            buffer_add_text(out, prefix);
            done = rest.data;
        }
    }
    buffer_add_text(out, text_between(done, text_end(text)));
}

static bool starts_in_words(struct text before, struct text rest)
{
    (void)rest;
    return text_ends(before, "`");
}

static bool starts_in_shell(struct text before, struct text rest)
{
    const struct text seen = text_trim(before);
    return seen.size == 0 || text_ends(before, "| ") || text_ends(before, "; ") ||
           text_ends(before, " do ") || text_ends(before, "(") ||
           (text_ends(before, "'") && text_starts(rest, "analyze uci"));
}

void naming_add_words(struct buffer *out, struct text words)
{
    add_renamed(out, words, starts_in_words);
}

void naming_add_command(struct buffer *out, struct text line)
{
    add_renamed(out, line, starts_in_shell);
}
