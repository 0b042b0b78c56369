/*
 * Running the model of predict/model.h, forwards and backwards.
 * Both CPU paths give the same numbers.
 */
#ifndef TABIYA_PREDICT_NETWORK_H
#define TABIYA_PREDICT_NETWORK_H

#include "base/cpu.h"
#include "base/random.h"
#include "nn/rows.h"
#include "predict/model.h"

/* For the mover. */
enum predict_outcome { PREDICT_WIN, PREDICT_DRAW, PREDICT_LOSS, PREDICT_OUTCOMES };

enum { MOST_BOARD_PICKS = 2 + BOARD_FACTS + 3 * SQUARES };

/* The units that a layer has left on, with room for a bias after them. */
#define PREDICT_UNITS(width)        \
    struct {                        \
        uint16_t rows[(width) + 1]; \
        float scales[(width) + 1];  \
        struct nn_picks picks;      \
    }

/* A sample's way through the network. It needs no setting up. */
struct predict_pass {
    alignas(64) float board[BOARD_WIDTH];
    float refined[BOARD_WIDTH];
    float view[VIEW_WIDTH];
    float result[RESULT_WIDTH];
    float near[2][SQUARES][NEAR_WIDTH]; /* of a move's first square, and of its second */
    float moves[CHESS_MAX_MOVES][MOVE_WIDTH];
    float deeps[CHESS_MAX_MOVES][DEEP_WIDTH];

    uint16_t input_rows[MOST_BOARD_PICKS];
    float input_scales[MOST_BOARD_PICKS];
    int context_count; /* of those, the ones that the result sees */
    int input_count;
    uint16_t men[SQUARES]; /* each one's row among those near the square a1 */
    int man_count;
    PREDICT_UNITS(BOARD_WIDTH) board_units;
    PREDICT_UNITS(BOARD_WIDTH) refined_units;
    PREDICT_UNITS(RESULT_WIDTH) result_units;

    /* What comes out: the probability of each move, and of each outcome. */
    float chances[CHESS_MAX_MOVES];
    float outcomes[PREDICT_OUTCOMES];
};

/* The sample has a move. */
CPU_DECLARE(void, predict_forward,
            (const struct predict_weights *weights, struct predict_sample sample,
             struct predict_pass *pass));

static inline void predict_forward(const struct predict_weights *weights,
                                   struct predict_sample sample, struct predict_pass *pass)
{
    CPU_PICK(predict_forward)(weights, sample, pass);
}

struct predict_lesson {
    int played;
    enum predict_outcome outcome; /* PREDICT_OUTCOMES if it is not known */
    /* A move that is less likely than this is passed over by lot, and counts for more if it is not.
     */
    float faint;
    struct random random;
};

/* After the pass: notes the gradient of the two log losses, on one tape for each table. */
CPU_DECLARE(void, predict_backward,
            (const struct predict_weights *weights, struct predict_sample sample,
             const struct predict_pass *pass, struct predict_lesson lesson, struct buffer *tapes));

static inline void predict_backward(const struct predict_weights *weights,
                                    struct predict_sample sample, const struct predict_pass *pass,
                                    struct predict_lesson lesson, struct buffer *tapes)
{
    CPU_PICK(predict_backward)(weights, sample, pass, lesson, tapes);
}

#endif
