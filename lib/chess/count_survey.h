/*
 * What the waiting side ("they") could do if the mover ("we") passed, and on which squares that
 * depends. For count_replies.h, which tells how it is used.
 */
#ifndef TABIYA_CHESS_COUNT_SURVEY_H
#define TABIYA_CHESS_COUNT_SURVEY_H

#include "chess/count_moves.h"

struct survey {
    /* A move from or to one of these changes too much, and has to be played. */
    bitboard hard_from;
    bitboard hard_to[PIECES];

    /* Their army. A pinned piece keeps its moves until a hard move comes, so it is not "free". */
    int army_moves;
    bitboard free;
    bitboard free_pawns;
    bitboard pawn_steps;    /* where those step to */
    bitboard pawn_roads;    /* where they would on an empty board */
    bitboard seen;          /* what they attack, which our king must avoid */
    bitboard seen_diagonal; /* what their free sliders attack */
    bitboard seen_straight;
    bitboard watched; /* where one of our pieces, by leaving, changes the army's moves */

    /* Their king. Its zone is the squares that it may step to or castle across. */
    int king_moves;
    bitboard steps;
    bitboard neighbours;
    bitboard walks[2];      /* for each way to castle; all squares if it is closed */
    bitboard guarded;       /* the part of the zone that we attack, and the square of our king */
    bitboard guarded_twice; /* by two pieces or more */
    bitboard guards;        /* our pieces that attack the zone */
    bitboard posts[PIECES]; /* from where a piece would attack an unguarded part of it */
};

/* `guarded` must not be empty, or a closed way to castle would seem open. */
ALWAYS_INLINE int survey_king_moves(const struct survey *survey, bitboard guarded)
{
    return board_count(survey->steps & ~guarded) + !(survey->walks[0] & guarded) +
           !(survey->walks[1] & guarded);
}

/* Returns the lines on which we pin, and notes our pieces that would uncover a pin or a check. */
ALWAYS_INLINE bitboard survey_pins(struct survey *survey, const struct chess_position *pos,
                                   const enum piece line, const enum color us)
{
    const int king = chess_king(pos, color_other(us));
    const bitboard ours = pos->by_color[us];
    bitboard pins = 0;
    for (bitboard set = chess_reach[line][king] & chess_sliders(pos, line) & ours; set;) {
        const int slider = board_pop(&set);
        const bitboard between = chess_between[king][slider];
        const bitboard screens = between & ours;
        if (board_has_several(between & pos->by_color[color_other(us)]) ||
            board_has_several(screens))
            continue;
        survey->hard_from |= screens;
        pins |= screens ? 0 : between | board_of(slider);
    }
    return pins;
}

/* From where a slider would check or pin. */
ALWAYS_INLINE bitboard survey_threats(const struct chess_position *pos, const enum piece line,
                                      const enum color us)
{
    const int king = chess_king(pos, color_other(us));
    const bitboard occupied = chess_occupied(pos);
    const bitboard shields = chess_attacks(line, us, king, occupied) & ~pos->by_color[us];
    return chess_attacks(line, us, king, occupied & ~shields);
}

/* Returns what their free sliders of this kind attack. */
ALWAYS_INLINE bitboard survey_sliders(struct survey *survey, const struct chess_position *pos,
                                      bitboard rails, const enum piece line, const enum color them)
{
    const bitboard occupied = chess_occupied(pos);
    const bitboard theirs = pos->by_color[them];
    bitboard seen = 0;
    for (bitboard set = chess_sliders(pos, line) & survey->free; set;) {
        const bitboard attacks = chess_attacks(line, them, board_pop(&set), occupied);
        survey->army_moves += board_count(attacks & ~theirs);
        seen |= attacks;
    }
    for (bitboard set = chess_sliders(pos, line) & theirs & ~survey->free; UNLIKELY(set);) {
        const int from = board_pop(&set);
        const bitboard attacks = chess_attacks(line, them, from, occupied);
        survey->army_moves += board_has(rails, from) ? board_count(attacks & rails) : 0;
        survey->seen |= attacks;
    }
    survey->seen |= seen;
    return seen;
}

/* Returns the squares that matter to pawns about to promote, whose moves count four times. */
ALWAYS_INLINE bitboard survey_army(struct survey *survey, const struct chess_position *pos,
                                   const struct chess_duties *duties, const enum color them)
{
    const bitboard theirs = pos->by_color[them];
    const bitboard pawns = chess_pieces(pos, them, PAWN);
    survey->free = theirs & ~chess_pins(duties);
    survey->free_pawns = pawns & survey->free;
    survey->pawn_steps = chess_pawn_steps(survey->free_pawns, ~chess_occupied(pos), them);
    survey->pawn_roads = chess_pawn_steps(survey->free_pawns, ~(bitboard)0, them);
    survey->army_moves = count_pawn_moves(pos, duties, them);
    survey->seen = chess_pawn_attacks(pawns, them) | chess_reach[KING][chess_king(pos, them)];
    for (bitboard set = chess_pieces(pos, them, KNIGHT); set;) {
        const int from = board_pop(&set);
        const bitboard attacks = chess_reach[KNIGHT][from];
        survey->army_moves += board_count(attacks & ~theirs) * board_has(survey->free, from);
        survey->seen |= attacks;
    }
    survey->seen_diagonal = survey_sliders(survey, pos, duties->diagonal_pins, BISHOP, them);
    survey->seen_straight = survey_sliders(survey, pos, duties->straight_pins, ROOK, them);
    survey->watched = survey->seen_diagonal | survey->seen_straight |
                      chess_pawn_attacks(survey->free_pawns, them) | survey->pawn_roads;
    const bitboard promoting = pawns & board_rank(rank_for(them, 6));
    return promoting | board_forward(promoting, them) | chess_pawn_attacks(promoting, them);
}

