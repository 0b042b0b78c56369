#include "checkers/position.h"

enum status checkers_validate(const struct checkers_board *board, struct error *err)
{
    if (checkers_piece_count(board) == 0)
        return error_set(err, STATUS_INVALID, "there are no pieces on the board");
    for (enum checkers_side side = CHECKERS_BLACK; side <= CHECKERS_WHITE; side++) {
        const checkers_squares pieces = checkers_pieces(board, side);
        checkers_squares uncrowned = pieces & ~board->kings & checkers_crowning_row(side);
        if (checkers_count_of(pieces) > CHECKERS_MOST_PIECES)
            return error_set(err, STATUS_INVALID, "%s has %d pieces, and a side starts with %d",
                             checkers_side_name(side), checkers_count_of(pieces),
                             CHECKERS_MOST_PIECES);
        if (uncrowned) {
            const int number = checkers_take(&uncrowned) + 1;
            return error_set(err, STATUS_INVALID,
                             "%s's man on %d would have been crowned; a king is written K%d",
                             checkers_side_name(side), number, number);
        }
    }
    return STATUS_OK;
}

struct game_ending checkers_ending(const struct checkers_position *pos, int occurrences)
{
    const struct checkers_board *board = &pos->board;
    if (!board->own || !board->other)
        return (struct game_ending){ board->own ? GAME_WON : GAME_LOST, "no-pieces", false };
    if (!checkers_jumpers(board) && !checkers_steppers(board))
        return (struct game_ending){ GAME_LOST, "no-moves", false };
    if (occurrences >= 3)
        return (struct game_ending){ GAME_DRAWN, "threefold-repetition", true };
    if (pos->quiet_plies >= CHECKERS_DRAWING_PLIES)
        return (struct game_ending){ GAME_DRAWN, "forty-moves", true };
    return (struct game_ending){ GAME_PLAYING, "playing", false };
}
