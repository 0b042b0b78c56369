/* Suites and engines' answers, as other people write them. */
#include <inttypes.h>

#include "check.h"
#include "chess/rules.h"
#include "perft/answer.h"
#include "perft/suite.h"
#include "positions.h"

/* "LINE [POSITION] NAME DEPTH=COUNT..." for each record, or "LINE error", with '|' after it. */
static const char *summary_of(struct text suite)
{
    static struct buffer out;
    buffer_clear(&out);
    struct perft_reader reader = { .rest = suite };
    struct perft_record record;
    struct error err;
    for (enum status status; (status = perft_read_record(&reader, &record, &err)) != STATUS_END;) {
        if (status != STATUS_OK) {
            buffer_printf(&out, "%ld %s|", err.line, err.text);
            continue;
        }
        buffer_printf(&out, "%ld [%.*s]%.*s", record.line, TEXT_SHOWN(record.position),
                      TEXT_SHOWN(record.name));
        for (int i = 0; i < record.claim_count; i++)
            buffer_printf(&out, " %d=%" PRIu64, record.claims[i].depth, record.claims[i].nodes);
        buffer_add_char(&out, '|');
    }
    perft_reader_release(&reader);
    return buffer_string(&out);
}

static void lines_are_read_however_their_fields_are_separated(void)
{
    static const char *const lines[] = {
        "P b D d3 0 1 ;D1 20 ;D3 8902",         "P b D d3 0 1; D1 20; D3 8902;\r\n",
        "P b D d3 0 1 D1 20; D3 8902",          "\ufeffP b D d3 0 1\t;d3 8,902\t;d1 20\r",
        "\"P b D d3 0 1\",D1 20,D3 8902,,",     "P b D d3 0 1 | D1: 20 | D3=8902 # note",
        "P b D d3 0 1;perft 1 20;depth 3 8902", "P b D d3 0 1 ;D1 20 ;c0 \"a;b\" ;D1 20 ;D3 8902",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        check_context("%s", lines[i]);
        CHECK_STRING(summary_of(text_of(lines[i])), "1 [P b D d3 0 1] 1=20 3=8902|");
    }
    static const char with_nuls[] =
        "P; D1 20\0\n\0\n# note\nQ ;id \"caf\xe9\" ;D28 16377718018836900735\0";
    CHECK_STRING(summary_of((struct text){ with_nuls, sizeof with_nuls - 1 }),
                 "1 [P] 1=20|4 [Q]café 28=16377718018836900735|");
}

static void blocks_end_where_the_next_begins(void)
{
    CHECK_STRING(
        summary_of(text_of("#\n# Title\n\nid one\nepd P\nperft 1 20\n# why\nperft 2 400\n\n"
                           "epd Q\nperft 1 3\nid three\nepd R\nperft 2 9\nS ;D1 1")),
        "4 [P]one 1=20 2=400|10 [Q] 1=3|12 [R]three 2=9|15 [S] 1=1|");
}

static void objects_are_read_from_lists_lines_and_python(void)
{
    CHECK_STRING(
        summary_of(text_of("[\n {\n  \"depth\": 1,\n  \"nodes\": 8,\n  \"fen\": \"P\"\n },\n"
                           " {\"fen\":\"Q\",\"depth\":2,\"nodes\":\"9\",\"x\":[{},{}]}\n]\n")),
        "2 [P] 1=8|7 [Q] 2=9|");
    CHECK_STRING(
        summary_of(text_of("cases = [\n  {'depth': 1, 'nodes': 8, 'fen': 'P',},  # one\n]")),
        "2 [P] 1=8|");
    CHECK_STRING(summary_of(text_of("[{\"fen\":\"P\",\"depth\":1,\"nodes\":8,\"id\":\"it's }\"},"
                                    "{\"fen\":\"Q\",\"depth\":1,\"nodes\":7}]")),
                 "1 [P]it's } 1=8|1 [Q] 1=7|");
}

static void exports_and_pastes_are_read(void)
{
    CHECK_STRING(summary_of(text_of("```json\n{\"fen\":\"P\",\"depth\":2.0,\"nodes\":400.0}\n```")),
                 "2 [P] 2=400|");
}

static void a_count_that_cannot_be_read_is_never_passed_over(void)
{
    static const char *const cases[][2] = {
        { "P ;D1 20 ;D2 4o0", "1 the count at depth 2 must be a whole number" },
        { "P ;D1 20 ;D2 4.00E+02", "not '4.00E+02'" },
        { "P ;D1 20 ;D2 -400", "not '-400'" },
        { "P ;D1 18446744073709551616", "below 2^64" },
        { "P ;D1 20 ;D2", "depth 2 has no count" },
        { "P ;D1 20 ;E2 400", "not 'E2 400'" },
        { "P ;D3 8 902", "not '902'" },
        { "P ;D1 20 ;D1 21", "depth 1 has two counts" },
        { "P ;D1 20 ;c0 \"x ;D2 999", "is not closed" },
        { "P ;D1 20 ;id start D2 999", "[P]start 1=20 2=999|" },
        { "P,D1 20,id start,D2 999", "[P]start 1=20 2=999|" },
        { "P ;D1 20 ;bm e4 depth 2: 9o9", "not '9o9'" },
        { "P ;eco D20 ;pv 1. d4 d5 2. c4 ;c0 \"D2 9\" ;D1 20", "[P] 1=20|" },
        { "id a perft 2 9\nepd P ;D3 8\nperft 1 20", "[P]a 1=20 2=9 3=8|" },
        { "P w - d6 0 1 bm e4 d2 9 ;D1 20", "[P w - d6 0 1 bm e4] 1=20 2=9|" },
        { "P ;D65 1", "from 0 to 64" },
        { "P ;D2x 400", "not '2x'" },
        { "P", "expected a position and counts" },
        { "id a\nepd P\nperft 1 x", "3 the count at depth 1" },
        { "id a\nperft 1 2", "no 'epd POSITION' line" },
        { "epd P", "no 'perft DEPTH COUNT' line" },
        { "{\"fen\":\"P\",\"depth\":1}", "needs the keys" },
        { "{\"fen\":\"P\",\"depth\":1,\"nodes\":1.5}", "not '1.5'" },
        { "{\"fen\":\"P\",", "1 " },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char suite[120];
        snprintf(suite, sizeof suite, "%s\n{\"fen\":\"next\",\"depth\":1,\"nodes\":2}",
                 cases[i][0]);
        CHECK_CONTAINS(summary_of(text_of(suite)), cases[i][1]);
        CHECK_CONTAINS(summary_of(text_of(suite)), "[next] 1=2|");
    }
}

