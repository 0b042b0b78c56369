/* Stepping through games, as its files share it. */
#ifndef TABIYA_SCREEN_VIEW_H
#define TABIYA_SCREEN_VIEW_H

#include "io/path.h"
#include "pgn/outline.h"
#include "screen/activities.h"

struct view {
    struct activity activity;
    struct shelf shelf;
    size_t index;
    bool changed;             /* the game is ahead of the shelf */
    bool unsaved;             /* the shelf is ahead of any file */
    struct path_stamp known;  /* the output file, as we found or left it */
    struct path_stamp warned; /* and as it was when the user was told of another's change */

    struct pgn_game game;
    struct outline outline;
    int item;
    game_move moves[LIMIT_LINE_PLIES]; /* those that lead to it */
    struct game_position pos;          /* these two are as they leave it */
    struct game_ending ending;
    int top_row; /* of the move list */

    /* An engine's line that is being looked at and is no part of the game. */
    struct analysis_line preview;
    int previewed; /* its moves on the board; 0 when there is no preview */
};

static inline struct view *view_of(const struct desk *desk)
{
    return (struct view *)desk->activity;
}

extern const struct command view_commands[];

void view_go(struct view *view, int item);

/* Puts the present game back and opens another. On failure the present one stays. */
MUST_USE enum status view_open(struct view *view, size_t index, struct error *err);

/* Follows the move, and adds it if it is new. */
void view_follow(struct desk *desk, game_move move);
void view_paste(struct desk *desk, struct text text);

/* Appends an item's move with its glyphs, and its number if it is the first side's or `numbered`.
 */
void view_add_move(struct buffer *out, const struct view *view, int item, bool numbered);
void view_draw_panel(struct desk *desk, struct canvas *canvas, struct rect rect);

#endif
