#include "checkers/moves.h"

/* What stays the same along one piece's chains. */
struct jumper {
    checkers_squares empty; /* the square that it left is among them */
    unsigned directions;    /* a bit for each that it may take */
};

/*
 * Appends every way to finish `move`, which has brought the piece to `at`. A man that reaches the
 * far row has no jump forwards, which is how crowning ends the move.
 */
static game_move *add_chains(const struct jumper *jumper, checkers_squares prey,
                             checkers_squares at, game_move move, int shift, game_move *out)
{
    const game_move *first = out;
#pragma GCC unroll 4
    for (enum checkers_direction way = 0; way < CHECKERS_DIRECTIONS; way++) {
        const checkers_squares over = checkers_step(at, way) & prey;
        const checkers_squares landing = checkers_step(over, way) & jumper->empty;
        if (landing && (jumper->directions >> way & 1))
            out = add_chains(jumper, prey ^ over, landing, move | over | (game_move)way << shift,
                             shift + 2, out);
    }
    if (out == first)
        *out++ = move | checkers_move(0, __builtin_ctz(at));
    return out;
}

static game_move *add_jumps(const struct checkers_board *board, checkers_squares jumpers,
                            game_move *out)
{
    const unsigned forwards = board->turn == CHECKERS_BLACK ? 0x3 : 0xc;
    while (jumpers) {
        const int from = checkers_take(&jumpers);
        const checkers_squares at = checkers_bit(from);
        const struct jumper jumper = { checkers_empty(board) | at,
                                       board->kings & at ? 0xf : forwards };
        out = add_chains(&jumper, board->other, at, checkers_move(from, 0), CHECKERS_ROUTE_SHIFT,
                         out);
    }
    return out;
}

static game_move *add_steps(const struct checkers_board *board, game_move *out)
{
    /* From the top row and every second one below it; from the others it is one less. */
    static const int8_t strides[CHECKERS_DIRECTIONS] = { 4, 5, -4, -3 };
#pragma GCC unroll 4
    for (enum checkers_direction way = 0; way < CHECKERS_DIRECTIONS; way++)
        for (checkers_squares rest = checkers_steppers_towards(board, way); rest;) {
            const int from = checkers_take(&rest);
            *out++ = checkers_move(from, from + strides[way] - (from >> 2 & 1));
        }
    return out;
}

int CPU_TWIN(checkers_generate)(const struct checkers_board *board, game_move *out)
{
    const checkers_squares jumpers = checkers_jumpers(board);
    return (int)((jumpers ? add_jumps(board, jumpers, out) : add_steps(board, out)) - out);
}
