/*
 * `scan FILE` prints a line for each game of a PGN file, which may be compressed, and reports the
 * bad ones.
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

static void print_game(const tabiya_game *game)
{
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
    for (tabiya_status status;
         game && (status = tabiya_reader_next(reader, game, &error)) != TABIYA_END;) {
        if (status == TABIYA_OK)
            print_game(game);
        else
            fprintf(stderr, "%s:%ld: %s\n", argv[1], error.line, error.message);
        failed |= status != TABIYA_OK;
    }
    tabiya_game_free(game);
    tabiya_reader_close(reader);
    return failed;
}
