/* What the parts of the search share: the state of a run, and of each thread in it. */
#ifndef TABIYA_SEARCH_WORKER_H
#define TABIYA_SEARCH_WORKER_H

#include <pthread.h>

#include "search/pace.h"
#include "search/search.h"
#include "search/table.h"

enum {
    SEARCH_PAST_PLIES = 512, /* of the game, kept to see repetitions */
    SEARCH_FRAMES_BEFORE = 4,
    SEARCH_GAIN_CLASSES = 8,
    SEARCH_SHAPES = 1 << 14,
    SEARCH_REDUCTIONS = 64,
    /* A ply holds a second list of moves while it tests whether its best one stands alone. */
    SEARCH_LIST_ROOM = 2 * SEARCH_MOST_PLIES * GAME_MAX_MOVES,
};

/* What has worked before. */
struct search_history {
    int16_t quiet[GAME_PATHS];
    int16_t loud[GAME_ARRIVALS][SEARCH_GAIN_CLASSES];
    int16_t following[GAME_ARRIVALS + 1][GAME_ARRIVALS]; /* the last row follows no move */
    int16_t correction[2][SEARCH_SHAPES]; /* how far evaluations of a shape have been off */
};

struct search_frame {
    struct game_node *node;
    int eval;           /* corrected; VALUE_NONE where it would mean nothing */
    game_move played;   /* from here; GAME_NO_MOVE for a pass */
    int16_t *following; /* the history's row for that move */
    game_move killer;
    int cutoffs; /* at this ply, since its grandparent was entered */
    int line_length;
    game_move line[SEARCH_MOST_PLIES];
};

struct search_root_move {
    struct game_choice choice;
    bool loud;
    int noise;
    int merit;    /* its value with the noise; -VALUE_INFINITE if only known to be worse */
    int expected; /* its last known merit */
    int value;
    int64_t nodes;
    int line_length;
    game_move line[SEARCH_MOST_PLIES];
};

struct search_worker {
    struct search *search;
    const struct game_searching *game;
    pthread_t thread;
    _Atomic int64_t nodes; /* only its own thread writes it */
    int64_t next_check;
    bool stopped;
    bool full_width;   /* in this iteration */
    int depth;         /* of the iteration in progress */
    int no_pass_below; /* a ply, while a null move's verdict is verified */

    unsigned char *node_memory;
    struct search_frame *frames; /* by ply; there are SEARCH_FRAMES_BEFORE before the root */
    struct search_frame frame_memory[SEARCH_FRAMES_BEFORE + SEARCH_MOST_PLIES + 2];
    uint64_t keys[SEARCH_PAST_PLIES + SEARCH_MOST_PLIES]; /* the root's is at SEARCH_PAST_PLIES */

    int root_count;
    struct search_root_move *ranked[GAME_MAX_MOVES];
    struct search_root_move root_moves[GAME_MAX_MOVES];

    int listed; /* how much of the next two the plies above have taken */
    struct game_choice choices[SEARCH_LIST_ROOM];
    int32_t ranks[SEARCH_LIST_ROOM];
    struct search_history history;
};

struct search {
    struct search_config config;
    struct search_table table;
    int16_t reductions[SEARCH_REDUCTIONS][SEARCH_REDUCTIONS]; /* by depth and move, in 256ths */
    struct search_worker *workers[SEARCH_MOST_THREADS];       /* the first is the caller's */

    /* The run in progress. */
    const struct analysis_request *request;
    struct search_pace pace;
    int past_plies;
    int root_side;
    int line_count;
    atomic_bool stopping;
    game_move choice;
    struct analysis_line lines[ANALYSIS_MOST_LINES];
};

int64_t search_nodes(const struct search *search);

/* Sets `stopped` if a limit has been reached. */
void search_check_limits(struct search_worker *worker);

/* The value of the node at `ply`, exact if it lies between the bounds. Void once `stopped`. */
int search_tree(struct search_worker *worker, int ply, int depth, int alpha, int beta,
                bool expects_cutoff);

/* The same by loud moves alone, but for forcing ones at this first ply if `checks`. */
int search_quiesce(struct search_worker *worker, int ply, int alpha, int beta, bool checks);

/* Lists the root's moves with a first guess at each; returns how many there are. */
int search_list_root(struct search_worker *worker);

/* Searches ever deeper until it is told to stop, or has no reason to go on. */
void search_deepen(struct search_worker *worker);

/* Makes the worker's best moves the search's answer. */
void search_publish(struct search_worker *worker, int depth);
struct analysis search_answer(const struct search *search);

#endif
