/* The endgame trainer at the desk. */
#ifndef TABIYA_SCREEN_TRAIN_H
#define TABIYA_SCREEN_TRAIN_H

#include "cli/logbook.h"
#include "screen/desk.h"

/* All of it outlives the desk. The logbook's training has entered a course. */
struct train_plan {
    struct logbook *logbook;
    const struct endgame_tables *tables;
    uint64_t seed;
};

MUST_USE enum status train_begin(struct desk *desk, const struct train_plan *plan,
                                 struct error *err);

/* The rest is shared by its two files. */

struct train {
    struct activity activity;
    struct activity_calls calls; /* with `hear` while a question is open */
    struct train_plan plan;
    int shown;   /* how many of the attempt's moves lead to the board */
    int forgets; /* the ending whose progress a `yes` to it would reset */
    bool unsaved;
};

static inline struct train *train_of(const struct desk *desk)
{
    return (struct train *)desk->activity;
}

static inline struct training *train_training(const struct desk *desk)
{
    return &train_of(desk)->plan.logbook->training;
}

static inline struct attempt *train_attempt(const struct desk *desk)
{
    return &train_training(desk)->courses->attempt;
}

extern const struct command train_commands[];

struct drill train_drill(const struct desk *desk);

/* After any change: books it, saves it, and shows the position that the pupil has come to. */
void train_keep(struct desk *desk);

/* Turns the board to the pupil, and in the dialogue gives the puzzle. */
void train_present(struct desk *desk);

/* Appends "mates in 3", "only draws" or the like, for a move of this worth. */
void train_add_worth(struct buffer *out, const struct desk *desk, endgame_worth worth);

#endif
