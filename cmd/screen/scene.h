/* What is on the board now, and what is marked there. */
#ifndef TABIYA_SCREEN_SCENE_H
#define TABIYA_SCREEN_SCENE_H

#include "render/look.h"

struct scene {
    struct game_position pos;
    bool valid;   /* the rules allow it */
    bool movable; /* the user may move */
    bool has_last;
    struct diagram_mark last;

    /* The game so far, for engines. It need not lead to `pos`, which may be a preview. */
    const struct game_position *start;
    const game_move *moves;
    int move_count;
};

/* Sets all but `movable`, for a position that the moves lead to. It borrows them. */
void scene_set(struct scene *scene, const struct game_look *look, const struct game_position *start,
               const game_move *moves, int count);

/* Makes a further move on the board alone. */
void scene_play(struct scene *scene, const struct game_look *look, game_move move);

#endif
