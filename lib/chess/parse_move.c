/* The thorough move reader: matches a spelling against the legal moves, and explains a miss. */
#include "chess/notation.h"

#include "chess/legal.h"
#include "chess/moves.h"
#include "chess/spelling.h"

static bool matches_castling(const struct chess_spelling *spelling, chess_move move)
{
    const int king = move_from(move);
    const int rook = move_to(move);
    if (spelling->kind != SPELLED_MOVE)
        return spelling->kind == (rook > king ? SPELLED_SHORT_CASTLING : SPELLED_LONG_CASTLING);
    if (spelling->origins != board_of(king) || spelling->promotion != NO_PIECE ||
        (spelling->piece != KING && spelling->piece != NO_PIECE))
        return false;
    /* A single step to the castling square is just a king's move. */
    const bitboard leap =
        board_of(castling_king_target(king, rook)) & ~chess_reach[KING][king] & ~board_of(king);
    return (spelling->targets & (board_of(rook) | leap)) != 0;
}

static bool matches(const struct chess_spelling *spelling, chess_move move)
{
    if (move_kind(move) == MOVE_CASTLING)
        return matches_castling(spelling, move);
    /* Two files alone, as in "ed", stand for a capture. */
    if (spelling->piece == PAWN && board_has_several(spelling->targets) &&
        square_file(move_from(move)) == square_file(move_to(move)))
        return false;
    return board_has(spelling->targets, move_to(move)) &&
           board_has(spelling->origins, move_from(move)) &&
           (spelling->piece == NO_PIECE || spelling->piece == move_piece(move)) &&
           spelling->promotion ==
               (move_kind(move) == MOVE_PROMOTION ? move_promotion(move) : NO_PIECE);
}

static int find_matches(const struct chess_position *pos, const struct chess_spelling *spelling,
                        chess_move found[CHESS_MAX_MOVES])
{
    const int count = chess_generate(pos, found);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (matches(spelling, found[i]))
            found[kept++] = found[i];
    return kept;
}

static const char *why_no_castling(const struct chess_position *pos, enum chess_spelled side)
{
    const int king = chess_king(pos, pos->turn);
    const bitboard long_side = board_of(king) - 1;
    const bitboard rook = pos->castling & pos->by_color[pos->turn] &
                          (side == SPELLED_LONG_CASTLING ? long_side : ~long_side);
    if (!rook)
        return "there is no right to castle on that side";
    if (chess_castling_path(king, board_first(rook)) & chess_occupied(pos))
        return "a piece is in the way";
    return chess_checkers(pos) ? "the king is in check"
                               : "the king would cross or reach an attacked square";
}

/* Whether a piece that the spelling allows could go to `to`, were the king's safety no concern. */
static bool can_reach(const struct chess_position *pos, const struct chess_spelling *spelling,
                      int to)
{
    const enum color us = pos->turn;
    const bitboard occupied = chess_occupied(pos);
    bitboard movers = chess_attackers(pos, us, to, occupied);
    if (!board_has(occupied, to)) {
        const bitboard behind = board_forward(board_of(to), color_other(us));
        const bitboard far_behind =
            board_forward(behind & ~occupied & board_rank(rank_for(us, 2)), color_other(us));
        movers =
            (movers & ~pos->by_piece[PAWN]) | ((behind | far_behind) & chess_pieces(pos, us, PAWN));
    }
    if (spelling->piece != NO_PIECE)
        movers &= pos->by_piece[spelling->piece];
    return (movers & spelling->origins) != 0;
}

