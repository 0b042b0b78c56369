#include "predict/engine.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "chess/status.h"
#include "predict/predictor.h"

#define WORD "human"
#define MODEL_OPTION "Model"

struct human {
    struct engine engine;
    struct predict_model *model;
    struct predictor *predictor;
    int rating;
    bool draws_lots;
    uint64_t seed;
    char name[40];
    struct analysis_line lines[CHESS_MAX_MOVES];
};

bool engine_is_human(const char *command)
{
    struct text rest = text_of(command);
    const struct text word = text_take_word(&rest);
    return text_is(word, WORD) || text_starts(word, WORD ":");
}

enum status engine_human_command(struct uci_command *command, const char *text, struct error *err)
{
    if (uci_command_split(command, text_of(text), err) != STATUS_OK)
        return err->code;
    if (engine_human_rating(command) == 0)
        return error_set(err, STATUS_ENGINE,
                         "'%.*s' needs a rating from 1 to %d, as in " WORD ":1500",
                         TEXT_SHOWN(text_of(command->words[0])), PREDICT_MOST_RATING);
    return STATUS_OK;
}

int engine_human_rating(const struct uci_command *command)
{
    struct text text = text_of(command->words[0]);
    int64_t rating;
    if (!text_take(&text, WORD ":"))
        return PREDICT_USUAL_RATING;
    return text_to_int(text, &rating) && rating > 0 && rating <= PREDICT_MOST_RATING ? (int)rating
                                                                                     : 0;
}

/* The score is that which Lichess's curve gives the same winning chances. */
static void judge_line(struct human *self, struct predict_past past, struct analysis_line *line)
{
    const double least = 0.001;
    predict_past_play(&past, (chess_move)line->moves[0]);
    const enum chess_status status = chess_status_of(&past.pos, 1);
    if (status != CHESS_PLAYING) {
        line->score =
            status == CHESS_CHECKMATE ? (struct score){ SCORE_MATE, 1 } : score_centipawns(0);
        return;
    }
    const struct prediction reply = predictor_run(self->predictor, &past, self->rating);
    const double theirs = fmin(1 - least, fmax(least, prediction_expected_score(&reply)));
    line->score = score_centipawns((int32_t)lround(log((1 - theirs) / theirs) / SCORE_LOG_ODDS));
    line->has_chances = true;
    line->chances[0] = (int)lroundf(1000 * reply.outcomes[PREDICT_LOSS]);
    line->chances[2] = (int)(1000 * reply.outcomes[PREDICT_WIN]);
    line->chances[1] = 1000 - line->chances[0] - line->chances[2];
}

/* Moves the lot's choice to the front. The lot is the same for the same seed, game and position. */
static void draw_lot(const struct human *self, const struct predict_past *past,
                     const struct prediction *prediction, int *order, int count)
{
    enum { GRAIN = 1 << 24 };
    const uint64_t occasion = hash_add(chess_key(&past->pos), (uint64_t)chess_ply(&past->pos));
    struct random random = { hash_add(hash_add(self->seed, self->engine.lot), occasion) };
    double total = 0;
    for (int i = 0; i < count; i++)
        total += prediction->chances[order[i]];
    double rest = total * random_below(&random, GRAIN) / GRAIN;
    int at = 0;
    while (at + 1 < count && (rest -= prediction->chances[order[at]]) >= 0)
        at++;
    const int chosen = order[at];
    memmove(order + 1, order, (size_t)at * sizeof *order);
    order[0] = chosen;
}

static enum status analyse(struct engine *engine, const struct analysis_request *request,
                           struct analysis *analysis, struct error *err)
{
    struct human *self = (struct human *)engine;
    struct predict_past past;
    int order[CHESS_MAX_MOVES], count = 0;
    predict_past_start(&past, chess_of(request->start));
    for (int i = 0; i < request->move_count; i++)
        predict_past_play(&past, (chess_move)request->moves[i]);
    const struct prediction prediction = predictor_run(self->predictor, &past, self->rating);
    for (int i = 0, all = prediction_rank(&prediction, order, CHESS_MAX_MOVES); i < all; i++)
        if (analysis_is_candidate(request, prediction.moves[order[i]]))
            order[count++] = order[i];
    if (count == 0)
        return error_set(err, STATUS_INVALID, "there is no move to play");
    if (self->draws_lots)
        draw_lot(self, &past, &prediction, order, count);
    const int wanted = request->lines > 1 ? request->lines : 1;
    count = count < wanted ? count : wanted;
    for (int i = 0; i < count; i++)
        self->lines[i] = (struct analysis_line){ .depth = 1,
                                                 .length = 1,
                                                 .moves = { prediction.moves[order[i]] } };
    for (int i = 0; i < count; i++)
        judge_line(self, past, &self->lines[i]);
    *analysis =
        (struct analysis){ self->lines, count, self->lines[0].moves[0], .nodes = 1 + count };
    return STATUS_OK;
}

static void close_human(struct engine *engine)
{
    struct human *self = (struct human *)engine;
    free(self->predictor);
    free(self->model);
    free(self);
}

static enum status take_option(const char **path, struct text name, const char *value,
                               struct error *err)
{
    *path = value;
    if (!text_is_any_case(name, MODEL_OPTION))
        return error_set(err, STATUS_INVALID,
                         "the model of human moves takes only " MODEL_OPTION "=FILE, not '%.*s'",
                         TEXT_SHOWN(name));
    return value[0] ? STATUS_OK : error_set(err, STATUS_INVALID, MODEL_OPTION " needs a file");
}

enum status engine_human_model(const char **path, const struct engine_config *config,
                               struct error *err)
{
    const struct uci_command *command = config->command;
    *path = NULL;
    for (int i = 1; i < command->count; i++) {
        struct text value = text_of(command->words[i]);
        const struct text name = text_take_until(&value, '=');
        if (take_option(path, name, value.data, err) != STATUS_OK)
            return err->code;
    }
    for (size_t i = 0; i < config->option_count; i++)
        if (take_option(path, text_of(config->options[i].name), config->options[i].value, err) !=
            STATUS_OK)
            return err->code;
    return STATUS_OK;
}

static enum status set_up(struct human *self, const struct engine_config *config,
                          struct warnings *warnings, struct error *err)
{
    const char *path;
    if (engine_human_model(&path, config, err) != STATUS_OK ||
        predict_model_load(&self->model, path, err) != STATUS_OK)
        return err->code;
    const int rating = config->elo ? config->elo : engine_human_rating(config->command);
    predict_check_rating(self->model, rating, warnings);
    self->rating = predict_held_rating(self->model, rating);
    self->predictor = predictor_new(self->model, 1);
    return self->predictor ? STATUS_OK : error_no_memory(err);
}

enum status engine_open_human(struct engine **engine, const struct engine_config *config,
                              struct warnings *warnings, struct error *err)
{
    static const struct engine_calls calls = { engine_forget_nothing, analyse, close_human };
    struct human *self = calloc(1, sizeof *self);
    *engine = NULL;
    if (!self)
        return error_no_memory(err);
    if (set_up(self, config, warnings, err) != STATUS_OK) {
        close_human(&self->engine);
        return err->code = STATUS_ENGINE;
    }
    snprintf(self->name, sizeof self->name, ENGINE_HUMAN_NAME "%d player", self->rating);
    self->draws_lots = config->playing;
    self->seed = config->seed;
    self->engine = (struct engine){ .calls = &calls, .name = self->name };
    *engine = &self->engine;
    return STATUS_OK;
}
