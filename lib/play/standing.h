/* The score of a match for its first engine, and what it says about the difference in strength. */
#ifndef TABIYA_PLAY_STANDING_H
#define TABIYA_PLAY_STANDING_H

#include <stdbool.h>
#include <stdint.h>

/* A game's result is its half points. */
enum { HALVES_LOSS, HALVES_DRAW, HALVES_WIN, HALVES_OF_GAME, HALVES_OF_PAIR = 5 };

/*
 * Starts zeroed. Games 0 and 1 are a pair, 2 and 3 the next, and so on. A pair shares its opening,
 * so its results are not independent, and errors are reckoned from pairs.
 */
struct standing {
    int64_t games[HALVES_OF_GAME];
    int64_t pairs[HALVES_OF_PAIR];
    int64_t awaited; /* the number of the game that would complete a pair, or 0 */
    int first_halves;
};

/* Numbers rise, though some may be missing. */
void standing_add(struct standing *standing, int64_t number, int halves);

int64_t standing_games(const struct standing *standing);

/* From 0 to 1. There must be a game. */
double standing_score(const struct standing *standing);

struct elo_estimate {
    double difference;
    double error; /* half of the 95% interval */
};

/* False while there is no pair, or one side has every point. */
bool standing_elo(const struct standing *standing, struct elo_estimate *estimate);

/* A sequential test of whether the difference is `elo[0]` or the greater `elo[1]`. */
struct sprt {
    double elo[2];
    double error_rate; /* of either kind */
};

enum sprt_verdict { SPRT_UNDECIDED, SPRT_LOWER, SPRT_HIGHER };

/* The log-likelihood ratio, and how far from zero it must be to decide. */
double sprt_ratio(const struct sprt *sprt, const struct standing *standing);
double sprt_bound(const struct sprt *sprt);
enum sprt_verdict sprt_verdict(const struct sprt *sprt, const struct standing *standing);

#endif
