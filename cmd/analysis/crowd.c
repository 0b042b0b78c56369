#include "analysis/crowd.h"

#include <stdlib.h>

#include "cli/offers.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "cli/sink.h"

static void offer_models(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    cli_offer_words(out, (const char *const[]){ "builtin", OFFER_FILES, NULL });
}

const struct cli_option crowd_options[] = {
    [OPTION_RATING] = { .name = "rating",
                        .arg = "N",
                        .max = PREDICT_MOST_RATING,
                        .help = "the players' rating (default: a game's Elo tags, else 1500)" },
    [OPTION_MODEL] = { .name = "model",
                       .arg = "FILE",
                       .offer = offer_models,
                       .help = "a model of human moves of your own, or `builtin`" },
    { 0 },
};

enum status crowd_open(struct crowd *crowd, const struct cli_args *args, int jobs,
                       struct error *err)
{
    struct warnings warnings = { 0 };
    const char *path = cli_string(args, &crowd_options[OPTION_MODEL]);
    if (sink_spare(args, "the model", path, err) != STATUS_OK ||
        predict_model_load(&crowd->model, path, err) != STATUS_OK)
        return err->code;
    crowd->rating = (int)cli_number(args, &crowd_options[OPTION_RATING], PREDICT_USUAL_RATING);
    crowd->rating_given = cli_has(args, &crowd_options[OPTION_RATING]);
    if (crowd->rating_given)
        predict_check_rating(crowd->model, crowd->rating, &warnings);
    if (warnings.count > 0)
        cli_note(args, "warning: %s", warnings.items[0].text);
    crowd->predictors = predictor_new(crowd->model, jobs);
    return crowd->predictors ? STATUS_OK : error_no_memory(err);
}

void crowd_close(struct crowd *crowd)
{
    free(crowd->predictors);
    free(crowd->model);
}

void crowd_ratings(const struct crowd *crowd, struct cli_record *record,
                   const struct pgn_game *game, int ratings[COLORS])
{
    ratings[WHITE] = ratings[BLACK] = crowd->rating;
    if (crowd->rating_given)
        return;
    predict_read_ratings(game, predict_held_rating(crowd->model, crowd->rating), ratings);
    predict_check_rating(crowd->model, ratings[WHITE], &record->scratch->warnings);
    if (ratings[BLACK] != ratings[WHITE])
        predict_check_rating(crowd->model, ratings[BLACK], &record->scratch->warnings);
    cli_warn_all(record, &record->scratch->warnings);
}
