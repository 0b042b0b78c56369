/* Pointing at the board and at what is around it, with the mouse or the cursor. */
#ifndef TABIYA_SCREEN_POINTING_H
#define TABIYA_SCREEN_POINTING_H

#include "screen/desk.h"

/* A square was chosen: picks a man up, moves it, or lets it go. */
void pointing_touch(struct desk *desk, struct diagram_square square, bool erasing);
void pointing_use_mouse(struct desk *desk, const struct key_event *event, bool has_board);

/* Returns whether the key was one that shows, hides or moves the cursor. */
bool pointing_steer(struct desk *desk, int key);

#endif
