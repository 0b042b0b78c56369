/* One `info` line. Engines order its fields as they like, and may leave any out. */
#ifndef TABIYA_UCI_INFO_H
#define TABIYA_UCI_INFO_H

#include "game/score.h"

struct uci_info {
    int rank; /* `multipv`, from 1 */
    int depth;
    int64_t nodes;
    struct score score;
    bool is_bound;
    bool has_chances;
    int chances[3];
    struct text pv; /* borrowed from the line; words that are no moves may trail it */
};

/* False if it is some other kind of line. */
bool uci_info_parse(struct text line, struct uci_info *info);

#endif
