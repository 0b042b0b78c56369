/* What both faces of the desk do between two things that the user says. */
#ifndef TABIYA_SCREEN_WAITING_H
#define TABIYA_SCREEN_WAITING_H

#include "screen/desk.h"

/* How long a wait may be while a clock runs. */
enum { WAITING_TICK_MS = 100 };

/* Where the user's input comes from, and what has not been taken of it. */
struct typing {
    int fd;
    bool ended;
    int64_t read_ms;
    struct buffer pending;
};

/* Waits for input, if that is wanted, or for news. Returns whether either came. */
bool waiting_poll(struct desk *desk, struct typing *typing, bool wants_input, int timeout_ms);

/* Takes in what has happened meanwhile. Returns whether an answer is still to come. */
bool waiting_tick(struct desk *desk);

#endif
