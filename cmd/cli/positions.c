#include "cli/positions.h"

#include "cli/games.h"

bool cli_read_board_as(struct cli_record *record, const struct game_rules *rules,
                       struct fen_options options, struct cli_board *board)
{
    if (!record->is_game)
        return cli_parse_board(record, rules, options, board);
    struct pgn_read_options reading = cli_read_options(record->args);
    reading.rules = rules == chess_rules() ? NULL : rules;
    reading.skip_comments = true;
    const struct pgn_game *game = cli_read_game(record, reading);
    *board = (struct cli_board){ .rules = rules, .operations = text_of("") };
    if (game)
        pgn_final_position(game, &board->pos);
    return game != NULL;
}

bool cli_read_board(struct cli_record *record, const struct game_rules *rules,
                    struct cli_board *board)
{
    const struct fen_options options = { .variant = cli_variant(record->args) };
    return cli_read_board_as(record, rules, options, board);
}

bool cli_read_any_board(struct cli_record *record, struct cli_board *board)
{
    const struct fen_options options = { cli_variant(record->args), CHESS_ANY_BOARD };
    return cli_read_board_as(record, cli_rules(record->args), options, board);
}
