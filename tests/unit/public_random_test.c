/* What must hold for the game of tabiya.h, whatever is done to it. */
#include "chess/history.h"
#include "chess/notation.h"
#include "positions.h"
#include "public_games.h"

static bool same_move(const tabiya_move *a, const tabiya_move *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Its PGN, read back, and its copy are the same game. */
static void check_round_trips(const tabiya_game *game)
{
    tabiya_game *twin = tabiya_game_copy(game);
    char *pgn;
    CHECK_WORKS(tabiya_game_pgn(twin, 40, &pgn, &error));
    char *whole = strdup(game_pgn(game));
    CHECK_STRING(game_pgn(twin), whole);
    CHECK_WORKS(tabiya_game_load_pgn(twin, pgn, &error));
    CHECK_STRING(game_pgn(twin), whole);
    CHECK(tabiya_game_hash(twin) == tabiya_game_hash(game));
    CHECK_INT(tabiya_game_state(twin), tabiya_game_state(game));
    CHECK_INT(tabiya_game_is_chess960(twin), tabiya_game_is_chess960(game));
    free(whole);
    tabiya_text_free(pgn);
    tabiya_game_free(twin);
}

/* Makes the move in each of the three ways, and leaves it made. */
static void make_every_way(tabiya_game *game, const tabiya_move *move)
{
    const uint64_t before = tabiya_game_hash(game);
    tabiya_move made;
    for (int way = 0; way < 2; way++) {
        CHECK_WORKS(tabiya_game_move(game, way ? move->san : move->uci, &made, &error));
        CHECK(same_move(&made, move) && tabiya_game_undo(game, &made) && same_move(&made, move));
        CHECK(tabiya_game_hash(game) == before);
    }
    CHECK_WORKS(
        tabiya_game_move_squares(game, move->from, move->to, move->promotion, &made, &error));
    CHECK(same_move(&made, move));
    CHECK_INT(tabiya_game_is_check(game), (move->flags & TABIYA_MOVE_CHECK) != 0);
    CHECK_INT(tabiya_game_is_checkmate(game), (move->flags & TABIYA_MOVE_CHECKMATE) != 0);
}

/* Going back the way one came makes repetitions common. */
static const tabiya_move *choose(const tabiya_move *moves, int count, const tabiya_move *earlier,
                                 struct random *random)
{
    for (int i = 0; earlier && i < count; i++)
        if (moves[i].from == earlier->to && moves[i].to == earlier->from && random_below(random, 3))
            return &moves[i];
    return &moves[random_below(random, count)];
}

static void random_games_agree_with_the_rules(void)
{
    enum { GAMES = 30, PLIES = 200 };
    static tabiya_move moves[TABIYA_MAX_MOVES], played[PLIES], told[PLIES];
    struct random random = { 14 };
    tabiya_game *game = new_game(START, "");
    int repetitions = 0;
    for (int number = 0; number < GAMES; number++) {
        check_context("game %d", number);
        tabiya_game_reset(game);
        if (number % 2)
            CHECK_WORKS(tabiya_game_reset_chess960(game, random_below(&random, 960), &error));
        struct chess_history history;
        const struct chess_position start = position_of(game_fen(game));
        chess_history_start(&history, &start);
        int ply = 0;
        for (int count; ply < PLIES && (count = tabiya_game_moves(game, moves, 512)) > 0; ply++) {
            played[ply] = *choose(moves, count, ply >= 2 ? &played[ply - 2] : NULL, &random);
            make_every_way(game, &played[ply]);
            chess_move move;
            struct error err;
            CHECK_OK(chess_parse_move(&history.pos, text_of(played[ply].san), &move, &err), err);
            chess_history_play(&history, move);
            CHECK_STRING(game_fen(game), fen_of(&history.pos));
            const bool repeated = chess_history_occurrences(&history) >= 3;
            CHECK_INT(tabiya_game_is_threefold_repetition(game), repeated);
            CHECK_INT(tabiya_game_result(game) != TABIYA_UNFINISHED,
                      chess_history_status(&history) != CHESS_PLAYING);
            repetitions += repeated;
        }
        CHECK_INT(tabiya_game_history(game, told, PLIES), ply);
        CHECK(memcmp(told, played, (size_t)ply * sizeof *told) == 0);
        check_round_trips(game);
    }
    CHECK(repetitions > GAMES);
    tabiya_game_free(game);
}

/* A board on a screen may send any pair of squares. */
static void only_legal_pairs_of_squares_move(void)
{
    struct random random = { 3 };
    for (int round = 0; round < 20; round++) {
        const struct chess_position pos = random_position(&random);
        tabiya_game *game = new_game(round ? fen_of(&pos) : KIWIPETE, "");
        for (int from = 0; from < 64; from++) {
            tabiya_move moves[32], made;
            uint64_t targets = 0;
            for (int i = tabiya_game_moves_from(game, from, moves, 32); i-- > 0;)
                targets |= UINT64_C(1) << moves[i].to;
            for (int to = 0; to < 64; to++) {
                check_context("%s: %d to %d", game_fen(game), from, to);
                if (tabiya_game_move_squares(game, from, to, TABIYA_QUEEN, &made, NULL)) {
                    CHECK(!(targets >> to & 1));
                    continue;
                }
                CHECK(made.from == from && (made.to == to || made.san[0] == 'O'));
                CHECK(tabiya_game_undo(game, NULL));
            }
        }
        tabiya_game_free(game);
    }
}

static void edit_at_random(tabiya_game *game, struct random *random)
{
    const int square = random_below(random, 64);
    const tabiya_color color = (tabiya_color)random_below(random, 2);
    const tabiya_piece piece = (tabiya_piece)(1 + random_below(random, 6));
    const unsigned rights = (unsigned)random_below(random, 16);
    switch (random_below(random, 5)) {
    case 0:
        CHECK_WORKS(tabiya_game_put(game, square, color, piece, &error));
        CHECK(tabiya_game_find(game, color, piece) >> square & 1);
        break;
    case 1:
        CHECK_WORKS(tabiya_game_set_turn(game, color, &error));
        break;
    case 2:
        if (tabiya_game_set_castling(game, rights, NULL) == TABIYA_OK)
            CHECK_INT(tabiya_game_castling(game), rights);
        break;
    default:
        tabiya_game_remove(game, square);
        CHECK_INT(tabiya_game_get(game, square, NULL), TABIYA_NO_PIECE);
    }
}

static void any_board_gives_true_answers(void)
{
    struct random random = { 7 };
    tabiya_game *game = new_game(START, "");
    int legal_count = 0;
    for (int round = 0; round < 3000; round++) {
        if (round % 30 == 0)
            CHECK_WORKS(tabiya_game_reset_chess960(game, random_below(&random, 960), &error));
        if (round % 60 == 0)
            tabiya_game_reset(game);
        edit_at_random(game, &random);
        check_context("%s", game_fen(game));
        const unsigned variant = tabiya_game_is_chess960(game) ? TABIYA_FEN_CHESS960 : 0;
        const bool legal = tabiya_game_validate(game, NULL) == TABIYA_OK;
        CHECK_INT(tabiya_fen_validate(game_fen(game), variant, NULL) == TABIYA_OK, legal);
        CHECK_INT(tabiya_game_state(game) != TABIYA_ILLEGAL_POSITION, legal);
        CHECK_WORKS(tabiya_fen_validate(
            game_fen(game), variant | TABIYA_FEN_ANY_BOARD | TABIYA_FEN_STRICT, &error));
        tabiya_move move;
        const int count = tabiya_game_moves(game, &move, 1);
        CHECK(legal || (count == 0 && !tabiya_game_is_over(game)));
        if (count > 0)
            make_every_way(game, &move);
        if (legal && ++legal_count % 10 == 0)
            check_round_trips(game);
    }
    CHECK(legal_count > 500 && legal_count < 2500);
    tabiya_game_free(game);
}

static void any_text_stays_text(void)
{
    static const char *const parts[] = { "{",  "}",    "\"",   "\\",        "]",    "[",  ";",
                                         " ",  "\t",   "(",    ")",         "%",    "e4", "1. ",
                                         "$1", " 1-0", "\xe9", "[Event \"", "\x1b", "\n", "\n\n" };
    struct random random = { 5 };
    tabiya_game *game = new_game(START, "e4 e5");
    tabiya_game *twin = new_game(START, "");
    for (int round = 0; round < 5000; round++) {
        struct buffer text = { 0 };
        for (int i = random_below(&random, 7); i >= 0; i--)
            buffer_add(&text, parts[random_below(&random, COUNT_OF(parts))]);
        const char *string = buffer_string(&text);
        const int ply = random_below(&random, 3);
        set_game(game, START, "e4 e5");
        if (tabiya_game_set_comment(game, ply, string, &error) != TABIYA_OK)
            CHECK(strchr(string, '[') || (strstr(string, "1-0") && strchr(string, '{')));
        CHECK_INT(tabiya_game_set_tag(game, "White", string, NULL),
                  strchr(string, '\n') ? TABIYA_INVALID : TABIYA_OK);
        buffer_release(&text);
        check_context("%s", game_pgn(game));
        CHECK_WORKS(tabiya_game_load_pgn(twin, game_pgn(game), &error));
        CHECK_INT(tabiya_game_plies(twin), 2);
        const char *name = tabiya_game_tag(game, "White");
        const char *comment = tabiya_game_comment(game, ply);
        CHECK_STRING(tabiya_game_tag(twin, "White"), name ? name : "?");
        CHECK_INT(tabiya_game_comment(twin, ply) != NULL, comment != NULL);
        /* A comment with a closing brace goes on one line. */
        if (comment && !(strchr(comment, '}') && strchr(comment, '\n')))
            CHECK_STRING(tabiya_game_comment(twin, ply), comment);
    }
    tabiya_game_free(game);
    tabiya_game_free(twin);
}

const struct test tests[] = {
    TEST(random_games_agree_with_the_rules),
    TEST(only_legal_pairs_of_squares_move),
    TEST(any_board_gives_true_answers),
    TEST(any_text_stays_text),
    { 0 },
};
