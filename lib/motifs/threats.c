#include "motifs/threats.h"

#include "chess/legal.h"
#include "chess/moves.h"

bool threat_is_secure(const struct chess_position *pos, int square)
{
    return board_has(pos->by_piece[KING], square) || chess_best_capture(pos, square).gain < 0;
}

bitboard threat_targets(const struct chess_position *pos, int from, bitboard targets)
{
    const enum color them = color_other(chess_color_at(pos, from));
    bitboard won = targets & chess_pieces(pos, them, KING);
    for (bitboard set = targets & motif_officers(pos, them); set;) {
        const int square = board_pop(&set);
        if (chess_exchange(pos, from, square) > 0)
            won |= board_of(square);
    }
    return won;
}

/* Whether, after `reply`, the checker on `from` wins neither one of `targets` nor what blocks it.
 */
static bool reply_saves(const struct chess_position *pos, chess_move reply, int from,
                        bitboard targets)
{
    const int to = move_to(reply);
    /* The checker is secure, so taking it loses too. */
    if (to == from || move_kind(reply) == MOVE_EN_PASSANT)
        return false;
    struct chess_position next = *pos;
    chess_play(&next, reply);
    const bitboard left =
        targets & motif_officers(&next, pos->turn) & motif_attacks_from(&next, from);
    return !threat_targets(&next, from, left) &&
           (move_piece(reply) == KING || chess_best_capture(&next, to).gain <= 0);
}

/* A check leaves so few replies that each can be tried. */
static bool check_is_parried(const struct chess_position *pos, int from, bitboard targets)
{
    chess_move replies[CHESS_MAX_MOVES];
    for (int i = chess_generate(pos, replies) - 1; i >= 0; i--)
        if (reply_saves(pos, replies[i], from, targets))
            return true;
    return false;
}

void threat_find_fork(struct motif_list *list, int ply, const struct chess_position *pos, int from)
{
    const bitboard attacked = motif_attacks_from(pos, from) & ~pos->by_piece[PAWN] &
                              pos->by_color[color_other(chess_color_at(pos, from))];
    const bitboard targets = board_has_several(attacked) ? threat_targets(pos, from, attacked) : 0;
    if (board_has_several(targets) && threat_is_secure(pos, from) &&
        !((targets & pos->by_piece[KING]) && check_is_parried(pos, from, targets)))
        motif_list_add(list, motif_of_group(MOTIF_FORK, ply, from, pos, targets));
}

/* A slider, the enemy man that it attacks, and the next enemy man on that line. */
struct lineup {
    int slider;
    int front;
    int back;
};

static bool stood_in(const struct chess_position *pos, enum color color, struct lineup lineup)
{
    const bitboard pair = board_of(lineup.front) | board_of(lineup.back);
    return !(pair & ~pos->by_color[color_other(color)]) &&
           !(chess_between[lineup.front][lineup.back] & chess_occupied(pos)) &&
           (motif_behind(pos, lineup.back, lineup.front) & motif_attackers_of(pos, lineup.front) &
            motif_sliders(pos));
}

static bool wins_back(const struct chess_position *pos, struct lineup lineup)
{
    if (board_has(pos->by_piece[KING], lineup.front))
        return chess_can_move(pos) && !check_is_parried(pos, lineup.slider, board_of(lineup.back));
    struct chess_position opened = *pos;
    chess_remove(&opened, lineup.front);
    return chess_exchange(&opened, lineup.slider, lineup.back) > 0;
}

/* MOTIF_KINDS if nothing comes of it. */
static enum motif_kind kind_of(const struct chess_position *pos, struct lineup lineup)
{
    const enum piece front = chess_piece_at(pos, lineup.front);
    const enum piece back = chess_piece_at(pos, lineup.back);
    if (back == KING)
        return chess_best_capture(pos, lineup.slider).gain > 0 ? MOTIF_KINDS : MOTIF_PIN;
    if (front == PAWN || !threat_is_secure(pos, lineup.slider) || !wins_back(pos, lineup))
        return MOTIF_KINDS;
    if (chess_worth(front) < chess_worth(back))
        return MOTIF_RELATIVE_PIN;
    return threat_targets(pos, lineup.slider, board_of(lineup.front)) ? MOTIF_SKEWER : MOTIF_KINDS;
}

