/* The table of a search that is still running, drawn again in place after each depth. */
#ifndef TABIYA_ANALYSIS_LIVE_H
#define TABIYA_ANALYSIS_LIVE_H

#include "analysis/finding.h"

/* Starts zeroed. Standard output must be a terminal that nothing else writes to meanwhile. */
struct live_view {
    int rows; /* that are on the screen */
};

void live_view_draw(struct live_view *view, const struct finding *finding, bool color);

/* Leaves the cursor where the table began. */
void live_view_erase(struct live_view *view);

#endif
