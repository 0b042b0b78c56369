#include "annotate/human_finds.h"

#include "annotate/only_moves.h"

/* The likeliest moves but the one played: as many as it takes to cover half of the players. */
static int list_usual_moves(const struct prediction *prediction, int played, game_move *moves)
{
    int order[CHESS_MAX_MOVES], count = 0;
    const int all = prediction_rank(prediction, order, CHESS_MAX_MOVES);
    float covered = 0;
    for (int i = 0; i < all && covered < 0.5F; i++) {
        if (order[i] == played)
            continue;
        moves[count++] = prediction->moves[order[i]];
        covered += prediction->chances[order[i]];
    }
    return count;
}

/* Among several equal moves the engine's choice is often an unusual one, and that is no find. */
static enum status try_move(const struct survey *survey, int ply,
                            const struct prediction *prediction, struct error *err)
{
    const float few = 0.1F;
    struct review *review = survey->review;
    struct review_position *position = &review->positions[ply];
    const int played = prediction_find(prediction, (chess_move)review->moves[ply]);
    const float share = prediction->chances[played];
    position->rare_find = position->runner_up != GAME_NO_MOVE && share < HUMAN_FINDS_MOST_SHARE;
    if (position->rare_find || share >= few)
        return STATUS_OK;
    game_move usual[CHESS_MAX_MOVES];
    struct analysis_request request = { .limit = review->plan.limit,
                                        .candidates = usual,
                                        .candidate_count =
                                            list_usual_moves(prediction, played, usual) };
    if (review->plan.budget > 0)
        request.limit = (struct analysis_limit){ .nodes = review->plan.budget };
    struct survey_answer answer;
    /* With so few moves to choose from, a quick answer says nothing about the engine. */
    const bool ignored_node_limit = survey->engine->ignores_node_limit;
    const enum status status = survey_ask(survey, ply, request, &answer, err);
    survey->engine->ignores_node_limit = ignored_node_limit;
    /* An engine that cannot keep to given moves confirms nothing. */
    if (status != STATUS_OK)
        return status == STATUS_INVALID ? STATUS_OK : status;
    review->hurried |= answer.hurried;
    position->rare_find = only_moves_judge_other(review, ply, answer.score) != PGN_UNJUDGED;
    return survey_report(survey, 1, err);
}

static bool is_suspect(const struct review *review, int ply)
{
    const struct review_position *position = &review->positions[ply];
    return !position->skipped && position->played_best && review->moves[ply] != CHESS_NULL_MOVE &&
           position->eval.kind != SCORE_NONE &&
           judge_capped(review_movers_score(review, ply, 0)) > -JUDGE_WON;
}

enum status human_finds_mark(const struct survey *survey, struct predictor *predictor,
                             const int ratings[COLORS], struct error *err)
{
    const struct review *review = survey->review;
    struct predict_past past;
    predict_past_start(&past, chess_of(&survey->game->start));
    for (int ply = 0; ply < review->plies; ply++) {
        if (is_suspect(review, ply)) {
            const struct prediction prediction =
                predictor_run(predictor, &past, ratings[past.pos.turn]);
            if (try_move(survey, ply, &prediction, err) != STATUS_OK)
                return err->code;
        }
        predict_past_play(&past, (chess_move)review->moves[ply]);
    }
    return STATUS_OK;
}
