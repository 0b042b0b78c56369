/* All that is found in one line or position, and its forms in JSON and EPD. */
#ifndef TABIYA_MOTIFS_REPORT_H
#define TABIYA_MOTIFS_REPORT_H

#include "game/score.h"
#include "motifs/find.h"
#include "motifs/theme.h"

/* Starts zeroed, and is reused. Fill `line`, and then make one of the calls that judge. */
struct motif_report {
    struct motif_line line;
    struct theme_set themes;
    struct motif_list motifs; /* in the order of their plies */
};

void motif_report_release(struct motif_report *report);

/* What stands on the board at the line's start, and no themes. */
void motif_report_board(struct motif_report *report);

/* The motifs of every move, and no themes. */
void motif_report_moves(struct motif_report *report);

/* The themes of the whole line, and no motifs. */
void motif_report_themes(struct motif_report *report);

/* Both, as for the solution of a puzzle. */
void motif_report_solution(struct motif_report *report);

/* An engine's line, which is first cut to its forcing part. `score` may be SCORE_NONE. */
void motif_report_variation(struct motif_report *report, struct score score);

/* Adds `crushing` or `advantage`, if the solver's score earns one and the line does not mate. */
void motif_report_grade(struct motif_report *report, struct score score);

/* Appends the key `motifs`, for `count` of them. */
void motif_put_json(struct buffer *out, const struct motif_line *line, const struct motif *motifs,
                    size_t count);

/* Each sets `out->failed` if memory ran out while judging. The first adds `themes` and `motifs`. */
void motif_report_put_json(struct buffer *out, const struct motif_report *report);

/* The operations of those names, with `rank` after them from 2 on. Empty ones are left out. */
void motif_report_add_epd(struct buffer *out, const struct motif_report *report, int rank);

/* Whether an EPD operation is one of those, or the `whole` that says how they were found. */
bool motif_is_epd_operation(struct text name);

#endif
