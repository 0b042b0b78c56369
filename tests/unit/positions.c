#include "positions.h"

#include "check.h"
#include "chess/fen.h"
#include "chess/moves.h"
#include "chess/rules.h"

struct chess_position position_of(const char *fen)
{
    struct chess_position pos;
    struct error err;
    const struct fen_options options = { .rigor = CHESS_PLAYABLE };
    CHECK_OK(fen_parse(&pos, text_of(fen), options, NULL, NULL, &err), err);
    return pos;
}

struct chess_position position_after(const char *fen, const char *moves)
{
    struct game_position pos;
    struct error err;
    *chess_in(&pos) = position_of(fen);
    game_move move;
    for (struct text rest = text_of(moves); rest.size > 0;)
        CHECK_OK(game_take_move(chess_rules(), &pos, &rest, &move, &err), err);
    return *chess_of(&pos);
}

const char *fen_of(const struct chess_position *pos)
{
    static struct buffer text;
    buffer_clear(&text);
    fen_add(&text, pos);
    return buffer_string(&text);
}

chess_move random_move(const struct chess_position *pos, struct random *random)
{
    chess_move moves[CHESS_MAX_MOVES];
    const int count = chess_generate(pos, moves);
    if (count == 0)
        return CHESS_NO_MOVE;
    chess_move move = moves[random_below(random, count)];
    for (int tries = 0; tries < 4; tries++) {
        const chess_move other = moves[random_below(random, count)];
        if (move_kind(other) != MOVE_PLAIN)
            move = other;
    }
    return move;
}

struct chess_position random_position(struct random *random)
{
    struct chess_position pos;
    if (random_below(random, 2))
        chess_start(&pos);
    else
        chess_start_960(&pos, random_below(random, 960));
    for (int plies = random_below(random, 1 + random_below(random, 240)); plies > 0; plies--) {
        const chess_move move = random_move(&pos, random);
        if (move != CHESS_NO_MOVE)
            chess_play(&pos, move);
    }
    return pos;
}
