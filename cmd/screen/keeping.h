/* Keeping what was made at the desk: in a file that the user names, or else in one of our own. */
#ifndef TABIYA_SCREEN_KEEPING_H
#define TABIYA_SCREEN_KEEPING_H

#include "pgn/shelf.h"
#include "screen/desk.h"

/* Sets `out` to a typed file name as a C string, with `~/` for the home directory. */
const char *command_path(struct buffer *out, struct text operand);

/* For the activities that have the call `save`. */
void command_save(struct desk *desk, struct text operand);

/*
 * For an activity that closes with games that no file has. A person's are added to a file among the
 * program's state, and a script is only told. `what` is as in "the game".
 */
void keeping_rescue(struct desk *desk, const struct shelf *shelf, const char *what);

#endif
