/* The desk as lines of text, for pipes, scripts and screen readers. */
#ifndef TABIYA_SCREEN_DIALOGUE_H
#define TABIYA_SCREEN_DIALOGUE_H

#include "screen/waiting.h"

void dialogue_run(struct desk *desk, struct typing *typing, const atomic_bool *interrupted);

/* Writes the text to standard output, made printable, and empties it. */
void dialogue_print(struct desk *desk, struct buffer *text);

#endif
