#include "predict/score.h"

#include <math.h>

void predict_score_add(struct predict_score *score, const float *chances, int count, int played)
{
    int rank = 0;
    for (int i = 0; i < count; i++) {
        const int decile =
            chances[i] < 1 ? (int)((double)chances[i] * PREDICT_DECILES) : PREDICT_DECILES - 1;
        rank += chances[i] > chances[played] || (chances[i] == chances[played] && i < played);
        score->offered[decile]++;
        score->promised[decile] += (int64_t)(chances[i] * PREDICT_UNIT);
        score->taken[decile] += i == played;
    }
    score->moves++;
    score->firsts += rank == 0;
    score->first_threes += rank < 3;
    score->loss += (int64_t)(-log((double)chances[played]) * PREDICT_UNIT);
}

void predict_score_merge(struct predict_score *sum, const struct predict_score *part)
{
    sum->moves += part->moves;
    sum->firsts += part->firsts;
    sum->first_threes += part->first_threes;
    sum->loss += part->loss;
    for (int i = 0; i < PREDICT_DECILES; i++) {
        sum->offered[i] += part->offered[i];
        sum->promised[i] += part->promised[i];
        sum->taken[i] += part->taken[i];
    }
}
