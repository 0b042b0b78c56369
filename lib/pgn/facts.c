#include "pgn/facts.h"

#include "chess/history.h"
#include "chess/rules.h"

const char *const pgn_speed_names[] = { "bullet",    "blitz",          "rapid",
                                        "classical", "correspondence", NULL };

bool pgn_is_unknown(struct text value)
{
    for (size_t i = 0; i < value.size; i++)
        if (!char_is_in(value.data[i], "?.- "))
            return false;
    return true;
}

/* Removes a separator and a month or a day. 0 if it is missing or unknown, -1 if it is wrong. */
static int64_t take_date_part(struct text *rest, int64_t most)
{
    if (rest->size == 0)
        return 0;
    if (!text_take(rest, ".") && !text_take(rest, "-") && !text_take(rest, "/"))
        return -1;
    int64_t part = 0;
    if (text_take(rest, "??"))
        return 0;
    return text_to_int(text_take_digits(rest), &part) && part <= most ? part : -1;
}

bool pgn_parse_date(struct text text, struct range *days)
{
    text = text_trim(text);
    const struct text digits = text_take_digits(&text);
    int64_t year;
    if (digits.size != 4 || !text_to_int(digits, &year))
        return false;
    const int64_t month = take_date_part(&text, 12);
    const int64_t day = take_date_part(&text, 31);
    if (month < 0 || day < 0 || text.size > 0)
        return false;
    days->low = year * 10000 + (month ? month : 1) * 100 + (month && day ? day : 1);
    days->high = year * 10000 + (month ? month : 12) * 100 + (month && day ? day : 31);
    return true;
}

bool pgn_parse_days(struct text first, struct text last, struct range *days)
{
    struct range from = { 0, 0 };
    struct range to = { INT64_MAX, INT64_MAX };
    if (first.size + last.size == 0 || (first.size > 0 && !pgn_parse_date(first, &from)) ||
        (last.size > 0 && !pgn_parse_date(last, &to)))
        return false;
    *days = (struct range){ from.low, to.high };
    return days->low <= days->high;
}

struct text pgn_column(struct pgn_game *game, struct text name)
{
    const struct pgn_tag *tag = pgn_find_tag(game, name);
    if (tag)
        return tag->value;
    if (text_is_any_case(name, "Result"))
        return text_of(pgn_result_name(game->result));
    if (!text_is_any_case(name, "Plies"))
        return text_of("");
    char digits[24];
    return pgn_keep(
        game,
        text_between(digits, digits_write(digits, (uint64_t)pgn_line_length(game, PGN_MAIN_LINE))));
}

int64_t pgn_rating_in(const struct pgn_game *game, const char *tag)
{
    struct text text = text_trim(pgn_tag(game, tag));
    int64_t rating;
    text_drop(&text, "?");
    return text_to_int(text, &rating) && rating > 0 ? rating : 0;
}

int pgn_final_occurrences(const struct pgn_game *game)
{
    struct chess_history history;
    chess_history_start(&history, chess_of(&game->start));
    for (pgn_index node = game->nodes[PGN_MAIN_LINE].next; node; node = game->nodes[node].next)
        chess_history_play(&history, (chess_move)game->nodes[node].move);
    return chess_history_occurrences(&history);
}

bool pgn_date_of(const struct pgn_game *game, struct range *days)
{
    return pgn_parse_date(pgn_tag(game, "Date"), days) ||
           pgn_parse_date(pgn_tag(game, "UTCDate"), days);
}

int pgn_parse_eco(struct text text)
{
    if (text.size < 3 || !char_is_in(char_to_lower(text.data[0]), "abcde") ||
        !char_is_digit(text.data[1]) || !char_is_digit(text.data[2]))
        return -1;
    return (char_to_lower(text.data[0]) - 'a') * 100 + (text.data[1] - '0') * 10 + text.data[2] -
           '0';
}

bool pgn_time_control_of(const struct pgn_game *game, struct pgn_time_control *control)
{
    struct text periods = pgn_tag(game, "TimeControl");
    struct text period = text_take_until(&periods, ':');
    struct text seconds = text_take_digits(&period);
    if (text_take(&period, "/"))
        seconds = text_take_digits(&period);
    control->increment = 0;
    return seconds.size <= 9 && text_to_int(seconds, &control->seconds) && period.size <= 9 &&
           (period.size == 0 ||
            (text_take(&period, "+") && text_to_fixed(period, 0, &control->increment)));
}

enum pgn_speed pgn_speed_of(const struct pgn_game *game)
{
    static const int64_t bounds[] = { 3 * 60, 8 * 60, 25 * 60, 6 * 3600 };
    /* Lichess writes its correspondence games so. */
    if (text_is(pgn_tag(game, "TimeControl"), "-"))
        return SPEED_CORRESPONDENCE;
    struct pgn_time_control control;
    if (!pgn_time_control_of(game, &control))
        return SPEED_UNKNOWN;
    enum pgn_speed speed = SPEED_BULLET;
    while (speed < SPEED_CORRESPONDENCE &&
           control.seconds + 40 * control.increment >= bounds[speed])
        speed++;
    return speed;
}
