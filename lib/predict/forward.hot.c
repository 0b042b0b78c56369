#include <math.h>

#include "predict/picks.h"

static void add_input(struct predict_pass *pass, int row, float scale)
{
    pass->input_rows[pass->input_count] = (uint16_t)row;
    pass->input_scales[pass->input_count++] = scale;
}

static void list_context(struct predict_pass *pass, struct predict_sample sample)
{
    enum { LAST = (RATING_KNOTS - 1) * RATING_KNOT_GAP - 1 };
    const int above = sample.rating - RATING_FIRST_KNOT;
    const int held = above < 0 ? 0 : above > LAST ? LAST : above;
    const float share = (float)(held % RATING_KNOT_GAP) / RATING_KNOT_GAP;
    pass->input_count = 0;
    add_input(pass, held / RATING_KNOT_GAP, 1 - share);
    add_input(pass, held / RATING_KNOT_GAP + 1, share);
#define VALUES_OF(name, values) values,
    static const uint8_t values[] = { PREDICT_BOARD_FACTS(VALUES_OF) };
    for (int fact = 0, first = RATING_KNOTS; fact < BOARD_FACTS; first += values[fact++] - 1)
        if (sample.board->facts[fact])
            add_input(pass, first + sample.board->facts[fact] - 1, 1);
    pass->context_count = pass->input_count;
}

static void list_men(struct predict_pass *pass, const struct predict_board *board)
{
    enum {
        LOOSE_KINDS = CONTEXT_ROWS + MAN_KINDS * SQUARES,
        LOOSE_SQUARES = LOOSE_KINDS + MAN_KINDS
    };
    pass->man_count = 0;
    for (int square = 0; square < SQUARES; square++) {
        const int kind = board->squares[square] % PREDICT_LOOSE - 1;
        if (kind < 0)
            continue;
        pass->men[pass->man_count++] = (uint16_t)(kind * OFFSETS + OFFSETS / 2 + offset_of(square));
        add_input(pass, CONTEXT_ROWS + kind * SQUARES + square, 1);
        if (board->squares[square] & PREDICT_LOOSE) {
            add_input(pass, LOOSE_KINDS + kind, 1);
            add_input(pass, LOOSE_SQUARES + kind / PIECES * SQUARES + square, 1);
        }
    }
}

ALWAYS_INLINE struct nn_picks with_bias(struct nn_picks picks, uint16_t *rows, float *scales,
                                        int width)
{
    rows[picks.count] = (uint16_t)width;
    scales[picks.count++] = 1;
    return picks;
}

static void soften(float *logits, int count)
{
    float most = logits[0], total = 0;
    for (int i = 1; i < count; i++)
        most = logits[i] > most ? logits[i] : most;
    /* Nothing is impossible, so that every log loss is finite. */
    for (int i = 0; i < count; i++)
        total += logits[i] = expf(logits[i] - most < -30 ? -30 : logits[i] - most);
    for (int i = 0; i < count; i++)
        logits[i] /= total;
}

static void judge_result(const struct predict_weights *weights, struct predict_pass *pass)
{
    float logits[OUTCOME_WIDTH];
    uint16_t *rows = pass->result_units.rows;
    float *scales = pass->result_units.scales;
    nn_sum_rows(pass->result, NULL, weights->result,
                (struct nn_picks){ pass->input_rows, pass->input_scales, pass->context_count },
                RESULT_WIDTH);
    pass->result_units.picks = with_bias(nn_pick_units(pass->result, rows, scales, RESULT_WIDTH),
                                         rows, scales, RESULT_WIDTH);
    nn_sum_rows(logits, NULL, weights->outcome, pass->result_units.picks, OUTCOME_WIDTH);
    soften(logits, PREDICT_OUTCOMES);
    memcpy(pass->outcomes, logits, sizeof pass->outcomes);
}

static void view_board(const struct predict_weights *weights, struct predict_pass *pass)
{
    uint16_t *rows = pass->refined_units.rows;
    float *scales = pass->refined_units.scales;
    nn_sum_rows(pass->board, NULL, weights->board,
                (struct nn_picks){ pass->input_rows, pass->input_scales, pass->input_count },
                BOARD_WIDTH);
    nn_rectify(pass->board, BOARD_WIDTH);
    pass->board_units.picks =
        nn_pick_units(pass->board, pass->board_units.rows, pass->board_units.scales, BOARD_WIDTH);
    nn_sum_rows(pass->refined, pass->board, weights->refine, pass->board_units.picks, BOARD_WIDTH);
    nn_rectify(pass->refined, BOARD_WIDTH);
    pass->refined_units.picks = with_bias(nn_pick_units(pass->refined, rows, scales, BOARD_WIDTH),
                                          rows, scales, BOARD_WIDTH);
    nn_sum_rows(pass->view, NULL, weights->view, pass->refined_units.picks, VIEW_WIDTH);
}

/* Each square is summed once, for all the moves that share it. The sums include the view. */
static void sum_surroundings(const struct predict_weights *weights, struct predict_sample sample,
                             struct predict_pass *pass)
{
    for (int end = 0; end < 2; end++) {
        bitboard squares = 0;
        uint16_t rows[SQUARES];
        for (int i = 0; i < sample.board->move_count; i++)
            squares |= board_of(square_of(&sample.moves[i], end));
        while (squares) {
            const int square = board_pop(&squares);
            nn_sum_rows(pass->near[end][square], pass->view + end * NEAR_WIDTH,
                        end ? weights->near_to : weights->near_from,
                        pick_near_rows(pass, square, rows), NEAR_WIDTH);
        }
    }
}

static float weigh_move(const struct predict_weights *weights, const struct predict_move *move,
                        struct predict_pass *pass, int index)
{
    float *units = pass->moves[index], *deep = pass->deeps[index];
    uint16_t rows[MOVE_WIDTH];
    float scales[MOVE_WIDTH], logit = 0;
    for (int end = 0; end < 2; end++) {
        memcpy(units + end * NEAR_WIDTH, pass->near[end][square_of(move, end)],
               sizeof pass->near[0][0]);
        logit += nn_dot(weights->squares + square_row(move, end) * BOARD_WIDTH, pass->refined,
                        BOARD_WIDTH);
    }
    nn_sum_rows(units, units, weights->move, pick_move_rows(move, rows), MOVE_WIDTH);
    nn_sum_rows(deep, pass->view + VIEW_FOR_DEEP, weights->deep,
                nn_pick_units(units, rows, scales, MOVE_WIDTH), DEEP_WIDTH);
    nn_rectify(deep, DEEP_WIDTH);
    return logit + nn_dot(deep, pass->view + VIEW_FOR_LOGIT, DEEP_WIDTH);
}

void CPU_TWIN(predict_forward)(const struct predict_weights *weights, struct predict_sample sample,
                               struct predict_pass *pass)
{
    list_context(pass, sample);
    list_men(pass, sample.board);
    judge_result(weights, pass);
    view_board(weights, pass);
    sum_surroundings(weights, sample, pass);
    for (int i = 0; i < sample.board->move_count; i++)
        pass->chances[i] = weigh_move(weights, &sample.moves[i], pass, i);
    soften(pass->chances, sample.board->move_count);
}
