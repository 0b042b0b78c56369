/* Listing, making, counting and taking back a game's moves. */
#include "chess/moves.h"
#include "base/bounds.h"
#include "chess/notation.h"
#include "chess/rules.h"
#include "perft/count.h"
#include "public/game.h"

_Static_assert((int)TABIYA_MAX_MOVES >= (int)CHESS_MAX_MOVES, "they must fit");

static int list_moves(const tabiya_game *game, bitboard origins, tabiya_move *out, int capacity)
{
    chess_move moves[CHESS_MAX_MOVES];
    const int count = game->legal ? chess_generate(public_position(game), moves) : 0;
    int listed = 0;
    for (int i = 0; i < count; i++) {
        if (!board_has(origins, move_from(moves[i])))
            continue;
        if (listed < capacity)
            public_describe_move(&out[listed], public_position(game), moves[i]);
        listed++;
    }
    return listed;
}

int tabiya_game_moves(const tabiya_game *game, tabiya_move *out, int capacity)
{
    return list_moves(game, ~(bitboard)0, out, capacity);
}

int tabiya_game_moves_from(const tabiya_game *game, int square, tabiya_move *out, int capacity)
{
    return public_is_square(square) ? list_moves(game, board_of(square), out, capacity) : 0;
}

bool tabiya_game_move_at(const tabiya_game *game, int ply, tabiya_move *move)
{
    if (ply == 0 || !public_has_ply(game, ply))
        return false;
    public_describe_move(move, &game->steps[ply - 1].pos, public_move_at(game, ply));
    return true;
}

int tabiya_game_history(const tabiya_game *game, tabiya_move *out, int capacity)
{
    for (int ply = 0; ply < game->plies && ply < capacity; ply++)
        tabiya_game_move_at(game, ply + 1, &out[ply]);
    return game->plies;
}

int tabiya_game_plies(const tabiya_game *game)
{
    return game->plies;
}

static tabiya_status append(tabiya_game *game, chess_move move, tabiya_move *made,
                            tabiya_error *error)
{
    if (game->plies == LIMIT_LINE_PLIES)
        return public_refuse(error, "the game has reached the limit of %d plies", LIMIT_LINE_PLIES);
    if (!public_reserve_steps(game, game->plies + 1))
        return public_no_memory(error);
    struct public_step *last = &game->steps[game->plies];
    const pgn_index node = pgn_add_move(&game->tree, last->node, move);
    if (node == last->node)
        return public_no_memory(error);
    last[1] = (struct public_step){ last->pos, node, NULL };
    chess_play(&last[1].pos, move);
    game->plies++;
    public_settle_line(game);
    public_describe_move(made, &last->pos, move);
    return TABIYA_OK;
}

/* "Bb5!?" is the move Bb5, as it is in a game. */
static struct text without_glyph(struct text move)
{
    while (move.size > 1 && (move.data[move.size - 1] == '!' || move.data[move.size - 1] == '?'))
        move.size--;
    return move;
}

/* A host that passes on what a player typed must not let "--" skip a turn. */
static tabiya_status play(tabiya_game *game, const char *text, bool may_pass, tabiya_move *made,
                          tabiya_error *error)
{
    chess_move move;
    struct error err;
    if (!game->legal)
        return tabiya_game_validate(game, error);
    const struct text word = without_glyph(text_trim(text_of(text)));
    if (chess_parse_move(public_position(game), word, &move, &err) != STATUS_OK)
        return public_fail(error, &err);
    if (move == CHESS_NULL_MOVE && !may_pass)
        return public_refuse(error, "a null move is not a legal move");
    return append(game, move, made, error);
}

tabiya_status tabiya_game_move(tabiya_game *game, const char *text, tabiya_move *made,
                               tabiya_error *error)
{
    return play(game, text, false, made, error);
}

tabiya_status tabiya_game_pass(tabiya_game *game, tabiya_move *made, tabiya_error *error)
{
    return play(game, "--", true, made, error);
}

tabiya_status tabiya_game_move_squares(tabiya_game *game, int from, int to, tabiya_piece promotion,
                                       tabiya_move *made, tabiya_error *error)
{
    if (!public_is_square(from) || !public_is_square(to))
        return public_refuse(error, "%d is not a square", public_is_square(from) ? to : from);
    const struct chess_position *pos = public_position(game);
    const enum piece promoted = public_own_piece(promotion);
    char uci[6] = "";
    square_write(square_write(uci, from), to);
    if (promoted > PAWN && promoted < KING && chess_piece_at(pos, from) == PAWN &&
        square_rank(to) == rank_for(pos->turn, 7))
        uci[4] = piece_letter(promoted, BLACK);
    return play(game, uci, false, made, error);
}

bool tabiya_game_undo(tabiya_game *game, tabiya_move *undone)
{
    if (game->plies == 0)
        return false;
    struct pgn_game *tree = &game->tree;
    const struct public_step *last = &game->steps[game->plies];
    public_describe_move(undone, &last[-1].pos, public_move_at(game, game->plies));
    tree->nodes[last[-1].node].next = PGN_NONE;
    /* So that a search by moves and undos runs in constant memory. */
    if (last->node == tree->node_count - 1)
        tree->node_count--;
    game->plies--;
    public_settle_line(game);
    return true;
}

tabiya_status tabiya_game_perft(const tabiya_game *game, int depth, uint64_t *nodes,
                                tabiya_error *error)
{
    if (depth < 0 || depth > PERFT_MAX_DEPTH)
        return public_refuse(error, "the depth is from 0 to %d, not %d", PERFT_MAX_DEPTH, depth);
    if (!game->legal)
        return tabiya_game_validate(game, error);
    const struct perft_counter counter = { .rules = chess_rules(), .jobs = 1 };
    struct game_position pos = { 0 };
    struct error err;
    *chess_in(&pos) = *public_position(game);
    return public_outcome(perft_count(&counter, &pos, depth, nodes, &err), &err, error);
}
