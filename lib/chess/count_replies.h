/*
 * Counting two plies while playing few moves of the first. For count.hot.c.
 *
 * The survey counts the replies that they would have if we passed. An easy move of ours gives no
 * check and changes no pin, so the replies to it are that number plus three separate corrections:
 * for the square that it leaves, for the square that it reaches, and for what it then guards round
 * their king. The first is the same for all moves of a piece and the second for all moves to a
 * square, so each is worked out once and multiplied. The other moves are hard: they go on a list,
 * to be played.
 */
#ifndef TABIYA_CHESS_COUNT_REPLIES_H
#define TABIYA_CHESS_COUNT_REPLIES_H

#include "chess/count_census.h"
#include "chess/count_survey.h"
#include "chess/listing.h"

struct sorting {
    union census *arrivals; /* how many easy moves end on each square */
    bitboard reached;       /* where that is not zero */
    int easy_moves;
    int correction;
    chess_move *hard_end;
};

ALWAYS_INLINE void add_easy_moves(struct sorting *sorting, bitboard targets)
{
    census_add(sorting->arrivals, targets);
    sorting->reached |= targets;
    sorting->easy_moves += board_count(targets);
}

/* The part of a square's `view` that lies behind it as seen from `slider`. */
ALWAYS_INLINE bitboard shadow_of(int square, bitboard view, int slider)
{
    return view & chess_line[square][slider] & ~chess_between[square][slider] & ~board_of(slider);
}

/* What their sliders of one kind gain, over all its moves, when our piece leaves `from`. */
ALWAYS_INLINE int correct_unblocking(const struct chess_position *pos, const struct survey *survey,
                                     int from, bitboard targets, const enum piece line,
                                     const enum color them)
{
    const bitboard view = chess_attacks(line, them, from, chess_occupied(pos));
    int gain = 0;
    for (bitboard set = view & chess_sliders(pos, line) & survey->free; set;) {
        const int slider = board_pop(&set);
        const bitboard shadow = shadow_of(from, view, slider);
        gain += board_count(shadow & ~pos->by_color[them]) *
                board_count(targets & ~chess_line[from][slider]);
        /* Going towards the slider frees nothing; going away frees the squares that are passed. */
        for (bitboard retreats = targets & shadow; retreats;)
            gain += board_count(chess_between[from][board_pop(&retreats)]) + 1;
    }
    return gain;
}

/* What their pawns gain, over all its moves, when our piece leaves `from`. */
ALWAYS_INLINE int correct_pawns_left(const struct chess_position *pos, const struct survey *survey,
                                     int from, bitboard targets, const enum color us)
{
    const enum color them = color_other(us);
    const bitboard takers = chess_pawn_reach[us][from] & survey->free_pawns;
    const bitboard empty = ~chess_occupied(pos) | board_of(from);
    const bitboard freed = chess_pawn_steps(survey->free_pawns, empty, them) & ~survey->pawn_steps;
    /* When we take one of the takers, its capture is counted among the moves that it loses. */
    return (board_count(freed) - board_count(takers)) * board_count(targets) +
           board_count(takers & targets);
}

/* What their king gains over all of one piece's easy moves. */
ALWAYS_INLINE int correct_king(const struct chess_position *pos, const struct survey *survey,
                               int from, bitboard targets, const enum piece piece,
                               const enum color us)
{
    const bitboard occupied = chess_occupied(pos) ^ board_of(from);
    int gain = 0;
    /* Their king may take back a piece that has taken its neighbour. */
    for (bitboard set = targets & survey->neighbours; set;)
        gain += !(chess_attackers(pos, us, board_pop(&set), occupied) & occupied);
    bitboard guarded = survey->guarded;
    if (UNLIKELY(board_has(survey->guards, from)))
        guarded &= ~chess_attacks(piece, us, from, occupied) | survey->guarded_twice;
    else
        targets &= survey->posts[piece];
    while (targets) {
        const bitboard attacks = chess_attacks(piece, us, board_pop(&targets), occupied);
        gain += survey_king_moves(survey, guarded | attacks) - survey->king_moves;
    }
    return gain;
}

/* Takes the easy ones among a piece's legal moves into account, and returns the hard ones. */
ALWAYS_INLINE bitboard sort_moves(struct sorting *sorting, const struct chess_position *pos,
                                  const struct survey *survey, int from, bitboard targets,
                                  const enum piece piece, const enum color us)
{
    const enum color them = color_other(us);
    if (!targets || UNLIKELY(board_has(survey->hard_from, from)))
        return targets;
    bitboard easy = targets & ~survey->hard_to[piece];
    if (board_has(survey->watched, from)) {
        /* Staying in the way of one pawn, or taking it, is too rare to have a correction. */
        if (piece != KNIGHT && board_has(survey->pawn_roads, from))
            easy &= ~(board_file(square_file(from)) & (survey->pawn_roads | survey->free_pawns));
        sorting->correction += correct_pawns_left(pos, survey, from, easy, us);
        if (board_has(survey->seen_diagonal, from))
            sorting->correction += correct_unblocking(pos, survey, from, easy, BISHOP, them);
        if (board_has(survey->seen_straight, from))
            sorting->correction += correct_unblocking(pos, survey, from, easy, ROOK, them);
    }
    sorting->correction += correct_king(pos, survey, from, easy, piece, us);
    add_easy_moves(sorting, easy);
    return targets ^ easy;
}

