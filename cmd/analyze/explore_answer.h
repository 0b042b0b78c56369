/* What a graph says of one position, and its forms of output. */
#ifndef TABIYA_ANALYZE_EXPLORE_ANSWER_H
#define TABIYA_ANALYZE_EXPLORE_ANSWER_H

#include "analyze/explore_run.h"
#include "chess/status.h"
#include "cli/board.h"

struct explore_totals {
    uint64_t nodes;
    uint64_t edges;
    uint64_t roots;
    struct graph_totals rest;
};

struct explore_line {
    struct graph_choice choice;
    bool exact;
    struct graph_tally tally;
    struct analysis_line line;
};

struct explore_answer {
    struct cli_board board;
    enum chess_status status;
    const char *stopped; /* why exploring ended; NULL if there was none */
    struct explore_totals totals;

    /* The rest only for a position that is in the graph. */
    bool known;
    struct graph_node node;
    struct graph_worth worth;
    bool exact;
    struct graph_tally tally;            /* of all its moves */
    struct graph_root root;              /* zeroed if it has never been one */
    chess_move ranking[CHESS_MAX_MOVES]; /* its moves that have edges, best first */
    int ranked;
    chess_move best;            /* the first of them, or 0 if a proof tells against it */
    struct explore_line *lines; /* those that are wanted, in the order that is wanted */
    int count;
    struct analysis_line focus; /* its score is SCORE_NONE unless the graph has the whole line */

    /* With --compare. */
    const char *engine;
    struct analysis rival;
    int rival_rank; /* of the engine's move in `ranking`, from 1; 0 if it is not there */
};

struct explore_totals explore_totals_of(struct graph *graph);

/* Fills in an answer that has its board, its status and the moves of its focus. */
MUST_USE enum status explore_ask(struct explore_answer *answer, const struct explore_run *run,
                                 struct graph *graph, bool json, struct error *err);

/* The mover's share of the points in the games that have a result; below zero if none has. */
double explore_share_of(const struct graph_tally *tally, enum color mover);

/* 0 if no game gives one. */
uint64_t explore_rating_of(const struct graph_tally *tally, enum color side);

void explore_add_json(struct buffer *out, const struct explore_answer *answer);
void explore_put_totals(struct buffer *out, const struct explore_totals *totals);
void explore_add_epd(struct buffer *out, const struct explore_answer *answer);
void explore_add_table(struct buffer *out, const struct explore_answer *answer,
                       const struct explore_run *run);
void explore_add_totals(struct buffer *out, const struct explore_totals *totals);

/* Starts the engine of --compare. */
MUST_USE enum status explore_open_rival(struct explore_run *run, struct error *err);

/* False when the record has been refused. What it puts aside is for explore_count_agreement. */
MUST_USE bool explore_compare(struct explore_run *run, struct cli_record *record,
                              struct explore_answer *answer);
void explore_count_agreement(struct explore_run *run, struct text aside);

/* To `sink`, or as a note if that is null. */
MUST_USE enum status explore_tell_agreement(const struct explore_run *run, struct sink *sink,
                                            struct error *err);

#endif
