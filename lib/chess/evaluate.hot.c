/* The evaluation: the network, brought up to date from the nodes above, and then the endings. */
#include "chess/endings.h"
#include "chess/features.h"
#include "chess/search_node.h"

/* Made from network.bin when the library is built. */
extern const struct pair_network chess_network;

static void sum_afresh(struct chess_node *node, struct chess_view view)
{
    uint16_t features[SQUARES];
    const int count = chess_list_features(chess_of(&node->base.pos), view, features);
    pair_sum(&node->sums[view.side], &chess_network, features, count);
}

ALWAYS_INLINE int feature_of(struct chess_view view, struct chess_man man)
{
    return chess_feature(view, man.color, man.piece, man.square);
}

static void catch_up(struct chess_node *node, struct chess_view view)
{
    struct chess_node *parent = node->parent;
    node->summed[view.side] = true;
    /* A king that crosses the middle mirrors its side's view, and every feature with it. */
    if (!parent || chess_view_of(chess_of(&parent->base.pos), view.side).flip != view.flip) {
        sum_afresh(node, view);
        return;
    }
    if (!parent->summed[view.side])
        catch_up(parent, view);
    /* An entry past its count is stale, and is not used. */
    const struct pair_change change = {
        .added = { feature_of(view, node->placed[0]), feature_of(view, node->placed[1]) },
        .removed = { feature_of(view, node->lifted[0]), feature_of(view, node->lifted[1]) },
        .added_count = node->placed_count,
        .removed_count = node->lifted_count,
    };
    pair_apply(&node->sums[view.side], &parent->sums[view.side], &chess_network, &change);
}

/* Lists the men that `pos` has and `other` has not, and returns how many. */
static int list_extra_men(const struct chess_position *pos, const struct chess_position *other,
                          struct chess_man *out)
{
    bitboard changed = pos->by_color[WHITE] ^ other->by_color[WHITE];
    for (enum piece piece = PAWN; piece <= KING; piece++)
        changed |= pos->by_piece[piece] ^ other->by_piece[piece];
    int count = 0;
    for (enum piece piece = PAWN; piece <= KING; piece++) {
        for (bitboard set = changed & pos->by_piece[piece]; set;) {
            const int square = board_pop(&set);
            out[count++] =
                (struct chess_man){ chess_color_at(pos, square), piece, (uint8_t)square };
        }
    }
    return count;
}

void CPU_TWIN(chess_borrow_sums)(struct game_node *node, struct game_node *like)
{
    const struct chess_position *pos = chess_of(&node->pos);
    struct chess_man placed[SQUARES];
    struct chess_man lifted[SQUARES];
    const int placed_count = list_extra_men(pos, chess_of(&like->pos), placed);
    const int lifted_count = list_extra_men(chess_of(&like->pos), pos, lifted);
    for (enum color side = WHITE; side <= BLACK; side++) {
        const struct chess_view view = chess_view_of(pos, side);
        if (!chess_node_of(like)->summed[side] ||
            2 * (placed_count + lifted_count) > node->pieces ||
            chess_view_of(chess_of(&like->pos), side).flip != view.flip)
            continue;
        struct pair_sums *sums = &chess_node_of(node)->sums[side];
        *sums = chess_node_of(like)->sums[side];
        for (int i = 0; i < placed_count; i++)
            pair_add(sums, &chess_network, feature_of(view, placed[i]));
        for (int i = 0; i < lifted_count; i++)
            pair_remove(sums, &chess_network, feature_of(view, lifted[i]));
        chess_node_of(node)->summed[side] = true;
    }
}

int CPU_TWIN(chess_evaluate)(struct game_node *base)
{

    struct chess_node *node = chess_node_of(base);
    const struct chess_position *pos = chess_of(&base->pos);
    for (enum color side = WHITE; side <= BLACK; side++)
        if (!node->summed[side])
            catch_up(node, chess_view_of(pos, side));
    int value = pair_output(&chess_network, &node->sums[pos->turn],
                            &node->sums[color_other(pos->turn)], chess_head(pos));
    value = value > CHESS_MOST_GUESS    ? CHESS_MOST_GUESS
            : value < -CHESS_MOST_GUESS ? -CHESS_MOST_GUESS
                                        : value;
    return chess_may_be_known_ending(pos) ? chess_judge_ending(pos, value) : value;
}
