/* Many games between two engines, in parallel: each opening twice, with the colours exchanged. */
#ifndef TABIYA_PLAY_MATCH_H
#define TABIYA_PLAY_MATCH_H

#include "play/duel.h"

struct match_game {
    int64_t number; /* from 0 */
    int first_side; /* the side of the first engine */
    int halves;     /* the first engine's half points */
    struct duel duel;
    struct error failure; /* STATUS_OK unless it could not be played */
};

struct match {
    struct duel_terms terms; /* but for `stop` */
    struct engine_config engines[2];
    const struct book *book; /* used in order, and again from its start if need be */
    int64_t games;
    uint64_t seed; /* for engines that play by lot */
    int jobs;
    atomic_bool *stop; /* anyone may set it; games in progress are then dropped */

    /* Called once the engines have started, with what they had to say. */
    void (*begin)(void *context, const struct match *match, const struct warnings *warnings);
    /* Called for each game in order, one call at a time. STATUS_END ends the match well. */
    enum status (*finished)(void *context, struct match_game *game, struct error *err);
    void *context;

    char names[2][112]; /* set by match_run; they differ even if the engines' own do not */
};

/* An engine that fails in a game loses it and is replaced. One that cannot start is an error. */
MUST_USE enum status match_run(struct match *match, struct error *err);

#endif
