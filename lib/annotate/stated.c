#include "annotate/stated.h"

#include "annotate/verdict.h"

bool stated_is_ours(const struct pgn_game *game)
{
    return pgn_tag(game, "AnalysisEngine").size > 0;
}

enum pgn_judgement stated_judgement(const struct pgn_game *game, const struct review *review,
                                    int ply)
{
    const pgn_index note = pgn_find_note(game, review->positions[ply + 1].node, PGN_JUDGEMENT);
    return note ? game->notes[note].judgement : PGN_UNJUDGED;
}

static bool has_verdicts(const struct pgn_game *game, const struct review *review)
{
    for (int ply = 0; ply < review->plies; ply++)
        if (stated_judgement(game, review, ply) != PGN_UNJUDGED)
            return true;
    return false;
}

/* In a game with verdicts, only a move that has lost the words of one and kept its glyph. */
static void judge_by_scores(struct pgn_game *game, const struct review *review)
{
    const bool was_judged = stated_is_ours(game) || has_verdicts(game, review);
    for (int ply = 0; ply < review->plies; ply++) {
        const pgn_index node = review->positions[ply + 1].node;
        const enum pgn_judgement judgement = summary_ruling(review, ply).judgement;
        if (judgement != PGN_UNJUDGED && stated_judgement(game, review, ply) == PGN_UNJUDGED &&
            (!was_judged || pgn_find_glyph(game, node, pgn_judgement_glyph(judgement))))
            pgn_add_note(game, node,
                         (struct pgn_note){ .kind = PGN_JUDGEMENT, .judgement = judgement });
    }
}

/* A run over one side scores the other's moves too, but gives it no accuracy and no verdicts. */
static struct review_plan plan_of(const struct pgn_game *game)
{
    const bool white = pgn_tag(game, "WhiteACPL").size > 0;
    const bool black = pgn_tag(game, "BlackACPL").size > 0;
    return (struct review_plan){ .skips_side = { black && !white, white && !black } };
}

static void count_verdicts(struct summary *summary, const struct pgn_game *game,
                           const struct review *review)
{
    for (enum color color = WHITE; color <= BLACK; color++) {
        memset(summary->sides[color].judged, 0, sizeof summary->sides[color].judged);
        for (int phase = 0; phase < SUMMARY_PHASES; phase++)
            memset(summary->phases[color][phase].judged, 0, sizeof summary->sides[color].judged);
    }
    for (int ply = 0; ply < review->plies; ply++) {
        const bool black = review_black_moves(review, ply);
        const enum pgn_judgement judgement = stated_judgement(game, review, ply);
        if (judgement == PGN_UNJUDGED && !summary_can_measure(review, ply))
            continue;
        summary->sides[black].judged[judgement]++;
        summary->phases[black][summary_phase_at(summary->division, ply)].judged[judgement]++;
    }
}

enum status stated_read(struct summary *summary, struct review *review, struct pgn_game *game,
                        struct error *err)
{
    const struct review_plan plan = plan_of(game);
    verdict_recall(game);
    if (review_lay_out(review, game, &plan, NULL, 0, err) != STATUS_OK)
        return err->code;
    review_recall(review, game);
    judge_by_scores(game, review);
    *summary = summary_of(review, summary_divide(game));
    count_verdicts(summary, game, review);
    return pgn_game_status(game, err);
}
