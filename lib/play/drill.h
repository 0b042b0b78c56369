/* One attempt at an endgame puzzle: the pupil's moves, and the tables' answers. */
#ifndef TABIYA_PLAY_DRILL_H
#define TABIYA_PLAY_DRILL_H

#include "endgame/tables.h"

enum {
    DRILL_HOLDING_MOVES = 12, /* for so many a draw must be held, unless the game ends first */
    DRILL_MOST_PLIES = 2400,  /* more than the fifty-move rule allows with five pieces */
    DRILL_FULL_STRENGTH = 100,
};

/* These are stored, so they keep their numbers. */
enum attempt_state { ATTEMPT_OPEN, ATTEMPT_SOLVED, ATTEMPT_FAILED, ATTEMPT_GIVEN_UP };

/* Starts zeroed. While it is open, it is the pupil's move. */
struct attempt {
    enum attempt_state state;
    bool faulted;    /* a move was given back */
    bool assisted;   /* by a hint, or by seeing the solution */
    bool practised;  /* a move was made in practice */
    bool practising; /* any move stands */
    int own_count;   /* of a puzzle that was given up: the moves before the solution's */
    int count;
    game_move moves[DRILL_MOST_PLIES];
};

static inline bool attempt_is_clean(const struct attempt *attempt)
{
    return !attempt->faulted && !attempt->assisted && !attempt->practised;
}

struct drill {
    const struct endgame_tables *tables;
    const struct game_position *start;
    struct attempt *attempt;
    bool defends; /* the goal is to hold a draw */
    /* In practice the opponent draws by lot among the best 100 - `strength` percent of his moves.
     */
    int strength;
    uint64_t seed;
};

/* The position after the attempt's moves, and how the game stands there. */
struct game_ending drill_position(const struct drill *drill, struct game_position *pos);

struct drill_answer {
    bool stands;
    endgame_worth best;  /* what the position was worth */
    endgame_worth worth; /* what the move is */
    game_move reply;     /* GAME_NO_MOVE if there was none */
};

/* These need an open attempt, and errors are the tables'. A legal move is made and answered. */
MUST_USE enum status drill_try(const struct drill *drill, game_move move,
                               struct drill_answer *answer, struct error *err);
MUST_USE enum status drill_hint(const struct drill *drill, game_move *move, struct error *err);

/* Adds the best play of both sides, to the end. */
MUST_USE enum status drill_give_up(const struct drill *drill, struct error *err);

/* Goes back to the start, or by one of the pupil's moves. What he was told, he still knows. */
void attempt_restart(struct attempt *attempt);
void attempt_take_back(struct attempt *attempt);

#endif
