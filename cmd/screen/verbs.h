/* The verbs play, view, edit --interactive and tour, for any game. */
#ifndef TABIYA_SCREEN_VERBS_H
#define TABIYA_SCREEN_VERBS_H

#include "screen/activities.h"
#include "screen/sitting.h"

extern const struct cli_option screen_play_options[];
extern const struct cli_option screen_elo_options[]; /* for `play` against a UCI engine */
extern const struct cli_option screen_view_options[];
extern const struct cli_option screen_edit_options[];

/* Each needs its own table, if it has one, and SCREEN_OPTIONS. `oracle` may be null. */
enum cli_exit screen_play(const struct cli_args *args, const struct game_look *look,
                          const struct search_oracle *oracle);
enum cli_exit screen_view(const struct cli_args *args, const struct game_look *look,
                          const struct search_oracle *oracle);
enum cli_exit screen_tour(const struct cli_args *args, const struct game_look *look,
                          const struct lesson *lessons);

/* Runs `edit` on the screen if --interactive is given, and else as `batch`. It needs -o too. */
enum cli_exit screen_edit_or(const struct cli_args *args, const struct game_look *look,
                             enum cli_exit (*batch)(const struct cli_args *args));

void screen_offer_lessons(struct buffer *out, const struct lesson *lessons);

#endif
