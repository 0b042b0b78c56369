/* Writing a position that is no longer the one that was read. */
#include "cli/board.h"

#include "chess/epd.h"

bool cli_is_outdated_operation(struct text name)
{
    static const char *const stems[] = { "bm",
                                         "am",
                                         "sm",
                                         "pv",
                                         "ce",
                                         "dm",
                                         "acd",
                                         "acn",
                                         "acs",
                                         "engine",
                                         "forced",
                                         "status",
                                         "themes",
                                         "motifs",
                                         "whole",
                                         "wdl",
                                         "dtm",
                                         "fifty_move_risk",
                                         "predicted",
                                         "p",
                                         "expected",
                                         "predicted_for",
                                         "forty_move_risk",
                                         NULL };
    while (name.size > 0 && char_is_digit(name.data[name.size - 1]))
        name.size--;
    return text_is_listed(name, stems) || text_starts(name, "compare_");
}

static void add_lasting_operations(struct buffer *out, struct text operations)
{
    for (struct epd_operation operation; epd_take_operation(&operations, &operation);)
        if (!cli_is_outdated_operation(operation.name))
            epd_add_operation(out, operation);
}

/* The same for the key `epd`, which is left out if nothing remains in it. */
static void put_lasting_operations(struct buffer *out, struct json operations)
{
    bool opened = false;
    struct json_member member;
    for (struct json_cursor cursor = json_members(operations);
         json_next_member(&cursor, &member);) {
        if (!cli_is_outdated_operation(member.name)) {
            buffer_add(out, opened ? "" : ",\"epd\":{");
            opened = true;
            json_put_member(out, &member);
        }
    }
    buffer_add(out, opened ? "}" : "");
}

/* The keys that our tools gave the old position, such as its best move. */
#define OUTDATED_KEYS                                                                            \
    "epd", "best", "eval", "lines", "engine", "nodes", "partial", "played", "legal", "status",   \
        "turn", "check", "checkers", "claims", "material", "phase", "opening", "key", "diagram", \
        "themes", "motifs", "each_move", "pv", "whole", "bm", "setup", "wdl", "dtm",             \
        "predictions", "predicted_for", "expected", "chances", "fifty_move_risk",                \
        "forty_move_risk", "divide"

void cli_add_changed_board(struct cli_record *record, const struct cli_board *board)
{
    static const char *const usual[] = { OUTDATED_KEYS, NULL };
    static const char *const explored[] = { OUTDATED_KEYS, CLI_GRAPH_KEYS, NULL };
    if (!record->json) {
        cli_add_board(record->out, board, false);
        return;
    }
    struct buffer operations = { 0 };
    add_lasting_operations(&operations, board->operations);
    struct cli_board changed = *board;
    changed.operations = buffer_text(&operations);
    const char *const *outdated =
        json_is_missing(json_get(board->object, "in_graph")) ? usual : explored;
    /* An `epd` that is no object is the user's own, and stays. */
    const struct json epd = json_get(board->object, "epd");
    cli_begin_board(record->out, &changed, outdated + (json_type(epd) != JSON_OBJECT));
    put_lasting_operations(record->out, epd);
    buffer_add(record->out, "}\n");
    record->out->failed |= operations.failed;
    buffer_release(&operations);
}
