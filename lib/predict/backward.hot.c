#include <math.h>

#include "nn/tape.h"
#include "predict/picks.h"

struct descent {
    const struct predict_weights *weights;
    const struct predict_pass *pass;
    struct buffer *tapes;
    /* The gradients of the pass's members of the same names. */
    float view[VIEW_WIDTH];
    float refined[BOARD_WIDTH];
};

static struct nn_picks without_bias(struct nn_picks picks)
{
    picks.count--;
    return picks;
}

static void back_from_result(const struct descent *descent, enum predict_outcome outcome)
{
    const struct predict_pass *pass = descent->pass;
    float logits[OUTCOME_WIDTH] = { 0 }, result[RESULT_WIDTH] = { 0 };
    for (int i = 0; i < PREDICT_OUTCOMES; i++)
        logits[i] = pass->outcomes[i] - (float)(i == (int)outcome);
    nn_tape_note(&descent->tapes[TABLE_outcome], pass->result_units.picks, logits, OUTCOME_WIDTH);
    nn_back_to_units(result, descent->weights->outcome, without_bias(pass->result_units.picks),
                     logits, OUTCOME_WIDTH);
    nn_tape_note(&descent->tapes[TABLE_result],
                 (struct nn_picks){ pass->input_rows, pass->input_scales, pass->context_count },
                 result, RESULT_WIDTH);
}

/* `slope` is the gradient of the move's logit. */
static void back_from_move(struct descent *descent, const struct predict_move *move, int index,
                           float slope)
{
    const struct predict_pass *pass = descent->pass;
    struct buffer *tapes = descent->tapes;
    float deep[DEEP_WIDTH] = { 0 }, units[MOVE_WIDTH] = { 0 }, scales[MOVE_WIDTH];
    uint16_t rows[MOVE_WIDTH];
    nn_add_scaled(descent->view + VIEW_FOR_LOGIT, pass->deeps[index], slope, DEEP_WIDTH);
    nn_add_scaled(deep, pass->view + VIEW_FOR_LOGIT, slope, DEEP_WIDTH);
    nn_pass_back(deep, pass->deeps[index], DEEP_WIDTH);
    nn_add_scaled(descent->view + VIEW_FOR_DEEP, deep, 1, DEEP_WIDTH);

    const struct nn_picks on = nn_pick_units(pass->moves[index], rows, scales, MOVE_WIDTH);
    nn_tape_note(&tapes[TABLE_deep], on, deep, DEEP_WIDTH);
    nn_back_to_units(units, descent->weights->deep, on, deep, DEEP_WIDTH);
    nn_add_scaled(descent->view, units, 1, MOVE_WIDTH);
    nn_tape_note(&tapes[TABLE_move], pick_move_rows(move, rows), units, MOVE_WIDTH);
    for (int end = 0; end < 2; end++)
        nn_tape_note(&tapes[end ? TABLE_near_to : TABLE_near_from],
                     pick_near_rows(pass, square_of(move, end), rows), units + end * NEAR_WIDTH,
                     NEAR_WIDTH);
}

static void back_from_view(struct descent *descent)
{
    const struct predict_pass *pass = descent->pass;
    float board[BOARD_WIDTH];
    nn_tape_note(&descent->tapes[TABLE_view], pass->refined_units.picks, descent->view, VIEW_WIDTH);
    nn_back_to_units(descent->refined, descent->weights->view,
                     without_bias(pass->refined_units.picks), descent->view, VIEW_WIDTH);
    nn_pass_back(descent->refined, pass->refined, BOARD_WIDTH);
    nn_tape_note(&descent->tapes[TABLE_refine], pass->board_units.picks, descent->refined,
                 BOARD_WIDTH);
    memcpy(board, descent->refined, sizeof board);
    nn_back_to_units(board, descent->weights->refine, pass->board_units.picks, descent->refined,
                     BOARD_WIDTH);
    nn_pass_back(board, pass->board, BOARD_WIDTH);
    nn_tape_note(&descent->tapes[TABLE_board],
                 (struct nn_picks){ pass->input_rows, pass->input_scales, pass->input_count },
                 board, BOARD_WIDTH);
}

static bool is_faint(const struct predict_pass *pass, const struct predict_lesson *lesson,
                     int index)
{
    return index != lesson->played && pass->chances[index] < lesson->faint;
}

/*
 * The faint moves are laid end to end, and one is taken at every stride. The strides fill their
 * length exactly, so that the slopes still sum to nothing, as those of a softmax must.
 */
static float stride_of(const struct predict_pass *pass, const struct predict_lesson *lesson,
                       int count)
{
    float length = 0;
    for (int i = 0; i < count; i++)
        length += is_faint(pass, lesson, i) ? pass->chances[i] : 0;
    return length > 0 ? length / ceilf(length / lesson->faint) : 0;
}

void CPU_TWIN(predict_backward)(const struct predict_weights *weights, struct predict_sample sample,
                                const struct predict_pass *pass, struct predict_lesson lesson,
                                struct buffer *tapes)
{
    enum { GRAIN = 1 << 10 };
    struct descent descent = { weights, pass, .tapes = tapes };
    uint16_t rows[2 * CHESS_MAX_MOVES];
    float slopes[2 * CHESS_MAX_MOVES];
    struct nn_picks squares = { rows, slopes, 0 };
    const float stride = stride_of(pass, &lesson, sample.board->move_count);
    float owed = stride * ((float)random_below(&lesson.random, GRAIN) + 0.5F) / GRAIN;
    if (lesson.outcome != PREDICT_OUTCOMES)
        back_from_result(&descent, lesson.outcome);
    for (int i = 0; i < sample.board->move_count; i++) {
        float slope = pass->chances[i] - (float)(i == lesson.played);
        if (is_faint(pass, &lesson, i)) {
            owed += slope;
            if (owed < stride)
                continue;
            slope = stride * floorf(owed / stride);
            owed -= slope;
        }
        back_from_move(&descent, &sample.moves[i], i, slope);
        for (int end = 0; end < 2; end++, squares.count++) {
            rows[squares.count] = square_row(&sample.moves[i], end);
            slopes[squares.count] = slope;
        }
    }
    nn_tape_note(&tapes[TABLE_squares], squares, pass->refined, BOARD_WIDTH);
    nn_sum_rows(descent.refined, NULL, weights->squares, squares, BOARD_WIDTH);
    back_from_view(&descent);
}
