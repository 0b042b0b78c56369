/*
 * Sitting at the board. The desk holds what playing, viewing, editing and touring share, and each
 * of those is an activity on it. Everything the user can do is a move or a typed command, so the
 * screen and the line dialogue are two faces of one thing.
 */
#ifndef TABIYA_SCREEN_DESK_H
#define TABIYA_SCREEN_DESK_H

#include "cli/engines.h"
#include "pgn/openings.h"
#include "screen/adviser.h"
#include "screen/board_view.h"
#include "screen/keys.h"

struct desk;

struct command {
    const char *name;
    const char *operand; /* as the help shows it; may be null */
    const char *help;
    void (*run)(struct desk *desk, struct text operand);
    int key;     /* or KEY_NONE */
    bool button; /* it is offered at the foot of the screen */
};

/* The first member of each kind's own struct. */
struct activity {
    const struct activity_calls *calls;
    struct activity *below; /* where `quit` goes back to */
    int lines_below;        /* the live lines that were shown there */
    const char *output;     /* the file that its work goes to unasked; may be null */
};

/* Each is for the desk's present activity. Those marked with a question may be null. */
struct activity_calls {
    const struct command *commands; /* ending in a zeroed one */
    const char *usage;              /* a sentence or two for the help */
    bool arrows_point;              /* otherwise they are its commands', until Tab is pressed */

    void (*describe)(struct desk *desk, struct scene *scene);
    void (*add_title)(struct desk *desk, struct buffer *out);
    /* How things stand, in a row or two. */
    void (*add_status)(struct desk *desk, struct buffer *out);
    /* ? Longer text, such as a comment or a lesson. */
    void (*add_notes)(struct desk *desk, struct buffer *out);
    /* ? */
    void (*draw_panel)(struct desk *desk, struct canvas *canvas, struct rect rect);

    /* ? A legal move, in a scene that is movable. */
    void (*move)(struct desk *desk, game_move move);
    /* ? A typed line that is no command, in place of reading it as a move. */
    void (*hear)(struct desk *desk, struct text line);
    /* ? A square was clicked or chosen, in place of picking up a man. */
    void (*touch)(struct desk *desk, struct diagram_square square, bool erasing);
    /* ? With `touch`: the mouse was dragged from one square to another. */
    void (*drag)(struct desk *desk, struct diagram_square from, struct diagram_square to);
    /* ? */
    void (*paste)(struct desk *desk, struct text text);
    /* ? Takes in what has happened meanwhile, and returns whether the user must still wait. */
    bool (*tick)(struct desk *desk);
    /* ? For command_save. */
    enum status (*save)(struct desk *desk, const char *path, struct error *err);
    /* ? Whether `quit` would lose work. */
    bool (*is_unsaved)(struct desk *desk);
    /* Saves what it must, appends to `desk->farewell`, and frees the activity. */
    enum status (*close)(struct desk *desk, struct error *err);
};

/* A place on the screen that stands for a typed line. */
struct hotspot {
    struct rect rect;
    char line[32];
};

enum { DESK_MOST_HOTSPOTS = 1024 };

struct desk {
    struct adviser adviser;
    struct cli_engines engines;
    struct engine_config config;
    int64_t think_ms; /* 0 unless the user has chosen */
    int live_lines;   /* 0 while there is no live analysis */
    bool wants_hint;  /* these two are answered when the adviser is done */
    bool wants_lines;

    const struct cli_args *args;
    const struct game_look *look;
    const struct game_rules *rules;
    struct activity *activity;
    struct openings openings;
    struct board_view view;
    struct hand hand;
    struct attire attire;
    int array;
    int wake[2];
    int64_t last_looked_ms; /* these two are desk_now_ms's */
    int64_t away_ms;

    struct buffer message;   /* the dialogue gets each line; the screen shows the latest */
    struct buffer farewell;  /* for standard output, once the screen is gone */
    struct buffer afterword; /* the same for standard error */
    uint64_t writable;       /* a hash of the name and state of the last file for `save` */
    int write_error;         /* the errno, once standard output has failed */
    enum cli_exit status;
    bool plain;    /* it is the dialogue */
    bool attended; /* its input is a terminal */
    bool restless; /* a tick sets it if the screen changes by itself, as a clock does */
    bool complaining;
    bool helping;
    bool warned_of_loss;
    int hotspot_count;
    struct hotspot hotspots[DESK_MOST_HOTSPOTS];
};

PRINTF_LIKE(2, 3) void desk_say(struct desk *desk, const char *format, ...);
PRINTF_LIKE(2, 3) void desk_complain(struct desk *desk, const char *format, ...);

/* Says what the buffer holds, and releases it. */
void desk_tell(struct desk *desk, struct buffer *text);

/* Keeps a clause for standard error at the end, and makes the exit status at least `status`. */
PRINTF_LIKE(3, 4)
void desk_put_on_record(struct desk *desk, enum cli_exit status, const char *format, ...);

/* Monotonic time, which stands still while the program is suspended. */
int64_t desk_now_ms(struct desk *desk);

struct scene desk_scene(struct desk *desk);

static inline struct pen desk_pen(const struct desk *desk, enum render_paint ink)
{
    return attire_pen(&desk->attire, ink, PAINT_BACKGROUND);
}

/* Lets go of the man in hand, and of any question to the user or the adviser. */
void desk_forget_questions(struct desk *desk);

/* Starts an activity on top of the present one, or ends the present one. */
void desk_push(struct desk *desk, struct activity *activity, const struct activity_calls *calls);
void desk_pop(struct desk *desk);

/* Fills `out`, which has room for DIAGRAM_MOST_SQUARES, with those in use; returns how many. */
int desk_squares(const struct desk *desk, struct diagram_square *out);

/* Appends ", in check" or ", and must capture", if that is so for the side to move. */
void desk_add_duty(struct buffer *out, const struct desk *desk, const struct game_position *pos);

/* The start of a new game, in the chosen array. */
struct game_position desk_start(const struct desk *desk);

/* The last named opening on the way to the scene, or NULL. */
const struct opening *desk_opening(struct desk *desk, const struct scene *scene);

PRINTF_LIKE(3, 4)
void desk_add_hotspot(struct desk *desk, struct rect rect, const char *format, ...);

#endif
