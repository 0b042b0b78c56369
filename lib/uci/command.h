/* An engine's command line. It is split as a shell would split it, but no shell ever sees it. */
#ifndef TABIYA_UCI_COMMAND_H
#define TABIYA_UCI_COMMAND_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"

enum { UCI_MOST_WORDS = 64 };

/* Starts zeroed. */
struct uci_command {
    const char *words[UCI_MOST_WORDS + 1]; /* ending in NULL; the first is the program's path */
    int count;
    struct arena strings;
};

/*
 * Splits at blanks, minding quotes and backslashes, and finds the program. Text that is the path
 * of a file as it stands is one word, spaces and all.
 */
MUST_USE enum status uci_command_parse(struct uci_command *command, const char *text,
                                       struct error *err);

/* The same for a command whose first word is no program. */
MUST_USE enum status uci_command_split(struct uci_command *command, struct text text,
                                       struct error *err);

/* Adds an argument. */
MUST_USE enum status uci_command_add(struct uci_command *command, struct text word,
                                     struct error *err);
void uci_command_release(struct uci_command *command);

/* Sets `path` to the program of this name, on PATH or where packages put games. */
bool uci_find_program(const char *name, struct buffer *path);

/* Sets `path` to where Stockfish is, or is said to be. */
bool uci_find_stockfish(struct buffer *path);

#endif
