/* A line of moves beside the board, a pair to a row. */
#ifndef TABIYA_SCREEN_MOVE_LIST_H
#define TABIYA_SCREEN_MOVE_LIST_H

#include "screen/desk.h"

struct move_list {
    const struct game_position *start;
    const game_move *moves;
    int count;
    int shown;      /* how many lead to the board; the last of them is marked, and kept in sight */
    bool clickable; /* a move stands for the command `jump N` */
};

void move_list_draw(struct desk *desk, struct canvas *canvas, struct rect rect,
                    struct move_list list);

#endif
