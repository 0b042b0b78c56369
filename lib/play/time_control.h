/* Chess clocks: how they are written, and how they run down. */
#ifndef TABIYA_PLAY_TIME_CONTROL_H
#define TABIYA_PLAY_TIME_CONTROL_H

#include "game/analysis.h"

/* Zeroed, there is no clock. */
struct time_control {
    int64_t base_ms;
    int64_t increment_ms;
    int moves; /* after so many the base is given again; 0 for never */
};

/* As PGN's TimeControl tag has it, in seconds: "60", "2+0.02", "40/300". "5:00+3" is read too. */
MUST_USE enum status time_control_parse(struct time_control *control, struct text text,
                                        struct error *err);
/* As players say it, in minutes and seconds: "5+3", "0:30+1", or "unlimited". */
MUST_USE enum status time_control_parse_minutes(struct time_control *control, struct text text,
                                                struct error *err);

/* In the first of those two forms. */
void time_control_add(struct buffer *out, struct time_control control);

/* Sides are 0 and 1. */
struct game_clock {
    struct time_control control;
    int64_t left_ms[2];
    int moves_made[2];
};

struct game_clock game_clock_start(struct time_control control);

/* What an engine is told when it is to move for `side`. */
struct analysis_clock game_clock_for(const struct game_clock *clock, int side);

/* Charges `side` for a move. False if that took more than `margin_ms` past its time. */
bool game_clock_press(struct game_clock *clock, int side, int64_t used_ms, int64_t margin_ms);

#endif
