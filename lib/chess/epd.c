#include "chess/epd.h"

#include "chess/fen.h"

/* Up to the next semicolon that is not in a string. */
static struct text take_clause(struct text *rest)
{
    bool quoted = false;
    size_t size = 0;
    for (; size < rest->size && (quoted || rest->data[size] != ';'); size++) {
        if (quoted && text_starts(text_after(*rest, size), "\\\""))
            size++;
        else
            quoted ^= rest->data[size] == '"';
    }
    const struct text clause = { rest->data, size };
    *rest = text_after(*rest, size + (size < rest->size));
    return clause;
}

bool epd_take_operation(struct text *rest, struct epd_operation *operation)
{
    while (rest->size > 0) {
        struct text clause = take_clause(rest);
        operation->name = text_take_word(&clause);
        operation->operands = text_trim(clause);
        if (operation->name.size > 0)
            return true;
    }
    return false;
}

struct text epd_unquoted(struct text operands)
{
    struct text inner = operands;
    const bool quoted = text_take(&inner, "\"") && text_drop(&inner, "\"");
    return quoted && !text_find(inner, text_of("\" \"")) ? inner : operands;
}

void epd_add_operation(struct buffer *out, struct epd_operation operation)
{
    buffer_add_char(out, ' ');
    buffer_add_text(out, operation.name);
    if (operation.operands.size > 0)
        buffer_add_char(out, ' ');
    buffer_add_text(out, operation.operands);
    buffer_add_char(out, ';');
}

static void add_counter(struct buffer *out, const char *opening, uint32_t value)
{
    buffer_add(out, opening);
    buffer_add_uint(out, fen_counter(value));
    buffer_add_char(out, ';');
}

void epd_add_counters(struct buffer *out, const struct chess_position *pos)
{
    if (pos->quiet_plies != 0)
        add_counter(out, " hmvc ", pos->quiet_plies);
    if (pos->move_number != 1)
        add_counter(out, " fmvn ", pos->move_number);
}
