/* Lichess's rules for how bad a move is. All scores here are from the mover's side. */
#ifndef TABIYA_ANNOTATE_JUDGE_H
#define TABIYA_ANNOTATE_JUDGE_H

#include "game/score.h"
#include "pgn/tree.h"

/* What a move gave away. */
enum judge_loss { LOSS_OF_CHANCES, LOSS_ALLOWS_MATE, LOSS_MISSES_MATE };

struct judge_ruling {
    enum pgn_judgement judgement;
    enum judge_loss loss;
};

/* The drops in win percentage, in tenths, that make an inaccuracy, a mistake and a blunder. */
struct judge_thresholds {
    int drops[3]; /* all zero stands for Lichess's */
};

/* As "5,10,15". The error starts where the name of the setting would end. */
MUST_USE enum status judge_parse_thresholds(struct text text, struct judge_thresholds *thresholds,
                                            struct error *err);
void judge_add_thresholds(struct buffer *out, struct judge_thresholds thresholds);
bool judge_thresholds_are_usual(struct judge_thresholds thresholds);

/* The least drop in win percentage that earns the judgement. */
double judge_least_drop(struct judge_thresholds thresholds, enum pgn_judgement judgement);

/* PGN_UNJUDGED if the move is good enough, or if either score is missing. */
struct judge_ruling judge_move_by(struct judge_thresholds thresholds, struct score before,
                                  struct score after);

static inline struct judge_ruling judge_move(struct score before, struct score after)
{
    return judge_move_by((struct judge_thresholds){ 0 }, before, after);
}

/* The lead in centipawns from which a game counts as won. */
enum { JUDGE_WON = 300 };

/* Whether a move turned a won game into one that is level or worse. */
bool judge_misses_win(struct score before, struct score after);

/* Centipawns held within 1000 either way, which is also what any mate counts as. */
int judge_capped(struct score score);

/* From 0 to 100. */
double judge_win_percent(struct score score);

#endif
