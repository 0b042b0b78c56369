/* The game that a program is about: what the shared verbs need beyond its rules and its look. */
#ifndef TABIYA_CLI_GAME_H
#define TABIYA_CLI_GAME_H

#include "chess/rules.h"
#include "cli/options.h"
#include "render/board.h"
#include "render/look.h"

struct cli_game {
    const struct game_rules *(*rules)(void);
    const struct game_look *(*look)(void);
    const char *square_example;
    const char *put_example;

    /* If not null, moves are listed by this number first, and only then by name. */
    int (*order)(game_move move);
    /* Appends the keys of a legal move that follow `uci` and `san`. */
    void (*put_move)(struct buffer *out, const struct game_position *pos, game_move move);

    /* Appends a diagram, and then the lines below it. Both may heed the verb's own options. */
    void (*draw)(struct buffer *out, const struct game_position *pos, struct render_style style,
                 const struct cli_args *args);
    void (*add_caption)(struct buffer *out, const struct game_position *pos,
                        const struct cli_args *args);

    void (*swap_colors)(struct game_position *pos);
    /* For the game's own options of `edit`, or null: one in its turn, and the rest at the end. */
    void (*edit_board)(struct game_position *pos, const struct cli_option *given);
    enum status (*edit_more)(struct game_position *pos, const struct cli_args *args,
                             struct warnings *warnings, struct error *err);

    /* The default of --thresholds, if Lichess's do not suit the game. */
    const char *thresholds;
};

/* Those of chess, unless the program names another game. */
static inline const struct game_rules *cli_rules(const struct cli_args *args)
{
    return args->program->game ? args->program->game->rules() : chess_rules();
}

static inline bool cli_is_chess(const struct cli_args *args)
{
    return cli_rules(args) == chess_rules();
}

#endif
