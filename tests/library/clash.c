/* A host with names of its own that the library uses inside too. Each side must get its own. */
#include <stdio.h>
#include <tabiya.h>

int chess_start(void);
int buffer_grow(void);
int fen_parse(void);
int search_run(void);
const int chess_reach = 4;

int chess_start(void)
{
    return 0;
}

int buffer_grow(void)
{
    return 1;
}

int fen_parse(void)
{
    return 2;
}

int search_run(void)
{
    return 3;
}

int main(void)
{
    tabiya_game *game = tabiya_game_new();
    tabiya_move best;
    if (!game || tabiya_game_load_fen(game, "6k1/5ppp/8/8/8/8/8/R3K3 w", 0, NULL) != TABIYA_OK ||
        tabiya_game_best_move(game, TABIYA_LEVEL_HARD, 0, &best, NULL) != TABIYA_OK)
        return 1;
    printf("%s %d%d%d%d%d\n", best.san, chess_start(), buffer_grow(), fen_parse(), search_run(),
           chess_reach);
    tabiya_game_free(game);
    return 0;
}
