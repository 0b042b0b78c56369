/* Themes and motifs for a person to read. */
#ifndef TABIYA_CLI_MOTIF_VIEW_H
#define TABIYA_CLI_MOTIF_VIEW_H

#include "motifs/report.h"

struct motif_view {
    int indent;
    int columns; /* text is wrapped to fit */
    bool color;
    bool plain; /* captures and checks are told too */
};

/* Appends a line of themes, and one for each motif that is worth telling. */
void motif_view_add(struct buffer *out, const struct motif_report *report, struct motif_view view);

/* Appends the line's moves with their numbers. */
void motif_view_add_moves(struct buffer *out, const struct motif_line *line,
                          struct motif_view view);

#endif
