#include "cli/board.h"

#include "chess/epd.h"
#include "chess/rules.h"
#include "cli/board_verbs.h"
#include "cli/games.h"
#include "cli/positions.h"

const struct game_rules *cli_rules(const struct cli_args *args)
{
    return args->program->game ? args->program->game->rules() : chess_rules();
}

struct cli_position cli_board_as_chess(const struct cli_board *board)
{
    return (struct cli_position){ *chess_of(&board->pos), board->object, board->operations };
}

static bool read_chess(struct cli_record *record, struct cli_board *board, bool any_placement)
{
    struct cli_position position;
    struct fen_options options = { .variant = cli_variant(record->args) };
    if (any_placement)
        options.rigor = CHESS_ANY_BOARD;
    if (!cli_read_position(record, options, &position))
        return false;
    *chess_in(&board->pos) = position.pos;
    board->object = position.object;
    board->operations = position.operations;
    return true;
}

static bool read_board(struct cli_record *record, struct cli_board *board, bool any_placement)
{
    if (record->is_game) {
        const struct pgn_game *game = cli_read_game(
            record, (struct pgn_read_options){ .rules = board->rules, .skip_comments = true });
        if (game)
            pgn_final_position(game, &board->pos);
        return game != NULL;
    }
    if (!cli_position_text(record, &board->operations))
        return false;
    const struct text text = text_take_until(&board->operations, ';');
    struct warnings *warnings = &record->scratch->warnings;
    struct error err;
    board->object = record->object;
    if ((any_placement ? record->args->program->game->look()->parse_any(&board->pos, text, &err)
                       : board->rules->parse(&board->pos, text, warnings, &err)) != STATUS_OK)
        return cli_refuse_position(record, board->rules, text, &err);
    cli_warn_all(record, warnings);
    return true;
}

bool cli_read_board(struct cli_record *record, const struct game_rules *rules,
                    struct cli_board *board)
{
    *board = (struct cli_board){ .rules = rules, .operations = text_of("") };
    return rules == chess_rules() ? read_chess(record, board, false)
                                  : read_board(record, board, false);
}

bool cli_read_any_board(struct cli_record *record, struct cli_board *board)
{
    *board = (struct cli_board){ .rules = cli_rules(record->args), .operations = text_of("") };
    return board->rules == chess_rules() ? read_chess(record, board, true)
                                         : read_board(record, board, true);
}

void cli_begin_board(struct buffer *out, const struct cli_board *board, const char *const *replaced)
{
    if (board->rules == chess_rules()) {
        const struct cli_position position = cli_board_as_chess(board);
        cli_begin_position(out, &position, replaced);
        return;
    }
    buffer_add(out, "{\"fen\":\"");
    board->rules->format(&board->pos, out);
    buffer_add_char(out, '"');
    cli_put_given_keys(out, board->object, board->operations, replaced);
}

void cli_add_board_operations(struct buffer *out, const struct cli_board *board,
                              bool (*keep)(struct text name))
{
    if (board->rules == chess_rules()) {
        const struct cli_position position = cli_board_as_chess(board);
        cli_add_epd(out, &position, keep);
        return;
    }
    board->rules->format(&board->pos, out);
    buffer_add(out, " ;");
    struct epd_operation operation;
    for (struct text rest = board->operations; epd_take_operation(&rest, &operation);)
        if (!keep || keep(operation.name))
            epd_add_operation(out, operation);
}

void cli_add_board(struct buffer *out, const struct cli_board *board, bool json)
{
    if (json)
        cli_begin_board(out, board, NULL);
    else
        board->rules->format(&board->pos, out);
    buffer_add(out, json ? "}\n" : "\n");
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
