#include "annotate/survey.h"

#include "endgame/ranking.h"

static bool consult_tables(const struct survey *survey, const struct analysis_request *request,
                           struct analysis_line *line, struct analysis *analysis)
{
    if (!survey->tables)
        return false;
    struct game_position pos = *request->start;
    for (int i = 0; i < request->move_count; i++)
        survey->game->rules->play(&pos, request->moves[i]);
    endgame_entry entry;
    return endgame_analyse(survey->tables, &pos, request, line, analysis, &entry);
}

enum status survey_ask(const struct survey *survey, int ply, struct analysis_request request,
                       struct survey_answer *answer, struct error *err)
{
    request.start = &survey->game->start;
    request.moves = survey->review->moves;
    request.move_count = ply;
    request.lines = 1;
    struct analysis analysis;
    *answer = (struct survey_answer){ 0 };
    struct analysis_line exact;
    if (!consult_tables(survey, &request, &exact, &analysis) &&
        survey->engine->calls->analyse(survey->engine, &request, &analysis, err) != STATUS_OK)
        return err->code;
    answer->choice = analysis.choice;
    answer->nodes = analysis.nodes > 0 ? analysis.nodes : request.limit.nodes;
    answer->hurried = analysis.hurried;
    if (analysis.count == 0)
        return STATUS_OK;
    const struct analysis_line *line = &analysis.lines[0];
    answer->score = line->score;
    answer->depth = line->depth;
    answer->line_length = line->length < REVIEW_LINE_PLIES ? line->length : REVIEW_LINE_PLIES;
    memcpy(answer->line, line->moves, (size_t)answer->line_length * sizeof *line->moves);
    return STATUS_OK;
}

void survey_take(struct review *review, int ply, const struct survey_answer *answer)
{
    struct review_position *position = &review->positions[ply];
    const game_move played = review->moves[ply];
    review->hurried |= answer->hurried;
    if (answer->depth < position->depth)
        return;
    position->best = answer->line_length > 0 ? answer->line[0] : answer->choice;
    position->played_best = played == position->best || played == answer->choice;
    position->line_length = answer->line_length;
    memcpy(position->line, answer->line, sizeof answer->line);
    position->depth = answer->depth;
    /* Some engines play an only move without a thought. It changes nothing, then. */
    if (answer->score.kind != SCORE_NONE)
        position->eval = score_flipped_if(answer->score, review_black_moves(review, ply));
    else if (position->played_best && position[1].eval.kind == SCORE_CENTIPAWNS)
        position->eval = position[1].eval;
}

enum status survey_report(const struct survey *survey, double share, struct error *err)
{
    enum { STEPS = 1000 };
    const struct review_listener *listener = &survey->listener;
    const int done = share < 1 ? (int)(share * STEPS) : STEPS;
    if (listener->keep_going && !listener->keep_going(listener->context, done, STEPS))
        return error_set(err, STATUS_END, "stopped");
    return STATUS_OK;
}

enum status survey_evenly(const struct survey *survey, struct error *err)
{
    struct review *review = survey->review;
    const struct analysis_request request = { .limit = review->plan.limit };
    for (int ply = review->plies; ply >= 0; ply--) {
        if (!survey_must_search(review, ply))
            continue;
        struct survey_answer answer;
        if (survey_ask(survey, ply, request, &answer, err) != STATUS_OK ||
            survey_report(survey, 1 - ply / (review->plies + 1.0), err) != STATUS_OK)
            return err->code;
        survey_take(review, ply, &answer);
    }
    review_settle_start(review, survey->game);
    return STATUS_OK;
}

enum status review_with_engine(struct review *review, const struct pgn_game *game,
                               struct engine *engine, struct analysis_limit limit,
                               struct review_listener listener, struct error *err)
{
    const struct review_plan plan = { .limit = limit };
    if (review_lay_out(review, game, &plan, NULL, 0, err) != STATUS_OK)
        return err->code;
    review_apply_rules(review, game);
    return survey_evenly(&(struct survey){ review, game, engine, listener, NULL, NULL }, err);
}
