/* The engine under test, as the command line describes it. */
#ifndef TABIYA_PERFT_TESTED_H
#define TABIYA_PERFT_TESTED_H

#include "cli/engines.h"
#include "perft/games.h"
#include "perft/subject.h"

enum { OPTION_TESTED, OPTION_PROTOCOL, OPTION_REQUEST, OPTION_WAIT };
extern const struct cli_option tested_options[];

/* Starts zeroed, and must stay where it is. */
struct tested {
    struct perft_access access;
    struct perft_subject *subjects; /* one for each worker; NULL if our own generator is tested */
    int count;
    struct cli_engines engines;
};

/* Whether --engine names anything but our own generator. */
bool tested_is_foreign(const struct cli_args *args);

/* What --timeout says, or 0. */
int64_t tested_timeout_ms(const struct cli_args *args);

/* Finds the program, but does not start it. Close it whether this works or not. */
MUST_USE enum status tested_open(struct tested *tested, const struct cli_args *args, int workers,
                                 struct error *err);
void tested_close(struct tested *tested);

/* As perft_subject_probe, on the first subject, with advice in the error. */
MUST_USE enum status tested_probe(struct tested *tested, struct error *err);

/* STATUS_INVALID if the protocol cannot carry this game. */
MUST_USE enum status tested_check_game(const struct tested *tested, const struct game *game,
                                       struct error *err);

#endif
