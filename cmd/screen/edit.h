/* Setting up a position, as its files share it. */
#ifndef TABIYA_SCREEN_EDIT_H
#define TABIYA_SCREEN_EDIT_H

#include "screen/activities.h"

enum { EDIT_MOST_STEPS = 1024 };

struct edit {
    struct activity activity;
    struct look_man brush;
    int step; /* the present one; those after it, up to `last_step`, were undone */
    int last_step;
    struct game_position steps[EDIT_MOST_STEPS];
};

static inline struct edit *edit_of(const struct desk *desk)
{
    return (struct edit *)desk->activity;
}

static inline const struct game_position *edit_present(const struct desk *desk)
{
    return &edit_of(desk)->steps[edit_of(desk)->step];
}

extern const struct command edit_commands[];

/* Makes it the present position, as a step that can be undone. */
void edit_change(struct desk *desk, const struct game_position *pos);

/* Sets up the position of that text. */
void edit_load(struct desk *desk, struct text text);

/* Appends a side's material: "White has 16 pieces, worth 39". */
void edit_add_material(struct buffer *out, const struct desk *desk, bool black);
void edit_draw_panel(struct desk *desk, struct canvas *canvas, struct rect rect);

#endif
