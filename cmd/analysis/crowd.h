/* The model of human moves in a run, and the ratings that it is asked about. */
#ifndef TABIYA_ANALYSIS_CROWD_H
#define TABIYA_ANALYSIS_CROWD_H

#include "cli/record.h"
#include "predict/predictor.h"

enum { OPTION_RATING, OPTION_MODEL };
extern const struct cli_option crowd_options[];

/* Starts zeroed. */
struct crowd {
    struct predict_model *model;
    struct predictor *predictors; /* one for each worker */
    int rating;
    bool rating_given; /* so it overrides the tags */
};

/* Close it whether this works or not. */
MUST_USE enum status crowd_open(struct crowd *crowd, const struct cli_args *args, int jobs,
                                struct error *err);
void crowd_close(struct crowd *crowd);

/* White's and Black's, with a warning for one that the model will clamp. */
void crowd_ratings(const struct crowd *crowd, struct cli_record *record,
                   const struct pgn_game *game, int ratings[COLORS]);

#endif
