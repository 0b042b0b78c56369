/* The two evaluations: the learnt network, and the plain count that it is measured against. */
#include "checkers/features.h"
#include "checkers/search_node.h"

ALWAYS_INLINE const struct checkers_board *board_of(const struct checkers_node *node)
{
    return &checkers_of(&node->base.pos)->board;
}

/* The sum of the rows that Black's men have come, each row's number being spelt in three bits. */
ALWAYS_INLINE int advancement(checkers_squares men)
{
    return checkers_count_of(men & 0xf0f0f0f0) + 2 * checkers_count_of(men & 0xff00ff00) +
           4 * checkers_count_of(men & 0xffff0000);
}

static int by_material(const struct checkers_board *given)
{
    enum { ROW_WORTH = 2 };
    const struct checkers_board board = checkers_as_black(given);
    return checkers_worth(board.own, board.kings) - checkers_worth(board.other, board.kings) +
           ROW_WORTH * (advancement(board.own & ~board.kings) -
                        advancement(checkers_turned(board.other & ~board.kings)));
}

/* Inlined, these two would lose their `restrict`, and with it their vector code. */
static NEVER_INLINE void sum_afresh(struct pair_sums *restrict sums,
                                    const struct pair_network *restrict network,
                                    const struct checkers_board *board, enum checkers_side viewer)
{
    uint16_t features[CHECKERS_SQUARES];
    pair_start(sums, network);
    for (int i = checkers_list_features(board, viewer, features); i-- > 0;)
        pair_add(sums, network, features[i]);
}

static NEVER_INLINE void sum_change(struct pair_sums *restrict sums,
                                    const struct pair_sums *restrict before,
                                    const struct pair_network *restrict network,
                                    const struct pair_change *restrict change)
{
    if (change->removed_count == 1)
        pair_apply_counted(sums, before, network, change, 1, 1);
    else
        pair_apply_counted(sums, before, network, change, 1, 2);
}

ALWAYS_INLINE int feature_at(const struct checkers_board *board, enum checkers_side viewer,
                             enum checkers_side owner, int square)
{
    return checkers_piece_feature(viewer, owner, board->kings & checkers_bit(square), square);
}

/* For a step or a single jump. */
ALWAYS_INLINE void sum_from_parent(struct checkers_node *node, enum checkers_side viewer)
{
    const struct checkers_board *before = board_of(node->parent);
    const checkers_squares captured = checkers_captured(node->move);
    struct pair_change change = {
        .added = { feature_at(board_of(node), viewer, before->turn, checkers_to(node->move)) },
        .removed = { feature_at(before, viewer, before->turn, checkers_from(node->move)) },
        .added_count = 1,
        .removed_count = 1,
    };
    if (captured)
        change.removed[change.removed_count++] =
            feature_at(before, viewer, board_of(node)->turn, __builtin_ctz(captured));
    sum_change(&node->sums[viewer], &node->parent->sums[viewer], node->network, &change);
}

static void catch_up(struct checkers_node *node)
{
    const bool afresh = !node->parent || checkers_count_of(checkers_captured(node->move)) > 1;
    if (!afresh && !node->parent->summed)
        catch_up(node->parent);
    for (enum checkers_side viewer = CHECKERS_BLACK; viewer <= CHECKERS_WHITE; viewer++)
        if (afresh)
            sum_afresh(&node->sums[viewer], node->network, board_of(node), viewer);
        else
            sum_from_parent(node, viewer);
    node->summed = true;
}

ALWAYS_INLINE void add_tension(struct pair_sums *restrict out,
                               const struct pair_sums *restrict sums,
                               const struct pair_network *restrict network, int feature)
{
    for (int i = 0; i < PAIR_WIDTH; i++)
        out->units[i] = (int16_t)(sums->units[i] + network->first[feature][i]);
    out->direct = sums->direct + network->direct[feature];
}

int CPU_TWIN(checkers_evaluate)(struct game_node *base)
{
    struct checkers_node *node = checkers_node_of(base);
    const struct checkers_board *board = board_of(node);
    if (!node->network)
        return by_material(board);
    if (!node->summed)
        catch_up(node);
    int tension[2];
    struct pair_sums mover, waiter;
    checkers_tension_features(board, tension);
    add_tension(&mover, &node->sums[board->turn], node->network, tension[0]);
    add_tension(&waiter, &node->sums[checkers_opponent(board->turn)], node->network, tension[1]);
    const int value =
        pair_output(node->network, &mover, &waiter, checkers_head(board)) / CHECKERS_NETWORK_SCALE;
    return value > GAME_MOST_EVALUATION    ? GAME_MOST_EVALUATION
           : value < -GAME_MOST_EVALUATION ? -GAME_MOST_EVALUATION
                                           : value;
}
