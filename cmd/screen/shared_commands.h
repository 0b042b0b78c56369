/* The commands that every activity has. */
#ifndef TABIYA_SCREEN_SHARED_COMMANDS_H
#define TABIYA_SCREEN_SHARED_COMMANDS_H

#include "screen/desk.h"

extern const struct command shared_commands[];

/* For the activities that offer hints. */
void command_hint(struct desk *desk, struct text operand);

/* Chooses the array of new games. */
void command_setup(struct desk *desk, struct text operand);

/* Appends a line for each command. */
void commands_add_help(struct buffer *out, const struct desk *desk);

/* The operand's place among the names, which end in NULL; -1 after a complaint. */
int command_choose(struct desk *desk, const char *const *names, struct text operand);

#endif
