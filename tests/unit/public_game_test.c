/* The game of tabiya.h: positions, moves, setting up and endings. */
#include "positions.h"
#include "public_games.h"

static void squares_have_names_and_shades(void)
{
    for (int square = TABIYA_A1; square <= TABIYA_H8; square++)
        CHECK_INT(tabiya_square_parse(tabiya_square_name(square)), square);
    CHECK_STRING(tabiya_square_name(TABIYA_E4), "e4");
    CHECK_STRING(tabiya_square_name(64), "-");
    CHECK_INT(tabiya_square_parse("i1"), TABIYA_NO_SQUARE);
    CHECK_INT(tabiya_square_parse(""), TABIYA_NO_SQUARE);
    CHECK(tabiya_square_is_light(TABIYA_H1) && !tabiya_square_is_light(TABIYA_A1));
    CHECK(!tabiya_square_is_light(TABIYA_NO_SQUARE));
    CHECK_STRING(tabiya_version(), TABIYA_VERSION);
}

static void a_position_tells_its_fields(void)
{
    tabiya_game *game = new_game(START, "e4 Nf6 e5 d5");
    char text[TABIYA_ASCII_SIZE];
    tabiya_color color = TABIYA_WHITE;
    uint64_t nodes;
    CHECK_INT(tabiya_game_turn(game), TABIYA_WHITE);
    CHECK_INT(tabiya_game_move_number(game), 3);
    CHECK_INT(tabiya_game_en_passant(game), TABIYA_D6);
    CHECK_INT(tabiya_game_get(game, TABIYA_F6, &color), TABIYA_KNIGHT);
    CHECK_INT(color, TABIYA_BLACK);
    CHECK_INT(tabiya_game_get(game, 64, &color), TABIYA_NO_PIECE);
    CHECK_INT(tabiya_game_find(game, TABIYA_WHITE, TABIYA_ROOK), 0x81);
    CHECK_INT(tabiya_game_find(game, TABIYA_WHITE, TABIYA_NO_PIECE), 0);
    CHECK_INT(tabiya_game_attackers(game, TABIYA_E2, TABIYA_WHITE), 0x78);
    CHECK(tabiya_game_is_attacked(game, TABIYA_F6, TABIYA_WHITE));
    CHECK(!tabiya_game_is_attacked(game, -1, TABIYA_WHITE));
    CHECK_STRING(tabiya_game_fen_at(game, 0, text), START);
    CHECK(!tabiya_game_fen_at(game, 5, text) && !tabiya_game_fen_at(game, -1, text));
    play(game, "Nf3");
    CHECK_INT(tabiya_game_halfmove_clock(game), 1);
    CHECK_INT(tabiya_game_en_passant(game), TABIYA_NO_SQUARE);
    CHECK_CONTAINS(tabiya_game_ascii(game, text), "1  R N B Q K B . R\n   a b c d e f g h\n");
    set_game(game, KIWIPETE, "");
    CHECK_WORKS(tabiya_game_perft(game, 3, &nodes, &error));
    CHECK_INT(nodes, 97862);
    CHECK_WORKS(tabiya_game_perft(game, 0, &nodes, &error));
    CHECK_INT(nodes, 1);
    CHECK_REFUSED(tabiya_game_perft(game, -1, &nodes, &error), "from 0 to 64");
    tabiya_game_reset(game);
    CHECK(tabiya_game_hash(game) == UINT64_C(0x5c8e0af607bf7bca));
    tabiya_game_free(game);
}

