#include "checkers/searching.h"

#include "checkers/search_node.h"

/* Made from network.bin when the library is built. */
extern const struct pair_network checkers_network;

/* The men, which stand still while the kings manoeuvre. */
ALWAYS_INLINE uint32_t shape_of(const struct checkers_board *board)
{
    const uint64_t hash = (board->own & ~board->kings) * UINT64_C(0x9e3779b97f4a7c15) ^
                          (board->other & ~board->kings) * UINT64_C(0xc2b2ae3d27d4eb4f);
    return 1 + (uint32_t)(hash >> 40);
}

ALWAYS_INLINE void describe(struct checkers_node *node, const struct checkers_position *pos)
{
    const struct checkers_board *board = &pos->board;
    const bool must_capture = checkers_jumpers(board);
    const bool stuck = !must_capture && !checkers_steppers(board);
    const int quiet_plies =
        pos->quiet_plies < CHECKERS_DRAWING_PLIES ? pos->quiet_plies : CHECKERS_DRAWING_PLIES;
    struct game_node *base = &node->base;
    *checkers_in(&base->pos) = *pos;
    base->key = checkers_key(board);
    base->shape = shape_of(board);
    base->reversible_plies = (uint16_t)quiet_plies;
    base->pieces = (uint8_t)checkers_piece_count(board);
    base->outcome = stuck                                   ? GAME_LOST
                    : quiet_plies == CHECKERS_DRAWING_PLIES ? GAME_DRAWN
                                                            : GAME_PLAYING;
    base->fading = (uint8_t)(2 * quiet_plies);
    base->in_check = false;
    base->must_capture = must_capture;
    base->loses_if_stuck = true;
    /* Having to move is what loses most games of checkers. */
    base->may_pass = false;
    node->summed = false;
}

static void enter(struct game_node *base, const struct game_position *pos,
                  const struct game_evaluation *evaluation)
{
    struct checkers_node *node = checkers_node_of(base);
    const struct checkers_position root = *checkers_of(pos);
    node->network = ((const struct checkers_evaluation *)evaluation)->network;
    node->parent = NULL;
    describe(node, &root);
}

static bool descend(struct game_node *child, struct game_node *parent, game_move move)
{
    struct checkers_node *node = checkers_node_of(child);
    struct checkers_position pos = *checkers_of(&parent->pos);
    checkers_play(&pos, move);
    node->parent = checkers_node_of(parent);
    node->network = node->parent->network;
    node->move = move;
    describe(node, &pos);
    return true;
}

/* Captures are the loud moves. As they are compulsory, a node has either kind but never both. */
static int generate(const struct game_node *node, bool only_loud, struct game_choice *out,
                    int *loud)
{
    const struct checkers_board *board = &checkers_of(&node->pos)->board;
    game_move moves[CHECKERS_MAX_MOVES];
    const int count = only_loud && !node->must_capture ? 0 : checkers_generate(board, moves);
    for (int i = 0; i < count; i++) {
        const game_move move = moves[i];
        const unsigned piece = 2 * board->turn + !checkers_moves_man(board, move);
        const unsigned arrival = piece * CHECKERS_SQUARES + (unsigned)checkers_to(move);
        out[i] = (struct game_choice){
            .move = move,
            .path = (uint16_t)(arrival * CHECKERS_SQUARES + (unsigned)checkers_from(move)),
            .arrival = (uint16_t)arrival,
            .gain = (int16_t)checkers_worth(checkers_captured(move), board->kings),
        };
    }
    *loud = node->must_capture ? count : 0;
    return count;
}

const struct game_searching *CPU_TWIN(checkers_searching)(void)
{
    static const struct checkers_evaluation network = { { "network" }, &checkers_network };
    static const struct checkers_evaluation material = { { "material" }, NULL };
    static const struct game_evaluation *const evaluations[] = { &network.base, &material.base,
                                                                 NULL };
    static const struct game_searching searching = {
        .node_size = sizeof(struct checkers_node),
        .evaluations = evaluations,
        /* A man is often given for two a few plies later, so narrower margins lose games. */
        .margin_percent = 200,
        .lead_plies = 4,
        .lead_margin_percent = 25,
        .extra_reduction = 128,
        .enter = enter,
        .descend = descend,
        .generate = generate,
        .evaluate = CPU_TWIN(checkers_evaluate),
    };
    return &searching;
}
