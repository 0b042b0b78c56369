/* The part of the window for longer text: live lines, the activity's notes, and a legend. */
#ifndef TABIYA_SCREEN_NOTES_H
#define TABIYA_SCREEN_NOTES_H

#include "screen/desk.h"

/* The rows that it could use. The legend takes only room that is left over. */
int notes_rows_wanted(const struct desk *desk);

void notes_draw(struct desk *desk, struct canvas *canvas, struct rect rect);

#endif
