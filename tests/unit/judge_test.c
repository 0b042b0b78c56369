#include <math.h>

#include "annotate/summary.h"
#include "check.h"
#include "pgn/read.h"

static struct score score_of(const char *text)
{
    struct score score;
    CHECK(score_parse(text_of(text), &score));
    return score;
}

static void win_percent_has_the_published_values(void)
{
    CHECK_INT(lround(1000 * judge_win_percent(score_of("0.15"))), 51380);
    CHECK_INT(lround(1000 * judge_win_percent(score_of("3"))), 75113);
    CHECK_INT(lround(1000 * judge_win_percent(score_of("25"))), 97545);
    CHECK_INT(lround(1000 * judge_win_percent(score_of("#-1"))), 2455);
}

static void each_threshold_is_where_it_should_be(void)
{
    static const char *const cases[][3] = {
        { "0", "-0.54", "" },
        { "0", "-0.55", "inaccuracy" },
        { "0", "-1.10", "inaccuracy" },
        { "0", "-1.11", "mistake" },
        { "0", "-1.68", "mistake" },
        { "0", "-1.69", "blunder" },
        { "30", "7.5", "inaccuracy" },
        { "-10", "#-9", "inaccuracy" },
        { "-9.99", "#-9", "mistake" },
        { "-7.01", "#-9", "mistake" },
        { "-7", "#-9", "blunder" },
        { "#3", "10", "inaccuracy" },
        { "#3", "9.99", "mistake" },
        { "#3", "7", "blunder" },
        { "#3", "#-1", "blunder" },
        { "#1", "#9", "" },
        { "#-9", "#-1", "" },
        { "1", "#5", "" },
        { "#-2", "-3", "" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_context("%s to %s", cases[i][0], cases[i][1]);
        CHECK_STRING(
            pgn_judgement_name(judge_move(score_of(cases[i][0]), score_of(cases[i][1])).judgement),
            cases[i][2]);
    }
}

/*
 * Win percents 51.38, 51.38, 75.11, 59.10, 59.10. White's accuracies are 100 and 49.21 with weights
 * 0.5 and 8.0, so the means are 52.20 and 65.96. Black's are 34.54 and 100, weighing 11.87 and 0.5.
 */
static void accuracy_and_acpl_follow_the_formulas(void)
{
    static struct pgn_game game;
    static struct review review;
    struct error err;
    const char *pgn = "1. e4 {[%eval 0.15]} e5 {[%eval 3]} 2. d4 {[%eval 1]} d5 {[%eval 1]} *";
    CHECK_OK(pgn_read(&game, text_of(pgn), (struct pgn_read_options){ 0 }, NULL, &err), err);
    CHECK_OK(review_from_evals(&review, &game, &err), err);
    const struct summary summary = summary_of(&review, (struct summary_division){ 2, 1000 });
    CHECK_INT(summary.sides[0].accuracy, 591);
    CHECK_INT(summary.sides[0].acpl, 100);
    CHECK_INT(summary.sides[1].accuracy, 443);
    CHECK_INT(summary.sides[1].acpl, 143);
    CHECK_INT(summary.sides[1].judged[PGN_BLUNDER], 1);
}

const struct test tests[] = {
    TEST(win_percent_has_the_published_values),
    TEST(each_threshold_is_where_it_should_be),
    TEST(accuracy_and_acpl_follow_the_formulas),
    { 0 },
};
