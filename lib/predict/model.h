/*
 * The weights of the model of human moves.
 *
 * The board, its facts and the rating are summed into one vector, which a residual layer refines.
 * Each move sums its own facts, the men around its two squares, and a view of that vector. A second
 * layer follows, and the move's logit weighs it by another view, so that the rating can sharpen or
 * blunt what counts. To that come two products of the vector with the move's squares, which learn
 * the openings. The result of the game has a small network of its own, which sees no men, lest it
 * learn the games by heart.
 */
#ifndef TABIYA_PREDICT_MODEL_H
#define TABIYA_PREDICT_MODEL_H

#include <stdalign.h>

#include "base/buffer.h"
#include "base/error.h"
#include "predict/sample.h"

/* A byte for each row, so that the compiler counts them. */
#define PREDICT_BOARD_ROWS_OF(name, values) char name[(values)-1];
#define PREDICT_MOVE_ROWS_OF(name, values, pieces) char name[pieces][(values)-1];

struct predict_board_rows {
    PREDICT_BOARD_FACTS(PREDICT_BOARD_ROWS_OF)
};

struct predict_move_rows {
    PREDICT_MOVE_FACTS(PREDICT_MOVE_ROWS_OF)
};

enum {
    BOARD_WIDTH = 256,
    MOVE_WIDTH = 128,
    NEAR_WIDTH = MOVE_WIDTH / 2,
    DEEP_WIDTH = 64,
    VIEW_WIDTH = MOVE_WIDTH + 2 * DEEP_WIDTH,
    RESULT_WIDTH = 32,
    OUTCOME_WIDTH = 8, /* of which a win, a draw and a loss are used */

    /* A rating lies between two of these, and takes a share of each one's row. */
    RATING_KNOTS = 16,
    RATING_FIRST_KNOT = 400,
    RATING_KNOT_GAP = 200,

    /* The rows of the board: the knots, the facts, the men, and then the men in danger. */
    CONTEXT_ROWS = RATING_KNOTS + sizeof(struct predict_board_rows),
    MAN_KINDS = COLORS * PIECES,
    BOARD_ROWS = CONTEXT_ROWS + MAN_KINDS * SQUARES + MAN_KINDS + COLORS * SQUARES,
    MOVE_ROWS = sizeof(struct predict_move_rows),
    OFFSETS = 15 * 15,
};

/* Each table with its rows and its width. A row past a layer's units is its bias. */
#define PREDICT_TABLES(TABLE)                         \
    TABLE(board, BOARD_ROWS, BOARD_WIDTH)             \
    TABLE(refine, BOARD_WIDTH, BOARD_WIDTH)           \
    TABLE(view, BOARD_WIDTH + 1, VIEW_WIDTH)          \
    TABLE(squares, 2 * PIECES * SQUARES, BOARD_WIDTH) \
    TABLE(move, MOVE_ROWS, MOVE_WIDTH)                \
    TABLE(near_from, MAN_KINDS *OFFSETS, NEAR_WIDTH)  \
    TABLE(near_to, MAN_KINDS *OFFSETS, NEAR_WIDTH)    \
    TABLE(deep, MOVE_WIDTH, DEEP_WIDTH)               \
    TABLE(result, CONTEXT_ROWS, RESULT_WIDTH)         \
    TABLE(outcome, RESULT_WIDTH + 1, OUTCOME_WIDTH)

#define PREDICT_TABLE_NAME(name, rows, width) TABLE_##name,
#define PREDICT_TABLE_MEMBER(name, rows, width) float name[(rows) * (width)];
enum predict_table { PREDICT_TABLES(PREDICT_TABLE_NAME) PREDICT_TABLE_COUNT };

struct predict_weights {
    PREDICT_TABLES(PREDICT_TABLE_MEMBER)
};

enum { PREDICT_WEIGHTS = sizeof(struct predict_weights) / sizeof(float) };

struct predict_table_shape {
    size_t first; /* its place among all the weights */
    int rows;
    int width;
};

struct predict_table_shape predict_table_shape(enum predict_table table);

enum { PREDICT_MOST_RATING = 9999 };

struct predict_model {
    union {
        alignas(64) struct predict_weights named;
        float all[PREDICT_WEIGHTS];
    };
    int least_rating; /* of the games that it has learnt from */
    int most_rating;
};

/* All zeros, or NULL. Release it with `free`. */
struct predict_model *predict_model_new(void);

/*
 * Its file is "TABIYAHM" and then little-endian numbers: the version, the two ratings and the count
 * of weights in 32 bits each, the weights as the upper 16 bits of a float, and a CRC-32 of the
 * rest.
 */
void predict_model_add_file(struct buffer *out, const struct predict_model *model);

/* A null `path`, or "builtin", gives the built-in model. Errors name the file and its fault. */
MUST_USE enum status predict_model_load(struct predict_model **model, const char *path,
                                        struct error *err);

#endif
