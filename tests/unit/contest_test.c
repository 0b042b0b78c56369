/* The rules of a game with people at the board. The test plays the engine and the clock. */
#include "check.h"
#include "chess/rules.h"
#include "pgn/setup.h"
#include "play/contest_record.h"
#include "positions.h"
#include "tamerlane/rules.h"

static struct contest game;
static struct analysis_request request;

static void begin(const char *fen, const char *clock, int engine_side)
{
    struct contest_terms terms = { .rules = chess_rules(), .engine_side = engine_side };
    struct error err;
    *chess_in(&terms.start) = position_of(fen);
    CHECK_OK(time_control_parse_minutes(&terms.control, text_of(clock), &err), err);
    game.level = game.next_level = level_usual(false);
    contest_begin(&game, &terms);
}

static game_move move_of(const char *spelled)
{
    struct error err;
    game_move move;
    CHECK_OK(chess_rules()->parse_move(&game.pos, text_of(spelled), &move, &err), err);
    return move;
}

static bool reply(uint64_t question, const char *move, int score, int64_t now)
{
    return contest_answer(&game, question, move_of(move), score_centipawns(score), now);
}

static void check_state(const char *words)
{
    struct buffer text = { 0 };
    contest_add_state(&text, &game);
    CHECK_TEXT(buffer_text(&text), words);
    buffer_release(&text);
}

static void the_engine_is_asked_once_and_only_on_its_turn(void)
{
    begin("startpos", "unlimited", 1);
    CHECK(!contest_ask(&game, 0, 0, &request));
    CHECK(contest_move(&game, move_of("e4"), 0));
    CHECK(!contest_move(&game, move_of("e5"), 0));
    const uint64_t question = contest_ask(&game, 0, 0, &request);
    CHECK(question && request.move_count == 1 && request.limit.movetime_ms == 800);
    CHECK(!contest_ask(&game, 0, 0, &request));
    CHECK(reply(question, "e5", 0, 0));
    CHECK(!reply(question, "Nf3", 0, 0));
}

static void no_stale_move_lands(void)
{
    for (int way = 0; way < 3; way++) {
        begin("startpos", "unlimited", 1);
        contest_move(&game, move_of("e4"), 0);
        const uint64_t stale = contest_ask(&game, 0, 0, &request);
        if (way == 0)
            begin("startpos", "unlimited", 1);
        else if (way == 1)
            CHECK(contest_undo(&game, 0));
        else
            contest_resign(&game);
        contest_move(&game, move_of(way == 2 ? "e5" : "e4"), 0);
        const uint64_t fresh = contest_ask(&game, 0, 0, &request);
        CHECK(!reply(stale, "e5", 0, 0) && !contest_fail(&game, stale));
        CHECK_INT(reply(fresh, "c5", 0, 0), way != 2);
    }
}

static void a_level_waits_for_the_engines_next_turn(void)
{
    struct error err;
    begin("startpos", "unlimited", 0);
    const uint64_t question = contest_ask(&game, 0, 0, &request);
    CHECK_OK(level_parse(&game.next_level, text_of("Expert"), false, &err), err);
    reply(question, "e4", 0, 0);
    contest_move(&game, move_of("e5"), 0);
    CHECK_INT(game.level.elo, 1900);
    contest_ask(&game, 0, 0, &request);
    CHECK(game.level.elo == 2600 && request.limit.movetime_ms == 2000);
    CHECK_INT(level_parse(&game.level, text_of("1500"), true, &err), STATUS_INVALID);
}

static void clocks_run_from_the_first_move_and_come_back_with_undo(void)
{
    begin("startpos", "1+2", 1);
    CHECK(contest_move(&game, move_of("e4"), 500000));
    CHECK_INT(contest_time_left(&game, 0, 501000), 62000);
    CHECK_INT(contest_time_left(&game, 1, 501000), 59000);
    reply(contest_ask(&game, 0, 501000, &request), "e5", 0, 503000);
    contest_move(&game, move_of("Nf3"), 513000);
    CHECK_INT(contest_time_left(&game, 0, 513000), 54000);
    contest_ask(&game, 60000, 571000, &request);
    CHECK(request.limit.movetime_ms <= 1000 / 8);
    CHECK(contest_undo(&game, 571000));
    CHECK(game.count == 2 && contest_time_left(&game, 0, 571000) == 62000);
    CHECK(contest_undo(&game, 571000) && game.count == 0 && !contest_undo(&game, 571000));
}

