/* The named mates that exclude each other. */
#include "motifs/mate.h"

static bool landed_next_to_king(const struct mate *mate, enum piece piece)
{
    return mate->mover == piece && board_has(mate->ring, mate->landed);
}

static bool is_smothered(const struct mate *mate)
{
    return (mate->checkers & mate_winners(mate, KNIGHT)) && !(mate->ring & ~mate->own);
}

static bool is_back_rank(const struct mate *mate)
{
    const bitboard rank = board_rank(rank_for(mate->winner, 7));
    if (!board_has(rank, mate->king) || !(mate->checkers & rank) ||
        (mate->ring & ~rank & ~mate->own))
        return false;
    for (bitboard ahead = mate->ring & ~rank; ahead;)
        if (mate_covering(mate, board_pop(&ahead)))
            return false;
    return true;
}

static bool is_anastasia(const struct mate *mate)
{
    const int inward = square_file(mate->king) == FILE_A ? 1 : -1;
    return board_has(BOARD_SIDES & ~BOARD_ENDS, mate->king) &&
           (mate->mover == ROOK || mate->mover == QUEEN) &&
           square_file(mate->landed) == square_file(mate->king) &&
           board_has(mate->own, mate->king + inward) &&
           board_has(mate_winners(mate, KNIGHT), mate->king + 3 * inward);
}

static bool is_hook(const struct mate *mate)
{
    if (!landed_next_to_king(mate, ROOK))
        return false;
    for (bitboard set = mate_covering(mate, mate->landed) & mate_winners(mate, KNIGHT) & mate->ring;
         set;)
        if (mate_covering(mate, board_pop(&set)) & mate_winners(mate, PAWN))
            return true;
    return false;
}

static bool is_arabian(const struct mate *mate)
{
    return board_has(BOARD_SIDES & BOARD_ENDS, mate->king) && landed_next_to_king(mate, ROOK) &&
           (mate_covering(mate, mate->landed) & mate_winners(mate, KNIGHT) &
            chess_reach[BISHOP][mate->king]);
}

static bool is_by_bishops_alone(const struct mate *mate)
{
    const bitboard bishops = mate_winners(mate, BISHOP);
    if (!board_has_several(bishops))
        return false;
    for (bitboard set = mate->ring | board_of(mate->king); set;)
        if (mate_covering(mate, board_pop(&set)) & ~bishops)
            return false;
    return true;
}

static bool is_boden(const struct mate *mate)
{
    bool left = false;
    bool right = false;
    for (bitboard set = mate_winners(mate, BISHOP); set;) {
        const int file = square_file(board_pop(&set));
        left |= file < square_file(mate->king);
        right |= file > square_file(mate->king);
    }
    return left && right && is_by_bishops_alone(mate);
}

static bool is_dovetail(const struct mate *mate)
{
    if (mate_is_on_edge(mate) || !landed_next_to_king(mate, QUEEN) ||
        !board_has(chess_reach[BISHOP][mate->king], mate->landed))
        return false;
    for (bitboard set = mate->ring & ~board_of(mate->landed); set;) {
        const int square = board_pop(&set);
        const bitboard cover = mate_covering(mate, square);
        if (cover &&
            (cover != board_of(mate->landed) || board_has(chess_occupied(mate->pos), square)))
            return false;
    }
    return true;
}

void mate_add_classic_name(struct theme_set *themes, const struct mate *mate)
{
    static const struct mate_rule rules[] = {
        { THEME_SMOTHERED_MATE, is_smothered },
        { THEME_BACK_RANK_MATE, is_back_rank },
        { THEME_ANASTASIA_MATE, is_anastasia },
        { THEME_HOOK_MATE, is_hook },
        { THEME_ARABIAN_MATE, is_arabian },
        { THEME_BODEN_MATE, is_boden },
        { THEME_DOUBLE_BISHOP_MATE, is_by_bishops_alone },
        { THEME_DOVETAIL_MATE, is_dovetail },
    };
    size_t i = 0;
    while (i < COUNT_OF(rules) && !rules[i].holds(mate))
        i++;
    if (i < COUNT_OF(rules))
        theme_set_add(themes, rules[i].theme);
}
