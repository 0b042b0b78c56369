/* The one theme that needs an engine. */
#ifndef TABIYA_ANNOTATE_ZUGZWANG_H
#define TABIYA_ANNOTATE_ZUGZWANG_H

#include "engine/engine.h"
#include "motifs/report.h"

/* Whether the line has a position worth asking about, which spares most lines the engine. */
bool zugzwang_is_possible(const struct motif_line *line);

/* Adds the theme if, after one of the solver's moves, the opponent would much rather pass. */
MUST_USE enum status zugzwang_find(struct motif_report *report, struct engine *engine,
                                   struct analysis_limit limit, struct error *err);

#endif
