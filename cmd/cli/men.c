#include "cli/men.h"

/* Where squares have numbers, a position has a letter for the side, and K for a king. */
struct man_name men_name(const struct game_look *look, struct look_man man)
{
    struct man_name name = { { man.black ? 'B' : 'W', man.kind > 0 ? 'K' : '\0' } };
    if (!look->board().number)
        memcpy(name.text, look->face(man).token, sizeof name.text);
    return name;
}

struct text men_take_item(struct text *list)
{
    while (list->size > 0 && char_is_in(list->data[0], ", \t\r\n"))
        *list = text_after(*list, 1);
    struct text item = { list->data, 0 };
    while (item.size < list->size && !char_is_in(item.data[item.size], ", \t\r\n"))
        item.size++;
    *list = text_after(*list, item.size);
    return item;
}

bool men_take_man(const struct game_look *look, struct text *item, struct look_man *man)
{
    const bool any_case = look->board().number != NULL;
    size_t longest = 0;
    for (int i = 0; i < 2 * look->kinds; i++) {
        const struct look_man each = { i / 2, i % 2 != 0 };
        const struct man_name name = men_name(look, each);
        const struct text start = { item->data, strlen(name.text) };
        if (start.size > longest && start.size <= item->size &&
            (any_case ? text_is_any_case(start, name.text) : text_is(start, name.text))) {
            longest = start.size;
            *man = each;
        }
    }
    *item = text_after(*item, longest);
    if (longest > 0)
        text_take(item, "@");
    return longest > 0;
}

enum status men_place(const struct game_look *look, struct game_position *pos, struct look_man man,
                      struct text squares, struct error *err)
{
    const struct diagram_board board = look->board();
    const bool ranged = board.number && memchr(squares.data, '-', squares.size);
    struct diagram_square first, last, all[DIAGRAM_MOST_SQUARES];
    if (!diagram_find_square(&board, ranged ? text_take_until(&squares, '-') : squares, &first) ||
        !diagram_find_square(&board, squares, &last) ||
        (ranged && board.number(first) > board.number(last)))
        return STATUS_END;
    for (int i = diagram_used_squares(&board, all); i-- > 0;) {
        const bool meant = ranged ? board.number(all[i]) >= board.number(first) &&
                                        board.number(all[i]) <= board.number(last)
                                  : diagram_same_square(all[i], first);
        if (meant && !look->put(pos, all[i], man))
            return error_set(err, STATUS_INVALID, "that %s cannot stand on %s",
                             look->face(man).name, diagram_square_name(&board, all[i]).text);
    }
    return STATUS_OK;
}
