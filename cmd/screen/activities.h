/* The things to do at the desk. Each call pushes one; a verb's options are read by screen/verbs.h.
 */
#ifndef TABIYA_SCREEN_ACTIVITIES_H
#define TABIYA_SCREEN_ACTIVITIES_H

#include "base/random.h"
#include "pgn/shelf.h"
#include "play/contest.h"
#include "screen/desk.h"

/* Who the user is in a game. */
enum seat { SEAT_WHITE, SEAT_BLACK, SEAT_RANDOM, SEAT_BOTH };
extern const char *const seat_names[];

/* Gives the engine the other side, or none. `chance` decides for SEAT_RANDOM. */
void seat_take(struct contest_terms *terms, enum seat seat, uint64_t chance);

/* The same for a command's operand, which may be empty. False after a complaint. */
bool seat_take_named(struct desk *desk, struct contest_terms *terms, struct text operand,
                     uint64_t chance);

struct play_plan {
    struct contest_terms terms;
    bool usual_start; /* so a new game takes the array in force */
    struct level level;
    uint64_t seed;
    const char *output; /* kept up to date move by move; may be null */
    /* Earlier games of that file, which the activity takes over. May be null. */
    struct shelf *shelf;
    size_t filed;   /* how many of them are in the file already */
    bool continues; /* the shelf's last game is played on */
};

/* Against the engine at its usual level, with no clock, and the user to move. */
struct play_plan play_usual_plan(const struct desk *desk, const struct game_position *start);
MUST_USE enum status play_begin(struct desk *desk, const struct play_plan *plan, struct error *err);

/* It takes over the shelf, which has a game, also if it fails. */
MUST_USE enum status view_begin(struct desk *desk, struct shelf *shelf, size_t index,
                                const char *output, struct error *err);

/* `output` gets the final position; "-" is standard output, and NULL is nowhere. */
MUST_USE enum status edit_begin(struct desk *desk, const struct game_position *pos,
                                const char *output, struct error *err);

struct lesson {
    const char *title;
    const char *position;
    const char *text;
    const char *answers; /* the moves that pass, with spaces between them */
    const char *moral;   /* said once one of them is made */
};

/* `lessons` ends in a zeroed one. */
MUST_USE enum status tour_begin(struct desk *desk, const struct lesson *lessons, int first,
                                struct error *err);

/* An empty shelf for the desk's game. */
struct shelf activity_shelf(const struct desk *desk);

/* Fills it from a file's name, or from a position or a game given as text. */
MUST_USE enum status activity_fill_shelf(struct shelf *shelf, struct text operand,
                                         struct error *err);

/* Commands that go on from the position on the board to another activity. */
void command_play(struct desk *desk, struct text operand);
void command_view(struct desk *desk, struct text operand);
void command_edit(struct desk *desk, struct text operand);

#endif
