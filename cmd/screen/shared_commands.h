/* The commands that every activity has. */
#ifndef TABIYA_SCREEN_SHARED_COMMANDS_H
#define TABIYA_SCREEN_SHARED_COMMANDS_H

#include "screen/desk.h"

extern const struct command shared_commands[];

/* For the activities that offer hints. */
void command_hint(struct desk *desk, struct text operand);

/* Appends a line for each command. */
void commands_add_help(struct buffer *out, const struct desk *desk);

/* Appends a text that names a file as a C string, with `~/` for the home directory. */
const char *command_path(struct buffer *out, struct text operand);

/* Complains of no path, and once of one that would replace a file that is not the activity's own.
 */
bool command_may_write(struct desk *desk, const char *path, const char *own);

#endif
