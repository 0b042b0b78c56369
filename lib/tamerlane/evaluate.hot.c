#include "tamerlane/lead.h"
#include "tamerlane/node.h"

/* From this lead on the hunt counts in full. Below it the bonus fades, so that nothing jumps. */
enum { CLEAR_LEAD = 512 };

int CPU_TWIN(tam_evaluate)(struct game_node *base)
{
    const struct tam_node *node = tam_node_of(base);
    const struct tam_position *pos = tam_of(&base->pos);
    struct tam_tally tally = { .weights = node->weights,
                               .sums = { node->placement[TAM_EARLY], node->placement[TAM_LATE] } };
    if (!node->weights->placement_only)
        tam_note_relations(&tally, pos, &node->sets);
    const int phase = tam_phase_of(node->force);
    const int for_white =
        (tally.sums[TAM_EARLY] * phase + tally.sums[TAM_LATE] * (TAM_FULL_PHASE - phase)) /
        TAM_FULL_PHASE;
    const enum tam_side leader = for_white > 0 ? TAM_WHITE : TAM_BLACK;
    int lead = abs(for_white);
    lead +=
        tam_hunt_bonus(&node->sets, leader) * (lead < CLEAR_LEAD ? lead : CLEAR_LEAD) / CLEAR_LEAD;
    lead = lead * tam_lead_kept(pos, &node->sets, leader, phase) / TAM_WHOLE_LEAD;
    lead = lead < GAME_MOST_EVALUATION ? lead : GAME_MOST_EVALUATION;
    return leader == tam_turn(pos) ? lead : -lead;
}
