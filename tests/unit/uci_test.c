#include "check.h"
#include "uci/blocks.h"
#include "uci/command.h"
#include "uci/lines.h"
#include "uci/option.h"

static void info_is_read_by_keyword(void)
{
    struct uci_info info;
    CHECK(uci_info_parse(
        text_of("info score cp -25 upperbound wdl 52 940 8 depth 7 nodes 99 pv e2e4 e7e5"), &info));
    CHECK(info.is_bound && info.depth == 7 && info.rank == 1 && info.nodes == 99);
    CHECK(score_equals(info.score, score_centipawns(-25)) && info.has_chances &&
          info.chances[1] == 940);
    CHECK_TEXT(info.pv, "e2e4 e7e5");
    CHECK(uci_info_parse(text_of("info string score cp 5 pv a2a3"), &info) &&
          info.score.kind == SCORE_NONE);
    CHECK(uci_info_parse(text_of("info depth 0 score mate 0"), &info) &&
          info.score.kind == SCORE_NONE);
    CHECK(uci_info_parse(text_of("info score cp depth 3"), &info) &&
          info.score.kind == SCORE_NONE && info.depth == 3);
    CHECK(!uci_info_parse(text_of("bestmove e2e4"), &info));
    CHECK(uci_info_parse(text_of("info depth -3 nodes 9223372036854775807"), &info));
    CHECK(info.depth == 0 && info.nodes == INT64_C(1000000000000000));
}

/* Checks the kept block, written as "depth:first move" for each line. */
static void check_block(size_t wanted, const char *reports, const char *expected)
{
    static struct uci_blocks blocks;
    static struct buffer kept;
    uci_blocks_start(&blocks, wanted);
    for (struct text rest = text_of(reports); rest.size > 0;) {
        struct uci_info info;
        CHECK(uci_info_parse(text_take_line(&rest), &info));
        uci_blocks_add(&blocks, &info);
    }
    const struct uci_block *block = uci_blocks_finish(&blocks);
    kept.size = 0;
    for (size_t i = 0; i < block->count; i++)
        buffer_printf(&kept, "%d:%.4s ", block->lines[i].depth, block->lines[i].pv.data);
    CHECK_TEXT(text_trim(buffer_text(&kept)), expected);
}

#define LINE(depth, rank, rest) "info depth " #depth " multipv " #rank " score cp 1 " rest "\n"
#define DEPTH_5 LINE(5, 1, "pv e2e4 e7e5") LINE(5, 2, "pv d2d4")

static void the_last_complete_exact_block_is_kept(void)
{
    check_block(2, DEPTH_5 LINE(6, 1, "pv c2c4") LINE(6, 2, "pv e2e4"), "6:c2c4 6:e2e4");
    check_block(2, DEPTH_5 LINE(6, 1, "pv c2c4") LINE(5, 2, "pv e2e4"), "5:e2e4 5:d2d4");
    check_block(2, DEPTH_5 LINE(6, 1, "lowerbound pv c2c4") LINE(6, 2, "pv e2e4"), "5:e2e4 5:d2d4");
    check_block(2, DEPTH_5 LINE(6, 1, "pv c2c4") LINE(6, 2, "upperbound pv e2e4"), "5:e2e4 5:d2d4");
    check_block(2, DEPTH_5 LINE(6, 1, "pv c2c4") LINE(6, 2, "pv c2c4 c7c5"), "5:e2e4 5:d2d4");
    check_block(2, DEPTH_5 "info depth 6 currmove a2a3\n" LINE(6, 1, "pv c2c4"), "5:e2e4 5:d2d4");
    check_block(3, DEPTH_5 LINE(6, 1, "pv c2c4"), "5:e2e4 5:d2d4");
    check_block(1, DEPTH_5 "info depth 6 score cp 3\n", "5:e2e4");
    check_block(1, LINE(1, 1, "lowerbound pv e2e4"), "");
}

static void options_are_checked_against_the_offer(void)
{
    static const char *const cases[][3] = {
        { "option name Skill Level type spin default 20 min -5 max 20", "-5",
          "setoption name Skill Level value -5" },
        { "option name Skill Level type spin default 20 min -5 max 20", "21", NULL },
        { "option name Ponder type check default false", "True",
          "setoption name Ponder value true" },
        { "option name Ponder type check default false", "1", NULL },
        { "option name Style type combo default A var A var Very bold", "very BOLD",
          "setoption name Style value Very bold" },
        { "option name Style type combo default A var A var Very bold", "bold", NULL },
        { "option name Clear Hash type button", "", "setoption name Clear Hash" },
        { "option name Path type string default <empty>", "a\rquit", NULL },
    };
    static struct buffer command;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct uci_option option;
        struct error err;
        command.size = 0;
        check_context("%s", cases[i][1]);
        CHECK(uci_option_parse(text_of(cases[i][0]), &option));
        CHECK_INT(uci_option_add_command(&command, &option, cases[i][1], &err),
                  cases[i][2] ? STATUS_OK : STATUS_INVALID);
        CHECK_TEXT(buffer_text(&command), cases[i][2] ? cases[i][2] : "");
    }
}

static void a_command_is_split_as_a_shell_would(void)
{
    static const char *const words[] = { "/bin/sh", "a b", "it's", "", "$x;\\n\"", "c d" };
    struct uci_command command = { 0 };
    struct error err;
    CHECK_OK(uci_command_parse(&command, " /bin/sh 'a b' it\\'s '' \"$x;\\n\\\"\" c\\ d ", &err),
             err);
    CHECK_INT(command.count, COUNT_OF(words));
    for (size_t i = 0; i < COUNT_OF(words); i++)
        CHECK_STRING(command.words[i], words[i]);
    uci_command_release(&command);
    CHECK_INT(uci_command_parse(&command, "/bin/sh 'open", &err), STATUS_ENGINE);
    uci_command_release(&command);
}

static void an_endless_line_is_cut_and_last_words_keep_whole_characters(void)
{
    static struct uci_lines lines;
    struct text line;
    for (size_t size = 0; size < UCI_LONGEST_LINE; size += strlen("é")) {
        CHECK(size % 65536 != 0 || !uci_lines_take(&lines, false, &line));
        CHECK(uci_lines_add(&lines, text_of("é")));
    }
    CHECK(uci_lines_take(&lines, false, &line));
    CHECK_INT(line.size, UCI_LONGEST_LINE);
    CHECK_INT(strlen(lines.last), 118);
    CHECK(uci_lines_add(&lines, text_of("uciok")));
    CHECK_INT(lines.bytes.size, strlen("uciok"));
    uci_lines_release(&lines);
}

const struct test tests[] = {
    TEST(info_is_read_by_keyword),
    TEST(the_last_complete_exact_block_is_kept),
    TEST(options_are_checked_against_the_offer),
    TEST(a_command_is_split_as_a_shell_would),
    TEST(an_endless_line_is_cut_and_last_words_keep_whole_characters),
    { 0 },
};
