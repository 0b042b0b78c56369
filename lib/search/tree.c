/* Negamax with principal-variation search, below the root. */
#include "search/shortcuts.h"

enum { SINGULAR_DEPTH = 6, MOST_BLAMED = 32 };

/* The moves that were searched and did not cut off. */
struct failures {
    int count;
    int indexes[MOST_BLAMED];
};

static void try_moves(struct visit *visit);

/* The best that the other moves reach in a shallow search, against `mark`. */
static int value_without(const struct visit *visit, int index, int mark)
{
    struct visit others = *visit;
    others.depth = (visit->depth - 1) / 2;
    others.alpha = mark - 1;
    others.beta = mark;
    others.open = false;
    others.left_out = index;
    try_moves(&others);
    return others.tried > 0 ? others.best_value : mark - 1;
}

/*
 * A best move that no other comes near is searched deeper, and one with good rivals less deep. If a
 * rival beats beta too, the node is settled, and `best_value` says so.
 */
static int singular_extension(struct visit *visit, int index)
{
    const struct search_entry *entry = &visit->entry;
    if (index != entry->best || visit->left_out != SEARCH_NO_INDEX ||
        visit->depth < SINGULAR_DEPTH || entry->depth < visit->depth - 3 ||
        !(entry->bound & BOUND_LOWER) || value_is_proven(entry->value) ||
        visit->ply >= 2 * visit->worker->depth || visit->worker->full_width)
        return 0;
    const int mark = entry->value - 3 * visit->depth / 2;
    const int value = value_without(visit, index, mark);
    if (value < mark)
        return 1 + (!visit->open && value < mark - 25 && visit->ply < visit->worker->depth);
    if (!visit->open && mark >= visit->beta && !value_is_proven(value))
        visit->best_value = mark;
    return entry->value >= visit->beta ? -2 : -visit->expects_cutoff;
}

/* For a move that has just been made: a check that gives nothing away is followed one ply more. */
static int check_extension(const struct visit *visit, const struct game_choice *choice)
{
    return visit->frame[1].node->in_check && visit->ply < 2 * visit->worker->depth &&
           visit_nets(visit, choice, 0);
}

/* After the first move, the others need only be shown to be no better, and the late ones roughly.
 */
static int value_of_move(const struct visit *visit, int depth, int reduction)
{
    struct search_worker *worker = visit->worker;
    const int ply = visit->ply + 1;
    const int alpha = visit->alpha;
    if (reduction > 0 && depth > 1) {
        const int reduced = value_max(depth - reduction, 1);
        const int value = -search_tree(worker, ply, reduced, -alpha - 1, -alpha, true);
        if (value <= alpha)
            return value;
        depth += value > visit->best_value + 50 + 2 * depth;
    }
    if (!visit->open || visit->tried > 1) {
        const int value =
            -search_tree(worker, ply, depth, -alpha - 1, -alpha, !visit->expects_cutoff);
        if (!visit->open || value <= alpha)
            return value;
    }
    return -search_tree(worker, ply, depth, -visit->beta, -alpha, false);
}

static void learn_from_cutoff(const struct visit *visit, const struct picker *picker,
                              const struct failures *failures)
{
    struct search_worker *worker = visit->worker;
    const struct game_choice *best = &picker->choices[visit->best];
    const int bonus = history_bonus(visit->depth + (visit->best_value > visit->beta + 80));
    const bool quiet = visit->best >= picker->loud;
    visit->frame->cutoffs++;
    if (quiet) {
        visit->frame->killer = best->move;
        history_nudge_quiet(worker, visit->frame, best, bonus);
    } else {
        history_nudge(history_loud(worker, best), bonus);
    }
    for (int i = 0; i < failures->count; i++) {
        const struct game_choice *failed = &picker->choices[failures->indexes[i]];
        if (failures->indexes[i] < picker->loud)
            history_nudge(history_loud(worker, failed), -bonus);
        else if (quiet)
            history_nudge_quiet(worker, visit->frame, failed, -bonus);
    }
}

