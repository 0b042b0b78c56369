/* One game between two engines, of any game. Side 0 is the one that moves first from the start. */
#ifndef TABIYA_PLAY_DUEL_H
#define TABIYA_PLAY_DUEL_H

#include "engine/engine.h"
#include "pgn/tree.h"
#include "play/book.h"
#include "play/time_control.h"

enum {
    DUEL_WIN_PLIES = 8,      /* in a row, in which both engines must see the win */
    DUEL_DRAW_PLIES = 16,    /* the same for a draw */
    DUEL_DRAW_FROM_PLY = 60, /* after the opening, before which none is adjudicated */
};

struct duel_terms {
    const struct game_rules *rules;
    struct analysis_limit limit; /* without a clock, which comes from `control` */
    struct time_control control;
    int64_t margin_ms;
    int win_score;                       /* 0 to adjudicate no wins */
    int draw_score;                      /* negative to adjudicate no draws */
    int most_plies;                      /* after the opening; then it is a draw */
    const struct search_oracle *referee; /* tables that end a game once they know it, or NULL */
    const atomic_bool *stop;
};

enum duel_end {
    DUEL_BY_RULES,
    DUEL_BY_ADJUDICATION,
    DUEL_BY_TIME, /* this and the next two are forfeits */
    DUEL_BY_ILLEGAL_MOVE,
    DUEL_BY_FAILURE,
    DUEL_STOPPED, /* it has no result */
};

/* Starts zeroed, and is reused. */
struct duel {
    struct pgn_game game; /* with its result, and each engine move's score and clock */
    enum duel_end end;
    int culprit;        /* the side that forfeited */
    const char *reason; /* as records spell it: "checkmate", "time-forfeit" */
    struct error fault; /* what the culprit did */
    bool broken[2];     /* closing is all that is left to do with that side's engine */

    game_move *moves;
    size_t move_capacity;
};

static inline bool duel_is_forfeit(enum duel_end end)
{
    return end >= DUEL_BY_TIME && end <= DUEL_BY_FAILURE;
}

/* What an engine does wrong only ends the game. STATUS_INVALID if one cannot play the opening. */
MUST_USE enum status duel_play(struct duel *duel, const struct duel_terms *terms,
                               const struct book_opening *opening, struct engine *const engines[2],
                               struct error *err);
void duel_release(struct duel *duel);

#endif
