/* Clocks, and the statistics of a match. */
#include <math.h>

#include "base/random.h"
#include "check.h"
#include "play/standing.h"
#include "play/time_control.h"

static struct time_control control_of(const char *text)
{
    struct time_control control;
    struct error err;
    CHECK_OK(time_control_parse(&control, text_of(text), &err), err);
    return control;
}

static void time_controls_are_read_and_written(void)
{
    static const char *const good[][2] = {
        { "60", "60" },        { "2+0.02", "2+0.02" }, { "40/300", "40/300" },
        { "5:00+3", "300+3" }, { " 1.50+0 ", "1.5" },
    };
    static const char *const bad[] = { "",     "0", "+1",    "1+",  "-1",   "1+-1",
                                       "0/60", "x", "1+2+3", "40/", "1e99", "99999999999" };
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        struct buffer text = { 0 };
        time_control_add(&text, control_of(good[i][0]));
        CHECK_TEXT(buffer_text(&text), good[i][1]);
        buffer_release(&text);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        struct time_control control;
        struct error err;
        check_context("'%s'", bad[i]);
        CHECK_INT(time_control_parse(&control, text_of(bad[i]), &err), STATUS_INVALID);
    }
}

static void a_clock_runs_down_and_is_wound_up(void)
{
    struct game_clock clock = game_clock_start(control_of("2/1+0.1"));
    CHECK(game_clock_press(&clock, 1, 300, 0));
    const struct analysis_clock told = game_clock_for(&clock, 1);
    CHECK(told.left_ms[0] == 800 && told.left_ms[1] == 1000 && told.moves_to_go == 1);
    CHECK(!game_clock_press(&clock, 1, 801, 0));
    CHECK(game_clock_press(&clock, 1, 700, 0));
    CHECK_INT(clock.left_ms[1], 1200);
    CHECK(game_clock_press(&clock, 0, 1050, 50));
    CHECK_INT(clock.left_ms[0], 101);
}

static void add_pairs(struct standing *standing, int count, int first, int second)
{
    for (int i = 0; i < count; i++) {
        standing_add(standing, standing_games(standing), first);
        standing_add(standing, standing_games(standing), second);
    }
}

static void elo_and_its_error_come_from_pairs(void)
{
    struct standing standing = { 0 };
    struct elo_estimate elo;
    add_pairs(&standing, 2500, HALVES_WIN, HALVES_WIN);
    CHECK(!standing_elo(&standing, &elo));
    add_pairs(&standing, 2500, HALVES_WIN, HALVES_LOSS);
    /* 75%, and pairs that deviate by a quarter: 1.96 * 0.25 / sqrt(5000) * 400 / ln 10 / (3/16). */
    CHECK(standing_elo(&standing, &elo));
    CHECK(fabs(elo.difference - 190.85) < 0.01 && fabs(elo.error - 6.42) < 0.01);

    struct standing gapped = { 0 };
    standing_add(&gapped, 0, HALVES_WIN);
    standing_add(&gapped, 3, HALVES_LOSS);
    CHECK(!standing_elo(&gapped, &elo));
}

static enum sprt_verdict simulate(const struct sprt *sprt, double elo, struct random *random)
{
    const int wins = (int)(1000 / (1 + pow(10, -elo / 400))) - 150;
    struct standing standing = { 0 };
    while (sprt_verdict(sprt, &standing) == SPRT_UNDECIDED) {
        const int draw = random_below(random, 1000);
        standing_add(&standing, standing_games(&standing),
                     draw < wins         ? HALVES_WIN
                     : draw < wins + 300 ? HALVES_DRAW
                                         : HALVES_LOSS);
    }
    return sprt_verdict(sprt, &standing);
}

static void the_sequential_test_errs_about_one_time_in_twenty(void)
{
    const struct sprt sprt = { { 0, 40 }, 0.05 };
    struct random random = { 4 };
    for (int truth = 0; truth < 2; truth++) {
        int wrong = 0;
        for (int i = 0; i < 1000; i++)
            wrong +=
                simulate(&sprt, sprt.elo[truth], &random) != (truth ? SPRT_HIGHER : SPRT_LOWER);
        check_context("%d of 1000 were wrong", wrong);
        CHECK(wrong >= 20 && wrong <= 70);
    }
}

const struct test tests[] = {
    TEST(time_controls_are_read_and_written),
    TEST(a_clock_runs_down_and_is_wound_up),
    TEST(elo_and_its_error_come_from_pairs),
    TEST(the_sequential_test_errs_about_one_time_in_twenty),
    { 0 },
};
