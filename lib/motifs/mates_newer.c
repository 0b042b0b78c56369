/*
 * The named mates that can be given together. Lichess publishes no rules for them, so these follow
 * the textbook patterns, as widely as its labelled puzzles use each name.
 */
#include "motifs/mate.h"

static bitboard checking(const struct mate *mate, enum piece piece)
{
    return mate->checkers & mate->pos->by_piece[piece];
}

static bitboard empty_flights(const struct mate *mate)
{
    return mate->ring & ~chess_occupied(mate->pos);
}

/* Where a piece of this kind checks from a square next to the king; else NO_SQUARE. */
static int contact_check(const struct mate *mate, enum piece piece)
{
    const bitboard touching = checking(mate, piece) & mate->ring;
    return touching && !board_has_several(touching) ? board_first(touching) : NO_SQUARE;
}

/* The squares to the left and right of a king that faces `checker` along a rank or a file. */
static bitboard shoulders(const struct mate *mate, int checker)
{
    return mate->ring & chess_reach[ROOK][mate->king] & ~chess_line[mate->king][checker];
}

static bool is_opera(const struct mate *mate)
{
    const int rook = contact_check(mate, ROOK);
    return rook != NO_SQUARE && (mate_covering(mate, rook) & mate_winners(mate, BISHOP));
}

/* The bishop must be needed for a flight, and not be the one that covers the rook of an Opera mate.
 */
static bool is_pillsbury(const struct mate *mate)
{
    const int rook = contact_check(mate, ROOK);
    const bitboard bishops =
        mate_winners(mate, BISHOP) & ~(rook == NO_SQUARE ? 0 : mate_covering(mate, rook));
    const bitboard without_king = chess_occupied(mate->pos) ^ board_of(mate->king);
    for (bitboard set = checking(mate, ROOK) && bishops ? empty_flights(mate) : 0; set;)
        if (!(chess_attackers(mate->pos, mate->winner, board_pop(&set), without_king) & ~bishops))
            return true;
    return false;
}

static bool is_epaulette(const struct mate *mate)
{
    bitboard set =
        mate->checkers & chess_straight_sliders(mate->pos) & chess_reach[ROOK][mate->king];
    while (set)
        if (board_has_several(shoulders(mate, board_pop(&set)) & chess_occupied(mate->pos)))
            return true;
    return false;
}

/* Whether one of `pieces` walls the king in, along a rank or a file that runs past it. */
static bool is_confined_by(const struct mate *mate, bitboard pieces)
{
    for (bitboard set = pieces & ~mate->checkers; set;) {
        const int square = board_pop(&set);
        const bitboard wall = chess_rook_attacks(square, chess_occupied(mate->pos)) & mate->ring;
        if ((wall & empty_flights(mate)) &&
            (board_has_several(wall & board_file(square_file(square))) ||
             board_has_several(wall & board_rank(square_rank(square)))))
            return true;
    }
    return false;
}

static bool is_corner(const struct mate *mate)
{
    return mate->checkers == checking(mate, KNIGHT) && mate_is_on_edge(mate) &&
           is_confined_by(mate, mate_winners(mate, ROOK) | mate_winners(mate, QUEEN));
}

static bool is_morphy(const struct mate *mate)
{
    return checking(mate, BISHOP) && mate_is_on_edge(mate) &&
           is_confined_by(mate, mate_winners(mate, ROOK));
}

static bool is_swallowstail(const struct mate *mate)
{
    const int queen = contact_check(mate, QUEEN);
    if (queen == NO_SQUARE || mate_is_on_edge(mate) ||
        !board_has(chess_reach[ROOK][mate->king], queen))
        return false;
    const int behind = 2 * mate->king - queen;
    const bitboard tail = mate->ring & ~chess_reach[QUEEN][queen] & ~board_of(queen);
    return !(tail & ~mate->own) &&
           !((shoulders(mate, queen) | board_of(behind)) & chess_occupied(mate->pos));
}

static bool is_triangle(const struct mate *mate)
{
    const int queen = contact_check(mate, QUEEN);
    const bitboard corners = mate->ring & chess_reach[BISHOP][mate->king];
    return queen != NO_SQUARE && board_has(corners, queen) &&
           (mate_covering(mate, queen) & mate_winners(mate, ROOK) & corners);
}

static bool is_blind_swine(const struct mate *mate)
{
    const int rook = contact_check(mate, ROOK);
    return rook != NO_SQUARE && (mate_covering(mate, rook) & mate_winners(mate, ROOK) & mate->ring);
}

/* Rook and queen stand at opposite corners of a box of nine squares, with the king inside. */
static bool is_kill_box(const struct mate *mate)
{
    for (bitboard rooks = mate_winners(mate, ROOK); rooks;) {
        const int rook = board_pop(&rooks);
        for (bitboard queens = mate_winners(mate, QUEEN) & chess_reach[BISHOP][rook]; queens;) {
            const int queen = board_pop(&queens);
            if (square_distance(rook, queen) == 2 &&
                square_distance((rook + queen) / 2, mate->king) <= 1 &&
                (mate->checkers & (board_of(rook) | board_of(queen))))
                return true;
        }
    }
    return false;
}

static bool is_vukovic(const struct mate *mate)
{
    const int rook = contact_check(mate, ROOK);
    return rook != NO_SQUARE &&
           (mate_winners(mate, KNIGHT) & chess_reach[KING][rook] & chess_line[mate->king][rook]);
}

static bool is_balestra(const struct mate *mate)
{
    if (!checking(mate, BISHOP) || !mate_is_on_edge(mate))
        return false;
    for (bitboard set = mate_winners(mate, QUEEN) & chess_reach[KNIGHT][mate->king]; set;)
        if (board_count(motif_attacks_from(mate->pos, board_pop(&set)) & empty_flights(mate)) >= 3)
            return true;
    return false;
}

void mate_add_newer_names(struct theme_set *themes, const struct mate *mate)
{
    static const struct mate_rule rules[] = {
        { THEME_OPERA_MATE, is_opera },         { THEME_PILLSBURYS_MATE, is_pillsbury },
        { THEME_EPAULETTE_MATE, is_epaulette }, { THEME_CORNER_MATE, is_corner },
        { THEME_MORPHYS_MATE, is_morphy },      { THEME_SWALLOWSTAIL_MATE, is_swallowstail },
        { THEME_TRIANGLE_MATE, is_triangle },   { THEME_BLIND_SWINE_MATE, is_blind_swine },
        { THEME_KILL_BOX_MATE, is_kill_box },   { THEME_VUKOVIC_MATE, is_vukovic },
        { THEME_BALESTRA_MATE, is_balestra },
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].holds(mate))
            theme_set_add(themes, rules[i].theme);
}