static void a_flag_loses_or_draws(void)
{
    begin("4k3/8/8/8/8/8/7P/4K3 w - -", "0:10", CONTEST_NOBODY);
    contest_move(&game, move_of("h3"), 0);
    contest_tick(&game, 9999);
    check_state("Black to move");
    CHECK(!contest_move(&game, move_of("Kd8"), 10000));
    check_state("Time forfeit: White wins");
    begin("4k3/8/8/8/8/8/7P/4K3 b - -", "0:10", 0);
    contest_move(&game, move_of("Kd8"), 0);
    CHECK(!reply(contest_ask(&game, 0, 0, &request), "h3", 0, 10001));
    check_state("Time forfeit: a draw");
}

static void a_failure_costs_the_engine_no_time(void)
{
    begin("startpos", "0:10", 1);
    contest_move(&game, move_of("e4"), 0);
    CHECK(contest_fail(&game, contest_ask(&game, 0, 0, &request)));
    contest_tick(&game, 99000);
    CHECK(!game.end.reason && !contest_ask(&game, 0, 99000, &request));
    contest_retry(&game, 99000);
    CHECK(reply(contest_ask(&game, 0, 99000, &request), "e5", 0, 100000));
    CHECK_INT(contest_time_left(&game, 1, 100000), 9000);
}

static void every_end_is_named(void)
{
    static const char *const cases[][3] = {
        { "startpos", "f3 e5 g4 Qh4", "Checkmate: Black wins" },
        { "7k/8/6K1/8/8/8/5Q2/8 w - -", "Qf7", "Stalemate: a draw" },
        { "4k3/8/8/8/8/8/4q3/4K3 w - -", "Kxe2", "Insufficient material: a draw" },
        { "startpos", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "Threefold repetition: a draw" },
        { "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", "Fifty moves: a draw" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin(cases[i][0], "unlimited", CONTEST_NOBODY);
        struct game_position pos = game.pos;
        struct error err;
        game_move move;
        for (struct text rest = text_of(cases[i][1]);
             game_take_move(chess_rules(), &pos, &rest, &move, &err) == STATUS_OK;)
            CHECK(contest_move(&game, move, 0));
        check_state(cases[i][2]);
    }
    begin("startpos", "unlimited", 0);
    reply(contest_ask(&game, 0, 0, &request), "f3", -99, 0);
    CHECK(!contest_offer_draw(&game));
    contest_resign(&game);
    check_state("Resignation: White wins");
    CHECK(contest_undo(&game, 0) && contest_move(&game, move_of("e5"), 0));
    reply(contest_ask(&game, 0, 0, &request), "g4", -900, 0);
    CHECK(contest_offer_draw(&game));
    check_state("Agreement: a draw");
}

static void no_repetition_ends_a_game_of_tamerlane_chess(void)
{
    struct contest_terms terms = { .rules = tamerlane_rules(), .engine_side = CONTEST_NOBODY };
    terms.rules->start(&terms.start);
    contest_begin(&game, &terms);
    struct text rest = text_of("b2c4 b9c7 c4b2 c7b9 b2c4 b9c7 c4b2 c7b9 f3f4");
    struct error err;
    game_move move;
    while (game_take_move(terms.rules, &terms.start, &rest, &move, &err) == STATUS_OK)
        CHECK(contest_move(&game, move, 0));
    CHECK_INT(game.count, 9);
}

static void a_record_brings_back_the_sides_and_the_clocks(void)
{
    struct pgn_game record = { 0 };
    struct contest_terms terms = { .engine_side = CONTEST_NOBODY };
    struct error err;
    begin("startpos", "3+2", 0);
    reply(contest_ask(&game, 0, 0, &request), "e4", 0, 0);
    contest_move(&game, move_of("c5"), 7500);
    CHECK_OK(pgn_game_clear(&record, &err), err);
    contest_record(&game, &record);
    contest_read_terms(&terms, &record);
    contest_begin(&game, &terms);
    contest_take_up(&game, &record);
    CHECK(game.count == 2 && terms.engine_side == 0 && terms.control.increment_ms == 2000);
    CHECK_INT(contest_time_left(&game, 1, 999999), 174500);
    pgn_game_release(&record);
}

const struct test tests[] = {
    TEST(the_engine_is_asked_once_and_only_on_its_turn),
    TEST(no_stale_move_lands),
    TEST(a_level_waits_for_the_engines_next_turn),
    TEST(clocks_run_from_the_first_move_and_come_back_with_undo),
    TEST(a_flag_loses_or_draws),
    TEST(a_failure_costs_the_engine_no_time),
    TEST(every_end_is_named),
    TEST(no_repetition_ends_a_game_of_tamerlane_chess),
    TEST(a_record_brings_back_the_sides_and_the_clocks),
    { 0 },
};
