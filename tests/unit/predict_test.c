/* The model of human moves: its gradients, and the facts that it is given. */
#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "chess/fen.h"
#include "chess/moves.h"
#include "chess/notation.h"
#include "nn/tape.h"
#include "predict/predictor.h"
#include "predict/score.h"

static struct predict_past past_of(const char *fen, const char *moves)
{
    struct chess_position pos;
    struct predict_past past;
    struct error err;
    CHECK_OK(fen_parse(&pos, text_of(fen), (struct fen_options){ 0 }, NULL, NULL, &err), err);
    predict_past_start(&past, &pos);
    for (struct text rest = text_of(moves), word; (word = text_take_word(&rest)).size > 0;) {
        chess_move move;
        CHECK_OK(chess_parse_move(&past.pos, word, &move, &err), err);
        predict_past_play(&past, move);
    }
    return past;
}

static struct predict_model *random_model(void)
{
    struct predict_model *model = predict_model_new();
    struct random random = { 5 };
    CHECK(model != NULL);
    for (size_t i = 0; i < PREDICT_WEIGHTS; i++)
        model->all[i] = (float)(random_below(&random, 2001) - 1000) / 10000;
    model->most_rating = PREDICT_MOST_RATING;
    return model;
}

enum { PLAYED = 7, RATING = 1630 };

static struct predict_sample sample_of(const struct predictor *predictor)
{
    return (struct predict_sample){ &predictor->study.board, predictor->study.moves, RATING };
}

static double loss_with(struct predictor *predictor, float *weight, float change)
{
    const float kept = *weight;
    *weight += change;
    predict_forward(&predictor->model->named, sample_of(predictor), &predictor->pass);
    *weight = kept;
    return -log((double)predictor->pass.chances[PLAYED]) -
           log((double)predictor->pass.outcomes[PREDICT_DRAW]);
}

static void add_gradients(struct predict_model *sum, const struct predictor *predictor,
                          struct predict_lesson lesson)
{
    struct buffer tapes[PREDICT_TABLE_COUNT] = { { 0 } };
    predict_backward(&predictor->model->named, sample_of(predictor), &predictor->pass, lesson,
                     tapes);
    for (enum predict_table table = 0; table < PREDICT_TABLE_COUNT; table++) {
        const struct predict_table_shape shape = predict_table_shape(table);
        nn_tape_add_up(&tapes[table], (struct nn_tape_target){ sum->all + shape.first, shape.width,
                                                               0, shape.rows });
        buffer_release(&tapes[table]);
    }
}

/* A weight near a rectifier's kink has two slopes, and the gradient must match one of them. */
static void check_slope(struct predictor *predictor, float *weight, double gradient)
{
    const float step = 1.0F / 2048;
    const double middle = loss_with(predictor, weight, 0);
    const double above = (loss_with(predictor, weight, step) - middle) / step;
    const double below = (middle - loss_with(predictor, weight, -step)) / step;
    const double room = 1e-3 + 0.01 * fabs(gradient);
    CHECK(gradient >= fmin(above, below) - room && gradient <= fmax(above, below) + room);
}

static void every_table_has_the_gradient_that_differences_give(void)
{
    struct predict_model *model = random_model(), *gradients = predict_model_new();
    struct predictor *predictor = predictor_new(model, 1);
    const struct predict_past past = past_of("startpos", "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5");
    struct random random = { 6 };
    predictor_run(predictor, &past, RATING);
    add_gradients(gradients, predictor,
                  (struct predict_lesson){ PLAYED, PREDICT_DRAW, .faint = 0 });
    for (enum predict_table table = 0; table < PREDICT_TABLE_COUNT; table++) {
        const struct predict_table_shape shape = predict_table_shape(table);
        int steep = 0, flat = 0;
        for (int tries = 0; tries < 1000000 && (steep < 25 || flat < 25); tries++) {
            const size_t at = shape.first + (size_t)random_below(&random, shape.rows * shape.width);
            int *count = fabsf(gradients->all[at]) > 8e-3F ? &steep : &flat;
            check_context("table %d, weight %zu", (int)table, at);
            if ((*count)++ < 25)
                check_slope(predictor, &model->all[at], gradients->all[at]);
        }
        CHECK(steep >= 25);
    }
    free(predictor);
    free(gradients);
    free(model);
}

static void passing_over_faint_moves_keeps_the_mean_gradient(void)
{
    enum { DRAWS = 300 };
    struct predict_model *model = random_model(), *exact = predict_model_new(),
                         *sum = predict_model_new();
    struct predictor *predictor = predictor_new(model, 1);
    const struct predict_past past = past_of("startpos", "d4 d5 c4");
    predictor_run(predictor, &past, RATING);
    add_gradients(exact, predictor, (struct predict_lesson){ PLAYED, PREDICT_WIN, .faint = 0 });
    for (uint64_t seed = 0; seed < DRAWS; seed++)
        add_gradients(sum, predictor,
                      (struct predict_lesson){ PLAYED, PREDICT_WIN, 0.2F, { seed } });
    double error = 0, size = 0;
    for (size_t i = 0; i < PREDICT_WEIGHTS; i++) {
        error += pow(sum->all[i] / DRAWS - exact->all[i], 2);
        size += pow(exact->all[i], 2);
    }
    CHECK(error > 0 && error < size / 400);
    free(predictor);
    free(sum);
    free(exact);
    free(model);
}

