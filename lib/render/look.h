/* What a game adds to its rules so that it can be drawn, pointed at and edited square by square. */
#ifndef TABIYA_RENDER_LOOK_H
#define TABIYA_RENDER_LOOK_H

#include "game/game.h"
#include "render/diagram.h"

enum { LOOK_EMPTY = -1, LOOK_MOST_STOPS = 16 };

struct look_man {
    int kind; /* from 0, or LOOK_EMPTY */
    bool black;
};

/* How one side's men of a kind are shown. */
struct look_face {
    const char *name;
    char token[4];        /* in ASCII, telling the sides apart */
    const char *figurine; /* the same in Unicode; may be null */
    const char *solid;    /* a figurine for when colour tells the sides apart; may be null */
    int worth;            /* in pawns, where the game has such a custom */
                          /* As in struct diagram_man. */
    const char *shape;
    bool small;
    char badge;
};

struct game_look {
    const struct game_rules *(*rules)(void);
    struct diagram_board (*board)(void);

    int kinds;
    struct look_face (*face)(struct look_man man);

    /* These three take any placement, and any square of the board that is in use. */
    struct look_man (*man_at)(const struct game_position *pos, struct diagram_square square);
    /* False, and no change, if no position text could have the man there. */
    bool (*put)(struct game_position *pos, struct diagram_square square, struct look_man man);
    void (*set_turn)(struct game_position *pos, bool black);
    /* Reads any placement. */
    enum status (*parse_any)(struct game_position *pos, struct text text, struct error *err);
    /* Sets what a position holds beside the board and the turn, such as castling. May be null. */
    enum status (*set_rights)(struct game_position *pos, struct text text, struct error *err);

    /* Where a legal move starts and ends. Moves may share both, as promotions do. */
    struct diagram_mark (*arrow)(const struct game_position *pos, game_move move);
    /* Fills `out` with the squares that it lands on, in order. Null if no move has more than one.
     */
    int (*stops)(game_move move, struct diagram_square out[LOOK_MOST_STOPS]);
    /* Whether the side to move has no choice but to capture. May be null. */
    bool (*must_capture)(const struct game_position *pos);
    /* Whether a man in check stands on the square. May be null. */
    bool (*is_checked)(const struct game_position *pos, struct diagram_square square);
    /* What makes a typed move whole that leaves out its promotion. May be null. */
    const char *promotion_suffix;

    /* The names of its other starts, the usual one first and ending in NULL. May be null. */
    const char *const *arrays;
    void (*start_array)(struct game_position *pos, int array);
};

/* Whether its men have no figurines, and are told apart by their letters. */
static inline bool look_is_lettered(const struct game_look *look)
{
    return !look->face((struct look_man){ 0, false }).figurine;
}

/* Whether the rules allow a placement. */
enum status look_judge(const struct game_look *look, const struct game_position *pos,
                       struct error *err);

/* Takes every man off the board. */
void look_clear(const struct game_look *look, struct game_position *pos);

const struct game_look *chess_look(void);
const struct game_look *checkers_look(void);
const struct game_look *tamerlane_look(void);

#endif
