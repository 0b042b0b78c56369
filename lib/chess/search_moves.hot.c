#include "chess/search_moves.h"

#include "chess/exchange.h"
#include "chess/listing.h"
#include "chess/rules.h"

ALWAYS_INLINE int centipawns_of(enum piece piece)
{
    return CHESS_PAWN_GAIN * chess_worth(piece);
}

/* The worth of a piece that can be taken on `square`, or 0, without a branch. */
ALWAYS_INLINE int centipawns_at(const struct chess_position *pos, int square)
{
    int worth = 0;
#pragma GCC unroll 5
    for (enum piece piece = PAWN; piece <= QUEEN; piece++)
        worth += board_has(pos->by_piece[piece], square) * centipawns_of(piece);
    return worth;
}

ALWAYS_INLINE int gain_of(const struct chess_position *pos, chess_move move)
{
    const int taken = centipawns_at(pos, move_to(move));
    if (LIKELY(move_kind(move) == MOVE_PLAIN))
        return taken;
    if (move_kind(move) == MOVE_PROMOTION)
        return taken + centipawns_of(move_promotion(move)) - centipawns_of(PAWN);
    return move_kind(move) == MOVE_EN_PASSANT ? centipawns_of(PAWN) : 0;
}

/* The squares that one kind of piece has to choose from. */
struct reach {
    int from;
    enum piece piece;
    bitboard targets;
};

/* Whether a move flees an attack, or walks into one, is part of its path. */
ALWAYS_INLINE struct game_choice choice_of(chess_move move, int gain, bitboard attacked,
                                           const enum color us)
{
    const unsigned danger =
        board_has(attacked, move_from(move)) * 2U + board_has(attacked, move_to(move));
    return (struct game_choice){
        .move = move,
        .path = (uint16_t)((move & 0xfff) | danger << 12 | (unsigned)us << 14),
        .arrival = (uint16_t)((us * PIECES + move_piece(move)) * SQUARES + move_to(move)),
        .gain = (int16_t)gain,
    };
}

/* Everything that the two passes over a position share. */
struct survey {
    struct chess_duties duties;
    struct chess_pawn_targets pawns;
    bitboard attacked; /* by the enemy; known only if it is needed */
    int count;
    struct reach reaches[SQUARES];
};

ALWAYS_INLINE void survey_pieces(struct survey *survey, const struct chess_position *pos,
                                 const enum piece piece, const enum color us)
{
    for (bitboard set = chess_pieces(pos, us, piece); set;) {
        const int from = board_pop(&set);
        survey->reaches[survey->count++] =
            (struct reach){ from, piece,
                            chess_piece_targets(pos, &survey->duties, from, piece, us) };
    }
}

ALWAYS_INLINE void survey_position(struct survey *survey, const struct chess_position *pos,
                                   bool only_loud, const enum color us)
{
    survey->duties = chess_duties_of(pos, us);
    survey->pawns = chess_pawn_targets_of(pos, &survey->duties, us);
    survey->count = 0;
    survey_pieces(survey, pos, KNIGHT, us);
    survey_pieces(survey, pos, BISHOP, us);
    survey_pieces(survey, pos, ROOK, us);
    survey_pieces(survey, pos, QUEEN, us);
    const int king = chess_king(pos, us);
    const bitboard steps = chess_reach[KING][king] & ~pos->by_color[us];
    survey->attacked =
        !only_loud || (steps & pos->by_color[color_other(us)])
            ? chess_attacked_by(pos, color_other(us), chess_occupied(pos) ^ board_of(king))
            : 0;
    survey->reaches[survey->count++] = (struct reach){ king, KING, steps & ~survey->attacked };
}

ALWAYS_INLINE bool is_underpromotion(chess_move move)
{
    return move_kind(move) == MOVE_PROMOTION && move_promotion(move) != QUEEN;
}

/* Pawn moves that take or promote. */
ALWAYS_INLINE chess_move *list_pawn_blows(chess_move *out, const struct chess_position *pos,
                                          const struct chess_pawn_targets *pawns,
                                          const enum color us)
{
    out = chess_list_pawn_set(out, pawns->west, pawn_step(us) - 1);
    out = chess_list_pawn_set(out, pawns->east, pawn_step(us) + 1);
    out = chess_list_pawn_set(out, pawns->one_step & board_rank(rank_for(us, 7)), pawn_step(us));
    return chess_list_en_passant(out, pos, us);
}

/* Where each kind of piece would check from. Checks by discovery are not looked for. */
ALWAYS_INLINE void find_checking_squares(bitboard *squares, const struct chess_position *pos,
                                         const enum color us)
{
    const int king = chess_king(pos, color_other(us));
    squares[PAWN] = chess_pawn_reach[color_other(us)][king];
    squares[KNIGHT] = chess_reach[KNIGHT][king];
    squares[BISHOP] = chess_bishop_attacks(king, chess_occupied(pos));
    squares[ROOK] = chess_rook_attacks(king, chess_occupied(pos));
    squares[QUEEN] = squares[BISHOP] | squares[ROOK];
    squares[KING] = 0;
}

