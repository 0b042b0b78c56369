/* An engine's opinion of a position, and its spellings. Whose side it is from is the holder's. */
#ifndef TABIYA_GAME_SCORE_H
#define TABIYA_GAME_SCORE_H

#include "base/buffer.h"

enum score_kind { SCORE_NONE, SCORE_CENTIPAWNS, SCORE_MATE };

struct score {
    enum score_kind kind;
    int32_t value; /* for a mate, the winner's moves: positive if this side gives it */
};

enum { SCORE_MAX_VALUE = 100000000 };

/* By Lichess's curve, centipawns times this are the log-odds of winning. */
#define SCORE_LOG_ODDS 0.00368208

static inline struct score score_centipawns(int32_t value)
{
    return (struct score){ SCORE_CENTIPAWNS, value };
}

static inline struct score score_flipped_if(struct score score, bool flip)
{
    return (struct score){ score.kind, flip ? -score.value : score.value };
}

static inline bool score_equals(struct score a, struct score b)
{
    return a.kind == b.kind && a.value == b.value;
}

/* Sets `score` unless `value` is past SCORE_MAX_VALUE. */
bool score_set(struct score *score, enum score_kind kind, int64_t value);

/* As in [%eval]: "0.3", "-12.25", "#-3". */
bool score_parse(struct text text, struct score *score);
void score_add(struct buffer *out, struct score score);

/* As a JSON object: {"cp":31} or {"mate":-3}. */
void score_add_json(struct buffer *out, struct score score);

/* For people, always signed: "+0.30", "#-3". */
void score_add_signed(struct buffer *out, struct score score);

#endif
