/* Cells of CSV and TSV that a spreadsheet will show as the text they are. */
#ifndef TABIYA_IO_CSV_H
#define TABIYA_IO_CSV_H

#include "base/buffer.h"

/*
 * `separator` is a comma or a tab. A cell that would start a formula gets an apostrophe in front;
 * a signed number and a lone dash are no formulas. In TSV, tabs and line ends become spaces.
 */
void csv_add_cell(struct buffer *out, struct text cell, char separator);

#endif
