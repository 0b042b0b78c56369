#include "annotate/cause.h"

#include "annotate/stated.h"
#include "annotate/verdict.h"

/* The game's own moves are good enough up to its next error, where the better line takes over. */
static void guess_line(struct review *review, const struct pgn_game *game, int first)
{
    struct review_position *position = &review->positions[first];
    if (position->line_length > 0)
        return;
    int ply = first;
    for (; ply < review->plies && ply - first < REVIEW_LINE_PLIES &&
           stated_judgement(game, review, ply) == PGN_UNJUDGED;
         ply++) {
        if (review->moves[ply] == CHESS_NULL_MOVE)
            return;
        position->line[position->line_length++] = review->moves[ply];
    }
    const struct review_position *error = &review->positions[ply];
    for (int i = 0; i < error->line_length && position->line_length < REVIEW_LINE_PLIES; i++)
        position->line[position->line_length++] = error->line[i];
}

static bool is_mate_for(struct score score, bool mover)
{
    return score.kind == SCORE_MATE && (score.value > 0) == mover;
}

struct reason_motifs cause_of(struct review *review, const struct pgn_game *game, int ply,
                              const struct game_position *before, struct reason_trail *trail,
                              struct buffer *scratch)
{
    struct verdict verdict;
    verdict_find(game, review->positions[ply + 1].node, before, &verdict);
    scratch->size = 0;
    buffer_add_text(scratch, verdict.reason);
    if (scratch->size == 0 && !stated_is_ours(game)) {
        guess_line(review, game, ply + 1);
        reason_add(scratch, review, ply, trail);
    }
    struct reason_motifs motifs = reason_read(buffer_text(scratch));
    /* A mate shows in the scores, with or without a line. */
    const struct score was = review_movers_score(review, ply, 0);
    const struct score is = review_movers_score(review, ply, 1);
    if (is_mate_for(is, false) && !is_mate_for(was, false))
        motifs.allowed = MOTIF_CHECKMATE;
    if (is_mate_for(was, true) && !is_mate_for(is, true))
        motifs.missed = MOTIF_CHECKMATE;
    return motifs;
}
