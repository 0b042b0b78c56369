/*
 * The verbs check, moves, apply, show, edit and new, for a program about one game. The program has
 * the words of each verb, and a table of what the game interface does not cover. `fen` has more to
 * say about chess, and shares only `apply` and the running of `new`.
 */
#ifndef TABIYA_CLI_BOARD_VERBS_H
#define TABIYA_CLI_BOARD_VERBS_H

#include "base/random.h"
#include "cli/board.h"
#include "cli/pictures.h"
#include "cli/pipeline.h"
#include "render/board.h"
#include "render/look.h"

struct cli_game {
    const struct game_rules *(*rules)(void);
    const struct game_look *(*look)(void);
    const struct cli_option
        *checkered; /* the option of `show` that shades a plain board, or null */

    const char *square_example;
    /* If not null, moves are listed by this number first, and only then by name. */
    int (*order)(game_move move);
    /* Appends the keys of a legal move that follow `uci` and `san`. */
    void (*put_move)(struct buffer *out, const struct game_position *pos, game_move move);

    /* Appends a diagram, and then the lines below it. Both may heed the verb's own options. */
    void (*draw)(struct buffer *out, const struct game_position *pos, struct render_style style,
                 const struct cli_args *args);
    void (*add_caption)(struct buffer *out, const struct game_position *pos,
                        const struct cli_args *args);

    /* Reads one item of --put, and places its men. The error is the end of "--put takes ...". */
    enum status (*put)(struct game_position *pos, struct text item, struct error *err);
    void (*swap_colors)(struct game_position *pos);
    /* Applies the verb's own options, after all the others. May be null. */
    void (*edit_more)(struct game_position *pos, const struct cli_args *args);

    /* The default of --thresholds, if Lichess's do not suit the game. */
    const char *thresholds;
};

/* The values of --turn. The odd ones are Black. */
extern const char *const cli_sides[];

/* Each verb needs its table, and all but `new` need CLI_PIPELINE_OPTIONS. */
extern const struct cli_option cli_moves_options[];
extern const struct cli_option cli_apply_options[];
extern const struct cli_option cli_show_options[];    /* for diagrams among text */
extern const struct cli_option cli_diagram_options[]; /* for `show`, with CLI_PICTURE_OPTIONS */
extern const struct cli_option cli_edit_options[];
extern const struct cli_option cli_new_options[];

/* How to draw for the output of this run, as cli_show_options say. */
struct render_style cli_show_style(const struct cli_args *args);

enum cli_exit cli_run_check(const struct cli_args *args);
enum cli_exit cli_run_moves(const struct cli_args *args);
enum cli_exit cli_run_apply(const struct cli_args *args);
enum cli_exit cli_run_show(const struct cli_args *args);
enum cli_exit cli_run_edit(const struct cli_args *args);

/* Writes as many positions as --count says. It needs cli_output_options too. */
typedef enum status cli_position_maker(struct cli_board *made, struct random *random,
                                       const void *context, struct error *err);
enum cli_exit cli_run_new(const struct cli_args *args, cli_position_maker *make,
                          const void *context);

/* Runs `handle` over the inputs, which are positions unless their start says otherwise. */
static inline enum cli_exit cli_run_on_boards(const struct cli_args *args,
                                              void (*handle)(struct cli_record *, void *),
                                              void *context)
{
    const struct cli_job job = { .context = context,
                                 .usual_format = FORMAT_POSITIONS,
                                 .handle = handle };
    return cli_run(args, &job);
}

#endif
