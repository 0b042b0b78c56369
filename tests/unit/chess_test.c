#include <stdlib.h>

#include "base/names.h"
#include "check.h"
#include "chess/fen.h"
#include "chess/history.h"
#include "chess/moves.h"
#include "chess/notation.h"
#include "chess/rays.h"
#include "positions.h"

static void the_portable_path_can_be_forced(void)
{
    const char *choice = getenv("TABIYA_CPU");
    CHECK(!choice || !cpu_is_fast());
    CHECK(cpu_count() >= 1);
}

static uint64_t count_leaves(const struct chess_position *pos, int depth)
{
    chess_move moves[CHESS_MAX_MOVES];
    const int count = chess_generate(pos, moves);
    uint64_t leaves = depth == 1 ? (uint64_t)count : 0;
    for (int i = 0; i < count && depth > 1; i++) {
        struct chess_position next = *pos;
        chess_play(&next, moves[i]);
        leaves += count_leaves(&next, depth - 1);
    }
    return leaves;
}

static void the_generator_gives_the_known_counts_for_either_colour(void)
{
    static const struct {
        const char *fen;
        int depth;
        uint64_t leaves;
    } cases[] = {
        { "startpos", 4, 197281 },
        { KIWIPETE, 4, 4085603 },
        { "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674624 },
        { "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422333 },
        { "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1, 218 },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct chess_position pos = position_of(cases[i].fen);
        CHECK_INT(count_leaves(&pos, cases[i].depth), cases[i].leaves);
        chess_swap_colors(&pos);
        CHECK_INT(count_leaves(&pos, cases[i].depth), cases[i].leaves);
    }
}

static void all_960_starts_differ_and_are_sound(void)
{
    struct names seen = { 0 };
    for (int number = 0; number < 960; number++) {
        struct chess_position pos;
        size_t index;
        chess_start_960(&pos, number);
        const bitboard rooks = chess_pieces(&pos, WHITE, ROOK);
        CHECK(board_first(rooks) < chess_king(&pos, WHITE) &&
              chess_king(&pos, WHITE) < board_last(rooks));
        CHECK_INT(board_count(chess_pieces(&pos, WHITE, BISHOP) & BOARD_DARK), 1);
        CHECK(names_add(&seen, text_of(fen_of(&pos)), &index));
    }
    CHECK_INT(seen.count, 960);
    names_release(&seen);
}

static void fen_round_trips_without_being_told_the_variant(void)
{
    struct random random = { 3 };
    for (int round = 0; round < 5000; round++) {
        const struct chess_position pos = random_position(&random);
        check_context("%s", fen_of(&pos));
        struct chess_position read;
        struct warnings warnings = { 0 };
        struct error err;
        CHECK_OK(fen_parse(&read, text_of(fen_of(&pos)), (struct fen_options){ 0 }, NULL, &warnings,
                           &err),
                 err);
        CHECK(chess_same(&read, &pos) && chess_key(&read) == chess_key(&pos));
        CHECK(read.quiet_plies == pos.quiet_plies && read.move_number == pos.move_number);
        CHECK_INT(warnings.count, 0);
    }
}

static void rays_agree_with_the_attack_tables(void)
{
    struct random random = { 4 };
    for (int round = 0; round < 2000; round++) {
        const struct chess_position pos = random_position(&random);
        chess_move moves[CHESS_MAX_MOVES];
        const bitboard occupied = chess_occupied(&pos);
        CHECK_INT(chess_can_move(&pos), chess_generate(&pos, moves) > 0);
        for (int square = 0; square < SQUARES; square++)
            CHECK_INT(chess_is_hit(&pos, square, pos.by_color[BLACK], occupied, BLACK),
                      chess_attackers(&pos, BLACK, square, occupied) != 0);
    }
}

static void every_move_reads_back_in_every_notation(void)
{
    struct random random = { 5 };
    for (int round = 0; round < 1500; round++) {
        const struct chess_position pos = random_position(&random);
        chess_move moves[CHESS_MAX_MOVES];
        const int count = chess_generate(&pos, moves);
        for (int i = 0; i < 3 * count; i++) {
            const struct chess_move_name name =
                chess_move_name(&pos, moves[i / 3], (enum game_notation)(i % 3));
            check_context("%s in %s", name.text, fen_of(&pos));
            chess_move read;
            struct error err;
            CHECK_OK(chess_parse_move(&pos, text_of(name.text), &read, &err), err);
            CHECK_INT(read, moves[i / 3]);
        }
    }
}

static chess_move play_quickly(struct chess_position *pos, const char *text)
{
    const struct text word = text_of(text);
    game_move move;
    return chess_read_and_play(pos, &word, 1, &move) ? (chess_move)move : CHESS_NO_MOVE;
}

/* Returns whether the quick reader took it. */
static bool check_quick_reader(const struct chess_position *pos, const char *text)
{
    struct chess_position quick = *pos;
    struct chess_position thorough = *pos;
    const chess_move move = play_quickly(&quick, text);
    if (move != CHESS_NO_MOVE) {
        chess_move wanted;
        struct error err;
        check_context("%s in %s", text, fen_of(pos));
        CHECK_OK(chess_parse_move(pos, text_of(text), &wanted, &err), err);
        CHECK_INT(move, wanted);
        chess_play(&thorough, move);
    }
    CHECK(chess_same(&quick, &thorough) && quick.quiet_plies == thorough.quiet_plies);
    return move != CHESS_NO_MOVE;
}

static void the_quick_reader_takes_only_what_the_thorough_one_would(void)
{
    static const char *const prefixes[] = { "",   "N",  "B",   "R",   "Q",   "K",   "Nx", "Kx",
                                            "Ra", "R1", "Nbx", "Qd1", "ax",  "dx",  "ex", "hx",
                                            "e",  "x",  "e2",  "NB",  "Rxx", "Rxa", "R1a" };
    struct random random = { 6 };
    int taken = 0;
    for (int round = 0; round < 1500; round++) {
        const struct chess_position pos = random_position(&random);
        taken += check_quick_reader(&pos, "O-O") + check_quick_reader(&pos, "O-O-O+");
        for (size_t i = 0; i < COUNT_OF(prefixes) * SQUARES; i++) {
            char text[8];
            snprintf(text, sizeof text, "%s%s", prefixes[i / SQUARES],
                     square_name((int)(i % SQUARES)).text);
            taken += check_quick_reader(&pos, text);
        }
    }
    CHECK(taken > 30000);
}

static void san_says_no_more_than_it_must(void)
{
    static const char *const cases[][3] = {
        { "7k/8/8/8/Q6Q/8/8/K6Q w - -", "h4e4", "Qh4e4+" },
        { "7k/8/8/8/Q6Q/8/8/K6Q w - -", "a4e4", "Qae4+" },
        { "7k/8/8/8/Q6Q/8/8/K6Q w - -", "h1e4", "Q1e4+" },
        { "4k3/8/8/b7/8/2N5/8/4K1N1 w - -", "g1e2", "Ne2" },
        { "4k3/8/8/8/8/8/8/R3K2R w KQ -", "a1d1", "Rd1" },
        { "3k4/8/8/8/8/8/8/R3K3 w Q -", "e1c1", "O-O-O+" },
        { "k7/2P5/1K6/8/8/8/8/8 w - -", "c7c8r", "c8=R#" },
        { "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct chess_position pos;
        chess_move move;
        struct error err;
        CHECK_OK(fen_parse(&pos, text_of(cases[i][0]),
                           (struct fen_options){ .rigor = CHESS_ANY_BOARD }, NULL, NULL, &err),
                 err);
        CHECK_OK(chess_parse_move(&pos, text_of(cases[i][1]), &move, &err), err);
        CHECK_STRING(chess_move_name(&pos, move, GAME_NOTATION_SHORT).text, cases[i][2]);
    }
}

static void an_illegal_move_is_explained(void)
{
    static const char *const cases[][3] = {
        { "startpos", "O-O", "a piece is in the way" },
        { "startpos", "Nd2", "White's own pawn is on d2" },
        { "startpos", "e3e4", "White has no piece on e3" },
        { "startpos", "xe4", "is not a move" },
        { "4k3/8/8/8/8/8/8/4K2R w - -", "0-0", "no right to castle" },
        { "4kr2/8/8/8/8/8/8/4K2R w K -", "O-O", "would cross or reach an attacked square" },
        { "4r1k1/8/8/8/8/8/P7/4K2R w K -", "a4", "the king would still be in check" },
        { "4k3/P7/8/8/8/8/8/4K3 w - -", "a8", "the pawn must become" },
        { "4k3/P7/8/8/8/8/8/4K3 w - -", "a8=K", "the pawn must become" },
        { "1r2k3/8/8/8/8/2n5/1P1B4/1K6 w - -", "bxc3", "in check" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct chess_position pos = position_of(cases[i][0]);
        chess_move move;
        struct error err;
        check_context("%s", cases[i][1]);
        CHECK_INT(chess_parse_move(&pos, text_of(cases[i][1]), &move, &err), STATUS_INVALID);
        CHECK_CONTAINS(err.text, cases[i][2]);
    }
}

static void each_way_to_end_is_known(void)
{
    static const char *const cases[][2] = {
        { "k7/8/8/8/8/8/8/KN6 w - -", "insufficient-material" },
        { "kb6/8/8/8/8/8/8/K1B1B3 w - -", "insufficient-material" },
        { "k1b5/8/8/8/8/8/8/K1B5 w - -", "playing" },
        { "kn6/8/8/8/8/8/8/KN6 w - -", "playing" },
        { "k7/8/8/8/8/8/8/KNN5 w - -", "playing" },
        { "k7/2Q5/8/8/8/8/8/K7 b - -", "stalemate" },
        { "k7/8/8/8/8/8/8/KR6 w - - 149 99", "playing" },
        { "k7/8/8/8/8/8/8/KR6 w - - 150 99", "seventy-five-moves" },
        { "k6R/8/1K6/8/8/8/8/8 b - - 150 99", "checkmate" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct chess_position pos = position_of(cases[i][0]);
        check_context("%s", cases[i][0]);
        CHECK_STRING(chess_status_name(chess_status_of(&pos, 1)), cases[i][1]);
    }
}

/* The first position has a castling right that the later ones lack, so it is not one of them. */
static void repetitions_count_rights_too(void)
{
    static const char *const shuffle[] = { "Rh2", "Kd8", "Rh1", "Ke8" };
    struct chess_history history;
    const struct chess_position start = position_of("4k3/8/8/8/8/8/8/4K2R w K -");
    chess_history_start(&history, &start);
    for (int ply = 1; ply <= 17; ply++) {
        struct chess_position scratch = history.pos;
        chess_history_play(&history, play_quickly(&scratch, shuffle[(ply - 1) % 4]));
        CHECK_INT(chess_history_occurrences(&history), (ply + 3) / 4);
        CHECK_INT(chess_history_can_claim_draw(&history), ply >= 9);
        CHECK_INT(chess_history_status(&history),
                  ply == 17 ? CHESS_FIVEFOLD_REPETITION : CHESS_PLAYING);
    }
}

const struct test tests[] = {
    TEST(the_portable_path_can_be_forced),
    TEST(the_generator_gives_the_known_counts_for_either_colour),
    TEST(all_960_starts_differ_and_are_sound),
    TEST(fen_round_trips_without_being_told_the_variant),
    TEST(rays_agree_with_the_attack_tables),
    TEST(every_move_reads_back_in_every_notation),
    TEST(the_quick_reader_takes_only_what_the_thorough_one_would),
    TEST(san_says_no_more_than_it_must),
    TEST(an_illegal_move_is_explained),
    TEST(each_way_to_end_is_known),
    TEST(repetitions_count_rights_too),
    { 0 },
};
