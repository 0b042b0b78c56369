/*
 * The programs may be installed with a prefix to their names. Each learns it from the name that it
 * is called by, and puts it into the commands that its help and its messages suggest.
 */
#ifndef TABIYA_CLI_NAMING_H
#define TABIYA_CLI_NAMING_H

#include "base/buffer.h"

/* Call it before any thread starts. Returns `name` with its prefix, which lives as `path` does. */
const char *naming_start(const char *name, const char *path);

/* Appends `words`, with the prefix wherever a backquote is followed by a program's name. */
void naming_add_words(struct buffer *out, struct text words);

/* Appends a line for the shell, with the prefix wherever a command starts. */
void naming_add_command(struct buffer *out, struct text line);

#endif
