/* The start of a line whose tactics are to be named. */
#ifndef TABIYA_CLI_MOTIF_LINE_H
#define TABIYA_CLI_MOTIF_LINE_H

#include "cli/board.h"
#include "motifs/line.h"

/* Starts it at the position, after the record's `setup` if it has one that leads there. */
MUST_USE enum status cli_start_line(struct motif_line *line, const struct cli_board *position,
                                    struct buffer *scratch, struct error *err);

#endif
