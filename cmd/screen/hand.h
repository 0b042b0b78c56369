/* Making a move by pointing: the cursor, the man that is held, and the choice among like moves. */
#ifndef TABIYA_SCREEN_HAND_H
#define TABIYA_SCREEN_HAND_H

#include "screen/scene.h"

enum { HAND_MOST_CHOICES = 9 };

/* Starts zeroed. */
struct hand {
    bool pointing; /* the cursor is shown */
    bool placed;   /* it has been somewhere */
    struct diagram_square cursor;
    bool holding;
    struct diagram_square held;
    int hop_count; /* of a jump that is being made square by square */
    struct diagram_square hops[LOOK_MOST_STOPS];
    bool pressed_again; /* the button is down on the man that was held, which may yet be dragged */
    bool hinting;
    struct diagram_mark hint;
    int choice_count; /* above zero while the user is asked which move is meant */
    int chosen;
    game_move choices[HAND_MOST_CHOICES];
};

/* Lets go of all but the cursor. */
void hand_drop(struct hand *hand);

/* Where the held man has got to. */
static inline struct diagram_square hand_place(const struct hand *hand)
{
    return hand->hop_count > 0 ? hand->hops[hand->hop_count - 1] : hand->held;
}

/* Whether the held man has been on the square. */
bool hand_has_touched(const struct hand *hand, struct diagram_square square);

/* Takes the held man there, if a jump lands there next and then goes on. */
bool hand_hop(struct hand *hand, const struct game_look *look, const struct game_position *pos,
              struct diagram_square square);

/* Moves the cursor to the nearest square in use that way, if there is one. */
void hand_point(struct hand *hand, const struct diagram_board *board, int files, int ranks);

/* Sets `targets`, by rank and then file from -1, to where the held man may go; false if nowhere. */
enum { HAND_SPAN = 16 };
bool hand_targets(const struct hand *hand, const struct game_look *look,
                  const struct game_position *pos, bool targets[HAND_SPAN][HAND_SPAN]);

/* The one move between the squares, by the hops so far. For several it starts asking; for none it
 * does nothing. */
game_move hand_reach(struct hand *hand, const struct game_look *look,
                     const struct game_position *pos, struct diagram_mark way);

/* Appends what tells a choice from the others: the new piece's name, or else the whole move. */
void hand_add_choice(struct buffer *out, const struct hand *hand, const struct game_look *look,
                     const struct game_position *pos, int index);

/* The choice that a number, a name, a piece's letter or a move stands for; else GAME_NO_MOVE. */
game_move hand_choose(const struct hand *hand, const struct game_look *look,
                      const struct game_position *pos, struct text answer);

#endif
