/*
 * `play [MOVE...]` makes the moves, lets two levels of the built-in engine finish the game, and
 * prints the last position and the PGN.
 *
 *     cc play.c $(pkg-config --cflags --libs tabiya) -o play
 */
#include <stdio.h>
#include <tabiya.h>

static tabiya_status finish(tabiya_game *game, tabiya_error *error)
{
    while (!tabiya_game_is_over(game)) {
        const bool white = tabiya_game_turn(game) == TABIYA_WHITE;
        tabiya_move best;
        if (tabiya_game_best_move(game, white ? TABIYA_LEVEL_MEDIUM : TABIYA_LEVEL_EASY, 1, &best,
                                  error) != TABIYA_OK ||
            tabiya_game_move(game, best.uci, NULL, error) != TABIYA_OK)
            return error->status;
    }
    /* A draw by repetition or by fifty moves has to be claimed. */
    return tabiya_game_is_draw(game) ? tabiya_game_set_result(game, TABIYA_DRAWN, error)
                                     : TABIYA_OK;
}

static tabiya_status play(tabiya_game *game, char **moves, tabiya_error *error)
{
    for (; *moves; moves++)
        if (tabiya_game_move(game, *moves, NULL, error) != TABIYA_OK)
            return error->status;
    char *pgn;
    if (finish(game, error) != TABIYA_OK ||
        tabiya_game_set_tag(game, "Event", "Medium against easy", error) != TABIYA_OK ||
        tabiya_game_pgn(game, TABIYA_PGN_WIDTH, &pgn, error) != TABIYA_OK)
        return error->status;
    char board[TABIYA_ASCII_SIZE];
    printf("%s%s\n\n%s", tabiya_game_ascii(game, board), tabiya_state_name(tabiya_game_state(game)),
           pgn);
    tabiya_text_free(pgn);
    return TABIYA_OK;
}

int main(int argc, char **argv)
{
    tabiya_game *game = argc > 0 ? tabiya_game_new() : NULL;
    if (!game)
        return 2;
    tabiya_error error;
    const bool failed = play(game, argv + 1, &error) != TABIYA_OK;
    if (failed)
        fprintf(stderr, "play: %s\n", error.message);
    tabiya_game_free(game);
    return failed;
}
