/* The games that can be counted, with what this program needs beyond their rules. */
#ifndef TABIYA_PERFT_GAMES_H
#define TABIYA_PERFT_GAMES_H

#include "cli/positions.h"
#include "cli/record.h"
#include "game/counting.h"

enum { OPTION_GAME };
extern const struct cli_option game_options[];

struct game {
    const struct game_rules *(*rules)(void);
    bool speaks_uci;

    /* Appends a diagram; with `fancy`, one for this terminal. */
    void (*draw)(struct buffer *out, const struct game_position *pos, bool fancy, bool color);
};

/* False, after saying so, if --game names one that the other flags are not for. */
MUST_USE bool game_check_flags(const struct cli_args *args);

/* Reads a position as the command line says. */
MUST_USE enum status game_parse(const struct game *game, const struct cli_args *args,
                                struct game_position *pos, struct text text,
                                struct warnings *warnings, struct error *err);

/* The same for a record; false when it has been refused. */
MUST_USE bool game_read(const struct game *game, struct cli_record *record,
                        struct cli_board *board);

/* The one that --game names, else the one whose form `position` has, else chess. */
const struct game *game_for(const struct cli_args *args, struct text position);

/* The same for a record that is a game, by its tags. NULL when it has been refused. */
const struct game *game_by_tags(struct cli_record *record);

#endif
