/*
 * The positions to learn from, studied once and kept in a file, as studying costs more than a pass
 * through the network. The file is described in tabiya-formats(5).
 */
#ifndef TABIYA_PREDICT_LESSONS_H
#define TABIYA_PREDICT_LESSONS_H

#include "pgn/tree.h"
#include "predict/network.h"
#include "predict/study.h"

/* Its moves follow it, and then padding to a multiple of 4 bytes. */
struct predict_record {
    uint32_t game;
    uint16_t rating;
    uint16_t played;
    uint16_t outcome;
    struct predict_board board;
};

static inline struct predict_sample predict_record_sample(const struct predict_record *record)
{
    return (struct predict_sample){ &record->board, (const struct predict_move *)(record + 1),
                                    record->rating };
}

/* Appends a record for each move of the main line. `ratings` are White's and Black's. */
void predict_add_records(struct buffer *out, const struct pgn_game *game, uint64_t number,
                         const int ratings[COLORS], struct predict_study *study);

/* Starts zeroed, but for the stamp. Each call gives what is to be written next. */
struct lessons_writer {
    uint64_t stamp;
    uint32_t check;
};

struct text lessons_begin(void);
struct text lessons_take(struct lessons_writer *writer, struct text records);
void lessons_add_end(struct buffer *out, const struct lessons_writer *writer);

/* Starts zeroed. Some whole games are held out, to judge the learning by. */
struct lessons {
    const struct predict_record **taught;
    const struct predict_record **held_out;
    size_t taught_count;
    size_t held_out_count;
    uint64_t stamp;
    uint32_t check;
    uint32_t games;
    int least_rating;
    int most_rating;
    void *map;
    size_t map_size;
};

/* STATUS_END if there is no such file, and STATUS_DAMAGED if it cannot be used. */
MUST_USE enum status lessons_open(struct lessons *lessons, const char *path, struct error *err);
void lessons_close(struct lessons *lessons);

#endif
