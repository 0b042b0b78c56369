#include "predict/predictor.h"

#include <stdlib.h>

#include "pgn/facts.h"

struct predictor *predictor_new(const struct predict_model *model, int count)
{
    struct predictor *predictors =
        aligned_alloc(alignof(struct predictor), (size_t)count * sizeof *predictors);
    for (int i = 0; predictors && i < count; i++)
        predictors[i].model = model;
    return predictors;
}

int predict_held_rating(const struct predict_model *model, int rating)
{
    return rating < model->least_rating  ? model->least_rating
           : rating > model->most_rating ? model->most_rating
                                         : rating;
}

void predict_check_rating(const struct predict_model *model, int rating, struct warnings *warnings)
{
    if (predict_held_rating(model, rating) != rating)
        warnings_add(
            warnings, 0, "the model has learnt ratings from %d to %d, so %d is clamped to %d",
            model->least_rating, model->most_rating, rating, predict_held_rating(model, rating));
}

struct prediction predictor_run(struct predictor *predictor, const struct predict_past *past,
                                int rating)
{
    struct predict_study *study = &predictor->study;
    const struct predict_sample sample = { &study->board, study->moves,
                                           predict_held_rating(predictor->model, rating) };
    predict_study(study, past);
    if (study->board.move_count > 0)
        predict_forward(&predictor->model->named, sample, &predictor->pass);
    return (struct prediction){ study->board.move_count, sample.rating, study->legal,
                                predictor->pass.chances, predictor->pass.outcomes };
}

int prediction_find(const struct prediction *prediction, chess_move move)
{
    int place = 0;
    while (place + 1 < prediction->count && prediction->moves[place] != move)
        place++;
    return place;
}

int prediction_rank(const struct prediction *prediction, int *order, int most)
{
    int count = 0;
    for (int place = 0; place < prediction->count; place++) {
        int at = count;
        count += count < most;
        for (; at > 0 && prediction->chances[order[at - 1]] < prediction->chances[place]; at--)
            if (at < most)
                order[at] = order[at - 1];
        if (at < most)
            order[at] = place;
    }
    return count;
}

void predict_put_chance(struct buffer *out, const char *key, float chance)
{
    json_add_key(out, key);
    buffer_printf(out, "%.5g", (double)chance);
}

/* 0 for none. Lichess marks a provisional rating with a question mark. */
static int capped_rating(const struct pgn_game *game, const char *tag)
{
    const int64_t rating = pgn_rating_in(game, tag);
    return rating < PREDICT_MOST_RATING ? (int)rating : PREDICT_MOST_RATING;
}

void predict_read_ratings(const struct pgn_game *game, int fallback, int ratings[COLORS])
{
    const int white = capped_rating(game, "WhiteElo"), black = capped_rating(game, "BlackElo");
    ratings[WHITE] = white ? white : black ? black : fallback;
    ratings[BLACK] = black ? black : ratings[WHITE];
}
