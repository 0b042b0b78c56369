#include "render/diagram.h"

int diagram_squares(const struct diagram_board *board, struct diagram_square *out)
{
    int count = 0;
    for (int rank = 0; rank < board->ranks; rank++)
        for (int file = 0; file < board->files; file++)
            out[count++] = (struct diagram_square){ (int8_t)file, (int8_t)rank };
    for (int i = 0; i < board->annex_count; i++)
        out[count++] = board->annexes[i].square;
    return count;
}

struct diagram_name diagram_square_name(const struct diagram_board *board,
                                        struct diagram_square square)
{
    for (int i = 0; i < board->annex_count; i++)
        if (diagram_same_square(board->annexes[i].square, square))
            return board->annexes[i].name;
    struct diagram_name name = { "" };
    const int number = board->number ? board->number(square) : square.rank + 1;
    if (!board->number)
        name.text[0] = (char)('a' + square.file);
    if (number > 0)
        digits_write(name.text + !board->number, (uint64_t)number);
    return name;
}

int diagram_used_squares(const struct diagram_board *board, struct diagram_square *out)
{
    const int all = diagram_squares(board, out);
    int count = 0;
    for (int i = 0; i < all; i++)
        if (!board->number || board->number(out[i]) > 0)
            out[count++] = out[i];
    return count;
}

bool diagram_find_square(const struct diagram_board *board, struct text name,
                         struct diagram_square *square)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    for (int i = diagram_used_squares(board, squares); i-- > 0;) {
        *square = squares[i];
        if (text_is_any_case(name, diagram_square_name(board, *square).text))
            return true;
    }
    return false;
}

bool diagram_add_mark(struct diagram *diagram, struct diagram_mark mark)
{
    if (diagram->mark_count == DIAGRAM_MOST_MARKS)
        return false;
    diagram->marks[diagram->mark_count++] = mark;
    return true;
}

/* A name is a number, with or without a letter before it. */
static bool take_square(const struct diagram_board *board, struct text *rest,
                        struct diagram_square *square)
{
    const char *start = rest->data;
    if (rest->size > 0 && char_is_letter(rest->data[0]) && !board->number)
        *rest = text_after(*rest, 1);
    return text_take_digits(rest).size > 0 &&
           diagram_find_square(board, text_between(start, rest->data), square);
}

static bool parse_squares(const struct diagram_board *board, struct text item, bool arrow,
                          struct diagram_mark *mark)
{
    if (!take_square(board, &item, &mark->from))
        return false;
    mark->to = mark->from;
    if (arrow)
        text_take(&item, "-");
    return (!arrow || take_square(board, &item, &mark->to)) && item.size == 0;
}

/* "B" and "G" are files too, so a colour is one only if squares follow it. */
static bool parse_mark(const struct diagram_board *board, struct text item, bool arrow,
                       struct diagram_mark *mark)
{
    static const char letters[] = "gryb";
    _Static_assert(PAINT_BLUE - PAINT_GREEN == 3, "the letters are in the order of the paints");
    const char letter = char_to_lower(item.data[0]);
    const bool colored =
        char_is_in(letter, letters) && parse_squares(board, text_after(item, 1), arrow, mark);
    mark->paint =
        (enum render_paint)(PAINT_GREEN + (colored ? strchr(letters, letter) - letters : 0));
    return colored || parse_squares(board, item, arrow, mark);
}

enum status diagram_add_marks(struct diagram *diagram, struct text list, bool arrows,
                              struct error *err)
{
    enum status status = STATUS_OK;
    while (list.size > 0) {
        struct text part = text_take_until(&list, ',');
        for (struct text item; (item = text_take_word(&part)).size > 0;) {
            struct diagram_mark mark;
            const bool parsed = parse_mark(diagram->board, item, arrows, &mark);
            if ((parsed && diagram_add_mark(diagram, mark)) || status != STATUS_OK)
                continue;
            status = parsed ? error_set(err, STATUS_INVALID, "more marks than the limit of %d",
                                        DIAGRAM_MOST_MARKS)
                            : error_set(err, STATUS_INVALID,
                                        "'%.*s' is not %s, with or without G, R, Y or B in front",
                                        TEXT_SHOWN(item), arrows ? "two squares" : "a square");
        }
    }
    return status;
}
