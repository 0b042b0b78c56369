#ifndef TABIYA_FEN_VERBS_H
#define TABIYA_FEN_VERBS_H

#include "cli/board_verbs.h"

extern const struct cli_verb fen_check_verb;
extern const struct cli_verb fen_moves_verb;
extern const struct cli_verb fen_apply_verb;
extern const struct cli_verb fen_info_verb;
extern const struct cli_verb fen_show_verb;
extern const struct cli_verb fen_edit_verb;
extern const struct cli_verb fen_new_verb;

/* The parts of the program's `struct cli_game`, each beside its verb. */
void fen_put_move(struct buffer *out, const struct game_position *position, game_move any);
void fen_draw(struct buffer *out, const struct game_position *pos, struct render_style style,
              const struct cli_args *args);
void fen_add_caption(struct buffer *out, const struct game_position *position,
                     const struct cli_args *args);
void fen_edit_board(struct game_position *pos, const struct cli_option *given);
enum status fen_edit_more(struct game_position *position, const struct cli_args *args,
                          struct warnings *warnings, struct error *err);

#endif
