#include "search/shortcuts.h"

enum {
    PLY = 256, /* reductions are summed in fractions of a ply */
    FUTILE_DEPTH = 4,
    VERIFIED_DEPTH = 9,
};

/* The further an evaluation is from level, the more it can be out. */
static int by_evaluation(const struct visit *visit)
{
    const int depth = visit->depth;
    const struct game_searching *game = visit->worker->game;
    const int percent =
        game->lead_margin_percent ? game->lead_margin_percent : game->margin_percent;
    const int margin = 25 + 75 * (depth - visit->improving) + abs(visit->guess) * depth / 6;
    if (depth <= FUTILE_DEPTH + game->lead_plies && visit_trusts_eval(visit) &&
        visit->guess - margin * percent / 100 >= visit->beta)
        return (visit->guess + visit->beta) / 2;
    return VALUE_NONE;
}

static int value_of_passing(const struct visit *visit, int depth)
{
    struct search_worker *worker = visit->worker;
    struct search_frame *frame = visit->frame;
    worker->game->pass(frame[1].node, frame->node);
    frame->played = GAME_NO_MOVE;
    frame->following = worker->history.following[GAME_ARRIVALS];
    worker->keys[SEARCH_PAST_PLIES + visit->ply + 1] = frame[1].node->key;
    return -search_tree(worker, visit->ply + 1, depth, -visit->beta, 1 - visit->beta, false);
}

/* If even giving the turn away holds beta, a move will. Deep verdicts are checked for zugzwang. */
static int by_passing(const struct visit *visit)
{
    struct search_worker *worker = visit->worker;
    if (visit->depth < 3 || !visit->frame->node->may_pass || !visit->frame[-1].played ||
        visit->guess < visit->beta || visit->ply < worker->no_pass_below)
        return VALUE_NONE;
    const int depth =
        visit->depth - 4 - visit->depth / 4 - value_min((visit->guess - visit->beta) / 200, 3);
    const int value = value_of_passing(visit, depth);
    if (value < visit->beta)
        return VALUE_NONE;
    if (visit->depth >= VERIFIED_DEPTH && worker->no_pass_below == 0) {
        worker->no_pass_below = visit->ply + 3 * depth / 4 + 1;
        const int verified =
            search_tree(worker, visit->ply, depth, visit->alpha, visit->beta, false);
        worker->no_pass_below = 0;
        if (verified < visit->beta)
            return VALUE_NONE;
    }
    return value_is_proven(value) ? visit->beta : value;
}

int search_shortcut(const struct visit *visit)
{
    if (visit->open || !visit_is_calm(visit) || value_is_proven(visit->beta) ||
        visit->worker->full_width)
        return VALUE_NONE;
    const int value = by_evaluation(visit);
    return value == VALUE_NONE ? by_passing(visit) : value;
}

static int usual_reduction(const struct visit *visit)
{
    return visit->worker->search->reductions[value_min(visit->depth, SEARCH_REDUCTIONS - 1)]
                                            [value_min(visit->tried, SEARCH_REDUCTIONS - 1)];
}

bool search_prunes(const struct visit *visit, struct picker *picker, int index, int history)
{
    /* While a mate is sought or fled, every move counts. */
    if (value_is_proven(visit->best_value) || visit->alpha >= VALUE_PROVEN ||
        !visit_trusts_eval(visit))
        return false;
    const struct game_choice *choice = &picker->choices[index];
    const int depth = visit->depth;
    if (index < picker->loud)
        return picker->stage == PICK_UNSOUND &&
               !visit_nets(visit, choice, visit_margin(visit, -110 * depth));
    if (choice->forcing)
        return !visit_nets(visit, choice, visit_margin(visit, -250 * depth));
    const int reduced = value_max(depth - usual_reduction(visit) / PLY + history / 8192, 0);
    if (visit->tried >= visit_margin(visit, 3 + depth * depth) / (2 - visit->improving) ||
        (reduced <= 8 &&
         visit->frame->eval + visit_margin(visit, 140 + 100 * reduced) <= visit->alpha)) {
        picker_keep_only_forcing(picker);
        return true;
    }
    return (depth <= 5 && history < -4000 * depth) ||
           !visit_nets(visit, choice, visit_margin(visit, -25 * reduced * reduced - 20));
}

int search_reduction(const struct visit *visit, int history)
{
    if (visit->depth < 2 || visit->tried <= 1 + visit->open || visit->frame[1].node->in_check ||
        visit->worker->full_width)
        return 0;
    int reduction = usual_reduction(visit) + visit->worker->game->extra_reduction - history / 40;
    reduction += PLY * !visit->entry.on_line / 2 - PLY * visit->open;
    reduction += PLY * visit->expects_cutoff * 3 / 2 + PLY * !visit->improving * 2 / 3;
    reduction += PLY * (visit->frame[1].cutoffs > 3) * 2 / 3;
    reduction -= PLY * (visit->frame->played == visit->frame->killer) / 2;
    return value_max(reduction / PLY, 0);
}
