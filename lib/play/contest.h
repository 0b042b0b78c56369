/*
 * A game with people at the board: whose turn it is, the clocks, undoing, and how it ends. It
 * reads no clock and runs no engine, but is told the time and the engine's answers. Side 0 is the
 * one that moves first from the start.
 */
#ifndef TABIYA_PLAY_CONTEST_H
#define TABIYA_PLAY_CONTEST_H

#include "base/bounds.h"
#include "play/levels.h"
#include "play/time_control.h"

enum { CONTEST_NOBODY = GAME_NOBODY };

struct contest_end {
    const char *reason; /* as records spell it, or NULL while the game goes on */
    int winner;         /* a side, or CONTEST_NOBODY */
};

struct contest_terms {
    const struct game_rules *rules;
    struct game_position start;
    struct time_control control;
    int engine_side; /* CONTEST_NOBODY between two people */
};

/* It is large. Only these calls change it, but for `level` and `next_level`. */
struct contest {
    struct contest_terms terms;
    struct game_position pos;
    struct contest_end end;
    int count;
    game_move moves[LIMIT_LINE_PLIES];
    struct game_clock clocks[LIMIT_LINE_PLIES + 1]; /* after so many moves */

    bool running; /* the clock starts with the first move that is made */
    int64_t turn_started_ms;

    struct level level;
    struct level next_level; /* it becomes `level` when the engine is next asked */
    uint64_t question;       /* the one whose answer is awaited, or 0 */
    uint64_t questions;
    bool failed;
    struct score opinion; /* the engine's last, for its own side */
};

/* Sets all but the levels. */
void contest_begin(struct contest *contest, const struct contest_terms *terms);

int contest_side(const struct contest *contest);
bool contest_awaits_person(const struct contest *contest);
int64_t contest_time_left(const struct contest *contest, int side, int64_t now_ms);

/* Makes a move of a game that is taken up again. `left_ms` is the mover's after it, if positive. */
void contest_replay(struct contest *contest, game_move move, int64_t left_ms, bool last);

/* Ends the game if a flag has fallen. */
void contest_tick(struct contest *contest, int64_t now_ms);

/* A person's legal move. False if it is not a person's turn, or the flag fell first. */
bool contest_move(struct contest *contest, game_move move, int64_t now_ms);

/* Goes back to a person's last turn, also from a game's end. False if there was none. */
bool contest_undo(struct contest *contest, int64_t now_ms);

/* The person resigns; of two, the one to move. */
void contest_resign(struct contest *contest);

/* Ends it for a reason that is no move's. */
void contest_finish(struct contest *contest, const char *reason, int winner);

/* Returns whether the draw is agreed. Two people always agree. */
bool contest_offer_draw(struct contest *contest);

/*
 * If the engine is to move and has not been asked, fills `request` and returns the question's
 * number; else 0. `think_ms` replaces the level's time unless it is 0.
 */
uint64_t contest_ask(struct contest *contest, int64_t think_ms, int64_t now_ms,
                     struct analysis_request *request);

/* Both do nothing, and return false, unless that question is still awaited. */
bool contest_answer(struct contest *contest, uint64_t question, game_move move, struct score score,
                    int64_t now_ms);
bool contest_fail(struct contest *contest, uint64_t question);

/* After a failure, which stops the clock and costs no time, lets the engine be asked again. */
void contest_retry(struct contest *contest, int64_t now_ms);

#endif
