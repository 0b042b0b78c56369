/* What `analyze` does without a verb. */
#ifndef TABIYA_ANALYZE_RUN_H
#define TABIYA_ANALYZE_RUN_H

#include "annotate/review.h"
#include "cli/engines.h"
#include "cli/games.h"
#include "cli/openings.h"
#include "cli/positions.h"

struct analyze_run {
    struct cli_engines engines; /* unused with `from_evals` */
    bool from_evals;
    bool motifs;
    bool terminal;
    bool color;
    struct fen_options position_reading;
    struct pgn_read_options game_reading;
    struct pgn_style style;
    struct openings openings;
    struct review *reviews; /* one for each worker */
};

void analyze_game(struct cli_record *record, struct analyze_run *run);
void analyze_position(struct cli_record *record, struct analyze_run *run);

#endif
