#include "annotate/review.h"

#include <stdlib.h>

#include "annotate/verdict.h"
#include "chess/history.h"
#include "chess/rules.h"
#include "pgn/commands.h"
#include "pgn/setup.h"

/* What Lichess takes the first position to be worth. */
enum { OPENING_CENTIPAWNS = 15 };

void review_release(struct review *review)
{
    free(review->positions);
    free(review->moves);
    *review = (struct review){ 0 };
}

bool review_has_scores(const struct review *review)
{
    for (int ply = 1; ply <= review->plies; ply++)
        if (review->positions[ply].eval.kind != SCORE_NONE)
            return true;
    return false;
}

static enum status lay_out(struct review *review, const struct pgn_game *game, struct error *err)
{
    review->plies = pgn_line_length(game, PGN_MAIN_LINE);
    review->first_ply = game->rules->ply(&game->start);
    review->hurried = false;
    const size_t count = (size_t)review->plies + 1;
    struct review_position *positions =
        array_reserve(review->positions, &review->position_capacity, count, sizeof *positions);
    if (positions)
        review->positions = positions;
    game_move *moves = array_reserve(review->moves, &review->move_capacity, count, sizeof *moves);
    if (moves)
        review->moves = moves;
    if (!positions || !moves)
        return error_no_memory(err);
    pgn_index node = PGN_MAIN_LINE;
    for (size_t ply = 0; ply < count; ply++) {
        positions[ply] = (struct review_position){ .node = node };
        node = game->nodes[node].next;
        moves[ply] = game->nodes[node].move;
    }
    return STATUS_OK;
}

/* Engines do not call the position itself drawn, whatever the history. */
static void score_by_the_rules(struct review *review, const struct pgn_game *game)
{
    const bool may_be_drawn = game->result == PGN_DRAWN || game->result == PGN_UNFINISHED;
    struct chess_history history;
    chess_history_start(&history, chess_of(&game->start));
    for (int ply = 0; ply <= review->plies; ply++) {
        struct review_position *position = &review->positions[ply];
        const bool last = ply == review->plies;
        const enum chess_status status = chess_history_status(&history);
        position->finished = status != CHESS_PLAYING ||
                             (last && may_be_drawn && chess_history_can_claim_draw(&history));
        if (position->finished && status != CHESS_CHECKMATE)
            position->eval = score_centipawns(0);
        if (!last)
            chess_history_play(&history, (chess_move)review->moves[ply]);
    }
}

static void take_answer(struct review *review, int ply, const struct analysis *analysis)
{
    struct review_position *position = &review->positions[ply];
    const game_move played = review->moves[ply];
    review->hurried |= analysis->hurried;
    position->best = analysis->count > 0 ? analysis->lines[0].moves[0] : analysis->choice;
    position->played_best = played == position->best || played == analysis->choice;
    if (analysis->count == 0) {
        /* Some engines play an only move without a thought. It changes nothing, then. */
        if (position->played_best && position[1].eval.kind == SCORE_CENTIPAWNS)
            position->eval = position[1].eval;
        return;
    }
    const struct analysis_line *line = &analysis->lines[0];
    position->eval = score_flipped_if(line->score, review_black_moves(review, ply));
    position->line_length = line->length < REVIEW_LINE_PLIES ? line->length : REVIEW_LINE_PLIES;
    memcpy(position->line, line->moves, (size_t)position->line_length * sizeof *line->moves);
}

enum status review_with_engine(struct review *review, const struct pgn_game *game,
                               struct engine *engine, struct analysis_limit limit,
                               struct review_listener listener, struct error *err)
{
    if (lay_out(review, game, err) != STATUS_OK)
        return err->code;
    score_by_the_rules(review, game);
    for (int ply = review->plies; ply >= 0 && review->plies > 0; ply--) {
        if (review->positions[ply].finished)
            continue;
        const struct analysis_request request = { .start = &game->start,
                                                  .moves = review->moves,
                                                  .move_count = ply,
                                                  .limit = limit,
                                                  .lines = 1 };
        struct analysis analysis;
        if (engine->calls->analyse(engine, &request, &analysis, err) != STATUS_OK)
            return err->code;
        take_answer(review, ply, &analysis);
        if (listener.keep_going &&
            !listener.keep_going(listener.context, review->plies + 1 - ply, review->plies + 1))
            return STATUS_END;
    }
    if (pgn_has_ordinary_start(game))
        review->positions[0].eval = score_centipawns(OPENING_CENTIPAWNS);
    return STATUS_OK;
}

static void recall_best(struct review_position *position, const struct pgn_game *game,
                        const struct game_position *pos)
{
    const pgn_index node = position[1].node;
    const pgn_index noted = pgn_find_note(game, node, PGN_BEST);
    struct verdict verdict;
    if (verdict_find(game, node, pos, &verdict) && verdict.best != GAME_NO_MOVE)
        position->best = verdict.best;
    else if (noted)
        position->best = game->notes[noted].best;
    position->played_best = position->best == game->nodes[node].move;
    if (!verdict.variation)
        return;
    for (pgn_index step = game->nodes[game->notes[verdict.variation].variation].next; step;
         step = game->nodes[step].next)
        position->line[position->line_length++] = game->nodes[step].move;
}

enum status review_from_evals(struct review *review, const struct pgn_game *game, struct error *err)
{
    if (lay_out(review, game, err) != STATUS_OK)
        return err->code;
    if (!score_parse(pgn_tag(game, REVIEW_START_TAG), &review->positions[0].eval))
        review->positions[0].eval = score_centipawns(OPENING_CENTIPAWNS);
    struct game_position pos = game->start;
    for (int ply = 0; ply < review->plies; ply++) {
        struct review_position *position = &review->positions[ply];
        recall_best(position, game, &pos);
        game->rules->play(&pos, review->moves[ply]);
        const struct score eval = pgn_stored_eval(game, position[1].node);
        /* Other programs give the mating move a score, in various ways; it counts for nothing. */
        const bool mate = chess_status_of(chess_of(&pos), 1) == CHESS_CHECKMATE;
        if (!mate && !(eval.kind == SCORE_MATE && eval.value == 0))
            position[1].eval = eval;
    }
    return STATUS_OK;
}
