#include "annotate/judge.h"

#include <math.h>

#include "pgn/glyph.h"

enum { CAP = 1000 };

/* From -1 to 1. */
static double winning_chances(int centipawns)
{
    return 2 / (1 + exp(-0.00368208 * centipawns)) - 1;
}

int judge_capped(struct score score)
{
    if (score.kind == SCORE_MATE)
        return score.value > 0 ? CAP : -CAP;
    return score.value > CAP ? CAP : score.value < -CAP ? -CAP : score.value;
}

double judge_win_percent(struct score score)
{
    return 50 + 50 * winning_chances(judge_capped(score));
}

static enum pgn_judgement by_drop(double drop)
{
    return drop >= 0.3   ? PGN_BLUNDER
           : drop >= 0.2 ? PGN_MISTAKE
           : drop >= 0.1 ? PGN_INACCURACY
                         : PGN_UNJUDGED;
}

/* A mate allowed or missed matters less, the more one-sided the game is without it. */
static enum pgn_judgement by_lead(int lead)
{
    return lead > 999 ? PGN_INACCURACY : lead > 700 ? PGN_MISTAKE : PGN_BLUNDER;
}

struct judge_ruling judge_move(struct score before, struct score after)
{
    const bool was_mating = before.kind == SCORE_MATE && before.value > 0;
    const bool is_mated = after.kind == SCORE_MATE && after.value < 0;
    if (before.kind == SCORE_CENTIPAWNS && after.kind == SCORE_CENTIPAWNS)
        return (struct judge_ruling){
            by_drop(winning_chances(before.value) - winning_chances(after.value)), LOSS_OF_CHANCES
        };
    if (before.kind == SCORE_CENTIPAWNS && is_mated)
        return (struct judge_ruling){ by_lead(-before.value), LOSS_ALLOWS_MATE };
    if (was_mating && after.kind == SCORE_CENTIPAWNS)
        return (struct judge_ruling){ by_lead(after.value), LOSS_MISSES_MATE };
    return (struct judge_ruling){ was_mating && is_mated ? PGN_BLUNDER : PGN_UNJUDGED,
                                  LOSS_MISSES_MATE };
}

int judge_glyph(enum pgn_judgement judgement)
{
    return judgement == PGN_BLUNDER   ? GLYPH_BLUNDER
           : judgement == PGN_MISTAKE ? GLYPH_MISTAKE
                                      : GLYPH_DUBIOUS;
}
