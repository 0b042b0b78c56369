/* The whole screen: where its parts go, and drawing them. Their places depend on its size alone. */
#ifndef TABIYA_SCREEN_WINDOW_H
#define TABIYA_SCREEN_WINDOW_H

#include "screen/desk.h"

struct window {
    struct canvas canvas;
    struct buffer typed;
    bool has_board; /* false if the window is too small for one */
    int help_top;   /* the first line of the help that is shown */
};

/* Draws it, and tells the terminal. */
void window_show(struct window *window, struct desk *desk);

#endif
