#include "checkers/position.h"

enum { MOST_COUNTER = 1000000 };

/* The fields after the turn, as they are met. */
struct reading {
    checkers_squares pieces[2];
    checkers_squares kings;
    bool listed[2];
    uint64_t quiet_plies;
    uint64_t move_number;
};

static bool take_letter(struct text *text, char lower)
{
    if (text->size == 0 || char_to_lower(text->data[0]) != lower)
        return false;
    *text = text_skip_blanks(text_after(*text, 1));
    return true;
}

/* Strips a FEN tag, quotes and the final dot of older files. */
static struct text unwrapped(struct text text)
{
    text = text_trim(text);
    const bool bracketed = text_take(&text, "[");
    text = text_skip_blanks(text);
    if (text.size > 3 && text_is_any_case((struct text){ text.data, 3 }, "FEN"))
        text = text_after(text, 3);
    if (bracketed)
        text_drop(&text, "]");
    text = text_trim(text);
    if (text_take(&text, "\""))
        text_drop(&text, "\"");
    text = text_trim(text);
    text_drop(&text, ".");
    return text;
}

bool checkers_is_likely(struct text text)
{
    text = unwrapped(text);
    if (text.size == 0 || !(char_is_letter(text.data[0]) || text.data[0] == '?'))
        return false;
    text = text_skip_blanks(text_after(text, 1));
    if (!text_take(&text, ":"))
        return false;
    /* What follows tells it from a path such as C:\games or B:book.pdn. */
    text = text_skip_blanks(text);
    if (text.size > 0 && char_is_letter(text.data[0]))
        text = text_skip_blanks(text_after(text, 1));
    return text.size == 0 || char_is_in(text.data[0], "0123456789Kk:,");
}

static enum status take_square(struct text *rest, struct text item, int *square, struct error *err)
{
    const struct text digits = text_take_digits(rest);
    *rest = text_skip_blanks(*rest);
    uint64_t number;
    if (digits.size == 0)
        return error_set(err, STATUS_INVALID, "'%.*s' is not a square such as 14, K14 or 1-12",
                         TEXT_SHOWN(item));
    if (!text_to_uint(digits, &number) || number < 1 || number > CHECKERS_SQUARES)
        return error_set(err, STATUS_INVALID, "there is no square %.*s: they run from 1 to 32",
                         TEXT_SHOWN(digits));
    *square = (int)number - 1;
    return STATUS_OK;
}

static enum status parse_item(struct text item, checkers_squares *squares, bool *crowned,
                              struct error *err)
{
    struct text rest = item;
    *crowned = take_letter(&rest, 'k');
    int first = 0;
    if (take_square(&rest, item, &first, err) != STATUS_OK)
        return err->code;
    int last = first;
    if (text_take(&rest, "-") || text_take(&rest, "–")) {
        rest = text_skip_blanks(rest);
        if (take_square(&rest, item, &last, err) != STATUS_OK)
            return err->code;
    }
    if (rest.size > 0)
        return error_set(err, STATUS_INVALID, "unexpected '%.*s' in '%.*s'", TEXT_SHOWN(rest),
                         TEXT_SHOWN(item));
    if (last < first)
        return error_set(err, STATUS_INVALID, "the range %.*s runs backwards", TEXT_SHOWN(item));
    *squares = (checkers_bit(last) - checkers_bit(first)) | checkers_bit(last);
    return STATUS_OK;
}

enum status checkers_parse_squares(struct text list, checkers_squares *squares,
                                   checkers_squares *kings, struct error *err)
{
    *squares = *kings = 0;
    while (list.size > 0) {
        const struct text item = text_trim(text_take_until(&list, ','));
        checkers_squares named = 0;
        bool crowned = false;
        if (item.size > 0 && parse_item(item, &named, &crowned, err) != STATUS_OK)
            return err->code;
        if (*squares & named)
            return error_set(err, STATUS_INVALID, "square %d is listed twice",
                             __builtin_ctz(*squares & named) + 1);
        *squares |= named;
        *kings |= crowned ? named : 0;
    }
    return STATUS_OK;
}

