#include "chess/fen_url.h"

/* Only what a FEN can hold is decoded. Anything else stays, for the parser to name. */
static struct text decoded(struct text value, struct fen_url_room *room)
{
    size_t size = 0;
    while (value.size > 0 && size < sizeof room->text) {
        if (text_take(&value, "%2F") || text_take(&value, "%2f")) {
            room->text[size++] = '/';
        } else if (text_take(&value, "%20") || text_take(&value, "+")) {
            room->text[size++] = ' ';
        } else {
            room->text[size++] = value.data[0];
            value = text_after(value, 1);
        }
    }
    return (struct text){ room->text, size };
}

/* Removes the query and the fragment, which start in the first word or not at all. */
static struct text take_query(struct text *address)
{
    const struct text whole = *address;
    for (size_t i = 0; i < whole.size && !char_is_blank(whole.data[i]); i++) {
        if (char_is_in(whole.data[i], "?#")) {
            struct text query = text_after(whole, i);
            address->size = i;
            text_take(&query, "?");
            return text_take_until(&query, '#');
        }
    }
    return text_of("");
}

struct text fen_in_url(struct text text, struct fen_url_room *room)
{
    struct text rest = text;
    if (!text_take(&rest, "https://") && !text_take(&rest, "http://"))
        return text;
    for (struct text query = take_query(&rest); query.size > 0;) {
        struct text parameter = text_take_until(&query, '&');
        if (text_take(&parameter, "fen="))
            return decoded(parameter, room);
    }
    if (!text_take(&rest, "lichess.org/analysis/") && !text_take(&rest, "lichess.org/editor/"))
        return text;
    (void)(text_take(&rest, "standard/") || text_take(&rest, "fromPosition/") ||
           text_take(&rest, "chess960/"));
    return rest;
}
