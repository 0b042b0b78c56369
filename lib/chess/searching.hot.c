#include "chess/searching.h"

#include "base/hash.h"
#include "chess/moves.h"
#include "chess/play.h"
#include "chess/rays.h"
#include "chess/search_moves.h"
#include "chess/search_node.h"
#include "chess/status.h"

ALWAYS_INLINE uint64_t key_of_man(struct chess_man man)
{
    return hash_add(0, (uint64_t)(man.color * PIECES + man.piece) * SQUARES + man.square);
}

ALWAYS_INLINE bool is_drawn(const struct chess_position *pos, bool in_check)
{
    if (UNLIKELY(chess_can_claim_fifty_moves(pos)))
        return !in_check || chess_can_move(pos);
    return !(pos->by_piece[PAWN] | chess_straight_sliders(pos)) && chess_cannot_mate(pos, WHITE) &&
           chess_cannot_mate(pos, BLACK);
}

/* Fills in all that follows from the position, in which `us` is to move, and from `placement`. */
ALWAYS_INLINE void describe(struct chess_node *node, const enum color us)
{
    struct game_node *base = &node->base;
    const struct chess_position *pos = chess_of(&base->pos);
    const bitboard pawns = pos->by_piece[PAWN];
    /* Rights are on the end ranks, so the middle of their board has room for the rest. */
    base->key = node->placement ^
                hash_scramble(pos->castling | (uint64_t)pos->en_passant << 16 | (uint64_t)us << 32);
    base->shape = (uint32_t)hash_scramble(pawns + 3 * (pawns & pos->by_color[WHITE])) | 1U << 31;
    base->reversible_plies = (uint16_t)(pos->quiet_plies < 1000 ? pos->quiet_plies : 1000);
    base->fading = (uint8_t)(pos->quiet_plies < 100 ? pos->quiet_plies : 100);
    base->pieces = (uint8_t)board_count(chess_occupied(pos));
    base->in_check = chess_is_hit(pos, chess_king(pos, us), pos->by_color[color_other(us)],
                                  chess_occupied(pos), color_other(us));
    base->outcome = is_drawn(pos, base->in_check) ? GAME_DRAWN : GAME_PLAYING;
    base->must_capture = false;
    base->loses_if_stuck = base->in_check;
    base->may_pass = !base->in_check && (pos->by_color[us] & ~pawns & ~pos->by_piece[KING]);
    node->summed[WHITE] = node->summed[BLACK] = false;
}

static void enter(struct game_node *base, const struct game_position *any,
                  const struct game_evaluation *evaluation)
{
    (void)evaluation;
    struct chess_node *node = chess_node_of(base);
    const struct chess_position *pos = chess_of(any);
    *chess_in(&base->pos) = *pos;
    node->parent = NULL;
    node->placement = 0;
    for (bitboard set = chess_occupied(pos); set;) {
        const int square = board_pop(&set);
        node->placement ^= key_of_man((struct chess_man){
            chess_color_at(pos, square), chess_piece_at(pos, square), (uint8_t)square });
    }
    describe(node, pos->turn);
}

ALWAYS_INLINE void place(struct chess_node *node, enum color color, enum piece piece, int square)
{
    const struct chess_man man = { color, piece, (uint8_t)square };
    node->placed[node->placed_count++] = man;
    node->placement ^= key_of_man(man);
}

ALWAYS_INLINE void lift(struct chess_node *node, enum color color, enum piece piece, int square)
{
    const struct chess_man man = { color, piece, (uint8_t)square };
    node->lifted[node->lifted_count++] = man;
    node->placement ^= key_of_man(man);
}

ALWAYS_INLINE void note_changes(struct chess_node *node, const struct chess_position *before,
                                chess_move move, const enum color us)
{
    const int from = move_from(move);
    const int to = move_to(move);
    lift(node, us, move_piece(move), from);
    if (UNLIKELY(move_kind(move) == MOVE_CASTLING)) {
        lift(node, us, ROOK, to);
        place(node, us, KING, castling_king_target(from, to));
        place(node, us, ROOK, castling_rook_target(from, to));
        return;
    }
    place(node, us, move_arrival(move), to);
    if (board_has(chess_occupied(before), to))
        lift(node, color_other(us), chess_piece_at(before, to), to);
    else if (UNLIKELY(move_kind(move) == MOVE_EN_PASSANT))
        lift(node, color_other(us), PAWN, to - pawn_step(us));
}

ALWAYS_INLINE void descend_as(struct chess_node *node, struct chess_node *parent, chess_move move,
                              const enum color us)
{
    const struct chess_position *before = chess_of(&parent->base.pos);
    struct chess_position pos = *before;
    chess_play_as(&pos, move, us);
    *chess_in(&node->base.pos) = pos;
    node->parent = parent;
    node->placement = parent->placement;
    node->placed_count = node->lifted_count = 0;
    if (LIKELY(move != CHESS_NULL_MOVE))
        note_changes(node, before, move, us);
    describe(node, color_other(us));
    /* Nothing before a null move can be repeated after it. */
    const int reversible = move == CHESS_NULL_MOVE ? 0 : parent->base.reversible_plies + 1;
    if (reversible < node->base.reversible_plies)
        node->base.reversible_plies = (uint16_t)reversible;
}

static bool descend(struct game_node *child, struct game_node *parent, game_move move)
{
    if (chess_of(&parent->pos)->turn == WHITE)
        descend_as(chess_node_of(child), chess_node_of(parent), (chess_move)move, WHITE);
    else
        descend_as(chess_node_of(child), chess_node_of(parent), (chess_move)move, BLACK);
    return true;
}

static void pass(struct game_node *child, struct game_node *parent)
{
    descend(child, parent, CHESS_NULL_MOVE);
}

const struct game_searching *CPU_TWIN(chess_searching)(void)
{
    static const struct game_evaluation network = { "network" };
    static const struct game_evaluation *const evaluations[] = { &network, NULL };
    static const struct game_searching searching = {
        .node_size = sizeof(struct chess_node),
        .evaluations = evaluations,
        .margin_percent = 100,
        .marks_forcing = true,
        .enter = enter,
        .descend = descend,
        .pass = pass,
        .generate = CPU_TWIN(chess_list_choices),
        .nets = CPU_TWIN(chess_nets),
        .evaluate = CPU_TWIN(chess_evaluate),
    };
    return &searching;
}
