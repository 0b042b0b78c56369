/*
 * `scan FILE` prints a line for each game of a PGN file, which may be compressed, and reports the
 * bad ones and the warnings.
 *
 *     cc scan.c $(pkg-config --cflags --libs tabiya) -o scan
 */
#include <stdio.h>
#include <tabiya.h>

static const char *player(const tabiya_game *game, const char *side)
{
    const char *name = tabiya_game_tag(game, side);
    return name ? name : "?";
}

static void report(const char *path, const tabiya_error *error)
{
    fprintf(stderr, "%s:%ld: %s\n", path, error->line, error->message);
}

static void print_game(const char *path, const tabiya_game *game)
{
    tabiya_error warning;
    for (int i = 0; tabiya_game_warning(game, i, &warning); i++)
        report(path, &warning);
    char fen[TABIYA_FEN_SIZE];
    printf("%s\t%s\t%s\t%d\t%s\n", player(game, "White"), player(game, "Black"),
           tabiya_result_name(tabiya_game_result(game)), tabiya_game_plies(game),
           tabiya_game_fen(game, fen));
}

int main(int argc, char **argv)
{
    tabiya_reader *reader;
    tabiya_error error;
    if (argc != 2 || tabiya_reader_open(&reader, argv[1], &error) != TABIYA_OK) {
        fprintf(stderr, "%s\n", argc != 2 ? "usage: scan FILE" : error.message);
        return 2;
    }
    tabiya_game *game = tabiya_game_new();
    bool failed = !game;
    for (tabiya_status status = TABIYA_OK; game && status != TABIYA_END;) {
        status = tabiya_reader_next(reader, game, &error);
        if (status == TABIYA_OK)
            print_game(argv[1], game);
        else if (status != TABIYA_END || error.line > 0)
            report(argv[1], &error);
        failed |= status != TABIYA_OK && status != TABIYA_END;
    }
    tabiya_game_free(game);
    tabiya_reader_close(reader);
    return failed;
}
