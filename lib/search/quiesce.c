/* Following loud moves until a position is calm enough to be evaluated. */
#include "search/picker.h"
#include "search/visit.h"

enum { HOPE = 180 }; /* what a loud move might add beyond the material that it wins */

/* If even a generous guess leaves the move below alpha, that guess stands for it. */
static bool is_hopeless(struct visit *visit, const struct game_choice *choice)
{
    if (!visit_trusts_eval(visit) || value_is_proven(visit->alpha))
        return false;
    const int hope = visit->frame->eval + visit_margin(visit, HOPE);
    if (hope > visit->alpha || (hope + choice->gain > visit->alpha && visit_nets(visit, choice, 1)))
        return false;
    visit->best_value = value_max(visit->best_value, hope);
    return true;
}

/* A quiet move is followed only to get out of check, or to give one for nothing. */
static bool is_idle(const struct visit *visit, const struct game_choice *choice)
{
    return visit_is_calm(visit) && !(choice->forcing && visit_nets(visit, choice, 0));
}

static void try_moves(struct visit *visit, bool checks)
{
    struct search_worker *worker = visit->worker;
    struct picker picker;
    picker_begin(&picker, worker, visit->ply, visit_is_calm(visit) && !checks, visit->entry.best);
    picker.only_forcing = visit_is_calm(visit);
    picker.skips_unsound = visit_is_calm(visit);
    for (int index; (index = picker_next(&picker)) != SEARCH_NO_INDEX;) {
        const struct game_choice *choice = &picker.choices[index];
        if ((index < picker.loud ? is_hopeless(visit, choice) : is_idle(visit, choice)) ||
            !visit_descend(worker, visit->ply, choice))
            continue;
        visit->tried++;
        const int value =
            -search_quiesce(worker, visit->ply + 1, -visit->beta, -visit->alpha, false);
        if (worker->stopped || visit_weigh(visit, index, value))
            break;
        /* One way out of check shows that it is no mate, and the quiet ones could go on for ever.
         */
        if (visit->best_value > -VALUE_PROVEN)
            picker_keep_only_forcing(&picker);
    }
    picker_end(&picker);
}

int search_quiesce(struct search_worker *worker, int ply, int alpha, int beta, bool checks)
{
    struct visit visit = visit_of(worker, ply, 0, alpha, beta);
    const int known = visit_enter(&visit);
    if (known != VALUE_NONE)
        return known;
    if (visit_consult(&visit))
        return visit.entry.value;
    visit_evaluate(&visit);
    if (visit_is_calm(&visit)) {
        visit.best_value = visit.guess;
        if (visit.guess >= beta) {
            if (visit.entry.eval == VALUE_NONE)
                visit_store(&visit, BOUND_LOWER);
            return visit.guess;
        }
        visit.alpha = value_max(alpha, visit.guess);
    }
    try_moves(&visit, checks);
    if (worker->stopped)
        return 0;
    if (!visit_is_calm(&visit) && visit.tried == 0)
        return visit_stuck_value(&visit);
    visit_store(&visit, visit.best_value >= beta ? BOUND_LOWER : BOUND_UPPER);
    return visit.best_value;
}
