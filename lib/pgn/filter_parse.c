/* From what the user typed to criteria. */
#include "pgn/filter.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "chess/reach.h"
#include "chess/status.h"
#include "pgn/facts.h"
#include "pgn/syntax.h"

static struct range only(int64_t value)
{
    return (struct range){ value, value };
}

/* "B" and "B2" stand for all the codes that start so. */
static bool parse_eco_end(struct text text, char filler, int64_t *code)
{
    char full[3] = { 0, filler, filler };
    if (text.size == 0 || text.size > sizeof full)
        return false;
    memcpy(full, text.data, text.size);
    *code = pgn_parse_eco((struct text){ full, sizeof full });
    return *code >= 0;
}

static bool parse_eco_range(struct text text, struct range *codes)
{
    const char *dots = text_find(text, text_of(".."));
    const char *dash = dots ? dots : text_find(text, text_of("-"));
    const struct text low = dash ? text_between(text.data, dash) : text;
    struct text high = dash ? text_between(dash + (dots ? 2 : 1), text_end(text)) : text;
    char completed[3]; /* "B20-99" */
    if (high.size == 2 && char_is_digit(high.data[0]) && low.size > 0) {
        completed[0] = low.data[0];
        memcpy(completed + 1, high.data, 2);
        high = (struct text){ completed, sizeof completed };
    }
    return parse_eco_end(low, '0', &codes->low) && parse_eco_end(high, '9', &codes->high) &&
           codes->low <= codes->high;
}

/* A dash may be inside a date or between two, so each place is tried. */
static bool parse_date_range(struct text text, struct range *days)
{
    if (pgn_parse_date(text, days))
        return true;
    for (size_t at = 0; at < text.size; at++) {
        struct text high = text_after(text, at);
        if ((text_take(&high, "..") || text_take(&high, "-")) &&
            pgn_parse_days((struct text){ text.data, at }, high, days))
            return true;
    }
    return false;
}

static bool parse_time_control(struct criterion *criterion, struct text text)
{
    const int speed = text_place_in_any_case(text, pgn_speed_names);
    if (speed >= 0) {
        criterion->range = only(speed);
        return true;
    }
    buffer_add_text(&criterion->folded, text);
    return text.size > 0 && !char_is_letter(text.data[0]);
}

static bool parse_result(struct text text, struct range *range)
{
    enum pgn_result result = PGN_DRAWN;
    const bool known = text_is(text, "draw") || (pgn_take_result(&text, &result) && text.size == 0);
    *range = only(result);
    return known;
}

static enum status expect(bool parsed, const char *form, struct text text, struct error *err)
{
    return parsed
               ? STATUS_OK
               : error_set(err, STATUS_INVALID, "expected %s, not '%.*s'", form, TEXT_SHOWN(text));
}

static enum status parse(struct criterion *criterion, struct text text, struct error *err)
{
    struct range *range = &criterion->range;
    switch (criterion->kind) {
    case FILTER_TAG:
        return tag_test_parse(&criterion->tag, text.data, err);
    case FILTER_ELO:
    case FILTER_PLIES:
    case FILTER_MOVES:
        return expect(range_parse(text, range), "a number or a range such as 20-40, 20- or -40",
                      text, err);
    case FILTER_DATE:
        return expect(parse_date_range(text, range),
                      "a date or a range such as 2018 or 2017.10..2018.03.15", text, err);
    case FILTER_TIME_CONTROL:
        return expect(parse_time_control(criterion, text),
                      "bullet, blitz, rapid, classical, correspondence or a control such as 180+2",
                      text, err);
    case FILTER_ECO:
        return expect(parse_eco_range(text, range), "codes such as B90, B2 or B20-B99", text, err);
    case FILTER_RESULT:
        return expect(parse_result(text, range), "1-0, 0-1, 1/2-1/2 or *", text, err);
    case FILTER_OUTCOME:
        *range = only(text_is(text, "won") ? 2 : text_is(text, "drawn"));
        return STATUS_OK;
    case FILTER_ENDING:
        *range = only(text_is(text, "checkmate") ? CHESS_CHECKMATE : CHESS_STALEMATE);
        return STATUS_OK;
    case FILTER_POSITION:
        criterion->any_turn =
            text_find(text, text_of("/")) && strcspn(text.data, " _") >= text.size;
        return chess_reach_by_text(&criterion->position, text, NULL, err);
    case FILTER_REPETITION:
    case FILTER_FIFTY_MOVES:
    case FILTER_UNDERPROMOTION:
        return STATUS_OK;
    case FILTER_MATERIAL:
        return chess_material_parse(&criterion->material, text, err);
    default:
        utf8_add_folded(&criterion->folded, text);
        return expect(text.size > 0, "a name", text, err);
    }
}

enum status filter_add(struct filter *filter, enum filter_kind kind, const char *text,
                       struct error *err)
{
    const bool is_list = kind == FILTER_ECO || kind == FILTER_RESULT || kind == FILTER_TIME_CONTROL;
    struct text rest = text_of(text);
    do {
        struct criterion *criterion = calloc(1, sizeof *criterion);
        if (!criterion)
            return error_no_memory(err);
        criterion->kind = kind;
        criterion->next = filter->criteria[kind];
        filter->criteria[kind] = criterion;
        if (parse(criterion, text_trim(text_take_until(&rest, is_list ? ',' : '\0')), err) !=
            STATUS_OK)
            return err->code;
    } while (rest.size > 0);
    return STATUS_OK;
}

void filter_release(struct filter *filter)
{
    for (int kind = 0; kind < FILTER_KINDS; kind++) {
        for (struct criterion *criterion; (criterion = filter->criteria[kind]) != NULL;) {
            filter->criteria[kind] = criterion->next;
            buffer_release(&criterion->folded);
            tag_test_release(&criterion->tag);
            free(criterion);
        }
    }
}
