/* What `motifs` does without a verb. */
#ifndef TABIYA_MOTIFS_RUN_H
#define TABIYA_MOTIFS_RUN_H

#include "cli/engines.h"
#include "cli/games.h"
#include "cli/motif_view.h"
#include "cli/positions.h"
#include "motifs/csv.h"
#include "motifs/names.h"

struct motifs_worker {
    struct motif_report first; /* of the record's first line, or of the record as a whole */
    struct motif_report other;
    char apart[64]; /* keeps neighbours off each other's cache lines */
};

struct motifs_run {
    struct fen_options position_reading;
    struct pgn_read_options game_reading;
    struct pgn_style style;
    struct motif_view view;
    bool explain; /* text is for a person */
    bool each_move;
    bool whole;
    bool count;
    bool has_moves;
    struct buffer moves;
    struct names_filter filter;
    struct names_totals totals; /* only the writer touches these */
    bool has_engines;
    struct cli_engines engines;
    struct motifs_worker *workers;
};

/* Each handles one kind of record. */
void motifs_in_game(struct cli_record *record, struct motifs_run *run);
void motifs_in_row(struct cli_record *record, struct motifs_run *run, const struct puzzle_row *row);
void motifs_in_board(struct cli_record *record, struct motifs_run *run,
                     const struct cli_board *position);
void motifs_in_each_move(struct cli_record *record, struct motifs_run *run,
                         const struct cli_board *position);

/* False, having done nothing, if neither the record nor --moves gives a line. */
bool motifs_in_lines(struct cli_record *record, struct motifs_run *run,
                     const struct cli_board *position);

/* With --engine, looks for zugzwang. False when the record has been refused. */
MUST_USE bool motifs_ask_engine(struct cli_record *record, struct motifs_run *run,
                                struct motif_report *report);

/* Applies --only and --count. Returns whether the record is to be written. */
bool motifs_admit(struct cli_record *record, const struct motifs_run *run,
                  struct names_found found);

/* Starts a record for a person: its `title` if it has one, and the position. */
void motifs_begin_view(struct cli_record *record, const struct motifs_run *run, struct text title,
                       const struct chess_position *pos);

/* Appends the report's themes and motifs for a person, or says that there are none. */
void motifs_add_view(struct buffer *out, const struct motifs_run *run,
                     const struct motif_report *report);

/* For cli_add_epd: whether the operation is none that this program writes. */
bool motifs_keeps_operation(struct text name);

#endif
