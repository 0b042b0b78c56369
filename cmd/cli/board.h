/* Records as positions of any game. For chess it does what cli/positions.h does. */
#ifndef TABIYA_CLI_BOARD_H
#define TABIYA_CLI_BOARD_H

#include "cli/positions.h"

/* The rules of the game that the program is about: chess, unless it names another. */
const struct game_rules *cli_rules(const struct cli_args *args);

/* It borrows from the record. */
struct cli_board {
    const struct game_rules *rules;
    struct game_position pos;
    struct json object;     /* its JSON record, if it came as one */
    struct text operations; /* as in EPD; outside chess, a semicolon sets them off */
};

/* For a board of chess. */
struct cli_position cli_board_as_chess(const struct cli_board *board);

/* Reads the record's position, or a game's last one. False when the record has been refused. */
MUST_USE bool cli_read_board(struct cli_record *record, const struct game_rules *rules,
                             struct cli_board *board);

/* The same for the program's own game, in any placement, allowed by its rules or not. */
MUST_USE bool cli_read_any_board(struct cli_record *record, struct cli_board *board);

/* As cli_begin_position, cli_add_epd and cli_add_position. */
void cli_begin_board(struct buffer *out, const struct cli_board *board,
                     const char *const *replaced);
void cli_add_board_operations(struct buffer *out, const struct cli_board *board,
                              bool (*keep)(struct text name));
void cli_add_board(struct buffer *out, const struct cli_board *board, bool json);

/* Appends the keys `pv` and `san`, for moves from the board. */
void cli_put_line(struct buffer *out, const struct cli_board *board, const game_move *moves,
                  int count);

/* Whether an EPD operation holds moves or results, which hold only for the position as it came. */
bool cli_is_outdated_operation(struct text name);

/* Writes a position that is no longer the one that was read, without what held for the old one. */
void cli_add_changed_board(struct cli_record *record, const struct cli_board *board);

#endif
