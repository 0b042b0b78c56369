/* Somebody else's move generator, asked for counts as a UCI engine or as a perftree script. */
#ifndef TABIYA_PERFT_SUBJECT_H
#define TABIYA_PERFT_SUBJECT_H

#include "engine/engine.h"
#include "perft/answer.h"
#include "perft/count.h"
#include "uci/client.h"

enum perft_protocol { PERFT_UCI, PERFT_PERFTREE };

/* What ends a UCI engine's answer. */
enum perft_closing {
    PERFT_CLOSES_WITH_TOTAL, /* so its "info" lines are only progress */
    PERFT_CLOSES_WITH_INFO,
    PERFT_CLOSES_WITH_MOVE, /* it gives no total */
};

/* How to reach it. All that it points to must outlive the subjects. */
struct perft_access {
    enum perft_protocol protocol; /* UCI is for chess only */
    struct engine_config engine;  /* its command, observer, options and timeout are used */
    const char *request;          /* such as "go perft"; NULL to have perft_subject_probe find it */
    enum perft_closing closing;
};

/* A position as it is told to the subject: a start and the moves from there. */
struct perft_line {
    const struct game_rules *rules;
    struct game_position start;
    struct text start_text; /* from game_restate */
    int count;
    game_move moves[PERFT_MAX_DEPTH];
};

/* The position after the first `count` moves. */
struct game_position perft_line_after(const struct perft_line *line, int count);

/* Appends that position as it would be told without any moves. */
void perft_line_restate(struct buffer *out, const struct perft_line *line, int count);

/* Set `access` in a zeroed struct. The process belongs to the thread that first asks. */
struct perft_subject {
    struct perft_access *access;
    struct perft_answer answer; /* the last one */
    bool timed_out;             /* why the last question failed */
    bool info_came_last;        /* of all that a UCI engine has said about that question */
    struct uci_client client;
    struct buffer text;
};

void perft_subject_release(struct perft_subject *subject);

/*
 * Call it once, before any subject with this access is asked: it finds how a UCI engine is asked
 * and how it answers. STATUS_ENGINE if the program fails, and STATUS_IO if it cannot be run or
 * refuses an option.
 */
MUST_USE enum status perft_subject_probe(struct perft_subject *subject, struct error *err);

/*
 * Fills `answer`. `expected` is roughly the count, and sets the wait if the access has no timeout.
 * STATUS_ENGINE if the program crashes, hangs or makes no sense; the next question starts it anew.
 * STATUS_INVALID if it does not play this kind of position.
 */
MUST_USE enum status perft_subject_ask(struct perft_subject *subject, const struct perft_line *line,
                                       int depth, uint64_t expected, struct error *err);

#endif
