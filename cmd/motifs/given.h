/* The lines that a position's record brings with it, in JSON or in EPD. */
#ifndef TABIYA_MOTIFS_GIVEN_H
#define TABIYA_MOTIFS_GIVEN_H

#include "cli/positions.h"
#include "game/score.h"
#include "motifs/line.h"

struct given_line {
    struct text moves;  /* from EPD or the command line */
    struct json pv;     /* from JSON, in their place */
    struct json object; /* its item of `lines`, if it is one */
    struct score score;
    int rank;        /* from 1 */
    int length;      /* in plies and uncut, once it has been read */
    bool first_only; /* `pv` holds best moves, which are alternatives */
    bool whole;      /* the record asks that it not be cut */
};

struct given_cursor {
    const struct cli_board *position;
    struct json_cursor items;
    int rank;
    bool listed; /* the record has `lines`, so nothing else in it counts */
};

/*
 * In EPD they are `pv`, `pv2` and so on, else the first of `bm`. In JSON they are the items of
 * `lines`, else `pv`, else those operations under `epd`, else `best`, else the first of `bm`.
 */
struct given_cursor given_lines(const struct cli_board *position);
bool given_next(struct given_cursor *cursor, struct given_line *line);

/* Whether an EPD operation is a line, or the score of one. */
bool given_is_line_operation(struct text name);

MUST_USE enum status given_read(struct motif_line *line, const struct cli_board *position,
                                const struct given_line *given, struct buffer *scratch,
                                struct error *err);

#endif
