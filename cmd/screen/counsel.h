/* Hints and live lines: asking the desk's adviser, and telling what it says. */
#ifndef TABIYA_SCREEN_COUNSEL_H
#define TABIYA_SCREEN_COUNSEL_H

#include "screen/desk.h"

/* Keeps the adviser at what is wanted of it. Returns whether an answer is still to come. */
bool counsel_tick(struct desk *desk);

/* The adviser's line of that number, or its first; NULL after a complaint. */
const struct analysis_line *counsel_line(struct desk *desk, struct text number);

/* Says the move, and marks it on the board. */
void counsel_show_hint(struct desk *desk, const struct game_position *pos, game_move move);

void command_hint(struct desk *desk, struct text operand);
void command_lines(struct desk *desk, struct text operand);

/* Says a line in full, and marks its first move as a hint is marked. */
void command_preview(struct desk *desk, struct text operand);

#endif
