#include "play/standing.h"

#include <math.h>

void standing_add(struct standing *standing, int64_t number, int halves)
{
    standing->games[halves]++;
    if (number % 2 == 1 && number == standing->awaited)
        standing->pairs[standing->first_halves + halves]++;
    standing->awaited = number % 2 == 0 ? number + 1 : 0;
    standing->first_halves = halves;
}

int64_t standing_games(const struct standing *standing)
{
    return standing->games[HALVES_LOSS] + standing->games[HALVES_DRAW] +
           standing->games[HALVES_WIN];
}

double standing_score(const struct standing *standing)
{
    return ((double)standing->games[HALVES_WIN] + (double)standing->games[HALVES_DRAW] / 2) /
           (double)standing_games(standing);
}

/* Of a pair's score, from 0 to 1. */
struct spread {
    double pairs;
    double mean;
    double variance;
};

/* The variance counts half a pair more of each kind, or a few equal results would look certain. */
static struct spread spread_of(const struct standing *standing)
{
    const double unseen = 0.5;
    struct spread spread = { 0 };
    for (int halves = 0; halves < HALVES_OF_PAIR; halves++) {
        spread.pairs += (double)standing->pairs[halves];
        spread.mean += (double)standing->pairs[halves] * halves / 4;
    }
    spread.mean = spread.pairs > 0 ? spread.mean / spread.pairs : 0.5;
    for (int halves = 0; halves < HALVES_OF_PAIR; halves++)
        spread.variance +=
            ((double)standing->pairs[halves] + unseen) * pow(halves / 4.0 - spread.mean, 2);
    spread.variance /= spread.pairs + unseen * HALVES_OF_PAIR;
    return spread;
}

bool standing_elo(const struct standing *standing, struct elo_estimate *estimate)
{
    const struct spread spread = spread_of(standing);
    if (spread.pairs == 0)
        return false;
    const double score = standing_score(standing);
    if (score <= 0 || score >= 1)
        return false;
    const double elo_per_point = 400 / log(10) / (score * (1 - score));
    estimate->difference = 400 * log10(score / (1 - score));
    estimate->error = 1.96 * sqrt(spread.variance / spread.pairs) * elo_per_point;
    return true;
}

static double score_of_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* With the pairs' mean score taken as normally distributed. */
double sprt_ratio(const struct sprt *sprt, const struct standing *standing)
{
    const struct spread spread = spread_of(standing);
    const double lower = score_of_elo(sprt->elo[0]);
    const double higher = score_of_elo(sprt->elo[1]);
    return spread.pairs * (higher - lower) * (2 * spread.mean - lower - higher) /
           (2 * spread.variance);
}

double sprt_bound(const struct sprt *sprt)
{
    return log((1 - sprt->error_rate) / sprt->error_rate);
}

enum sprt_verdict sprt_verdict(const struct sprt *sprt, const struct standing *standing)
{
    const double ratio = sprt_ratio(sprt, standing);
    return fabs(ratio) < sprt_bound(sprt) ? SPRT_UNDECIDED : ratio > 0 ? SPRT_HIGHER : SPRT_LOWER;
}
