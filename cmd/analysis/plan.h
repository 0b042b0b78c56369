/* Which moves of a game `analyze` judges, and with what effort, as the options say. */
#ifndef TABIYA_ANALYSIS_PLAN_H
#define TABIYA_ANALYSIS_PLAN_H

#include "annotate/review.h"
#include "cli/options.h"
#include "pgn/filter.h"

extern const struct cli_option plan_options[];

/* Starts zeroed. */
struct plan {
    struct review_plan review; /* before --player has had its say */
    bool variations;
    bool skips_annotated;
    bool has_player;
    struct filter player_as[2];
};

/* Leaves `review.limit` to the caller, who needs it only if there is no budget. */
MUST_USE enum status plan_read(struct plan *plan, const struct cli_args *args, struct error *err);
void plan_release(struct plan *plan);

/* Whether every value of the option counts, and not only the last. */
bool plan_heeds_repeats(const struct cli_option *option);

/* It overwrites `scratch`, and the game's own. */
struct review_plan plan_for_game(const struct plan *plan, struct pgn_game *game,
                                 struct buffer *scratch);

#endif
