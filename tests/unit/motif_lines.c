#include "motif_lines.h"

#include "check.h"
#include "chess/moves.h"
#include "positions.h"

void line_of(struct motif_line *line, const char *fen, const char *moves)
{
    const struct chess_position pos = position_of(fen);
    struct text rest = text_of(moves);
    struct error err;
    chess_move setup = CHESS_NO_MOVE;
    if (text_take(&rest, "(")) {
        struct text name = text_take_until(&rest, ')');
        CHECK_OK(motif_take_move(&pos, &name, &setup, &err), err);
    }
    CHECK_OK(motif_line_start(line, &pos, setup, &err), err);
    CHECK_OK(motif_line_read(line, rest, &err), err);
}

void line_swapped(struct motif_line *swapped, const struct motif_line *line)
{
    enum { TURN_OVER = 56 };
    struct chess_position pos = *motif_line_first(line);
    struct error err;
    chess_swap_colors(&pos);
    CHECK_OK(motif_line_start(swapped, &pos, CHESS_NO_MOVE, &err), err);
    for (int ply = 1; ply <= line->length; ply++) {
        const chess_move move =
            line->plies[ply].move ^ move_make(TURN_OVER, TURN_OVER, PAWN, MOVE_PLAIN);
        CHECK_OK(motif_line_add(swapped, move, &err), err);
    }
}

static chess_move sharp_move(const struct chess_position *pos, struct random *random)
{
    enum { TRIES = 8 };
    chess_move move = random_move(pos, random);
    for (int i = 0; i < TRIES && move != CHESS_NO_MOVE; i++, move = random_move(pos, random)) {
        struct chess_position next = *pos;
        chess_play(&next, move);
        if (chess_checkers(&next) || chess_captured(pos, move) != NO_PIECE)
            break;
    }
    return move;
}

void line_at_random(struct motif_line *line, struct random *random, int plies)
{
    const struct chess_position pos = random_position(random);
    struct error err;
    CHECK_OK(motif_line_start(line, &pos, CHESS_NO_MOVE, &err), err);
    chess_move move;
    while (line->length < plies && (move = sharp_move(&line->plies[line->length].after, random)))
        CHECK_OK(motif_line_add(line, move, &err), err);
}
