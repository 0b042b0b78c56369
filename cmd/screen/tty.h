/*
 * Taking over the terminal, and giving it back: on closing, on a signal and on suspension. There is
 * one terminal, so this is global.
 */
#ifndef TABIYA_SCREEN_TTY_H
#define TABIYA_SCREEN_TTY_H

#include "base/error.h"
#include "base/text.h"

/*
 * Keys are read from `fd` and the screen is standard output. Resizing and resuming write a byte to
 * `wake_fd`.
 */
MUST_USE enum status tty_open(int fd, int wake_fd, struct error *err);
void tty_close(void);

/* Whether the window must be drawn anew, since it was last asked. */
bool tty_was_disturbed(void);

void tty_write(struct text text);

/* Puts the text on the clipboard, where the terminal allows that. */
void tty_copy(struct text text);

#endif
