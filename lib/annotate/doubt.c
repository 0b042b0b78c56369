#include "annotate/doubt.h"

#include <math.h>

/*
 * A score is taken for the truth plus noise, which shrinks as nodes are spent. The sizes are in
 * points of win percentage, and were fitted to Lichess's judgements of games 361 to 480 of the
 * benchmarks' lichess-analysed.pgn.
 */
static const double QUICK_NOISE = 2.2;
static const double LASTING_NOISE = 1.0; /* that no search within a budget removes */
static const double DECAY = 0.25;        /* noise goes as the effort to the minus this */
static const double GROWTH = 0.1;        /* a larger drop is less exactly known */
static const double OWN_MOVE_MARGIN = 6; /* the engine seldom turns against its own choice */
static const double MATE_DOUBT = 0.3;

static double noise_of(const struct review *review, const double *efforts, int ply)
{
    if (efforts[ply] == 0)
        return 0;
    /* Once a game is decided, many centipawns make few points. */
    const double lead = judge_win_percent(review->positions[ply].eval) / 50 - 1;
    return QUICK_NOISE * (1 - 0.7 * lead * lead) * pow(efforts[ply], -DECAY);
}

/* The nearness of the move's drop to a threshold, times the part of its noise that is `ply`'s. */
static double doubt_of_move(const struct review *review, const double *efforts, int move, int ply)
{
    const struct review_position *position = &review->positions[move];
    if (position->skipped || position->finished || position[0].eval.kind == SCORE_NONE ||
        position[1].eval.kind == SCORE_NONE)
        return 0;
    const struct score before = review_movers_score(review, move, 0);
    const struct score after = review_movers_score(review, move, 1);
    /* A mate that seems to come or go may only be too deep for the search on the other side. */
    const struct judge_ruling ruling = judge_move(before, after);
    if (!position->played_best && ruling.judgement != PGN_UNJUDGED &&
        ruling.loss != LOSS_OF_CHANCES)
        return ruling.judgement == PGN_BLUNDER ? MATE_DOUBT / 10 : MATE_DOUBT;
    double drop = judge_win_percent(before) - judge_win_percent(after);
    if (position->played_best)
        drop = fmin(drop, 0) - OWN_MOVE_MARGIN;
    const double scale = 1 + GROWTH * fmax(drop, 0);
    const double noise =
        hypot(scale * hypot(noise_of(review, efforts, move), noise_of(review, efforts, move + 1)),
              LASTING_NOISE);
    double nearness = 0;
    for (enum pgn_judgement mark = PGN_INACCURACY; mark <= PGN_BLUNDER; mark++)
        nearness +=
            exp(-1.4 * fabs(drop - judge_least_drop(review->plan.thresholds, mark)) / noise);
    const double part = scale * noise_of(review, efforts, ply) / noise;
    return nearness * part * part;
}

double doubt_of(const struct review *review, const double *efforts, int ply)
{
    return doubt_of_move(review, efforts, ply, ply) +
           (ply > 0 ? doubt_of_move(review, efforts, ply - 1, ply) : 0);
}
