#include "annotate/annotate.h"

#include <inttypes.h>

#include "annotate/better_line.h"
#include "annotate/highlight.h"
#include "annotate/reason.h"
#include "annotate/remarks.h"
#include "annotate/stated.h"
#include "annotate/verdict.h"
#include "chess/rules.h"
#include "pgn/commands.h"
#include "pgn/glyph.h"

static void add_eval(struct pgn_game *game, pgn_index node, struct score eval)
{
    game->scratch.size = 0;
    pgn_add_commands(&game->scratch, eval, PGN_NO_CLOCK);
    remarks_add_commands(game, node, true);
}

/* Returns whether a person has already given the move this very glyph. */
static bool add_glyph(struct pgn_game *game, pgn_index node, int glyph)
{
    bool marked = false;
    bool same = false;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        marked |= game->notes[i].kind == PGN_GLYPH && pgn_glyph_is_suffix(game->notes[i].glyph);
        same |= game->notes[i].kind == PGN_GLYPH && game->notes[i].glyph == glyph;
    }
    if (!marked)
        pgn_insert_note(game, node, PGN_NONE,
                        (struct pgn_note){ .kind = PGN_GLYPH, .glyph = glyph });
    return same;
}

static void add_verdict(struct pgn_game *game, const struct review_position *position,
                        struct judge_ruling ruling, const struct game_position *before,
                        struct text reason, bool missed_win)
{
    const pgn_index node = position[1].node;
    char name[GAME_MOVE_SIZE];
    struct text best = { name, 0 };
    if (position->best != GAME_NO_MOVE) {
        struct game_position scratch = *before;
        best = text_between(
            name, game->rules->write_and_play(&scratch, position->best, GAME_NOTATION_SHORT, name));
    }
    game->scratch.size = 0;
    verdict_add_words(&game->scratch, game->rules, ruling, position[0].eval, position[1].eval,
                      best);
    buffer_add_text(&game->scratch, reason);
    if (missed_win)
        buffer_add(&game->scratch, " " VERDICT_MISSED_WIN);
    if (add_glyph(game, node, pgn_judgement_glyph(ruling.judgement)))
        buffer_add(&game->scratch, " " VERDICT_OWN_GLYPH);
    if (better_line_add(game, position))
        buffer_add(&game->scratch, " " BETTER_LINE_OWN);
    remarks_add_comment(game, node);
    pgn_add_note(game, node,
                 (struct pgn_note){ .kind = PGN_JUDGEMENT, .judgement = ruling.judgement });
}

static struct text find_reason(struct pgn_game *game, const struct review *review, int ply,
                               struct reason_trail *trail)
{
    game->scratch.size = 0;
    if (game->rules == chess_rules())
        reason_add(&game->scratch, review, ply, trail);
    return pgn_keep(game, buffer_text(&game->scratch));
}

/* Stored scores come without the lines that a reason is found in, so an earlier one is kept. */
static struct text stored_reason(const struct pgn_game *game, pgn_index node,
                                 const struct game_position *before)
{
    struct verdict verdict;
    return verdict_find(game, node, before, &verdict) ? verdict.reason : text_of("");
}

static void replace_eval(struct pgn_game *game, const struct review_position *after)
{
    pgn_remove_commands(game, after->node, "eval");
    if (after->eval.kind != SCORE_NONE)
        add_eval(game, after->node, after->eval);
}

static void add_only_move(struct pgn_game *game, const struct review_position *position,
                          const struct game_position *before)
{
    game->scratch.size = 0;
    highlight_add_only_move(&game->scratch, game->rules, before, position);
    remarks_add_comment(game, position[1].node);
}

/* The scores alone would blame this move, so the record has to say why they do not. */
static void mark_played_best(struct pgn_game *game, const struct review *review, int ply)
{
    const pgn_index node = review->positions[ply + 1].node;
    pgn_remove_commands(game, node, REVIEW_PLAYED_COMMAND);
    if (!review->positions[ply].played_best ||
        summary_ruling_by_scores(review, ply).judgement == PGN_UNJUDGED)
        return;
    game->scratch.size = 0;
    buffer_add(&game->scratch, REVIEW_PLAYED_BEST);
    remarks_add_commands(game, node, false);
}

static void annotate_move(struct pgn_game *game, const struct review *review, int ply,
                          const struct game_position *before, struct reason_trail *trail,
                          bool searched)
{
    const struct review_position *position = &review->positions[ply];
    const pgn_index node = position[1].node;
    const struct text stored = searched ? text_of("") : stored_reason(game, node, before);
    verdict_remove(game, node, before);
    pgn_remove_notes(game, node, PGN_BEST);
    if (searched) {
        highlight_remove_only_move(game, node);
        replace_eval(game, position + 1);
        mark_played_best(game, review, ply);
    }
    const struct judge_ruling ruling = summary_ruling(review, ply);
    const bool missed_win =
        ruling.judgement != PGN_UNJUDGED &&
        judge_misses_win(review_movers_score(review, ply, 0), review_movers_score(review, ply, 1));
    if (ruling.judgement != PGN_UNJUDGED)
        add_verdict(game, position, ruling, before,
                    searched ? find_reason(game, review, ply, trail) : stored, missed_win);
    if (position->runner_up != GAME_NO_MOVE)
        add_only_move(game, position, before);
    if (position->best != GAME_NO_MOVE)
        pgn_add_note(game, node, (struct pgn_note){ .kind = PGN_BEST, .best = position->best });
    highlight_update_key(game, node, missed_win);
}

