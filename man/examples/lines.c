/*
 * `lines FEN [ENGINE]` prints an engine's three best lines.
 *
 *     cc lines.c $(pkg-config --cflags --libs tabiya) -o lines
 */
#include <stdio.h>
#include <string.h>
#include <tabiya.h>

static void print_lines(const tabiya_engine *engine)
{
    puts(tabiya_engine_name(engine));
    const tabiya_line *line;
    for (int i = 0; (line = tabiya_engine_line(engine, i)); i++) {
        printf("%s %d:", line->is_mate ? "mate" : "cp", line->score);
        for (int ply = 0; ply < line->length; ply++)
            printf(" %s", line->moves[ply].san);
        putchar('\n');
    }
}

int main(int argc, char **argv)
{
    if (argc != 2 && argc != 3) {
        fputs("usage: lines FEN [ENGINE]\n", stderr);
        return 2;
    }
    tabiya_game *game = tabiya_game_new();
    if (!game)
        return 2;
    tabiya_limits limits;
    memset(&limits, 0, sizeof limits);
    limits.depth = 8;
    limits.lines = 3;

    tabiya_engine *engine = NULL;
    tabiya_error error;
    const bool failed = tabiya_game_load_fen(game, argv[1], 0, &error) != TABIYA_OK ||
                        tabiya_engine_open(&engine, argv[2], &error) != TABIYA_OK ||
                        tabiya_engine_analyze(engine, game, &limits, NULL, &error) != TABIYA_OK;
    if (failed)
        fprintf(stderr, "lines: %s\n", error.message);
    else
        print_lines(engine);
    tabiya_engine_close(engine);
    tabiya_game_free(game);
    return failed;
}
