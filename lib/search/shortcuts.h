/* Ways to settle a node, or to pass over a move, on evidence short of a full search. */
#ifndef TABIYA_SEARCH_SHORTCUTS_H
#define TABIYA_SEARCH_SHORTCUTS_H

#include "search/picker.h"
#include "search/visit.h"

/* A value for the node without trying its moves in full, or VALUE_NONE. */
int search_shortcut(const struct visit *visit);

/* Whether to pass over the move. It may tell the picker to skip all the quiet ones. */
bool search_prunes(const struct visit *visit, struct picker *picker, int index, int history);

/* By how many plies to shorten the first look at a quiet move that has just been made. */
int search_reduction(const struct visit *visit, int history);

#endif