/* Only a result that the evaluation could have foreseen, and that bounds its error, teaches it. */
static void learn_from_value(const struct visit *visit, const struct picker *picker)
{
    const int error = visit->best_value - visit->frame->eval;
    const bool raised = visit->best != SEARCH_NO_INDEX;
    if (visit_is_calm(visit) && visit->tried > 0 && visit->left_out == SEARCH_NO_INDEX &&
        !value_is_proven(visit->best_value) && !(raised && visit->best < picker->loud) &&
        (error > 0 ? raised : visit->best_value < visit->beta))
        history_correct(visit->worker, visit->ply, visit->depth, error);
}

/* Returns whether the node is done with. */
static bool try_move(struct visit *visit, struct picker *picker, int index,
                     struct failures *failures)
{
    struct search_worker *worker = visit->worker;
    const struct game_choice *choice = &picker->choices[index];
    const bool loud = index < picker->loud;
    const int history = loud ? 0 : history_quiet(worker, visit->frame, choice);
    if (index == visit->left_out || search_prunes(visit, picker, index, history))
        return false;
    int extension = singular_extension(visit, index);
    if (visit->best_value >= visit->beta || worker->stopped)
        return true;
    if (!visit_descend(worker, visit->ply, choice))
        return false;
    visit->tried++;
    if (extension == 0)
        extension = check_extension(visit, choice);
    const int reduction = loud ? 0 : search_reduction(visit, history);
    const int value = value_of_move(visit, visit->depth - 1 + extension, reduction);
    if (worker->stopped)
        return true;
    if (visit_weigh(visit, index, value)) {
        learn_from_cutoff(visit, picker, failures);
        return true;
    }
    if (failures->count < MOST_BLAMED)
        failures->indexes[failures->count++] = index;
    return false;
}

static void try_moves(struct visit *visit)
{
    struct failures failures;
    failures.count = 0;
    struct picker picker;
    picker_begin(&picker, visit->worker, visit->ply, false, visit->entry.best);
    for (int index; (index = picker_next(&picker)) != SEARCH_NO_INDEX;)
        if (try_move(visit, &picker, index, &failures))
            break;
    if (!visit->worker->stopped)
        learn_from_value(visit, &picker);
    picker_end(&picker);
}

static bool is_improving(const struct search_frame *frame)
{
    const int before = frame[-2].eval != VALUE_NONE ? frame[-2].eval : frame[-4].eval;
    return frame->eval != VALUE_NONE && (before == VALUE_NONE || frame->eval > before);
}

int search_tree(struct search_worker *worker, int ply, int depth, int alpha, int beta,
                bool expects_cutoff)
{
    if (depth <= 0)
        return search_quiesce(worker, ply, alpha, beta, worker->game->marks_forcing);
    struct visit visit = visit_of(worker, ply, depth, alpha, beta);
    visit.expects_cutoff = expects_cutoff;
    const int known = visit_enter(&visit);
    if (known != VALUE_NONE)
        return known;
    if (visit_consult(&visit))
        return visit.entry.value;
    visit_evaluate(&visit);
    visit.improving = is_improving(visit.frame);
    visit.frame[1].killer = GAME_NO_MOVE;
    visit.frame[2].cutoffs = 0;
    const int guessed = search_shortcut(&visit);
    if (guessed != VALUE_NONE)
        return guessed;
    /* With no move from the table the order is poor, and the next depth will have one. */
    if (depth >= 4 && visit.entry.best == SEARCH_NO_INDEX && (visit.open || expects_cutoff) &&
        !worker->full_width)
        visit.depth--;
    try_moves(&visit);
    if (worker->stopped)
        return 0;
    if (visit.tried == 0)
        return visit.best_value >= beta ? visit.best_value : visit_stuck_value(&visit);
    visit_store(&visit, visit.best_value >= beta        ? BOUND_LOWER
                        : visit.best != SEARCH_NO_INDEX ? BOUND_EXACT
                                                        : BOUND_UPPER);
    return visit.best_value;
}
