/*
 * The verbs check, moves, apply, show, edit and new, for a program about one game. The program has
 * the words of each verb, and a `struct cli_game`.
 */
#ifndef TABIYA_CLI_BOARD_VERBS_H
#define TABIYA_CLI_BOARD_VERBS_H

#include "base/random.h"
#include "cli/pictures.h"
#include "cli/pipeline.h"
#include "cli/positions.h"

/* The values of --turn. The odd ones are Black. */
extern const char *const cli_sides[];

/* Each verb needs its table, and all but `new` need CLI_PIPELINE_OPTIONS. */
extern const struct cli_option cli_moves_options[];
extern const struct cli_option cli_apply_options[];
extern const struct cli_option cli_show_options[];    /* for diagrams among text */
extern const struct cli_option cli_diagram_options[]; /* for `show`, with CLI_PICTURE_OPTIONS */
extern const struct cli_option cli_edit_options[];
extern const struct cli_option cli_new_options[];

/* Appends the moves of every `option` that was given, in English letters and a line for each. */
void cli_add_given_moves(struct buffer *out, const struct cli_args *args,
                         const struct cli_option *option);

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