static struct perft_answer answer;

static enum perft_heard hear(const char *line)
{
    struct game_position pos;
    *chess_in(&pos) = position_of("4k3/1P6/8/8/8/8/4P3/4K2R w K -");
    answer.move_count = 0;
    answer.total = 0;
    check_context("%s", line);
    return perft_hear(&answer, chess_rules(), &pos, 3, text_of(line));
}

static void moves_are_heard_in_many_spellings(void)
{
    static const char *const cases[][2] = {
        { "e2e4: 1234", "e2e4" },
        { "e2e4 1234", "e2e4" },
        { "E2E4 - 1,234", "e2e4" },
        { " 3. e2-e4 = 1234", "e2e4" },
        { "move 3: e2e4 : 1234", "e2e4" },
        { "move: e2e4  nodes: 1234", "e2e4" },
        { "info string e2e4 -> 1234 (5 ms)", "e2e4" },
        { "\033[32me2e4\033[0m: 1234", "e2e4" },
        { "b7b8Q 1234", "b7b8q" },
        { "b8=N 1234", "b7b8n" },
        { "O-O 1234", "e1g1" },
        { "e1h1: 1234", "e1g1" },
        { "e1c1: 1234", "" },
        { "b7b8: 1234", "" },
    };
    struct game_position pos;
    *chess_in(&pos) = position_of("4k3/1P6/8/8/8/8/4P3/4K2R w K -");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK_INT(hear(cases[i][0]), PERFT_HEARD_MOVE);
        CHECK_INT(answer.moves[0].nodes, 1234);
        char name[GAME_MOVE_SIZE] = "";
        struct game_position scratch = pos;
        if (answer.moves[0].move != GAME_NO_MOVE)
            *chess_rules()->write_and_play(&scratch, answer.moves[0].move, GAME_NOTATION_MACHINE,
                                           name) = '\0';
        CHECK_STRING(name, cases[i][1]);
    }
}

static void totals_are_heard_in_many_spellings(void)
{
    static const char *const lines[] = {
        "Nodes searched: 8902",
        "8902",
        "Total: 8,902",
        "Total nodes searched = 8902",
        "nodes=8902 time=3",
        "perft(3) = 8902",
        "Perft 3: 8902 in 4 ms",
        "Total: 3 ms, 8902 nodes",
        "nodes 8902 ms 3",
        "8902 nodes 12 ms",
        "Searched 8902 nodes in 0.1 s.",
        "Number of leaf nodes: 8902",
        "Depth: 3 ply  Result: 8902 positions  Time: 1",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        CHECK_INT(hear(lines[i]), PERFT_HEARD_TOTAL);
        CHECK_INT(answer.total, 8902);
    }
}

static void other_lines_are_not_taken_for_counts(void)
{
    static const char *const lines[] = {
        "",
        "Time: 12",
        "Total time: 12",
        "Total: 3 ms",
        "Total: 99 nodes per second",
        "Nodes/second: 99",
        "99 nodes per second",
        "perft 3",
        "Moves: 20",
        "perft(2) = 400",
        "Depth: 3",
        "info depth 1 nodes 20",
        "info string NNUE evaluation using nn-ad9b42354671.nnue enabled",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        CHECK_INT(hear(lines[i]), PERFT_HEARD_NOTHING);
    CHECK_INT(hear("info nodes 0 time 0"), PERFT_HEARD_INFO);
    CHECK_INT(hear("info depth 3 time 12 nodes 8902 nps 99"), PERFT_HEARD_INFO);
    CHECK_INT(answer.total, 8902);
    CHECK_INT(hear("info depth 3 score cp 5 nodes 77 pv e2e4"), PERFT_HEARD_SEARCH);
}

const struct test tests[] = {
    TEST(lines_are_read_however_their_fields_are_separated),
    TEST(blocks_end_where_the_next_begins),
    TEST(objects_are_read_from_lists_lines_and_python),
    TEST(exports_and_pastes_are_read),
    TEST(a_count_that_cannot_be_read_is_never_passed_over),
    TEST(moves_are_heard_in_many_spellings),
    TEST(totals_are_heard_in_many_spellings),
    TEST(other_lines_are_not_taken_for_counts),
    { 0 },
};
