/* Games for the tests of tabiya.h. Each helper fails the test if a call does. */
#ifndef TABIYA_TESTS_PUBLIC_GAMES_H
#define TABIYA_TESTS_PUBLIC_GAMES_H

#include "check.h"
#include "tabiya.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* For the last argument of the calls that these two are given. */
static tabiya_error error;

#define CHECK_WORKS(call) \
    ((call) == TABIYA_OK ? (void)0 : check_fail(__FILE__, __LINE__, "%s: %s", #call, error.message))
#define CHECK_FAILS(call, expected, words)                         \
    (CHECK_INT(call, expected), CHECK_INT(error.status, expected), \
     CHECK_CONTAINS(error.message, words))
#define CHECK_REFUSED(call, words) CHECK_FAILS(call, TABIYA_INVALID, words)

static inline void play(tabiya_game *game, const char *moves)
{
    struct text rest = text_of(moves);
    for (struct text word; (word = text_take_word(&rest)).size > 0;) {
        char move[16];
        snprintf(move, sizeof move, "%.*s", (int)word.size, word.data);
        CHECK_WORKS(tabiya_game_move(game, move, NULL, &error));
    }
}

static inline void set_game(tabiya_game *game, const char *fen, const char *moves)
{
    CHECK_WORKS(tabiya_game_load_fen(game, fen, 0, &error));
    play(game, moves);
}

static inline tabiya_game *new_game(const char *fen, const char *moves)
{
    tabiya_game *game = tabiya_game_new();
    CHECK(game);
    set_game(game, fen, moves);
    return game;
}

/* Each is valid until its next call. */

static inline const char *game_fen(const tabiya_game *game)
{
    static char fen[TABIYA_FEN_SIZE];
    return tabiya_game_fen(game, fen);
}

static inline const char *game_pgn(const tabiya_game *game)
{
    static char kept[1 << 16];
    char *pgn;
    CHECK_WORKS(tabiya_game_pgn(game, 0, &pgn, &error));
    CHECK(snprintf(kept, sizeof kept, "%s", pgn) < (int)sizeof kept);
    tabiya_text_free(pgn);
    return kept;
}

static inline struct text game_movetext(const tabiya_game *game)
{
    return text_trim(text_of(strstr(game_pgn(game), "\n\n")));
}

#endif
