#include "cli/board.h"

#include "chess/epd.h"

/* `id` gets a key of its own, as it has in puzzles; the others go under `epd`. */
static void put_operations(struct buffer *out, struct text operations)
{
    struct epd_operation operation;
    struct text id = { 0 };
    bool opened = false;
    while (epd_take_operation(&operations, &operation)) {
        if (text_is(operation.name, "id")) {
            id = epd_unquoted(operation.operands);
        } else if (!epd_is_counter(operation.name)) {
            buffer_add(out, opened ? "," : ",\"epd\":{");
            opened = true;
            json_add_string(out, operation.name);
            buffer_add_char(out, ':');
            json_add_string(out, epd_unquoted(operation.operands));
        }
    }
    buffer_add(out, opened ? "}" : "");
    if (id.data) {
        json_add_key(out, "id");
        json_add_string(out, id);
    }
}

void cli_begin_board(struct buffer *out, const struct cli_board *board, const char *const *replaced)
{
    buffer_add(out, "{\"fen\":\"");
    board->rules->format(&board->pos, out);
    buffer_add_char(out, '"');
    if (board->rules == chess_rules() && cli_chess(board)->chess960)
        json_put_bool(out, "chess960", true);
    put_operations(out, board->operations);
    struct json_member member;
    for (struct json_cursor cursor = json_members(board->object);
         json_next_member(&cursor, &member);)
        if (!text_is(member.name, "fen") && !text_is(member.name, "chess960") &&
            !(replaced && text_is_listed(member.name, replaced)))
            json_put_member(out, &member);
}

void cli_add_epd(struct buffer *out, const struct cli_board *board, bool (*keep)(struct text name))
{
    const bool chess = board->rules == chess_rules();
    if (chess) {
        fen_add_epd(out, cli_chess(board));
    } else {
        board->rules->format(&board->pos, out);
        buffer_add(out, " ;");
    }
    struct epd_operation operation;
    for (struct text rest = board->operations; epd_take_operation(&rest, &operation);)
        if (!(chess && epd_is_counter(operation.name)) && (!keep || keep(operation.name)))
            epd_add_operation(out, operation);
    if (chess)
        epd_add_counters(out, cli_chess(board));
}

void cli_add_board(struct buffer *out, const struct cli_board *board, bool json)
{
    if (json)
        cli_begin_board(out, board, NULL);
    else
        board->rules->format(&board->pos, out);
    buffer_add(out, json ? "}\n" : "\n");
}

struct text cli_epd_id(const struct cli_board *board)
{
    struct epd_operation operation;
    struct text id = text_of("");
    for (struct text rest = board->operations; epd_take_operation(&rest, &operation);)
        if (text_is(operation.name, "id"))
            id = epd_unquoted(operation.operands);
    return id;
}

void cli_put_move(struct buffer *out, const char *key, const struct cli_board *board,
                  game_move move)
{
    json_add_key(out, key);
    buffer_add_char(out, '"');
    game_add_move(out, board->rules, &board->pos, move, GAME_NOTATION_MACHINE);
    buffer_add_char(out, '"');
}

static void put_moves(struct buffer *out, const char *key, const struct cli_board *board,
                      const game_move *moves, int count, enum game_notation notation)
{
    struct game_position pos = board->pos;
    json_add_key(out, key);
    buffer_add_char(out, '[');
    for (int i = 0; i < count; i++) {
        char name[GAME_MOVE_SIZE];
        const char *end = board->rules->write_and_play(&pos, moves[i], notation, name);
        json_add_comma(out);
        json_add_string(out, text_between(name, end));
    }
    buffer_add_char(out, ']');
}

void cli_put_line(struct buffer *out, const struct cli_board *board, const game_move *moves,
                  int count)
{
    put_moves(out, "pv", board, moves, count, GAME_NOTATION_MACHINE);
    put_moves(out, "san", board, moves, count, GAME_NOTATION_SHORT);
}
