/* Records as positions. A game stands for its last one. */
#ifndef TABIYA_CLI_POSITIONS_H
#define TABIYA_CLI_POSITIONS_H

#include "cli/board.h"

/* Each returns false when the record has been refused. */
MUST_USE bool cli_read_board(struct cli_record *record, const struct game_rules *rules,
                             struct cli_board *board);

/* Of the program's own game, in any placement, allowed by its rules or not. */
MUST_USE bool cli_read_any_board(struct cli_record *record, struct cli_board *board);

/* With options as for cli_parse_board. */
MUST_USE bool cli_read_board_as(struct cli_record *record, const struct game_rules *rules,
                                struct fen_options options, struct cli_board *board);

#endif