ALWAYS_INLINE struct game_choice *add_quiet(struct game_choice *out,
                                            const struct chess_position *pos,
                                            const struct survey *survey, const enum color us)
{
    bitboard checking[PIECES];
    find_checking_squares(checking, pos, us);
    for (int i = 0; i < survey->count; i++) {
        const struct reach *reach = &survey->reaches[i];
        for (bitboard set = reach->targets & ~chess_occupied(pos); set; out++) {
            const int to = board_pop(&set);
            *out = choice_of(move_make(reach->from, to, reach->piece, MOVE_PLAIN), 0,
                             survey->attacked, us);
            out->forcing = board_has(checking[reach->piece], to);
        }
    }
    chess_move moves[2 * SQUARES];
    chess_move *end = chess_list_pawn_set(
        moves, survey->pawns.one_step & ~board_rank(rank_for(us, 7)), pawn_step(us));
    end = chess_list_pawn_set(end, survey->pawns.two_steps, 2 * pawn_step(us));
    end = chess_list_castling(end, pos, &survey->duties, survey->attacked, us);
    for (const chess_move *move = moves; move < end; move++, out++) {
        *out = choice_of(*move, 0, survey->attacked, us);
        out->forcing = board_has(checking[move_piece(*move)], move_to(*move));
    }
    return out;
}

ALWAYS_INLINE int list_choices(const struct chess_position *pos, bool only_loud,
                               struct game_choice *first, int *loud, const enum color us)
{
    struct survey survey;
    survey_position(&survey, pos, only_loud, us);
    chess_move blows[CHESS_MAX_MOVES];
    chess_move *end = list_pawn_blows(blows, pos, &survey.pawns, us);
    for (int i = 0; i < survey.count; i++)
        end = chess_list_moves(end, survey.reaches[i].from,
                               survey.reaches[i].targets & chess_occupied(pos),
                               survey.reaches[i].piece);
    struct game_choice *out = first;
    for (const chess_move *move = blows; move < end; move++)
        if (LIKELY(!is_underpromotion(*move)))
            *out++ = choice_of(*move, gain_of(pos, *move), 0, us);
    *loud = (int)(out - first);
    if (only_loud)
        return *loud;
    if (UNLIKELY(*loud < end - blows))
        for (const chess_move *move = blows; move < end; move++)
            if (is_underpromotion(*move))
                *out++ = choice_of(*move, 0, survey.attacked, us);
    return (int)(add_quiet(out, pos, &survey, us) - first);
}

int CPU_TWIN(chess_list_choices)(const struct game_node *node, bool only_loud,
                                 struct game_choice *out, int *loud)
{
    const struct chess_position *pos = chess_of(&node->pos);
    return pos->turn == WHITE ? list_choices(pos, only_loud, out, loud, WHITE)
                              : list_choices(pos, only_loud, out, loud, BLACK);
}

/*
 * Static exchange evaluation against a threshold. Unlike chess/exchange.h it overlooks pins, and
 * stops as soon as the side to take could not change the answer, which is mostly at once.
 */
bool CPU_TWIN(chess_nets)(const struct game_node *node, game_move any_move, int least)
{
    const struct chess_position *pos = chess_of(&node->pos);
    const chess_move move = (chess_move)any_move;
    const int to = move_to(move);
    int surplus = gain_of(pos, move) - least; /* for the side that took last */
    enum piece piece = move_arrival(move);
    if (surplus < 0 || piece == KING || surplus >= centipawns_of(piece))
        return surplus >= 0;
    bitboard standing = chess_occupied(pos) & ~board_of(move_from(move));
    if (move_kind(move) == MOVE_EN_PASSANT)
        standing &= ~board_of(to - pawn_step(pos->turn));
    bitboard takers =
        chess_attackers(pos, WHITE, to, standing) | chess_attackers(pos, BLACK, to, standing);
    enum color last = pos->turn;
    while (surplus < centipawns_of(piece)) {
        const bitboard theirs = takers & standing & pos->by_color[color_other(last)];
        if (!theirs)
            break;
        surplus = centipawns_of(piece) - surplus - 1;
        for (piece = PAWN; !(theirs & pos->by_piece[piece]);)
            piece++;
        standing ^= board_of(board_first(theirs & pos->by_piece[piece]));
        takers |= (chess_bishop_attacks(to, standing) & chess_diagonal_sliders(pos)) |
                  (chess_rook_attacks(to, standing) & chess_straight_sliders(pos));
        if (piece == KING && (takers & standing & pos->by_color[last]))
            break;
        last = color_other(last);
    }
    return last == pos->turn;
}