/* Fills `walks` and returns the zone's share of them. Adds to `hard` the squares they need free. */
ALWAYS_INLINE bitboard survey_castling(struct survey *survey, const struct chess_position *pos,
                                       const struct chess_duties *duties, bitboard *hard,
                                       const enum color them)
{
    const int king = chess_king(pos, them);
    bitboard zone = 0;
    survey->walks[0] = survey->walks[1] = ~(bitboard)0;
    for (bitboard rooks = chess_castling_rooks(pos, duties, them); rooks;) {
        const int rook = board_pop(&rooks);
        const struct chess_castling_way *way = chess_castling_way(king, rook, them);
        if (way->path & pos->by_color[them])
            continue;
        *hard |= way->path | board_of(rook);
        if (way->path & chess_occupied(pos))
            continue;
        survey->walks[rook > king] = way->walk;
        zone |= way->walk;
    }
    return zone & ~board_of(king);
}

/* Returns the open lines along which our sliders reach `square`, and notes who screens one. */
ALWAYS_INLINE bitboard survey_lanes(struct survey *survey, const struct chess_position *pos,
                                    int square, const enum color us)
{
    const bitboard aligned = (chess_reach[BISHOP][square] & chess_diagonal_sliders(pos)) |
                             (chess_reach[ROOK][square] & chess_straight_sliders(pos));
    bitboard lanes = 0;
    for (bitboard set = aligned & pos->by_color[us]; set;) {
        const bitboard between = chess_between[square][board_pop(&set)];
        const bitboard screens = between & chess_occupied(pos);
        lanes |= screens ? 0 : between;
        survey->hard_from |= board_has_several(screens) ? 0 : screens;
    }
    return lanes;
}

/* Returns the squares on which a piece would cut one of our guards off. */
ALWAYS_INLINE bitboard survey_zone(struct survey *survey, const struct chess_position *pos,
                                   bitboard zone, const enum color us)
{
    const bitboard occupied = chess_occupied(pos);
    bitboard lanes = 0;
    survey->guarded = chess_pieces(pos, us, KING);
    survey->guards = survey->guarded_twice = 0;
    survey->posts[PAWN] = survey->posts[KNIGHT] = survey->posts[KING] = 0;
    survey->posts[BISHOP] = survey->posts[ROOK] = 0;
    while (zone) {
        const int square = board_pop(&zone);
        const bitboard guards = chess_attackers(pos, us, square, occupied);
        lanes |= survey_lanes(survey, pos, square, us);
        if (guards) {
            survey->guards |= guards;
            survey->guarded |= board_of(square);
            survey->guarded_twice |= (bitboard)board_has_several(guards) << square;
        } else {
            survey->posts[PAWN] |= chess_pawn_reach[color_other(us)][square];
            survey->posts[KNIGHT] |= chess_reach[KNIGHT][square];
            survey->posts[BISHOP] |= chess_bishop_attacks(square, occupied);
            survey->posts[ROOK] |= chess_rook_attacks(square, occupied);
            survey->posts[KING] |= chess_reach[KING][square];
        }
    }
    survey->posts[QUEEN] = survey->posts[BISHOP] | survey->posts[ROOK];
    survey->king_moves = survey_king_moves(survey, survey->guarded);
    return lanes;
}

ALWAYS_INLINE void survey_make(struct survey *survey, const struct chess_position *pos,
                               const enum color us)
{
    const enum color them = color_other(us);
    const int king = chess_king(pos, them);
    const bitboard theirs = pos->by_color[them];
    /* Each step sets its own members: clearing the whole struct would take as long as a step. */
    survey->hard_from = 0;
    survey->steps = chess_reach[KING][king] & ~theirs;
    survey->neighbours = chess_reach[KING][king] & theirs;
    const struct chess_duties duties = {
        .targets = ~theirs,
        .diagonal_pins = survey_pins(survey, pos, BISHOP, us),
        .straight_pins = survey_pins(survey, pos, ROOK, us),
    };
    bitboard hard = chess_pins(&duties) | survey_army(survey, pos, &duties, them);
    const bitboard zone = survey->steps | survey_castling(survey, pos, &duties, &hard, them);
    const bitboard lanes = survey_zone(survey, pos, zone, us);
    survey->hard_from |= hard;
    hard |= lanes;
    survey->hard_to[PAWN] = hard | chess_pawn_reach[them][king] | board_rank(rank_for(us, 7));
    survey->hard_to[KNIGHT] = hard | chess_reach[KNIGHT][king];
    survey->hard_to[BISHOP] = hard | survey_threats(pos, BISHOP, us);
    survey->hard_to[ROOK] = hard | survey_threats(pos, ROOK, us);
    survey->hard_to[QUEEN] = survey->hard_to[BISHOP] | survey->hard_to[ROOK];
    survey->hard_to[KING] = hard;
}

#endif
