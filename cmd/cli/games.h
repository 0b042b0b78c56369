/* Records as games: reading them from any format, and writing them as PGN or JSON. */
#ifndef TABIYA_CLI_GAMES_H
#define TABIYA_CLI_GAMES_H

#include "cli/record.h"
#include "pgn/read.h"
#include "pgn/write.h"

enum { OPTION_PIECES };
extern const struct cli_option cli_pieces_options[];

enum { OPTION_KEEP_PREFIX };
extern const struct cli_option cli_prefix_options[];

/* A verb that offers this reads the games of any rules, and goes by their tags. */
enum { OPTION_ANY_GAME };
extern const struct cli_option cli_any_game_options[];

/* From OPTION_WIDTH on, it is a table for any game. */
enum { OPTION_OUTPUT_PIECES, OPTION_WIDTH, OPTION_GLYPHS };
extern const struct cli_option cli_style_options[];

/* The tables for a verb that reads games. */
#define CLI_GAME_OPTIONS cli_pieces_options, cli_prefix_options

struct pgn_read_options cli_read_options(const struct cli_args *args);

/* `suffixes` is the verb's own choice for the glyphs, when the user makes none. */
struct pgn_style cli_style(const struct cli_args *args, bool suffixes);

/*
 * Reads the record into the worker's game; a position is a game without moves. Returns NULL when
 * the record has been refused.
 */
struct pgn_game *cli_read_game(struct cli_record *record, struct pgn_read_options options);

/* Refuses a record that is a position, for `what` that has no use for one, and returns false. */
MUST_USE bool cli_needs_game(struct cli_record *record, const char *what);

/* Reading in two steps, for a verb that may have no use for the moves. */
MUST_USE struct pgn_game *cli_read_tags(struct cli_record *record, struct pgn_reading *reading);
MUST_USE bool cli_read_moves(struct cli_record *record, const struct pgn_reading *reading,
                             struct pgn_read_options options);

/* Appends the game to the record's output. In JSON, its verdicts become keys too. */
void cli_write_game(struct cli_record *record, struct pgn_game *game,
                    const struct pgn_style *style);

/* Sets the Date tag of a game that is being played. */
void cli_date_today(struct pgn_game *game);

#endif
