/* How well moves were predicted. The sums are whole numbers, so their order does not matter. */
#ifndef TABIYA_PREDICT_SCORE_H
#define TABIYA_PREDICT_SCORE_H

#include <stdint.h>

enum { PREDICT_DECILES = 10, PREDICT_UNIT = 1 << 24 };

/* Starts zeroed. */
struct predict_score {
    int64_t moves;
    int64_t firsts; /* the likeliest move was played */
    int64_t first_threes;
    int64_t loss; /* the natural logarithms, in PREDICT_UNIT as are `promised` */
    /* All legal moves by their probability: how many, its sum, and how many were played. */
    int64_t offered[PREDICT_DECILES];
    int64_t promised[PREDICT_DECILES];
    int64_t taken[PREDICT_DECILES];
};

/* Of moves that are equally likely, the earlier ranks first. */
void predict_score_add(struct predict_score *score, const float *chances, int count, int played);
void predict_score_merge(struct predict_score *sum, const struct predict_score *part);

static inline double predict_mean_loss(const struct predict_score *score)
{
    return (double)score->loss / PREDICT_UNIT / (double)score->moves;
}

static inline double predict_share(const struct predict_score *score, int64_t hits)
{
    return (double)hits / (double)score->moves;
}

#endif
