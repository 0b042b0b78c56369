/* Men and squares as the user types them, for `edit` with and without the screen. */
#ifndef TABIYA_CLI_MEN_H
#define TABIYA_CLI_MEN_H

#include "render/look.h"

struct man_name {
    char text[4];
};

/* Its letters in a position's text: "Q", "pr", "WK". */
struct man_name men_name(const struct game_look *look, struct look_man man);

/* Takes the next item of a list that has commas or spaces between them; empty at the end. */
struct text men_take_item(struct text *list);

/* Takes a man's name, and an @ after it, from the start of an item. */
bool men_take_man(const struct game_look *look, struct text *item, struct look_man *man);

/*
 * Puts the man, who may be LOOK_EMPTY, on a square or on a range of numbered ones. STATUS_END, with
 * no message, if `squares` is neither.
 */
MUST_USE enum status men_place(const struct game_look *look, struct game_position *pos,
                               struct look_man man, struct text squares, struct error *err);

#endif