static void check_facts(const struct predict_study *study)
{
#define VALUES_OF(name, values, ...) values,
#define BOARD_VALUES_OF(name, values) values,
    static const int board_values[] = { PREDICT_BOARD_FACTS(BOARD_VALUES_OF) };
    static const int move_values[] = { PREDICT_MOVE_FACTS(VALUES_OF) };
    for (int fact = 0; fact < BOARD_FACTS; fact++)
        CHECK(study->board.facts[fact] < board_values[fact]);
    for (int i = 0; i < study->board.move_count; i++)
        for (int fact = 0; fact < MOVE_FACTS; fact++)
            CHECK(study->moves[i].facts[fact] < move_values[fact]);
}

/* Random games of Chess960, and of many queens, meet every kind of move. */
static void facts_stay_in_range_and_are_the_same_for_either_colour(void)
{
    static struct predict_study study, other;
    struct random random = { 7 };
    for (int game = 0; game < 12; game++) {
        struct predict_past past = past_of("6rk/6pp/2qQqQ2/1QqQq3/2qQqQ2/8/PP6/KR6 b", "");
        if (game > 0)
            chess_start_960(&past.pos, random_below(&random, 960));
        struct predict_past swapped = past;
        chess_swap_colors(&swapped.pos);
        for (int ply = 0; ply < (game > 0 ? 160 : 20) && chess_can_move(&past.pos); ply++) {
            check_context("game %d, ply %d", game, ply);
            swapped.pos.move_number = past.pos.move_number;
            predict_study(&study, &past);
            predict_study(&other, &swapped);
            check_facts(&study);
            other.board.facts[BOARD_COLOR] = study.board.facts[BOARD_COLOR];
            CHECK(memcmp(&study.board, &other.board, sizeof study.board) == 0);
            CHECK(memcmp(study.moves, other.moves, study.board.move_count * sizeof *study.moves) ==
                  0);
            const int place = random_below(&random, study.board.move_count);
            predict_past_play(&past, study.legal[place]);
            predict_past_play(&swapped, other.legal[place]);
        }
    }
}

static const uint8_t *facts_of(struct predict_study *study, const struct predict_past *past,
                               const char *san)
{
    chess_move move;
    struct error err;
    CHECK_OK(chess_parse_move(&past->pos, text_of(san), &move, &err), err);
    predict_study(study, past);
    int place = 0;
    while (study->legal[place] != move)
        place++;
    return study->moves[place].facts;
}

static void the_glance_sees_a_mate_a_hanging_queen_and_a_fork(void)
{
    static struct predict_study study;
    struct predict_past past = past_of("startpos", "e4 e5 Bc4 Nc6 Qh5 Nf6");
    CHECK_INT(facts_of(&study, &past, "Qxf7#")[FACT_CHECK], 1);
    CHECK_INT(facts_of(&study, &past, "Qxf7#")[FACT_RANK], 0);
    CHECK_INT(facts_of(&study, &past, "a3")[FACT_LOOSE] % 5, 4);
    past = past_of("r3k3/7p/8/3N4/8/8/4P2P/4K3 w", "");
    CHECK_INT(facts_of(&study, &past, "Nc7+")[FACT_DEEP_LOSS], 1);
    CHECK(facts_of(&study, &past, "e4")[FACT_LOSS] > predict_step(200));
    CHECK_INT(facts_of(&study, &past, "e4")[FACT_AGE], 0);
}

static void a_score_counts_ranks_losses_and_deciles(void)
{
    static const float chances[] = { 0.125F, 0.5F, 0.125F, 0.25F };
    struct predict_score score = { 0 };
    for (int played = 0; played < 4; played++)
        predict_score_add(&score, chances, 4, played);
    CHECK(score.moves == 4 && score.firsts == 1 && score.first_threes == 3);
    CHECK(fabs(predict_mean_loss(&score) - 9 * log(2) / 4) < 1e-6);
    CHECK(score.offered[1] == 8 && score.taken[1] == 2 &&
          score.promised[5] == 2 * (int64_t)PREDICT_UNIT);
}

const struct test tests[] = {
    TEST(every_table_has_the_gradient_that_differences_give),
    TEST(passing_over_faint_moves_keeps_the_mean_gradient),
    TEST(facts_stay_in_range_and_are_the_same_for_either_colour),
    TEST(the_glance_sees_a_mate_a_hanging_queen_and_a_fork),
    TEST(a_score_counts_ranks_losses_and_deciles),
    { 0 },
};
