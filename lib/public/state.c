/* How a game stands, and its result. */
#include "chess/moves.h"
#include "chess/status.h"
#include "public/game.h"

_Static_assert((int)TABIYA_WHITE_WINS == PGN_WHITE_WINS && (int)TABIYA_DRAWN == PGN_DRAWN,
               "the same order");

/* The game has its positions at hand, so this needs no chess_history to be played through. */
static int occurrences(const tabiya_game *game)
{
    const struct chess_position *pos = public_position(game);
    int count = 1;
    for (int ply = game->plies; ply > 0; ply--) {
        if (game->steps[ply].pos.quiet_plies == 0 || public_move_at(game, ply) == CHESS_NULL_MOVE)
            break;
        count += chess_same(&game->steps[ply - 1].pos, pos);
        if (count == 5)
            break;
    }
    return count;
}

tabiya_state tabiya_game_state(const tabiya_game *game)
{
    static const tabiya_state endings[] = {
        [CHESS_CHECKMATE] = TABIYA_CHECKMATE,
        [CHESS_STALEMATE] = TABIYA_STALEMATE,
        [CHESS_INSUFFICIENT_MATERIAL] = TABIYA_INSUFFICIENT_MATERIAL,
        [CHESS_FIVEFOLD_REPETITION] = TABIYA_FIVEFOLD_REPETITION,
        [CHESS_SEVENTY_FIVE_MOVES] = TABIYA_SEVENTY_FIVE_MOVES,
    };
    if (!game->legal)
        return TABIYA_ILLEGAL_POSITION;
    const int seen = occurrences(game);
    const enum chess_status status = chess_status_of(public_position(game), seen);
    if (status != CHESS_PLAYING)
        return endings[status];
    if (chess_can_claim_repetition(seen))
        return TABIYA_THREEFOLD_REPETITION;
    return chess_can_claim_fifty_moves(public_position(game)) ? TABIYA_FIFTY_MOVES : TABIYA_PLAYING;
}

const char *tabiya_state_name(tabiya_state state)
{
    static const char *const names[] = {
        [TABIYA_PLAYING] = "playing",
        [TABIYA_ILLEGAL_POSITION] = "illegal-position",
        [TABIYA_CHECKMATE] = "checkmate",
        [TABIYA_STALEMATE] = "stalemate",
        [TABIYA_INSUFFICIENT_MATERIAL] = "insufficient-material",
        [TABIYA_FIVEFOLD_REPETITION] = "fivefold-repetition",
        [TABIYA_SEVENTY_FIVE_MOVES] = "seventy-five-moves",
        [TABIYA_THREEFOLD_REPETITION] = "threefold-repetition",
        [TABIYA_FIFTY_MOVES] = "fifty-moves",
    };
    return (size_t)state < COUNT_OF(names) ? names[state] : "?";
}

/* A board that is being set up may have any number of kings. */
bool tabiya_game_is_check(const tabiya_game *game)
{
    const struct chess_position *pos = public_position(game);
    for (bitboard kings = chess_pieces(pos, pos->turn, KING); kings;)
        if (chess_attackers(pos, color_other(pos->turn), board_pop(&kings), chess_occupied(pos)))
            return true;
    return false;
}

bool tabiya_game_is_checkmate(const tabiya_game *game)
{
    return tabiya_game_state(game) == TABIYA_CHECKMATE;
}

bool tabiya_game_is_stalemate(const tabiya_game *game)
{
    return tabiya_game_state(game) == TABIYA_STALEMATE;
}

bool tabiya_game_is_insufficient_material(const tabiya_game *game)
{
    const struct chess_position *pos = public_position(game);
    return game->legal && chess_cannot_mate(pos, WHITE) && chess_cannot_mate(pos, BLACK);
}

bool tabiya_game_is_threefold_repetition(const tabiya_game *game)
{
    return chess_can_claim_repetition(occurrences(game));
}

/* A mate on the hundredth ply stands. */
bool tabiya_game_is_fifty_moves(const tabiya_game *game)
{
    return game->legal && chess_can_claim_fifty_moves(public_position(game)) &&
           !tabiya_game_is_checkmate(game);
}

bool tabiya_game_is_draw(const tabiya_game *game)
{
    return tabiya_game_state(game) > TABIYA_CHECKMATE;
}

bool tabiya_game_is_over(const tabiya_game *game)
{
    return tabiya_game_state(game) >= TABIYA_CHECKMATE;
}

static enum pgn_result board_result(const tabiya_game *game)
{
    const tabiya_state state = tabiya_game_state(game);
    if (state == TABIYA_CHECKMATE)
        return public_position(game)->turn == WHITE ? PGN_BLACK_WINS : PGN_WHITE_WINS;
    const bool drawn = state >= TABIYA_STALEMATE && state <= TABIYA_SEVENTY_FIVE_MOVES;
    return drawn ? PGN_DRAWN : PGN_UNFINISHED;
}

void public_settle_result(tabiya_game *game, enum pgn_result result)
{
    game->tree.result = result != PGN_UNFINISHED ? result : board_result(game);
    public_set_tag(game, "Result", text_of(pgn_result_name(game->tree.result)));
}

tabiya_result tabiya_game_result(const tabiya_game *game)
{
    return (tabiya_result)game->tree.result;
}

tabiya_status tabiya_game_set_result(tabiya_game *game, tabiya_result result, tabiya_error *error)
{
    if ((unsigned)result > TABIYA_DRAWN)
        return public_refuse(error, "%d is not a result", (int)result);
    public_settle_result(game, (enum pgn_result)result);
    return TABIYA_OK;
}

const char *tabiya_result_name(tabiya_result result)
{
    return (unsigned)result <= TABIYA_DRAWN ? pgn_result_name((enum pgn_result)result) : "?";
}