/* A move that is not judged still gets its score, if the next move is measured from that. */
static void annotate_moves(struct pgn_game *game, const struct review *review, bool searched)
{
    struct game_position pos = game->start;
    struct reason_trail trail = { game->start, 0 };
    for (int ply = 0; ply < review->plies; ply++) {
        if (searched ? !review->positions[ply].skipped : summary_can_measure(review, ply))
            annotate_move(game, review, ply, &pos, &trail, searched);
        else if (searched && ply >= review->shared_plies && review_needs(review, ply + 1))
            replace_eval(game, &review->positions[ply + 1]);
        game->rules->play(&pos, review->moves[ply]);
    }
}

static void set_tag_from_scratch(struct pgn_game *game, const char *name)
{
    pgn_set_tag(game, name, pgn_keep(game, text_trim(buffer_text(&game->scratch))));
    game->scratch.size = 0;
}

static void set_thresholds_tag(struct pgn_game *game, struct judge_thresholds thresholds)
{
    game->scratch.size = 0;
    if (judge_thresholds_are_usual(thresholds)) {
        pgn_remove_tag(game, REVIEW_THRESHOLDS_TAG);
        return;
    }
    judge_add_thresholds(&game->scratch, thresholds);
    set_tag_from_scratch(game, REVIEW_THRESHOLDS_TAG);
}

/* The main line comes first, and takes away what an earlier run left. */
static void set_tables_tag(struct pgn_game *game, const struct review *review)
{
    bool entered = false;
    for (int ply = 0; ply < review->plies; ply++)
        entered |= review->positions[ply].enters_tables;
    game->scratch.size = 0;
    if (entered) {
        buffer_printf(&game->scratch, "%d", review->plan.table_pieces);
        set_tag_from_scratch(game, REVIEW_TABLES_TAG);
    } else if (!review->is_variation) {
        pgn_remove_tag(game, REVIEW_TABLES_TAG);
    }
}

void annotate_add_limit(struct buffer *out, const struct review_plan *plan)
{
    const size_t start = out->size;
    if (plan->budget > 0) {
        buffer_printf(out, "budget %" PRId64, plan->budget);
        return;
    }
    if (plan->limit.depth > 0)
        buffer_printf(out, "depth %d ", plan->limit.depth);
    if (plan->limit.nodes > 0)
        buffer_printf(out, "nodes %" PRId64 " ", plan->limit.nodes);
    if (plan->limit.movetime_ms > 0)
        buffer_printf(out, "movetime %" PRId64 " ", plan->limit.movetime_ms);
    out->size -= out->size > start;
}

void annotate_all(struct pgn_game *game, const struct review *review, const char *engine_name)
{
    annotate_moves(game, review, true);
    set_tables_tag(game, review);
    if (review->is_variation)
        return;
    if (!pgn_find_tag(game, text_of("Annotator")))
        pgn_set_tag(game, "Annotator", text_of("Tabiya"));
    pgn_set_tag(game, "AnalysisEngine", pgn_keep(game, text_of(engine_name)));
    game->scratch.size = 0;
    annotate_add_limit(&game->scratch, &review->plan);
    set_tag_from_scratch(game, "AnalysisLimit");
    set_thresholds_tag(game, review->plan.thresholds);
    if (!review_has_customary_start(game) && review->positions[0].eval.kind != SCORE_NONE) {
        score_add(&game->scratch, review->positions[0].eval);
        set_tag_from_scratch(game, REVIEW_START_TAG);
    }
}

void annotate_verdicts(struct pgn_game *game, const struct review *review)
{
    annotate_moves(game, review, false);
    if (!review->is_variation)
        set_thresholds_tag(game, review->plan.thresholds);
}

static void add_checks(struct pgn_game *game, pgn_index head, struct game_position pos,
                       size_t old_nodes)
{
    for (pgn_index node = game->nodes[head].next; node; node = game->nodes[node].next) {
        struct verdict verdict;
        verdict_find(game, node, &pos, &verdict);
        for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
            if (game->notes[i].kind != PGN_VARIATION)
                continue;
            const pgn_index line = game->notes[i].variation;
            if (line >= old_nodes || i == verdict.variation)
                better_line_add_check(&game->scratch, game, line, &pos);
            else
                add_checks(game, line, pos, old_nodes);
        }
        game->rules->play(&pos, game->nodes[node].move);
    }
}

void annotate_list_lines(struct pgn_game *game, size_t old_nodes)
{
    if (!stated_is_ours(game))
        return;
    game->scratch.size = 0;
    add_checks(game, PGN_MAIN_LINE, game->start, old_nodes);
    buffer_add(&game->scratch, game->scratch.size == 0 ? BETTER_LINE_NONE : "");
    set_tag_from_scratch(game, BETTER_LINE_TAG);
}
