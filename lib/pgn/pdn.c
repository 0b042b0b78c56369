#include "pgn/pdn.h"

#include "checkers/notation.h"

bool pdn_is_american(struct text game_type)
{
    /* The long form goes on with the first mover, the board and the notation, which 21 implies. */
    return text_is(text_trim(text_take_until(&game_type, ',')), "21");
}

struct text pdn_first_move(struct text text)
{
    enum { MOST_DIGITS = 3 };
    struct text rest = text;
    const char *end = text.data;
    for (int squares = 1;; squares++) {
        const size_t digits = text_take_digits(&rest).size;
        if (digits == 0 || digits > MOST_DIGITS)
            break;
        if (squares > 1)
            end = rest.data;
        /* A colon and a blank end a move number. */
        rest = text_skip_blanks(rest);
        if (text_starts(rest, ": ") || !checkers_take_separator(&rest))
            break;
        rest = text_skip_blanks(rest);
    }
    return text_between(text.data, end);
}

static bool take_move(struct text *rest)
{
    const struct text move = pdn_first_move(*rest);
    *rest = text_after(*rest, move.size);
    while (text_take(rest, "!") || text_take(rest, "?"))
        continue;
    text_take(rest, ",");
    *rest = text_skip_blanks(*rest);
    return checkers_is_move_like(move);
}

bool pdn_starts_moves(struct text text, bool numbered)
{
    /* Without a number, one pair of figures is more likely a score or a span of days. */
    for (int wanted = numbered ? 1 : 2; wanted > 0; wanted--)
        if (!take_move(&text))
            return false;
    return true;
}

bool pdn_take_setup(struct text *rest, struct text *position)
{
    struct text text = *rest;
    if (!text_take(&text, "/FEN"))
        return false;
    *position = text_take_until(&text, '/');
    if (text_end(*position) == text_end(*rest))
        return false;
    *rest = text;
    return true;
}
