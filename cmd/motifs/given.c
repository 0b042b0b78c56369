#include "motifs/given.h"

#include "chess/epd.h"
#include "cli/motif_line.h"

struct given_cursor given_lines(const struct cli_board *position)
{
    return (struct given_cursor){ .position = position,
                                  .items = json_items(json_get(position->object, "lines")) };
}

static struct score json_score(struct json object)
{
    struct score score = { SCORE_NONE, 0 };
    int64_t value;
    if (json_to_fixed(json_get(object, "mate"), 0, &value))
        score_set(&score, SCORE_MATE, value);
    else if (json_to_fixed(json_get(object, "cp"), 0, &value))
        score_set(&score, SCORE_CENTIPAWNS, value);
    return score;
}

/* Whether `name` is `stem` with this rank after it, where the first rank is not written. */
static bool is_named(struct text name, const char *stem, int rank)
{
    int64_t written;
    return text_take(&name, stem) &&
           (name.size == 0 ? rank == 1 : text_to_int(name, &written) && written == rank);
}

bool given_is_line_operation(struct text name)
{
    if (!text_take(&name, "pv") && !text_take(&name, "ce") && !text_take(&name, "dm"))
        return false;
    text_take_digits(&name);
    return name.size == 0;
}

/* Takes what an operation says about the line, other than its moves. */
static void note_operation(struct given_line *line, struct text name, struct text operands)
{
    const bool mate = is_named(name, "dm", line->rank);
    int64_t value;
    if ((mate || is_named(name, "ce", line->rank)) && text_to_int(operands, &value))
        score_set(&line->score, mate ? SCORE_MATE : SCORE_CENTIPAWNS, value);
    line->whole |= is_named(name, "whole", line->rank);
}

static bool next_in_epd(struct text operations, struct given_line *line)
{
    struct text best = text_of("");
    for (struct epd_operation operation; epd_take_operation(&operations, &operation);) {
        const struct text operands = epd_unquoted(operation.operands);
        if (is_named(operation.name, "pv", line->rank))
            line->moves = operands;
        else if (is_named(operation.name, "bm", line->rank))
            best = operands;
        else
            note_operation(line, operation.name, operands);
    }
    if (line->moves.size == 0)
        line->moves = text_take_word(&best);
    return line->moves.size > 0;
}

/* These keys may be a user's own, so a value that cannot hold moves is passed over. */
static bool take_moves(struct given_line *line, struct json moves, bool first_only)
{
    struct json first = moves;
    struct json_cursor items = json_items(moves);
    json_next_item(&items, &first);
    if (json_type(first) != JSON_STRING || text_is(first.text, "\"\""))
        return false;
    line->pv = first_only ? first : moves;
    line->first_only = first_only;
    return true;
}

static bool next_under_epd(struct json operations, struct given_line *line)
{
    struct json pv = { 0 };
    struct json best = { 0 };
    struct json_member member;
    for (struct json_cursor cursor = json_members(operations);
         json_next_member(&cursor, &member);) {
        if (is_named(member.name, "pv", line->rank))
            pv = member.value;
        else if (is_named(member.name, "bm", line->rank))
            best = member.value;
        else
            note_operation(line, member.name, epd_unquoted(member.value.text));
    }
    return take_moves(line, pv, false) || take_moves(line, best, true);
}

static bool next_unlisted(struct json record, struct given_line *line)
{
    const struct json pv = json_get(record, "pv");
    if (json_is_missing(pv))
        return next_under_epd(json_get(record, "epd"), line) ||
               (line->rank == 1 && (take_moves(line, json_get(record, "best"), true) ||
                                    take_moves(line, json_get(record, "bm"), true)));
    if (line->rank > 1)
        return false;
    line->pv = pv;
    line->score = json_score(json_get(record, "score"));
    line->whole = json_is_true(json_get(record, "whole"));
    return true;
}

static bool next_in_json(struct given_cursor *cursor, struct given_line *line)
{
    struct json item;
    if (!json_next_item(&cursor->items, &item))
        return !cursor->listed && next_unlisted(cursor->position->object, line);
    cursor->listed = true;
    line->object = item;
    line->pv = json_get(item, "pv");
    line->score = json_score(json_get(item, "score"));
    return true;
}

bool given_next(struct given_cursor *cursor, struct given_line *line)
{
    *line = (struct given_line){ .moves = text_of(""), .rank = ++cursor->rank };
    return json_type(cursor->position->object) == JSON_OBJECT
               ? next_in_json(cursor, line)
               : next_in_epd(cursor->position->operations, line);
}

static enum status read_pv(struct motif_line *line, struct json pv, struct buffer *scratch,
                           struct error *err)
{
    if (json_type(pv) == JSON_STRING)
        return motif_line_read(line, json_string(pv, scratch), err);
    bool sound = json_type(pv) == JSON_ARRAY;
    struct json item;
    for (struct json_cursor items = json_items(pv); sound && json_next_item(&items, &item);) {
        sound = json_type(item) == JSON_STRING;
        if (sound && motif_line_read(line, json_string(item, scratch), err) != STATUS_OK)
            return err->code;
    }
    return sound ? STATUS_OK
                 : error_set(err, STATUS_INVALID,
                             "'pv' must be a list of moves, such as [\"e2e4\",\"e7e5\"]");
}

enum status given_read(struct motif_line *line, const struct cli_board *position,
                       const struct given_line *given, struct buffer *scratch, struct error *err)
{
    if (cli_start_line(line, position, scratch, err) != STATUS_OK)
        return err->code;
    if (given->first_only) {
        struct text moves = json_string(given->pv, scratch);
        return motif_line_read(line, text_take_word(&moves), err);
    }
    const bool listed = json_type(given->object) != JSON_ABSENT;
    const enum status status = listed || json_type(given->pv) != JSON_ABSENT
                                   ? read_pv(line, given->pv, scratch, err)
                                   : motif_line_read(line, given->moves, err);
    if (status == STATUS_INVALID && (listed || given->rank > 1))
        error_prepend(err, "variation %d: ", given->rank);
    return status;
}