static enum status explain_illegal(const struct chess_position *pos,
                                   const struct chess_spelling *spelling, struct error *err)
{
    if (!chess_can_move(pos))
        return error_append(err, "the game has ended in %s",
                            chess_checkers(pos) ? "checkmate" : "stalemate");
    if (spelling->kind != SPELLED_MOVE)
        return error_append(err, "%s", why_no_castling(pos, spelling->kind));
    if (board_has_several(spelling->targets))
        return error_append(err, "no pawn can make that capture");

    struct chess_spelling queening = *spelling;
    queening.promotion = QUEEN;
    chess_move found[CHESS_MAX_MOVES];
    if (find_matches(pos, &queening, found) > 0)
        return error_append(err, "the pawn must become a queen, rook, bishop or knight");

    const char *side = color_name(pos->turn);
    const int to = board_first(spelling->targets);
    if (spelling->piece == NO_PIECE && !(spelling->origins & pos->by_color[pos->turn]))
        return error_append(err, "%s has no piece on %s", side,
                            square_name(board_first(spelling->origins)).text);
    if (board_has(pos->by_color[pos->turn], to))
        return error_append(err, "%s's own %s is on %s", side, piece_name(chess_piece_at(pos, to)),
                            square_name(to).text);
    const int from = board_first(spelling->origins | board_of(63));
    if (!can_reach(pos, spelling, to) && spelling->piece == NO_PIECE &&
        !board_has_several(spelling->origins))
        return error_append(err, "the %s on %s cannot go to %s",
                            piece_name(chess_piece_at(pos, from)), square_name(from).text,
                            square_name(to).text);
    if (!can_reach(pos, spelling, to))
        return error_append(err, "no %s%s of %s's can go to %s",
                            spelling->piece != PAWN && ~spelling->origins ? "such " : "",
                            spelling->piece == NO_PIECE ? "piece" : piece_name(spelling->piece),
                            side, square_name(to).text);
    if (spelling->promotion != NO_PIECE && !(spelling->origins & pos->by_piece[PAWN]))
        return error_append(err, "only a pawn can promote");
    return error_append(err, "the king would %s in check", chess_checkers(pos) ? "still be" : "be");
}

static enum status explain_ambiguous(const struct chess_position *pos, const chess_move *found,
                                     int count, struct error *err)
{
    for (int i = 0; i < count; i++)
        error_append(err, "%s%s", i == 0 ? "it could be " : " or ",
                     chess_move_name(pos, found[i], GAME_NOTATION_SHORT).text);
    return err->code;
}

/* Reads "bc4" as a bishop's move, once no pawn has been found for it. */
static int find_bishop_matches(const struct chess_position *pos, struct chess_spelling spelling,
                               chess_move found[CHESS_MAX_MOVES])
{
    if (!spelling.maybe_bishop || board_has_several(spelling.targets))
        return 0;
    /* A pinned pawn that attacks the piece there is still what "bxc3" means. */
    if ((spelling.targets & chess_occupied(pos)) &&
        can_reach(pos, &spelling, board_first(spelling.targets)))
        return 0;
    spelling.piece = BISHOP;
    spelling.origins = ~(bitboard)0;
    return find_matches(pos, &spelling, found);
}

enum status chess_parse_move(const struct chess_position *pos, struct text text, chess_move *move,
                             struct error *err)
{
    struct chess_spelling spelling;
    if (!chess_read_spelling(text, &spelling))
        return error_set(err, STATUS_INVALID, "'%.*s' is not a move", TEXT_SHOWN(text));
    if (spelling.kind == SPELLED_NULL) {
        *move = CHESS_NULL_MOVE;
        return chess_checkers(pos)
                   ? error_set(err, STATUS_INVALID, "illegal null move: the king is in check")
                   : STATUS_OK;
    }
    chess_move found[CHESS_MAX_MOVES];
    int count = find_matches(pos, &spelling, found);
    if (count == 0)
        count = find_bishop_matches(pos, spelling, found);
    if (count == 1) {
        *move = found[0];
        return STATUS_OK;
    }
    game_refuse_move(err, count > 1, chess_ply(pos), text);
    return count ? explain_ambiguous(pos, found, count, err) : explain_illegal(pos, &spelling, err);
}
