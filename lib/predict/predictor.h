/* What a player of some rating would play. A predictor is for one thread; they may share a model.
 */
#ifndef TABIYA_PREDICT_PREDICTOR_H
#define TABIYA_PREDICT_PREDICTOR_H

#include "pgn/tree.h"
#include "predict/network.h"
#include "predict/study.h"

enum { PREDICT_USUAL_RATING = 1500 };

struct predictor {
    struct predict_pass pass;
    const struct predict_model *model;
    struct predict_study study;
};

/* So many side by side, or NULL. Release them with `free`. */
struct predictor *predictor_new(const struct predict_model *model, int count);

/* It lasts until the predictor's next. With no legal move, only `count` and `rating` are set. */
struct prediction {
    int count;
    int rating; /* as it was held within the model's range */
    const chess_move *moves;
    const float *chances;
    const float *outcomes; /* by enum predict_outcome */
};

struct prediction predictor_run(struct predictor *predictor, const struct predict_past *past,
                                int rating);

/* The rating itself, if the model has learnt from such players, or else the nearest. */
int predict_held_rating(const struct predict_model *model, int rating);

/* Adds a warning if that is another. */
void predict_check_rating(const struct predict_model *model, int rating, struct warnings *warnings);

/* The place of a legal move. */
int prediction_find(const struct prediction *prediction, chess_move move);

/* Fills `order` with the places of the likeliest moves, and returns how many: `most` at most. */
int prediction_rank(const struct prediction *prediction, int *order, int most);

/* The mover's, with a draw as half. */
static inline float prediction_expected_score(const struct prediction *prediction)
{
    return prediction->outcomes[PREDICT_WIN] + prediction->outcomes[PREDICT_DRAW] / 2;
}

/* Appends a member of a JSON object, to five figures. */
void predict_put_chance(struct buffer *out, const char *key, float chance);

/* White's and Black's, from the tags. One who has none gets the other's, or else `fallback`. */
void predict_read_ratings(const struct pgn_game *game, int fallback, int ratings[COLORS]);

#endif
