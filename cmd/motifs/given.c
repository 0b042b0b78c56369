#include "motifs/given.h"

#include "chess/epd.h"
#include "cli/motif_line.h"

struct given_cursor given_lines(const struct cli_position *position)
{
    return (struct given_cursor){ position, json_items(json_get(position->object, "lines")), 0 };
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

static bool next_in_json(struct given_cursor *cursor, struct given_line *line)
{
    const bool listed = json_next_item(&cursor->items, &line->object);
    if (!listed)
        line->object = (struct json){ 0 };
    const struct json holder = listed ? line->object : cursor->position->object;
    line->pv = json_get(holder, "pv");
    line->score = json_score(json_get(holder, "score"));
    return listed || (line->rank == 1 && !json_is_missing(line->pv));
}

/* Whether `name` is `stem` with this rank after it, where the first rank is not written. */
static bool is_named(struct text name, const char *stem, int rank)
{
    int64_t written;
    return text_take(&name, stem) &&
           (name.size == 0 ? rank == 1 : text_to_int(name, &written) && written == rank);
}

static bool next_in_epd(struct text operations, struct given_line *line)
{
    struct text best = text_of("");
    for (struct epd_operation operation; epd_take_operation(&operations, &operation);) {
        const struct text operands = epd_unquoted(operation.operands);
        const bool mate = is_named(operation.name, "dm", line->rank);
        int64_t value;
        if (is_named(operation.name, "pv", line->rank))
            line->moves = operands;
        else if (is_named(operation.name, "bm", line->rank))
            best = operands;
        else if ((mate || is_named(operation.name, "ce", line->rank)) &&
                 text_to_int(operands, &value))
            score_set(&line->score, mate ? SCORE_MATE : SCORE_CENTIPAWNS, value);
    }
    if (line->moves.size == 0)
        line->moves = text_take_word(&best);
    return line->moves.size > 0;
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

enum status given_read(struct motif_line *line, const struct cli_position *position,
                       const struct given_line *given, struct buffer *scratch, struct error *err)
{
    if (cli_start_line(line, position, scratch, err) != STATUS_OK)
        return err->code;
    const bool listed = json_type(given->object) != JSON_ABSENT;
    const enum status status = listed || json_type(given->pv) != JSON_ABSENT
                                   ? read_pv(line, given->pv, scratch, err)
                                   : motif_line_read(line, given->moves, err);
    if (status == STATUS_INVALID && (listed || given->rank > 1))
        error_prepend(err, "variation %d: ", given->rank);
    return status;
}
