/* The figures of `analyze report` as tables, 80 columns wide. */
#ifndef TABIYA_ANALYZE_REPORT_TABLE_H
#define TABIYA_ANALYZE_REPORT_TABLE_H

#include "annotate/standings.h"

struct report_style {
    size_t top; /* players, and openings for each */
    bool terminal;
    bool color;
};

/* A row for each of the first players. */
void report_add_overview(struct buffer *out, const struct standings *standings,
                         struct report_style style);

/* One player by colour, phase, opening, time left and motif. */
void report_add_player(struct buffer *out, const struct standings_player *player,
                       struct report_style style);

#endif