static void a_fen_is_repaired_or_refused(void)
{
    static const char stale[] = "4k3/8/8/8/8/8/8/4K3 w K - 0 1";
    tabiya_game *game = new_game(stale, "");
    CHECK(tabiya_game_warning(game, 0, &error) && !tabiya_game_warning(game, 1, &error));
    CHECK_INT(error.status, TABIYA_OK);
    CHECK_CONTAINS(error.message, "dropped castling rights");
    CHECK_REFUSED(tabiya_fen_validate(stale, TABIYA_FEN_STRICT, &error), "castling");
    CHECK_REFUSED(tabiya_fen_validate(START " x", TABIYA_FEN_STRICT, &error), "text after");
    CHECK_WORKS(tabiya_fen_validate(START, TABIYA_FEN_STRICT, &error));
    CHECK_REFUSED(tabiya_fen_validate(START, 1 << 9, &error), "unknown flags");
    CHECK_REFUSED(tabiya_fen_validate("\xff\x7f\xc2\x9b\xc3\xa9", 0, &error), "'???\xc3\xa9'");
    CHECK_INT(tabiya_fen_validate("", 0, NULL), TABIYA_INVALID);
    CHECK_REFUSED(tabiya_game_load_fen(game, "8/8/8/8/8/8/8/4K3 w", 0, &error), "no king");
    CHECK_STRING(game_fen(game), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");

    static const char longest[] = "rnbqkbnr/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/"
                                  "RNBQKBNR w KQkq - 1000000 1000000";
    CHECK_WORKS(tabiya_game_load_fen(game, longest, TABIYA_FEN_ANY_BOARD, &error));
    CHECK_STRING(game_fen(game), longest);
    tabiya_game_free(game);
}

static void a_strict_fen_is_six_well_formed_fields(void)
{
    static const char *const sloppy[][2] = {
        { "4k3/8/8/8/8/8/44/R3K3 w - - 0 1", "placement" },
        { "4k3/8/8/8/8/8/8/R3K3 W - - 0 1", "side to move should be 'w', not 'W'" },
        { "4k3/8/8/8/8/8/8/R3K3 w QQ - 0 1", "castling" },
        { "4k3/8/8/8/8/8/8/R3K3 w - - 0 0", "move number" },
        { "4k3/8/8/8/8/8/8/R3K3 w - -", "no halfmove clock" },
        { "r3k3/8/8/8/8/8/8/R3K3 w qQ - 0 1", "castling" },
        { "1r2k3/8/8/8/8/8/8/1R2K3 w bB - 0 1", "castling" },
        { "startpos moves e4", "placement" },
        { "[FEN \"" START "\"]", "placement" },
        { START " moves Nf3 Nf6 Ng1 Ng8", "halfmove clock" },
    };
    static const char *const good[] = {
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1\n",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
        "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1",
        "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1",
    };
    for (size_t i = 0; i < COUNT_OF(sloppy); i++) {
        CHECK_WORKS(tabiya_fen_validate(sloppy[i][0], 0, &error));
        CHECK_REFUSED(tabiya_fen_validate(sloppy[i][0], TABIYA_FEN_STRICT, &error), sloppy[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(good); i++)
        CHECK_WORKS(tabiya_fen_validate(good[i], TABIYA_FEN_STRICT, &error));
}

static void moves_are_described(void)
{
    enum { CAPTURE = TABIYA_MOVE_CAPTURE, CHECKS = TABIYA_MOVE_CHECK };
    static const struct {
        const char *fen;
        const char *typed;
        tabiya_move move;
    } cases[] = {
        /* clang-format off */
        { START, " e2-e4\n", { TABIYA_E2, TABIYA_E4, TABIYA_WHITE, TABIYA_PAWN, 0, 0,
                               TABIYA_MOVE_DOUBLE_STEP, "e4", "e2e4" } },
        { "4k3/8/8/8/3pP3/8/8/4K3 b - e3", "dxe3", { TABIYA_D4, TABIYA_E3, TABIYA_BLACK,
          TABIYA_PAWN, TABIYA_PAWN, 0, CAPTURE | TABIYA_MOVE_EN_PASSANT, "dxe3", "d4e3" } },
        { "r5k1/1P3ppp/8/8/8/8/8/4K3 w", "b7a8r", { TABIYA_B7, TABIYA_A8, TABIYA_WHITE,
          TABIYA_PAWN, TABIYA_ROOK, TABIYA_ROOK,
          CAPTURE | TABIYA_MOVE_PROMOTION | CHECKS | TABIYA_MOVE_CHECKMATE, "bxa8=R#", "b7a8r" } },
        { "5k2/8/8/8/8/8/8/4K2R w K", "0-0", { TABIYA_E1, TABIYA_G1, TABIYA_WHITE, TABIYA_KING, 0,
          0, TABIYA_MOVE_KINGSIDE_CASTLING | CHECKS, "O-O+", "e1g1" } },
        { "7k/8/8/8/8/8/8/RK6 w A", "O-O-O", { TABIYA_B1, TABIYA_A1, TABIYA_WHITE, TABIYA_KING, 0,
          0, TABIYA_MOVE_QUEENSIDE_CASTLING, "O-O-O", "b1a1" } },
        /* clang-format on */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_context("%s", cases[i].typed);
        tabiya_game *game = new_game(cases[i].fen, "");
        tabiya_move made;
        CHECK_WORKS(tabiya_game_move(game, cases[i].typed, &made, &error));
        CHECK(memcmp(&made, &cases[i].move, sizeof made) == 0);
        tabiya_game_free(game);
    }
}

static void a_bad_move_is_explained(void)
{
    tabiya_game *game = new_game("4k3/P7/8/8/8/8/8/1N2KN2 w - - 0 1", "");
    tabiya_move moves[2] = { 0 };
    CHECK_REFUSED(tabiya_game_move(game, "Nd2", NULL, &error), "could be Nbd2 or Nfd2");
    CHECK_REFUSED(tabiya_game_move(game, "", NULL, &error), "not a move");
    CHECK_REFUSED(tabiya_game_move(game, "0000", NULL, &error), "null move");
    CHECK_REFUSED(tabiya_game_move(game, "--!", NULL, &error), "null move");
    CHECK_REFUSED(tabiya_game_move(game, "??", NULL, &error), "not a move");
    CHECK_WORKS(tabiya_game_move(game, "Nbd2!?", NULL, &error));
    CHECK(tabiya_game_undo(game, NULL));
    CHECK_REFUSED(tabiya_game_move_squares(game, 3, 64, 0, NULL, &error), "64 is not a square");
    CHECK_REFUSED(tabiya_game_move_squares(game, TABIYA_A7, TABIYA_A8, TABIYA_KING, NULL, &error),
                  "must become a queen");
    CHECK(!tabiya_game_undo(game, moves));
    CHECK_INT(tabiya_game_moves_from(game, TABIYA_A7, moves, 1), 4);
    CHECK(moves[0].from == TABIYA_A7 && moves[1].flags == 0);
    CHECK_INT(tabiya_game_moves_from(game, TABIYA_NO_SQUARE, NULL, 0), 0);
    CHECK_WORKS(tabiya_game_pass(game, moves, &error));
    CHECK(moves[0].flags == TABIYA_MOVE_NULL && moves[0].to == TABIYA_NO_SQUARE);
    play(game, "Kd8 a8=Q+");
    CHECK_REFUSED(tabiya_game_pass(game, NULL, &error), "in check");
    CHECK_TEXT(game_movetext(game), "1. -- Kd8 2. a8=Q+ *");
    tabiya_game_free(game);
}

static void a_game_has_a_longest_length(void)
{
    tabiya_game *game = new_game(START, "");
    for (int i = 0; i < 5000; i++)
        play(game, "Nf3 Nf6 Ng1 Ng8");
    CHECK_REFUSED(tabiya_game_move(game, "e4", NULL, &error), "limit of 20000 plies");
    char *pgn;
    CHECK_WORKS(tabiya_game_pgn(game, TABIYA_PGN_WIDTH, &pgn, &error));
    CHECK_WORKS(tabiya_game_load_pgn(game, pgn, &error));
    CHECK_INT(tabiya_game_plies(game), 20000);
    tabiya_text_free(pgn);
    tabiya_game_free(game);
}

static void every_ending_is_known(void)
{
#define SHUFFLE "Nf3 Nf6 Ng1 Ng8 "
    static const struct {
        const char *fen, *moves, *state, *result;
        const char *answers; /* check, mate, stalemate, material, threefold, fifty, draw, over */
    } cases[] = {
        { START, SHUFFLE "Nf3 Nf6 Ng1", "playing", "*", "........" },
        { START, "e4 f6 Qh5+", "playing", "*", "y......." },
        { START, "f3 e5 g4 Qh4#", "checkmate", "0-1", "yy.....y" },
        { "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8#", "checkmate", "1-0", "yy.....y" },
        { "7k/5Q2/8/8/8/8/8/K7 b", "", "stalemate", "1/2-1/2", "..y...yy" },
        { "7k/5K2/8/8/8/3B4/8/8 b", "", "stalemate", "1/2-1/2", "..yy..yy" },
        { "7k/8/8/8/8/8/r7/KN6 w", "Kxa2", "insufficient-material", "1/2-1/2", "...y..yy" },
        { START, SHUFFLE SHUFFLE, "threefold-repetition", "*", "....y.yy" },
        { START, SHUFFLE SHUFFLE SHUFFLE SHUFFLE, "fivefold-repetition", "1/2-1/2", "....y.yy" },
        { "7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2", "fifty-moves", "*", ".....yyy" },
        { "7k/8/8/8/8/8/8/KR6 w - - 149 99", "Rb2", "seventy-five-moves", "1/2-1/2", ".....yyy" },
        { "k7/8/8/8/8/8/8/K1K4r w - - 120 99", "", "illegal-position", "*", "y......." },
    };
    static bool (*const questions[])(const tabiya_game *) = {
        tabiya_game_is_check,
        tabiya_game_is_checkmate,
        tabiya_game_is_stalemate,
        tabiya_game_is_insufficient_material,
        tabiya_game_is_threefold_repetition,
        tabiya_game_is_fifty_moves,
        tabiya_game_is_draw,
        tabiya_game_is_over,
    };
    tabiya_game *game = tabiya_game_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_context("%s %s", cases[i].fen, cases[i].moves);
        CHECK_WORKS(tabiya_game_load_fen(game, cases[i].fen, TABIYA_FEN_ANY_BOARD, &error));
        play(game, cases[i].moves);
        CHECK_STRING(tabiya_state_name(tabiya_game_state(game)), cases[i].state);
        CHECK_STRING(tabiya_result_name(tabiya_game_result(game)), cases[i].result);
        CHECK_STRING(tabiya_game_tag(game, "Result"), cases[i].result);
        for (size_t q = 0; q < COUNT_OF(questions); q++)
            CHECK_INT(questions[q](game), cases[i].answers[q] == 'y');
    }
    CHECK_STRING(tabiya_state_name((tabiya_state)9), "?");
    tabiya_game_free(game);
}

static void a_position_is_set_up_piece_by_piece(void)
{
    tabiya_game *game = new_game(START, "e4");
    char *pgn;
    uint64_t nodes;
    tabiya_game_clear(game);
    CHECK_REFUSED(tabiya_game_validate(game, &error), "White has no king; Black has no king");
    CHECK_REFUSED(tabiya_game_move(game, "e4", NULL, &error), "no king");
    CHECK_REFUSED(tabiya_game_perft(game, 1, &nodes, &error), "no king");
    CHECK_REFUSED(tabiya_game_pgn(game, 0, &pgn, &error), "no king");
    CHECK_REFUSED(tabiya_game_put(game, 64, TABIYA_WHITE, TABIYA_KING, &error), "square");
    CHECK_REFUSED(tabiya_game_put(game, 0, (tabiya_color)2, TABIYA_KING, &error), "colour");
    CHECK_REFUSED(tabiya_game_put(game, 0, TABIYA_WHITE, TABIYA_NO_PIECE, &error), "piece");
    CHECK_REFUSED(tabiya_game_set_turn(game, (tabiya_color)2, &error), "colour");
    CHECK_WORKS(tabiya_game_set_tag(game, "Event", "Study", &error));
    CHECK_WORKS(tabiya_game_put(game, TABIYA_E1, TABIYA_WHITE, TABIYA_KING, &error));
    CHECK_WORKS(tabiya_game_put(game, TABIYA_A8, TABIYA_BLACK, TABIYA_KING, &error));
    CHECK_WORKS(tabiya_game_put(game, TABIYA_A1, TABIYA_WHITE, TABIYA_ROOK, &error));
    CHECK_REFUSED(tabiya_game_validate(game, &error), "Black is in check but is not to move");
    CHECK_WORKS(tabiya_game_set_turn(game, TABIYA_BLACK, &error));
    CHECK_REFUSED(tabiya_game_set_castling(game, TABIYA_WHITE_KINGSIDE, &error),
                  "White cannot castle kingside");
    CHECK_REFUSED(tabiya_game_set_castling(game, 16, &error), "not a set");
    CHECK_WORKS(tabiya_game_set_castling(game, TABIYA_WHITE_QUEENSIDE, &error));
    play(game, "Kb8");
    CHECK_INT(tabiya_game_remove(game, TABIYA_H4), TABIYA_NO_PIECE);
    CHECK_WORKS(tabiya_game_set_turn(game, TABIYA_WHITE, &error));
    CHECK_CONTAINS(game_pgn(game), "[FEN \"k7/8/8/8/8/8/8/R3K3 b Q - 0 1\"]\n\n1... Kb8 *");
    CHECK_INT(tabiya_game_remove(game, TABIYA_A1), TABIYA_ROOK);
    CHECK_INT(tabiya_game_castling(game), 0);
    CHECK_INT(tabiya_game_plies(game), 0);
    CHECK_STRING(tabiya_game_tag(game, "Event"), "Study");
    tabiya_game_free(game);
}

static void chess960_keeps_its_rooks_apart(void)
{
    tabiya_game *game = new_game("1k6/8/8/8/8/8/8/RR2K1R1 b B - 0 1", "");
    CHECK(tabiya_game_is_chess960(game));
    CHECK_WORKS(
        tabiya_game_set_castling(game, TABIYA_WHITE_KINGSIDE | TABIYA_WHITE_QUEENSIDE, &error));
    CHECK_STRING(game_fen(game), "1k6/8/8/8/8/8/8/RR2K1R1 b KB - 0 1");
    CHECK_REFUSED(tabiya_game_reset_chess960(game, 960, &error), "from 0 to 959");
    CHECK_WORKS(tabiya_game_reset_chess960(game, 0, &error));
    CHECK_CONTAINS(game_pgn(game), "[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"bbqnnrkr/");
    CHECK_WORKS(tabiya_game_load_fen(game, START, TABIYA_FEN_KEEP_TAGS, &error));
    CHECK(!tabiya_game_tag(game, "Variant") && !tabiya_game_tag(game, "FEN"));
    CHECK_WORKS(tabiya_game_load_fen(game, START, TABIYA_FEN_CHESS960, &error));
    CHECK(tabiya_game_is_chess960(game));
    tabiya_game_free(game);
}

static void counters_stop_where_a_fen_can_be_read_back(void)
{
    tabiya_game *game = new_game("4k3/8/8/8/8/8/8/R3K3 b - - 1000000 1000000", "Kd7 Ra2");
    CHECK_STRING(game_fen(game), "8/3k4/8/8/8/8/R7/4K3 b - - 1000000 1000000");
    CHECK_INT(tabiya_game_move_number(game), 1000000);
    CHECK_INT(tabiya_game_halfmove_clock(game), 1000000);
    CHECK_WORKS(tabiya_game_load_pgn(game, game_pgn(game), &error));
    CHECK_INT(tabiya_game_plies(game), 2);
    CHECK_WORKS(tabiya_game_put(game, TABIYA_H1, TABIYA_WHITE, TABIYA_KNIGHT, &error));
    CHECK_WORKS(tabiya_game_load_pgn(game, game_pgn(game), &error));
    tabiya_game_free(game);
}

const struct test tests[] = {
    TEST(squares_have_names_and_shades),
    TEST(a_position_tells_its_fields),
    TEST(a_fen_is_repaired_or_refused),
    TEST(a_strict_fen_is_six_well_formed_fields),
    TEST(moves_are_described),
    TEST(a_bad_move_is_explained),
    TEST(a_game_has_a_longest_length),
    TEST(every_ending_is_known),
    TEST(a_position_is_set_up_piece_by_piece),
    TEST(chess960_keeps_its_rooks_apart),
    TEST(counters_stop_where_a_fen_can_be_read_back),
    { 0 },
};