void threat_find_lineups(struct motif_list *list, int ply, const struct chess_position *pos,
                         enum color color, const struct chess_position *before)
{
    const bitboard enemy = pos->by_color[color_other(color)];
    for (bitboard sliders = motif_sliders(pos) & pos->by_color[color]; sliders;) {
        const int slider = board_pop(&sliders);
        for (bitboard fronts = motif_attacks_from(pos, slider) & enemy; fronts;) {
            const int front = board_pop(&fronts);
            const bitboard back = motif_behind(pos, slider, front) & enemy & ~pos->by_piece[PAWN];
            if (!back)
                continue;
            const struct lineup lineup = { slider, front, board_first(back) };
            if (before && stood_in(before, color, lineup))
                continue;
            struct motif motif = motif_of_pair(kind_of(pos, lineup), ply, slider, front);
            motif.squares[motif.count++] = (uint8_t)lineup.back;
            if (motif.kind != MOTIF_KINDS)
                motif_list_add(list, motif);
        }
    }
}

/* Who has trapped the piece, or NO_SQUARE. One that is held by a pin or a check is not trapped. */
static int trapper_of(const struct chess_position *pos, int square)
{
    const enum color color = chess_color_at(pos, square);
    if (chess_attackers(pos, color_other(color), chess_king(pos, color),
                        chess_occupied(pos) ^ board_of(square)))
        return NO_SQUARE;
    const struct chess_capture capture = chess_best_capture(pos, square);
    if (capture.gain <= 0)
        return NO_SQUARE;
    for (bitboard set = motif_attacks_from(pos, square) & ~pos->by_color[color]; set;) {
        const int to = board_pop(&set);
        if (board_has(pos->by_piece[KING], to) || chess_exchange(pos, square, to) >= 0)
            return NO_SQUARE;
    }
    return threat_is_secure(pos, capture.from) ? capture.from : NO_SQUARE;
}

static bitboard attacked_officers(const struct chess_position *pos, enum color color)
{
    bitboard attacked = 0;
    for (bitboard set = motif_officers(pos, color); set;) {
        const int square = board_pop(&set);
        attacked |=
            (bitboard)(chess_attackers(pos, color_other(color), square, chess_occupied(pos)) != 0)
            << square;
    }
    return attacked;
}

void threat_find_trapped(struct motif_list *list, int ply, const struct chess_position *pos,
                         enum color color, const struct chess_position *before)
{
    for (bitboard set = attacked_officers(pos, color); set;) {
        const int square = board_pop(&set);
        const int trapper = trapper_of(pos, square);
        if (trapper != NO_SQUARE && (!before || trapper_of(before, square) == NO_SQUARE))
            motif_list_add(list, motif_of_pair(MOTIF_TRAPPED, ply, trapper, square));
    }
}

void threat_find_hanging(struct motif_list *list, int ply, const struct chess_position *pos,
                         enum color color, int allowance)
{
    const bitboard attacked = attacked_officers(pos, color);
    for (int piece = QUEEN; attacked && piece > PAWN; piece--) {
        for (bitboard set = attacked & pos->by_piece[piece]; set;) {
            const int square = board_pop(&set);
            const struct chess_capture capture = chess_best_capture(pos, square);
            if (capture.gain > allowance)
                motif_list_add(list, motif_of_pair(MOTIF_HANGING, ply, capture.from, square));
        }
    }
}

/* The men of the side to move that stand between one of its sliders and the enemy king. */
static bitboard screens_of(const struct chess_position *pos, int king)
{
    const bitboard own = pos->by_color[pos->turn];
    const bitboard aimed = (chess_reach[ROOK][king] & chess_straight_sliders(pos)) |
                           (chess_reach[BISHOP][king] & chess_diagonal_sliders(pos));
    bitboard checkers = 0;
    return chess_trace_sliders(aimed & own, king, own, chess_occupied(pos), &checkers) & own;
}

chess_move threat_mate_in_one(const struct chess_position *pos)
{
    /* Playing every move would cost more than all other motifs together, so only checks are tried.
     */
    const enum color them = color_other(pos->turn);
    const int king = chess_king(pos, them);
    const bitboard screens = screens_of(pos, king);
    bitboard checking[PIECES] = { 0 };
    for (enum piece piece = PAWN; piece < KING; piece++)
        checking[piece] = chess_attacks(piece, them, king, chess_occupied(pos));
    chess_move moves[CHESS_MAX_MOVES];
    const int count = chess_generate(pos, moves);
    for (int i = 0; i < count; i++) {
        const chess_move move = moves[i];
        if (move_kind(move) == MOVE_PLAIN && !board_has(screens, move_from(move)) &&
            !board_has(checking[move_piece(move)], move_to(move)))
            continue;
        struct chess_position next = *pos;
        chess_play(&next, move);
        if (chess_checkers(&next) && !chess_can_move(&next))
            return move;
    }
    return CHESS_NO_MOVE;
}

chess_move threat_of_mate(const struct chess_position *pos)
{
    if (chess_checkers(pos))
        return CHESS_NO_MOVE;
    struct chess_position passed = *pos;
    chess_play(&passed, CHESS_NULL_MOVE);
    return threat_mate_in_one(&passed);
}
