#include "annotate/judge.h"

#include <math.h>

enum { CAP = 1000 };

/* From -1 to 1. */
static double winning_chances(int centipawns)
{
    return 2 / (1 + exp(-SCORE_LOG_ODDS * centipawns)) - 1;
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

static const struct judge_thresholds usual = { { 50, 100, 150 } };

static struct judge_thresholds in_force(struct judge_thresholds thresholds)
{
    return thresholds.drops[0] > 0 ? thresholds : usual;
}

enum status judge_parse_thresholds(struct text text, struct judge_thresholds *thresholds,
                                   struct error *err)
{
    struct text rest = text;
    int64_t previous = 0;
    bool sound = !text_ends(text, ",");
    for (size_t i = 0; sound && i < COUNT_OF(thresholds->drops); i++) {
        int64_t drop = 0;
        sound = text_to_fixed(text_trim(text_take_until(&rest, ',')), 1, &drop) &&
                drop > previous && drop <= 1000;
        thresholds->drops[i] = (int)(previous = drop);
    }
    if (sound && rest.size == 0)
        return STATUS_OK;
    return error_set(err, STATUS_INVALID,
                     " takes three rising percentages, such as 5,10,15, not '%.*s'",
                     TEXT_SHOWN(text));
}

void judge_add_thresholds(struct buffer *out, struct judge_thresholds thresholds)
{
    for (size_t i = 0; i < COUNT_OF(thresholds.drops); i++) {
        buffer_add(out, i > 0 ? "," : "");
        buffer_add_fixed(out, in_force(thresholds).drops[i], 1, 0);
    }
}

bool judge_thresholds_are_usual(struct judge_thresholds thresholds)
{
    return memcmp(in_force(thresholds).drops, usual.drops, sizeof usual.drops) == 0;
}

double judge_least_drop(struct judge_thresholds thresholds, enum pgn_judgement judgement)
{
    return in_force(thresholds).drops[judgement - PGN_INACCURACY] / 10.0;
}

static enum pgn_judgement by_drop(struct judge_thresholds thresholds, double chances_lost)
{
    enum pgn_judgement judgement = PGN_BLUNDER;
    while (judgement > PGN_UNJUDGED && chances_lost < judge_least_drop(thresholds, judgement) / 50)
        judgement--;
    return judgement;
}

/* A mate allowed or missed matters less, the more one-sided the game is without it. */
static enum pgn_judgement by_lead(int lead)
{
    return lead > 999 ? PGN_INACCURACY : lead > 700 ? PGN_MISTAKE : PGN_BLUNDER;
}

struct judge_ruling judge_move_by(struct judge_thresholds thresholds, struct score before,
                                  struct score after)
{
    const bool was_mating = before.kind == SCORE_MATE && before.value > 0;
    const bool is_mated = after.kind == SCORE_MATE && after.value < 0;
    if (before.kind == SCORE_CENTIPAWNS && after.kind == SCORE_CENTIPAWNS)
        return (struct judge_ruling){ by_drop(thresholds, winning_chances(before.value) -
                                                              winning_chances(after.value)),
                                      LOSS_OF_CHANCES };
    if (before.kind == SCORE_CENTIPAWNS && is_mated)
        return (struct judge_ruling){ by_lead(-before.value), LOSS_ALLOWS_MATE };
    if (was_mating && after.kind == SCORE_CENTIPAWNS)
        return (struct judge_ruling){ by_lead(after.value), LOSS_MISSES_MATE };
    return (struct judge_ruling){ was_mating && is_mated ? PGN_BLUNDER : PGN_UNJUDGED,
                                  LOSS_MISSES_MATE };
}

bool judge_misses_win(struct score before, struct score after)
{
    enum { LEVEL = 100 };
    return judge_capped(before) >= JUDGE_WON && judge_capped(after) <= LEVEL;
}
