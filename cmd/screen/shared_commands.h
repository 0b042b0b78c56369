/* The commands that every activity has. */
#ifndef TABIYA_SCREEN_SHARED_COMMANDS_H
#define TABIYA_SCREEN_SHARED_COMMANDS_H

#include "screen/desk.h"

/* The activity's commands and then the shared ones of other names; NULL past the last. */
const struct command *desk_command(const struct desk *desk, int index);

/* The one of them with that name, or NULL. */
const struct command *commands_find(const struct desk *desk, struct text name);

/* Chooses the array of new games. */
void command_setup(struct desk *desk, struct text operand);

/* Appends a line for each command. */
void commands_add_help(struct buffer *out, const struct desk *desk);

/* The operand's place among the names, which end in NULL; -1 after a complaint. */
int command_choose(struct desk *desk, const char *const *names, struct text operand);

#endif
