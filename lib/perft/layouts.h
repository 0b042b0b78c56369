/* Parsing one record of a suite, which is valid UTF-8, in each of the layouts. For suite.c. */
#ifndef TABIYA_PERFT_LAYOUTS_H
#define TABIYA_PERFT_LAYOUTS_H

#include "perft/suite.h"

/* An error's line counts from 1 within `text`, or is 0. */
MUST_USE enum status perft_parse_line(struct perft_record *record, struct text text,
                                      struct error *err);
MUST_USE enum status perft_parse_block(struct perft_record *record, struct text text,
                                       struct error *err);
MUST_USE enum status perft_parse_object(struct perft_reader *reader, struct perft_record *record,
                                        struct text text, struct error *err);

/* Whether a line is empty, a comment, or the fence round a block of Markdown. */
bool perft_is_remark(struct text line);

#endif