ALWAYS_INLINE void sort_pieces(struct sorting *sorting, const struct chess_position *pos,
                               const struct survey *survey, const struct chess_duties *duties,
                               const enum piece piece, const enum color us)
{
    for (bitboard set = chess_pieces(pos, us, piece); set;) {
        const int from = board_pop(&set);
        const bitboard targets = chess_piece_targets(pos, duties, from, piece, us);
        const bitboard hard = sort_moves(sorting, pos, survey, from, targets, piece, us);
        sorting->hard_end = chess_list_moves(sorting->hard_end, from, hard, piece);
    }
}

ALWAYS_INLINE void sort_king(struct sorting *sorting, const struct chess_position *pos,
                             const struct survey *survey, const struct chess_duties *duties,
                             const enum color us)
{
    const int king = chess_king(pos, us);
    const bitboard steps = chess_reach[KING][king] & duties->targets & ~survey->seen;
    const bitboard hard = sort_moves(sorting, pos, survey, king, steps, KING, us);
    sorting->hard_end = chess_list_moves(sorting->hard_end, king, hard, KING);
    sorting->hard_end = chess_list_castling(sorting->hard_end, pos, duties, survey->seen, us);
}

/* The part of `all` that belongs to these pawns. */
ALWAYS_INLINE struct chess_pawn_targets pawn_share(const struct chess_pawn_targets *all,
                                                   bitboard pawns, const enum color us)
{
    return (struct chess_pawn_targets){
        .one_step = all->one_step & board_forward(pawns, us),
        .two_steps = all->two_steps & board_forward(board_forward(pawns, us), us),
        .west = all->west & board_forward_west(pawns, us),
        .east = all->east & board_forward_east(pawns, us),
    };
}

/* The pawns that have a move to one of `squares`. */
ALWAYS_INLINE bitboard pawns_going_to(const struct chess_pawn_targets *all, bitboard squares,
                                      const enum color us)
{
    const enum color back = color_other(us);
    const bitboard halfway = board_forward(all->two_steps & squares, back);
    return board_forward((all->one_step & squares) | halfway, back) |
           board_forward_east(all->west & squares, back) |
           board_forward_west(all->east & squares, back);
}

/* The captures en passant that our double steps to `targets` allow. */
ALWAYS_INLINE int correct_en_passant(const struct chess_position *pos, bitboard targets,
                                     const enum color us)
{
    const enum color them = color_other(us);
    const bitboard raked = chess_pawn_attacks(chess_pieces(pos, them, PAWN), them);
    int gain = 0;
    for (bitboard set = board_forward(targets, them) & raked; set;) {
        const int crossed = board_pop(&set);
        const bitboard step = board_of(crossed - pawn_step(us)) | board_of(crossed + pawn_step(us));
        struct chess_position next = *pos;
        next.by_piece[PAWN] ^= step;
        next.by_color[us] ^= step;
        gain += board_count(chess_en_passant_takers(&next, crossed, them));
    }
    return gain;
}

/* Most pawns need no correction but for where they arrive, and go as whole sets. */
ALWAYS_INLINE void sort_pawns(struct sorting *sorting, const struct chess_position *pos,
                              const struct survey *survey, const struct chess_duties *duties,
                              const enum color us)
{
    const struct chess_pawn_targets all = chess_pawn_targets_of(pos, duties, us);
    bitboard double_steps = all.two_steps;
    sorting->hard_end = chess_list_en_passant(sorting->hard_end, pos, us);

    const bitboard apart =
        pawns_going_to(&all, survey->hard_to[PAWN] | survey->posts[PAWN] | survey->neighbours, us) |
        (pawns_going_to(&all, ~(bitboard)0, us) &
         (survey->hard_from | survey->watched | survey->guards));
    const struct chess_pawn_targets plain = pawn_share(&all, ~apart, us);
    add_easy_moves(sorting, plain.one_step | plain.two_steps | plain.west);
    add_easy_moves(sorting, plain.east);
    for (bitboard set = apart; set;) {
        const int from = board_pop(&set);
        const struct chess_pawn_targets own = pawn_share(&all, board_of(from), us);
        const bitboard targets = own.one_step | own.two_steps | own.west | own.east;
        bitboard hard = sort_moves(sorting, pos, survey, from, targets, PAWN, us);
        double_steps &= ~hard;
        while (hard)
            sorting->hard_end = chess_list_pawn_move(sorting->hard_end, from, board_pop(&hard));
    }
    sorting->correction += correct_en_passant(pos, double_steps, us);
}