static enum status read_side(struct reading *reading, enum checkers_side side, struct text list,
                             struct error *err)
{
    if (reading->listed[side])
        return error_set(err, STATUS_INVALID, "%s's pieces are listed twice",
                         checkers_side_name(side));
    reading->listed[side] = true;
    checkers_squares kings;
    if (checkers_parse_squares(list, &reading->pieces[side], &kings, err) != STATUS_OK)
        return err->code;
    reading->kings |= kings;
    const checkers_squares shared = reading->pieces[0] & reading->pieces[1];
    if (shared)
        return error_set(err, STATUS_INVALID, "square %d has both a white and a black piece",
                         __builtin_ctz(shared) + 1);
    return STATUS_OK;
}

static enum status read_field(struct reading *reading, struct text field, struct error *err)
{
    struct text rest = field;
    if (take_letter(&rest, 'w'))
        return read_side(reading, CHECKERS_WHITE, rest, err);
    if (take_letter(&rest, 'b') || take_letter(&rest, 'r'))
        return read_side(reading, CHECKERS_BLACK, rest, err);
    uint64_t *counter = take_letter(&rest, 'h')   ? &reading->quiet_plies
                        : take_letter(&rest, 'f') ? &reading->move_number
                                                  : NULL;
    if (!counter)
        return error_set(err, STATUS_INVALID, "the list '%.*s' must start with W or B",
                         TEXT_SHOWN(field));
    if (!text_to_uint(rest, counter) || *counter > MOST_COUNTER)
        return error_set(err, STATUS_INVALID, "the counter '%.*s' must be from 0 to %d",
                         TEXT_SHOWN(field), MOST_COUNTER);
    return STATUS_OK;
}

static enum status read_turn(struct text field, enum checkers_side *turn, struct warnings *warnings,
                             struct error *err)
{
    *turn = text_is_any_case(field, "W") ? CHECKERS_WHITE : CHECKERS_BLACK;
    if (text_is(field, "?"))
        warnings_add(warnings, 0, "the side to move is not given; Black is taken");
    else if (field.size != 1 || !char_is_in(field.data[0], "BbRrWw"))
        return error_set(err, STATUS_INVALID, "the side to move must be B or W, not '%.*s'",
                         TEXT_SHOWN(field));
    return STATUS_OK;
}

enum status checkers_parse(struct checkers_position *pos, struct text text,
                           struct warnings *warnings, struct error *err)
{
    struct text rest = unwrapped(text);
    if (text_is(rest, "startpos")) {
        *pos = checkers_start();
        return STATUS_OK;
    }
    if (!text_find(rest, text_of(":")))
        return error_set(err, STATUS_INVALID,
                         "'%.*s' is not a checkers position such as B:W21-32:B1-12",
                         TEXT_SHOWN(rest));
    enum checkers_side turn;
    if (read_turn(text_trim(text_take_until(&rest, ':')), &turn, warnings, err) != STATUS_OK)
        return err->code;
    struct reading reading = { 0 };
    while (rest.size > 0) {
        const struct text field = text_trim(text_take_until(&rest, ':'));
        if (field.size > 0 && read_field(&reading, field, err) != STATUS_OK)
            return err->code;
    }
    if (reading.listed[CHECKERS_BLACK] != reading.listed[CHECKERS_WHITE]) {
        const char *name =
            checkers_side_name(reading.listed[CHECKERS_BLACK] ? CHECKERS_WHITE : CHECKERS_BLACK);
        return error_set(err, STATUS_INVALID, "%s's list is missing; an empty one is written :%c",
                         name, name[0]);
    }
    *pos = checkers_position_of((struct checkers_board){
        reading.pieces[turn], reading.pieces[checkers_opponent(turn)], reading.kings, turn });
    pos->quiet_plies = (int32_t)reading.quiet_plies;
    if (reading.move_number > 0)
        pos->ply += 2 * ((int32_t)reading.move_number - 1);
    return STATUS_OK;
}

static void add_side(struct buffer *out, const struct checkers_board *board,
                     enum checkers_side side)
{
    buffer_add(out, side == CHECKERS_WHITE ? ":W" : ":B");
    for (checkers_squares rest = checkers_pieces(board, side); rest;) {
        const int square = checkers_take(&rest);
        if (board->kings & checkers_bit(square))
            buffer_add_char(out, 'K');
        buffer_add_int(out, square + 1);
        if (rest)
            buffer_add_char(out, ',');
    }
}

void checkers_add_board(struct buffer *out, const struct checkers_board *board)
{
    buffer_add_char(out, checkers_side_name(board->turn)[0]);
    add_side(out, board, CHECKERS_WHITE);
    add_side(out, board, CHECKERS_BLACK);
}
