/* What keys and the mouse do on the screen. */
#ifndef TABIYA_SCREEN_CONTROLS_H
#define TABIYA_SCREEN_CONTROLS_H

#include "screen/window.h"

void controls_obey(struct window *window, struct desk *desk, const struct key_event *event);

#endif
