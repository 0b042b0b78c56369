#ifndef TABIYA_TAMERLANE_VERBS_H
#define TABIYA_TAMERLANE_VERBS_H

#include "cli/board_verbs.h"

extern const struct cli_verb tamerlane_check_verb;
extern const struct cli_verb tamerlane_moves_verb;
extern const struct cli_verb tamerlane_apply_verb;
extern const struct cli_verb tamerlane_show_verb;
extern const struct cli_verb tamerlane_edit_verb;
extern const struct cli_verb tamerlane_new_verb;
extern const struct cli_verb tamerlane_analyze_verb;
extern const struct cli_verb tamerlane_play_verb;
extern const struct cli_verb tamerlane_view_verb;
extern const struct cli_verb tamerlane_match_verb;
extern const struct cli_verb tamerlane_rules_verb;
extern const struct cli_verb tamerlane_tour_verb;

/* The parts of the program's `struct cli_game`, each beside its verb. */
void tamerlane_put_move(struct buffer *out, const struct game_position *pos, game_move move);
void tamerlane_draw(struct buffer *out, const struct game_position *pos, struct render_style style,
                    const struct cli_args *args);
void tamerlane_add_caption(struct buffer *out, const struct game_position *pos,
                           const struct cli_args *args);
enum status tamerlane_edit_more(struct game_position *position, const struct cli_args *args,
                                struct warnings *warnings, struct error *err);

#endif
