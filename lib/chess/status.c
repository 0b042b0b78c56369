#include "chess/status.h"

#include "chess/moves.h"

enum chess_status chess_status_of(const struct chess_position *pos, int occurrences)
{
    if (!chess_can_move(pos))
        return chess_checkers(pos) ? CHESS_CHECKMATE : CHESS_STALEMATE;
    if (chess_cannot_mate(pos, WHITE) && chess_cannot_mate(pos, BLACK))
        return CHESS_INSUFFICIENT_MATERIAL;
    if (occurrences >= 5)
        return CHESS_FIVEFOLD_REPETITION;
    return pos->quiet_plies >= 150 ? CHESS_SEVENTY_FIVE_MOVES : CHESS_PLAYING;
}

const char *chess_status_name(enum chess_status status)
{
    static const char *const names[] = {
        [CHESS_PLAYING] = "playing",
        [CHESS_CHECKMATE] = "checkmate",
        [CHESS_STALEMATE] = "stalemate",
        [CHESS_INSUFFICIENT_MATERIAL] = "insufficient-material",
        [CHESS_FIVEFOLD_REPETITION] = "fivefold-repetition",
        [CHESS_SEVENTY_FIVE_MOVES] = "seventy-five-moves",
    };
    return names[status];
}

const char *chess_status_words(enum chess_status status, enum color turn)
{
    static const char *const draws[] = {
        [CHESS_STALEMATE] = "Stalemate: a draw",
        [CHESS_INSUFFICIENT_MATERIAL] = "Neither side can mate: a draw",
        [CHESS_FIVEFOLD_REPETITION] = "Fivefold repetition: a draw",
        [CHESS_SEVENTY_FIVE_MOVES] = "75 moves without a capture or a pawn move: a draw",
    };
    if (status == CHESS_PLAYING)
        return turn == WHITE ? "White to move" : "Black to move";
    if (status == CHESS_CHECKMATE)
        return turn == WHITE ? "Checkmate: Black wins" : "Checkmate: White wins";
    return draws[status];
}

bool chess_cannot_mate(const struct chess_position *pos, enum color color)
{
    const bitboard *by = pos->by_piece;
    const bitboard own = pos->by_color[color] & ~by[KING];
    if (own & (by[PAWN] | by[ROOK] | by[QUEEN]))
        return false;
    /* A lone knight needs an enemy piece to hem the king in, and a queen could always take it. */
    if (own & by[KNIGHT])
        return !board_has_several(own) &&
               !(pos->by_color[color_other(color)] & ~by[KING] & ~by[QUEEN]);
    if (own & by[BISHOP]) {
        const bool one_shade = !(by[BISHOP] & BOARD_DARK) || !(by[BISHOP] & ~BOARD_DARK);
        return one_shade && !by[PAWN] && !by[KNIGHT];
    }
    return true;
}
