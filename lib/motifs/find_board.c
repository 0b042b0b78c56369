#include "motifs/find.h"

#include "chess/legal.h"
#include "chess/moves.h"
#include "motifs/threats.h"

/* It must bear on an enemy man, or have an open line towards the enemy's side. */
static bool is_aimed(const struct chess_position *pos, int rear, int front)
{
    const enum color color = chess_color_at(pos, rear);
    const bitboard ahead = motif_behind(pos, rear, front);
    if (ahead & chess_occupied(pos))
        return (ahead & pos->by_color[color_other(color)]) != 0;
    return ahead && square_rank_for(color, front) > square_rank_for(color, rear);
}

static void find_batteries(struct motif_list *list, const struct chess_position *pos,
                           enum color color)
{
    const bitboard sliders = motif_sliders(pos) & pos->by_color[color];
    for (bitboard rears = sliders; rears;) {
        const int rear = board_pop(&rears);
        for (bitboard fronts = motif_attacks_from(pos, rear) & sliders; fronts;) {
            const int front = board_pop(&fronts);
            if (board_has(motif_attacks_from(pos, front), rear) && is_aimed(pos, rear, front))
                motif_list_add(list, motif_of_pair(MOTIF_BATTERY, 0, rear, front));
        }
    }
}

/* The men that are safe now, and would be lost without this defender. */
static bitboard dependants_of(const struct chess_position *pos, int defender)
{
    struct chess_position without = *pos;
    chess_remove(&without, defender);
    bitboard dependants = 0;
    bitboard covered = motif_attacks_from(pos, defender) &
                       pos->by_color[chess_color_at(pos, defender)] & ~pos->by_piece[KING];
    while (covered) {
        const int square = board_pop(&covered);
        const int gain = chess_best_capture(pos, square).gain;
        if (gain != CHESS_NO_EXCHANGE && gain <= 0 && chess_best_capture(&without, square).gain > 0)
            dependants |= board_of(square);
    }
    return dependants;
}

static void find_overloaded(struct motif_list *list, const struct chess_position *pos,
                            enum color color)
{
    for (bitboard set = pos->by_color[color] & ~pos->by_piece[KING]; set;) {
        const int defender = board_pop(&set);
        const bitboard dependants = dependants_of(pos, defender);
        if (board_has_several(dependants))
            motif_list_add(list, motif_of_group(MOTIF_OVERLOADED, 0, defender, pos, dependants));
    }
}

/* Whether a rook or queen can land on one of `entries` with more force than guards it. */
static bool can_break_in(const struct chess_position *pos, bitboard invaders, bitboard entries)
{
    while (invaders) {
        const int from = board_pop(&invaders);
        for (bitboard set = motif_attacks_from(pos, from) & entries; set;) {
            const int entry = board_pop(&set);
            if (chess_exchange(pos, from, entry) >= motif_worth_at(pos, entry))
                return true;
        }
    }
    return false;
}

static bool has_weak_back_rank(const struct chess_position *pos, enum color color)
{
    const enum color them = color_other(color);
    const int king = chess_king(pos, color);
    const bitboard rank = board_rank(rank_for(color, 0));
    const bitboard own = pos->by_color[color];
    const bitboard heavy = chess_straight_sliders(pos);
    const bitboard air =
        chess_reach[KING][king] & ~rank & ~own & ~chess_attacked_by(pos, them, chess_occupied(pos));
    const bitboard entries = chess_rook_attacks(king, chess_occupied(pos)) & rank &
                             ~chess_reach[KING][king] & (~chess_occupied(pos) | (own & heavy));
    if (!board_has(rank, king) || air || !entries || !(heavy & ~own))
        return false;
    return !(heavy & own & rank) || can_break_in(pos, heavy & ~own, entries);
}

static void find_in_favour_of(struct motif_list *list, const struct chess_position *pos,
                              enum color color)
{
    const enum color them = color_other(color);
    for (bitboard set = pos->by_color[color]; set;)
        threat_find_fork(list, 0, pos, board_pop(&set));
    threat_find_lineups(list, 0, pos, color, NULL);
    find_batteries(list, pos, color);
    threat_find_hanging(list, 0, pos, them, 0);
    threat_find_trapped(list, 0, pos, them, NULL);
    find_overloaded(list, pos, them);
    if (has_weak_back_rank(pos, them))
        motif_list_add(list,
                       motif_of_group(MOTIF_WEAK_BACK_RANK, 0, chess_king(pos, them), pos, 0));
}

void motifs_of_board(struct motif_list *list, const struct chess_position *pos)
{
    if (!chess_can_move(pos))
        return;
    find_in_favour_of(list, pos, pos->turn);
    find_in_favour_of(list, pos, color_other(pos->turn));
}
