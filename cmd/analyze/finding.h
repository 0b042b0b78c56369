/* An analysed position, and its three forms of output. */
#ifndef TABIYA_ANALYZE_FINDING_H
#define TABIYA_ANALYZE_FINDING_H

#include "chess/status.h"
#include "cli/positions.h"
#include "game/analysis.h"
#include "motifs/report.h"

struct finding {
    struct cli_position position;
    struct game_position pos; /* the same, for the game interface */
    enum chess_status status;
    /* Only while the game goes on. There is then at least one line. */
    const char *engine;
    struct analysis analysis;
    bool partial; /* the search goes on */
    /* The tactics of each line, or of the board when there is none. Null unless they are wanted. */
    struct motif_report *reports;
};

void finding_add_json(struct buffer *out, const struct finding *finding);
void finding_add_epd(struct buffer *out, const struct finding *finding);
void finding_add_table(struct buffer *out, const struct finding *finding, bool color);

#endif
