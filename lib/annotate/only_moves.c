#include "annotate/only_moves.h"

#include "annotate/shared_openings.h"
#include "chess/exchange.h"
#include "chess/rules.h"

enum { GLANCE_DIVISOR = 20, FEWEST_CHOICES = 3 };

struct hunt {
    const struct survey *survey;
    struct analysis_limit limit;
    enum pgn_judgement least; /* what the runner-up must be for the move to stay a suspect */
    bool has_allowance;
    int64_t allowance;
    int suspects;
};

/* Nobody needs telling to mate, to take back, to take what hangs or to get out of check. */
static bool is_obvious(const struct survey *survey, int ply, const struct game_position *pos)
{
    const struct review *review = survey->review;
    const struct review_position *after = &review->positions[ply + 1];
    game_move moves[GAME_MAX_MOVES];
    if ((after->finished && after->eval.kind == SCORE_NONE) ||
        shared_openings_cover(survey->game, ply) ||
        survey->game->rules->generate(pos, moves) < FEWEST_CHOICES)
        return true;
    if (survey->game->rules != chess_rules())
        return false;
    const chess_move move = (chess_move)review->moves[ply];
    const bool takes_what_moved =
        ply > 0 && move_to(move) == move_to((chess_move)review->moves[ply - 1]);
    return takes_what_moved || chess_checkers(chess_of(pos)) ||
           chess_exchange_move(chess_of(pos), move) > 0;
}

enum pgn_judgement only_moves_judge_other(const struct review *review, int ply, struct score other)
{
    const struct judge_thresholds thresholds = review->plan.thresholds;
    const enum pgn_judgement before =
        judge_move_by(thresholds, review_movers_score(review, ply, 0), other).judgement;
    const enum pgn_judgement after =
        judge_move_by(thresholds, review_movers_score(review, ply, 1), other).judgement;
    return before < after ? before : after;
}

/* A suspect has its own move for a runner-up until a search names one. */
static int list_suspects(const struct survey *survey)
{
    struct review *review = survey->review;
    struct game_position pos = survey->game->start;
    int count = 0;
    for (int ply = 0; ply < review->plies; ply++) {
        struct review_position *position = &review->positions[ply];
        if (!position->skipped && position->best == review->moves[ply] &&
            position->eval.kind != SCORE_NONE &&
            judge_capped(review_movers_score(review, ply, 0)) > -JUDGE_WON &&
            !is_obvious(survey, ply, &pos)) {
            position->runner_up = position->best;
            count++;
        }
        survey->game->rules->play(&pos, review->moves[ply]);
    }
    return count;
}

static enum status try_others(struct hunt *hunt, int ply, const struct game_position *pos,
                              struct analysis_limit limit, struct error *err)
{
    struct review *review = hunt->survey->review;
    struct review_position *position = &review->positions[ply];
    game_move others[GAME_MAX_MOVES];
    int count = hunt->survey->game->rules->generate(pos, others);
    for (int i = 0; i < count; i++)
        if (others[i] == position->best)
            others[i] = others[--count];
    const struct analysis_request request = { .limit = limit,
                                              .candidates = others,
                                              .candidate_count = count };
    struct survey_answer answer;
    if (survey_ask(hunt->survey, ply, request, &answer, err) != STATUS_OK)
        return err->code;
    hunt->allowance -= answer.nodes;
    review->hurried |= answer.hurried;
    /* A search that ended at once, far short of its limit, confirms nothing. */
    const bool credible = hunt->least < PGN_BLUNDER || 2 * answer.depth >= position->depth ||
                          answer.score.kind == SCORE_MATE ||
                          (limit.nodes > 0 && 2 * answer.nodes >= limit.nodes);
    if (answer.line_length > 0 && credible &&
        only_moves_judge_other(review, ply, answer.score) >= hunt->least) {
        position->runner_up = answer.line[0];
        position->runner_up_eval = score_flipped_if(answer.score, review_black_moves(review, ply));
        hunt->suspects++;
    }
    return survey_report(hunt->survey, 1, err);
}

/* One search for each suspect. An engine that cannot leave a move out clears them all. */
static enum status sift(struct hunt *hunt, struct error *err)
{
    struct review *review = hunt->survey->review;
    struct game_position pos = hunt->survey->game->start;
    int waiting = hunt->suspects;
    bool able = true;
    hunt->suspects = 0;
    for (int ply = 0; ply < review->plies; ply++) {
        if (review->positions[ply].runner_up != GAME_NO_MOVE) {
            review->positions[ply].runner_up = GAME_NO_MOVE;
            struct analysis_limit limit = hunt->limit;
            /* One share is held back, since engines overshoot a little. */
            const int64_t share = hunt->allowance / (waiting > 0 ? waiting + 1 : 1);
            waiting--;
            if (hunt->has_allowance && share < limit.nodes)
                limit.nodes = share;
            const enum status status = able && (!hunt->has_allowance || share > 0)
                                           ? try_others(hunt, ply, &pos, limit, err)
                                           : STATUS_OK;
            if (status != STATUS_OK && status != STATUS_INVALID)
                return status;
            able &= status == STATUS_OK;
        }
        hunt->survey->game->rules->play(&pos, review->moves[ply]);
    }
    return STATUS_OK;
}

static int64_t divided_up(int64_t amount, int divisor)
{
    return (amount + divisor - 1) / divisor;
}

enum status only_moves_find(const struct survey *survey, struct analysis_limit limit,
                            int64_t allowance, struct error *err)
{
    struct hunt hunt = {
        .survey = survey,
        .limit = { .nodes = divided_up(limit.nodes, GLANCE_DIVISOR),
                   .depth = (int)divided_up(limit.depth, 2),
                   .movetime_ms = divided_up(limit.movetime_ms, GLANCE_DIVISOR) },
        .least = PGN_MISTAKE,
        .has_allowance = allowance > 0,
        .allowance = allowance,
        .suspects = list_suspects(survey),
    };
    if (sift(&hunt, err) != STATUS_OK)
        return err->code;
    hunt.limit = limit;
    hunt.least = PGN_BLUNDER;
    return sift(&hunt, err);
}