/* What their pawns gain by all arrivals: a capture of the piece, less the moves that it ends. */
ALWAYS_INLINE int correct_pawns(const struct sorting *sorting, const struct chess_position *pos,
                                const struct survey *survey, const enum color us)
{
    const enum color them = color_other(us);
    const bitboard pawns = survey->free_pawns;
    const bitboard one_step = survey->pawn_steps & board_forward(pawns, them);
    const bitboard two_steps = survey->pawn_steps ^ one_step;
    const bitboard halfway = board_forward(two_steps, us);
    union census gains;
    census_clear(&gains);
    census_add(&gains, board_forward_west(pawns, them));
    census_add(&gains, board_forward_east(pawns, them));
    /* A move is ended on each square that it needs empty, and on the pawn's own. */
    union census losses;
    census_clear(&losses);
    census_add(&losses, one_step | board_forward(one_step, us));
    census_add(&losses, two_steps | halfway | board_forward(halfway, us));
    census_add(&losses, pawns & board_forward_west(pos->by_color[us], us));
    census_add(&losses, pawns & board_forward_east(pos->by_color[us], us));
    return census_weigh(sorting->arrivals, &gains, &losses);
}

/* What their knights and sliders gain when we take on `square`: recaptures, less its own moves. */
ALWAYS_INLINE int correct_capture(const struct chess_position *pos, const struct survey *survey,
                                  int square, const enum color them)
{
    const bitboard leaps = chess_reach[KNIGHT][square];
    const bitboard diagonals = chess_bishop_attacks(square, chess_occupied(pos));
    const bitboard straights = chess_rook_attacks(square, chess_occupied(pos));
    const bitboard avengers = (leaps & pos->by_piece[KNIGHT]) |
                              (diagonals & chess_diagonal_sliders(pos)) |
                              (straights & chess_straight_sliders(pos));
    const bitboard moves = (leaps & -(bitboard)board_has(pos->by_piece[KNIGHT], square)) |
                           (diagonals & -(bitboard)board_has(chess_diagonal_sliders(pos), square)) |
                           (straights & -(bitboard)board_has(chess_straight_sliders(pos), square));
    return board_count(avengers & survey->free) - board_count(moves & ~pos->by_color[them]);
}

/* What their sliders of one kind gain by the arrivals on `squares`, which are empty: a loss. */
ALWAYS_INLINE int correct_blocking(const struct sorting *sorting, const struct chess_position *pos,
                                   const struct survey *survey, bitboard squares,
                                   const enum piece line, const enum color them)
{
    int gain = 0;
    while (squares) {
        const int to = board_pop(&squares);
        const bitboard view = chess_attacks(line, them, to, chess_occupied(pos));
        bitboard sliders = view & chess_sliders(pos, line) & survey->free;
        bitboard shadows = 0;
        do
            shadows |= shadow_of(to, view, board_pop(&sliders));
        while (sliders);
        gain -= census_at(sorting->arrivals, to) * board_count(shadows & ~pos->by_color[them]);
    }
    return gain;
}

ALWAYS_INLINE int correct_arrivals(const struct sorting *sorting, const struct chess_position *pos,
                                   const struct survey *survey, const enum color us)
{
    const enum color them = color_other(us);
    const bitboard quiet = sorting->reached & ~pos->by_color[them];
    int gain = correct_pawns(sorting, pos, survey, us) +
               correct_blocking(sorting, pos, survey, quiet & survey->seen_diagonal, BISHOP, them) +
               correct_blocking(sorting, pos, survey, quiet & survey->seen_straight, ROOK, them);
    for (bitboard set = sorting->reached ^ quiet; set;) {
        const int to = board_pop(&set);
        gain += census_at(sorting->arrivals, to) * correct_capture(pos, survey, to, them);
    }
    return gain;
}

/*
 * For a mover who is not in check: returns the number of replies to all easy moves, and appends
 * the hard moves at `*hard_end`, which it advances.
 */
ALWAYS_INLINE int count_easy_replies(const struct chess_position *pos,
                                     const struct chess_duties *duties, chess_move **hard_end,
                                     const enum color us)
{
    struct survey survey;
    survey_make(&survey, pos, us);
    union census arrivals;
    census_clear(&arrivals);
    struct sorting sorting = { .arrivals = &arrivals, .hard_end = *hard_end };
    sort_pawns(&sorting, pos, &survey, duties, us);
    sort_pieces(&sorting, pos, &survey, duties, KNIGHT, us);
    sort_pieces(&sorting, pos, &survey, duties, BISHOP, us);
    sort_pieces(&sorting, pos, &survey, duties, ROOK, us);
    sort_pieces(&sorting, pos, &survey, duties, QUEEN, us);
    sort_king(&sorting, pos, &survey, duties, us);
    *hard_end = sorting.hard_end;
    return sorting.easy_moves * (survey.army_moves + survey.king_moves) + sorting.correction +
           correct_arrivals(&sorting, pos, &survey, us);
}

#endif
