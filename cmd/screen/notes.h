/* The part of the window for longer text: live lines, the activity's notes, and a legend. */
#ifndef TABIYA_SCREEN_NOTES_H
#define TABIYA_SCREEN_NOTES_H

#include "screen/desk.h"

/* Whether there may be something besides the legend, which takes only room that is left over. */
static inline bool notes_want_room(const struct desk *desk)
{
    return desk->live_lines > 0 || desk->activity->calls->add_notes;
}

void notes_draw(struct desk *desk, struct canvas *canvas, struct rect rect);

#endif
