/* The parts of `analyze predict`. */
#ifndef TABIYA_ANALYZE_PREDICT_H
#define TABIYA_ANALYZE_PREDICT_H

#include "analysis/crowd.h"

enum { OPTION_EPOCHS, OPTION_TRAINING_SEED, OPTION_RESUME_TRAINING };
extern const struct cli_option predict_training_options[];

/* `lines` is 0 for as many as the form of output usually has. */
void predict_position(struct cli_record *record, const struct crowd *crowd, int lines);

/* Calls `take` for each move of the main line but a null one, with what was known before it. */
struct foreseen {
    const struct predict_past *past;
    struct prediction prediction;
    int rating; /* before it was clamped */
    pgn_index node;
    int played; /* its place in the prediction */
};

typedef void foreseen_taker(struct cli_record *record, struct pgn_game *game,
                            const struct foreseen *move);
void predict_each_move(struct cli_record *record, const struct crowd *crowd, struct pgn_game *game,
                       foreseen_taker *take);

/* For the modes that need moves that were played. NULL when the record has been refused. */
struct pgn_game *predict_read_game(struct cli_record *record, const char *option);

enum cli_exit predict_run_score(const struct cli_args *args, const struct crowd *crowd);
enum cli_exit predict_run_training(const struct cli_args *args);

#endif
