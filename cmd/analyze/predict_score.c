/* `analyze predict --score`. */
#include <inttypes.h>
#include <stdio.h>

#include "analyze/predict.h"
#include "cli/pipeline.h"
#include "predict/score.h"

enum { BAND_WIDTH = 200, BANDS = PREDICT_MOST_RATING / BAND_WIDTH + 1 };

/* What a worker puts aside for each side of a game. */
struct part {
    int64_t band;
    struct predict_score score;
};

struct scoring {
    const struct crowd *crowd;
    struct predict_score bands[BANDS];
};

static void score_move(struct cli_record *record, struct pgn_game *game,
                       const struct foreseen *move)
{
    (void)game;
    struct part part;
    if (record->aside->failed)
        return;
    char *place =
        record->aside->data + record->aside->size - (COLORS - move->past->pos.turn) * sizeof part;
    memcpy(&part, place, sizeof part);
    part.band = move->rating / BAND_WIDTH;
    predict_score_add(&part.score, move->prediction.chances, move->prediction.count, move->played);
    memcpy(place, &part, sizeof part);
}

static void handle(struct cli_record *record, void *context)
{
    const struct part parts[COLORS] = { { 0 } };
    struct pgn_game *game = predict_read_game(record, "--score");
    if (!game)
        return;
    buffer_add_bytes(record->aside, parts, sizeof parts);
    predict_each_move(record, ((struct scoring *)context)->crowd, game, score_move);
}

static enum status collect(struct sink *sink, const struct cli_result *result, void *context,
                           struct error *err)
{
    (void)sink, (void)err;
    struct part part;
    for (size_t at = 0; at + sizeof part <= result->aside.size; at += sizeof part) {
        memcpy(&part, result->aside.data + at, sizeof part);
        predict_score_merge(&((struct scoring *)context)->bands[part.band], &part.score);
    }
    return STATUS_OK;
}

static double promised_in(const struct predict_score *score, int decile)
{
    return (double)score->promised[decile] / PREDICT_UNIT / (double)score->offered[decile];
}

static double taken_in(const struct predict_score *score, int decile)
{
    return (double)score->taken[decile] / (double)score->offered[decile];
}

static void put_calibration(struct buffer *out, const struct predict_score *score)
{
    buffer_add(out, ",\"calibration\":[");
    for (int i = 0; i < PREDICT_DECILES; i++) {
        if (score->offered[i] == 0)
            continue;
        json_add_comma(out);
        buffer_printf(out, "{\"from\":%.1f,\"moves\":%" PRId64 ",\"p\":%.4f,\"played\":%.4f}",
                      (double)i / PREDICT_DECILES, score->offered[i], promised_in(score, i),
                      taken_in(score, i));
    }
    buffer_add_char(out, ']');
}

/* The band after the last is that of all. */
static void add_band(struct buffer *out, const struct predict_score *score, int band, bool json)
{
    const double top1 = predict_share(score, score->firsts),
                 top3 = predict_share(score, score->first_threes);
    char name[24] = "all";
    if (band < BANDS)
        snprintf(name, sizeof name, "%d-%d", band * BAND_WIDTH, (band + 1) * BAND_WIDTH - 1);
    if (!json) {
        buffer_printf(out, "%-9s %10" PRId64 "  %5.1f%%  %5.1f%%  %8.3f\n", name, score->moves,
                      100 * top1, 100 * top3, predict_mean_loss(score));
        return;
    }
    buffer_printf(
        out, "{\"band\":\"%s\",\"moves\":%" PRId64 ",\"top1\":%.4f,\"top3\":%.4f,\"log_loss\":%.4f",
        name, score->moves, top1, top3, predict_mean_loss(score));
    if (band == BANDS)
        put_calibration(out, score);
    buffer_add(out, "}\n");
}

static void add_calibration(struct buffer *out, const struct predict_score *score)
{
    buffer_add(out, "\nProbability  Legal moves  Predicted   Played\n");
    for (int i = 0; i < PREDICT_DECILES; i++)
        if (score->offered[i] > 0)
            buffer_printf(out, "%3d to %3d%%  %11" PRId64 "  %8.1f%%  %6.1f%%\n", 10 * i,
                          10 * i + 10, score->offered[i], 100 * promised_in(score, i),
                          100 * taken_in(score, i));
}

static enum status finish(struct sink *sink, const struct cli_totals *totals, void *context,
                          struct error *err)
{
    const struct scoring *scoring = context;
    struct predict_score all = { 0 };
    struct buffer out = { 0 };
    for (int band = 0; band < BANDS; band++)
        predict_score_merge(&all, &scoring->bands[band]);
    if (all.moves == 0)
        return STATUS_OK;
    buffer_add(&out, totals->json ? "" : "Rating         Moves   Top-1   Top-3  Log loss\n");
    for (int band = 0; band < BANDS; band++)
        if (scoring->bands[band].moves > 0)
            add_band(&out, &scoring->bands[band], band, totals->json);
    add_band(&out, &all, BANDS, totals->json);
    if (!totals->json)
        add_calibration(&out, &all);
    return sink_write_and_release(sink, &out, err);
}

enum cli_exit predict_run_score(const struct cli_args *args, const struct crowd *crowd)
{
    struct scoring scoring = { .crowd = crowd };
    const struct cli_job job = { .context = &scoring,
                                 .usual_format = FORMAT_PGN,
                                 .handle = handle,
                                 .collect = collect,
                                 .finish = finish };
    return cli_run(args, &job);
}
