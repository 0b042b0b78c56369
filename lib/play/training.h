/* What the endgame trainer remembers: its puzzles, the courses through them, and the progress. */
#ifndef TABIYA_PLAY_TRAINING_H
#define TABIYA_PLAY_TRAINING_H

#include "base/random.h"
#include "play/drill.h"

enum {
    TRAINING_MIXED = 0,     /* in place of an ending's number: all of up to four pieces */
    TRAINING_SET_SIZE = 24, /* the most puzzles of one ending and one goal */
    TRAINING_FRESH_BETWEEN = 4,
    TRAINING_NOT_DUE = -1,
};

struct training_puzzle {
    struct game_position pos;
    int ending;
    /* A win's moves to mate; for a draw, the share of the moves that lose, in hundredths. */
    int difficulty;
    bool defends; /* the position is drawn */
    bool mastered;
    uint32_t misses;
};

struct course_kind {
    int ending;
    bool defends;
    bool shuffled;
};

struct course_place {
    int puzzle;
    int wait; /* the fresh puzzles until it returns, or TRAINING_NOT_DUE */
};

struct course {
    struct course_kind kind;
    struct course_place *places; /* in an order that never changes */
    int count;
    int place;    /* of the puzzle on the board */
    int cursor;   /* where the search for a fresh one goes on */
    int strength; /* the opponent's in practice */
    struct attempt attempt;
};

/* Starts zeroed. */
struct training {
    struct training_puzzle *puzzles;
    struct course *courses; /* the one that was last entered comes first */
    int puzzle_count;
    int course_count;
    size_t puzzle_capacity;
    size_t course_capacity;
};

void training_release(struct training *training);

/* NULL when memory runs out. Both last until the next call, and are zeroed but for the strength. */
struct training_puzzle *training_add_puzzle(struct training *training);
struct course *training_add_course(struct training *training);

/*
 * Makes a course the first, and makes it and its puzzles if they are new. Its tables must be there.
 * STATUS_INVALID if the ending has no such positions.
 */
MUST_USE enum status training_enter(struct training *training, struct course_kind kind,
                                    const struct endgame_tables *tables, struct random *random,
                                    struct error *err);

/* The rest is about the first course. */
static inline struct training_puzzle *training_puzzle(const struct training *training)
{
    return &training->puzzles[training->courses->places[training->courses->place].puzzle];
}

/* Books what the attempt has come to: mastery, or a miss. Doing it again changes nothing. */
void training_book(struct training *training);

/* Begins a new attempt at the puzzle that is due, or at that in one place of the course. */
void training_go_on(struct training *training);
void training_go_to(struct training *training, int place);

/* Takes back the mastery and the misses of one ending or of all, and starts their courses anew. */
void training_forget(struct training *training, int ending);

struct training_tally {
    int puzzles;
    int mastered;
    int64_t misses;
    int hardest; /* the difficulty of the hardest that is mastered */
};

/* For an ending or for all. */
struct training_tally training_tally(const struct training *training, int ending, bool defends);

#endif
