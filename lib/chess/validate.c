#include "chess/validate.h"

#include <stdio.h>

#include "chess/legal.h"

static const char refusal[] = "impossible position";

static bool has_one_king(const struct chess_position *pos, enum color color)
{
    const bitboard kings = chess_pieces(pos, color, KING);
    return kings && !board_has_several(kings);
}

/* Those of `color`'s castling rights that have a rook and a king in place, one on each side. */
static bitboard sound_castling(const struct chess_position *pos, enum color color)
{
    const bitboard home = board_rank(rank_for(color, 0));
    const bitboard king = chess_pieces(pos, color, KING) & home;
    bitboard rooks = pos->castling & home & chess_pieces(pos, color, ROOK);
    if (!king || !has_one_king(pos, color))
        return 0;
    if (!pos->chess960)
        return king & board_file(FILE_E) ? rooks & BOARD_SIDES : 0;
    const bitboard long_side = rooks & (king - 1);
    rooks ^= long_side;
    return (long_side ? board_of(board_first(long_side)) : 0) |
           (rooks ? board_of(board_last(rooks)) : 0);
}

static void repair_castling(struct chess_position *pos, struct warnings *warnings)
{
    const bitboard sound = sound_castling(pos, WHITE) | sound_castling(pos, BLACK);
    const bitboard stale = pos->castling & ~sound;
    pos->castling = sound;
    if (!stale)
        return;
    const bool both = (stale & BOARD_RANK_1) && (stale & BOARD_RANK_8);
    warnings_add(warnings, 0, "dropped castling rights of %s: the king or rook is not in place",
                 both ? "both sides" : color_name(stale & BOARD_RANK_1 ? WHITE : BLACK));
}

bool chess_has_just_crossed(const struct chess_position *pos, int square)
{
    const enum color us = pos->turn;
    const bitboard crossed = board_of(square) & board_rank(rank_for(us, 5));
    return (board_forward(crossed, color_other(us)) & chess_pieces(pos, color_other(us), PAWN)) &&
           !((crossed | board_forward(crossed, us)) & chess_occupied(pos));
}

static void repair_en_passant(struct chess_position *pos, struct warnings *warnings)
{
    const enum color us = pos->turn;
    const int target = pos->en_passant;
    const bool stepped_twice = chess_has_just_crossed(pos, target);
    if (!stepped_twice)
        warnings_add(warnings, 0, "dropped the en passant square %s: no pawn has just crossed it",
                     square_name(target).text);
    const bitboard beside = chess_pawn_reach[color_other(us)][target] & chess_pieces(pos, us, PAWN);
    if (!stepped_twice ||
        !(has_one_king(pos, us) ? chess_en_passant_takers(pos, target, us) : beside))
        pos->en_passant = NO_SQUARE;
}

void chess_repair(struct chess_position *pos, struct warnings *warnings)
{
    if (pos->castling)
        repair_castling(pos, warnings);
    if (pos->en_passant != NO_SQUARE)
        repair_en_passant(pos, warnings);
}

static void judge_placement(const struct chess_position *pos, struct error *err)
{
    for (enum color color = WHITE; color <= BLACK; color++) {
        const bitboard kings = chess_pieces(pos, color, KING);
        if (!kings)
            error_add_reason(err, refusal, "%s has no king", color_name(color));
        else if (board_has_several(kings))
            error_add_reason(err, refusal, "%s has %d kings", color_name(color),
                             board_count(kings));
    }
    for (bitboard pawns = pos->by_piece[PAWN] & BOARD_ENDS; pawns;) {
        const int square = board_pop(&pawns);
        error_add_reason(err, refusal, "a pawn is on %s, on the %s rank", square_name(square).text,
                         square_rank(square) == 0 ? "first" : "eighth");
    }
    const enum color waiting = color_other(pos->turn);
    if (!has_one_king(pos, waiting))
        return;
    const bitboard attackers =
        chess_attackers(pos, pos->turn, chess_king(pos, waiting), chess_occupied(pos));
    if (attackers & pos->by_piece[KING])
        error_add_reason(err, refusal,
                         "the kings are side by side, so the side not to move is in check");
    else if (attackers)
        error_add_reason(err, refusal, "%s is in check but is not to move", color_name(waiting));
}

/* Why no single move can have given the present check, or NULL. */
static const char *impossible_check(const struct chess_position *pos)
{
    const bitboard checkers = chess_checkers(pos) & ~pos->by_piece[KING];
    if (!board_has_several(checkers))
        return NULL;
    if (board_count(checkers) > 2)
        return "more than two pieces give check";
    if (!(checkers & (chess_diagonal_sliders(pos) | chess_straight_sliders(pos))))
        return "neither piece of the double check can have been uncovered";
    if (board_has(chess_between[board_first(checkers)][board_last(checkers)],
                  chess_king(pos, pos->turn)))
        return "the king is in check from two opposite sides";
    return NULL;
}

static int surplus(bitboard pieces, int at_start)
{
    if (!board_has_several(pieces))
        return 0;
    return board_count(pieces) - at_start;
}

static void warn_of_material(const struct chess_position *pos, enum color color,
                             struct warnings *warnings)
{
    const int pawns = board_count(chess_pieces(pos, color, PAWN));
    const bitboard bishops = chess_pieces(pos, color, BISHOP);
    const int promoted = surplus(chess_pieces(pos, color, QUEEN), 1) +
                         surplus(chess_pieces(pos, color, ROOK), 2) +
                         surplus(chess_pieces(pos, color, KNIGHT), 2) +
                         surplus(bishops & BOARD_DARK, 1) + surplus(bishops & ~BOARD_DARK, 1);
    if (pawns > 8)
        warnings_add(warnings, 0, "no game can reach this material: %s has %d pawns",
                     color_name(color), pawns);
    else if (pawns + promoted > 8)
        warnings_add(warnings, 0,
                     "no game can reach this material: %s has more promoted pieces than missing "
                     "pawns",
                     color_name(color));
}

enum status chess_validate(const struct chess_position *pos, enum chess_rigor rigor,
                           struct warnings *warnings, struct error *err)
{
    if (rigor == CHESS_ANY_BOARD)
        return STATUS_OK;
    err->code = STATUS_OK;
    judge_placement(pos, err);
    const char *check = has_one_king(pos, pos->turn) ? impossible_check(pos) : NULL;
    /* Composed problems and perft suites have odd double checks, but nothing has a triple one. */
    if (check && rigor == CHESS_POSSIBLE && board_count(chess_checkers(pos)) > 2)
        error_add_reason(err, refusal, "%s", check);
    if (err->code != STATUS_OK)
        return err->code;
    if (check)
        warnings_add(warnings, 0, "no game can reach this position: %s", check);
    warn_of_material(pos, WHITE, warnings);
    warn_of_material(pos, BLACK, warnings);
    return STATUS_OK;
}
