/* The endgame trainer's progress: its file, and its words. */
#ifndef TABIYA_CLI_LOGBOOK_H
#define TABIYA_CLI_LOGBOOK_H

#include "cli/options.h"
#include "endgame/chess_ending.h"
#include "play/training.h"

extern const struct cli_option logbook_options[];

/* Starts zeroed. */
struct logbook {
    struct training training;
    struct buffer path;
    bool locked;
    int lock;
};

/* With no file the training is empty. Only one run at a time may write. Close it in any case. */
MUST_USE enum status logbook_open(struct logbook *logbook, const struct cli_args *args, bool writes,
                                  struct error *err);
MUST_USE enum status logbook_save(struct logbook *logbook, struct error *err);
void logbook_close(struct logbook *logbook);

/* Reads an ending's name, or "mixed" or "all" as TRAINING_MIXED. */
MUST_USE enum status logbook_parse_ending(struct text text, int *ending, struct error *err);

/* For one ending. */
struct chess_ending_name logbook_name(int ending);

/* Appends what is asked before the progress of an ending, or of all, is reset. */
void logbook_add_question(struct buffer *out, const struct training *training, int ending);
bool logbook_is_yes(struct text answer);

/* Appends a row, or a record, for each ending and goal that has puzzles. */
void logbook_add_table(struct buffer *out, const struct training *training, bool bars);
void logbook_add_json(struct buffer *out, const struct training *training);

#endif
