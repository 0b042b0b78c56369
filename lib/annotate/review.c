#include "annotate/review.h"

#include <stdlib.h>

#include "annotate/remarks.h"
#include "annotate/stated.h"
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

/* Each line gives the moves up to where the one that leaves it begins. */
static void trace_path(struct review *review, const struct pgn_game *game,
                       const struct review_branch *branches, size_t index)
{
    review->positions[0] = (struct review_position){ .node = PGN_MAIN_LINE };
    review->moves[review->plies] = GAME_NO_MOVE;
    for (int end = review->plies; end > 0; index = branches[index].parent) {
        pgn_index node = branches[index].head;
        for (int ply = branches[index].ply; ply < end; ply++) {
            node = game->nodes[node].next;
            review->moves[ply] = game->nodes[node].move;
            review->positions[ply + 1] = (struct review_position){ .node = node };
        }
        end = branches[index].ply;
    }
}

static bool is_in_plan(const struct review *review, int ply)
{
    const struct review_plan *plan = &review->plan;
    const int counted = review->first_ply + ply;
    return ply >= review->shared_plies && ply < review->plies && !plan->skips_side[counted % 2] &&
           (!plan->has_range || range_holds(plan->range, counted / 2 + 1));
}

enum status review_lay_out(struct review *review, const struct pgn_game *game,
                           const struct review_plan *plan, const struct review_branch *branches,
                           size_t index, struct error *err)
{
    static const struct review_branch main_line = { .head = PGN_MAIN_LINE };
    const struct review_branch *branch = branches ? &branches[index] : &main_line;
    review->plan = *plan;
    review->rules = game->rules;
    review->shared_plies = branch->ply;
    review->is_variation = branch->head != PGN_MAIN_LINE;
    review->plies = branch->ply + pgn_line_length(game, branch->head);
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
    trace_path(review, game, branches ? branches : &main_line, branches ? index : 0);
    for (int ply = 0; ply <= review->plies; ply++)
        positions[ply].skipped = !is_in_plan(review, ply);
    return STATUS_OK;
}

static void find_ways_into_tables(struct review *review, const struct pgn_game *game)
{
    if (review->plan.table_pieces == 0 || game->rules != chess_rules())
        return;
    struct game_position pos = game->start;
    for (int ply = 0; ply < review->plies; ply++) {
        const int before = board_count(chess_occupied(chess_of(&pos)));
        game->rules->play(&pos, review->moves[ply]);
        const int after = board_count(chess_occupied(chess_of(&pos)));
        review->positions[ply].enters_tables = after < before && after <= review->plan.table_pieces;
    }
}

/* Only chess has rules by which a repetition ends a game unclaimed. */
static void apply_chess_rules(struct review *review, const struct pgn_game *game, bool may_be_drawn)
{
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

static void apply_other_rules(struct review *review, const struct pgn_game *game, bool may_be_drawn)
{
    struct game_position pos = game->start;
    for (int ply = 0; ply <= review->plies; ply++) {
        const bool last = ply == review->plies;
        const struct game_ending ending =
            last ? game_ending_after(game->rules, &game->start, review->moves, ply, &pos)
                 : game->rules->ending(&pos, 1);
        struct review_position *position = &review->positions[ply];
        position->finished =
            ending.outcome != GAME_PLAYING && (!ending.by_claim || (last && may_be_drawn));
        if (position->finished && ending.outcome == GAME_DRAWN)
            position->eval = score_centipawns(0);
        if (!last)
            game->rules->play(&pos, review->moves[ply]);
    }
}

/* Engines do not call the position itself drawn, whatever the history. */
void review_apply_rules(struct review *review, const struct pgn_game *game)
{
    const bool may_be_drawn =
        review->is_variation || game->result == PGN_DRAWN || game->result == PGN_UNFINISHED;
    if (game->rules == chess_rules())
        apply_chess_rules(review, game, may_be_drawn);
    else
        apply_other_rules(review, game, may_be_drawn);
    find_ways_into_tables(review, game);
}

bool review_has_customary_start(const struct pgn_game *game)
{
    return game->rules == chess_rules() && pgn_has_ordinary_start(game);
}

void review_settle_start(struct review *review, const struct pgn_game *game)
{
    if (review_has_customary_start(game))
        review->positions[0].eval = score_centipawns(OPENING_CENTIPAWNS);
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
    position->played_best = position->best == game->nodes[node].move ||
                            remarks_have_words(game, node, text_of(REVIEW_PLAYED_BEST));
    if (!verdict.variation)
        return;
    for (pgn_index step = game->nodes[game->notes[verdict.variation].variation].next; step;
         step = game->nodes[step].next)
        position->line[position->line_length++] = game->nodes[step].move;
}

/* Our own runs store the score of any other start, unless they left out the first move. */
static struct score stored_start(const struct pgn_game *game)
{
    struct score score;
    if (score_parse(pgn_tag(game, REVIEW_START_TAG), &score))
        return score;
    if (stated_is_ours(game) && !review_has_customary_start(game))
        return (struct score){ .kind = SCORE_NONE };
    return score_centipawns(OPENING_CENTIPAWNS);
}

void review_recall(struct review *review, const struct pgn_game *game)
{
    struct judge_thresholds stored;
    struct error ignored;
    if (review->plan.thresholds.drops[0] == 0 &&
        judge_parse_thresholds(pgn_tag(game, REVIEW_THRESHOLDS_TAG), &stored, &ignored) ==
            STATUS_OK)
        review->plan.thresholds = stored;
    int64_t pieces;
    const bool tabled = text_to_int(pgn_tag(game, REVIEW_TABLES_TAG), &pieces);
    review->plan.table_pieces = tabled && pieces > 0 && pieces <= SQUARES ? (int)pieces : 0;
    find_ways_into_tables(review, game);
    review->positions[0].eval = stored_start(game);
    struct game_position pos = game->start;
    for (int ply = 0; ply < review->plies; ply++) {
        struct review_position *position = &review->positions[ply];
        recall_best(position, game, &pos);
        game->rules->play(&pos, review->moves[ply]);
        const struct score eval = pgn_stored_eval(game, position[1].node);
        /* Other programs give the mating move a score, in various ways; it counts for nothing. */
        const bool mate = game->rules->ending(&pos, 1).outcome == GAME_LOST;
        if (!mate && !(eval.kind == SCORE_MATE && eval.value == 0))
            position[1].eval = eval;
    }
}

bool review_is_stored(const struct review *review, const struct pgn_game *game)
{
    for (int ply = 0; ply < review->plies; ply++) {
        const struct review_position *after = &review->positions[ply + 1];
        if (!after[-1].skipped && !(after->finished && after->eval.kind == SCORE_NONE) &&
            pgn_stored_eval(game, after->node).kind == SCORE_NONE)
            return false;
    }
    return true;
}

enum status review_from_evals(struct review *review, const struct pgn_game *game, struct error *err)
{
    if (review_lay_out(review, game, &(struct review_plan){ 0 }, NULL, 0, err) != STATUS_OK)
        return err->code;
    review_recall(review, game);
    return STATUS_OK;
}
