/* What a request may ask of a UCI engine, tried on Stockfish, and what a faulty one may answer. */
#include <fcntl.h>
#include <unistd.h>

#include "check.h"
#include "chess/rules.h"
#include "engine/engine.h"
#include "positions.h"

struct bench {
    struct uci_command command;
    struct uci_observer observer;
    struct buffer last_go;
    struct engine *engine;
    struct game_position start;
    atomic_bool stop;
    int depths[3];
    int reports;
};

static void note_go(void *context, pid_t process, enum uci_event event, struct text line)
{
    struct bench *bench = context;
    (void)process;
    if (event == UCI_SENT && text_starts(line, "go")) {
        bench->last_go.size = 0;
        buffer_add_text(&bench->last_go, line);
    }
}

static void open_bench(struct bench *bench, const char *fen)
{
    struct error err;
    *bench = (struct bench){ .observer = { note_go, bench } };
    *chess_in(&bench->start) = position_of(fen);
    CHECK_OK(uci_command_parse(&bench->command, "stockfish", &err), err);
    const struct engine_config config = { .command = &bench->command,
                                          .observer = &bench->observer };
    CHECK_OK(engine_open(&bench->engine, &config, NULL, &err), err);
}

static void close_bench(struct bench *bench)
{
    engine_close(bench->engine);
    uci_command_release(&bench->command);
    buffer_release(&bench->last_go);
}

static game_move move_of(const struct bench *bench, const char *name)
{
    struct error err;
    game_move move;
    CHECK_OK(chess_rules()->parse_move(&bench->start, text_of(name), &move, &err), err);
    return move;
}

static void stop_after_three_depths(void *context, const struct analysis *so_far)
{
    struct bench *bench = context;
    if (bench->reports < 3 && so_far->count == 2)
        bench->depths[bench->reports++] = so_far->lines[1].depth;
    atomic_store(&bench->stop, bench->reports == 3);
}

static void a_watcher_sees_each_depth_and_can_end_the_search(void)
{
    struct bench bench;
    open_bench(&bench, KIWIPETE);
    const struct analysis_request request = {
        .start = &bench.start,
        .limit.depth = 200,
        .lines = 2,
        .watcher = { stop_after_three_depths, &bench, &bench.stop },
    };
    struct analysis analysis;
    struct error err;
    CHECK_OK(engine_score(bench.engine, &request, &analysis, &err), err);
    CHECK(bench.depths[0] == 1 && bench.depths[1] == 2 && bench.depths[2] == 3);
    CHECK(analysis.count == 2 && analysis.lines[0].depth >= 3 && !analysis.hurried);
    close_bench(&bench);
}

static void only_the_candidates_are_searched(void)
{
    struct bench bench;
    open_bench(&bench, KIWIPETE);
    const game_move candidates[] = { move_of(&bench, "Qxf6"), move_of(&bench, "O-O") };
    const struct analysis_request request = { .start = &bench.start,
                                              .limit.depth = 5,
                                              .lines = 3,
                                              .candidates = candidates,
                                              .candidate_count = 2 };
    struct analysis analysis;
    struct error err;
    CHECK_OK(engine_score(bench.engine, &request, &analysis, &err), err);
    CHECK_TEXT(buffer_text(&bench.last_go), "go depth 5 searchmoves f3f6 e1g1");
    CHECK(analysis.count == 2 && analysis.choice == candidates[1]);
    CHECK(analysis.lines[1].moves[0] == candidates[0]);
    close_bench(&bench);
}

static void the_movers_clock_is_blacks_when_black_moves(void)
{
    struct bench bench;
    open_bench(&bench, "4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 1");
    const struct analysis_request request = {
        .start = &bench.start,
        .limit = { .depth = 2, .clock = { { 60000, 70000 }, { 100, 200 }, 12 } },
    };
    struct analysis analysis;
    struct error err;
    CHECK_OK(engine_score(bench.engine, &request, &analysis, &err), err);
    CHECK_TEXT(buffer_text(&bench.last_go),
               "go depth 2 wtime 70000 btime 60000 winc 200 binc 100 movestogo 12");
    close_bench(&bench);
}

static void the_time_taken_is_measured(void)
{
    struct bench bench;
    open_bench(&bench, KIWIPETE);
    const struct analysis_request request = { .start = &bench.start, .limit.movetime_ms = 50 };
    struct analysis analysis;
    struct error err;
    CHECK_OK(bench.engine->calls->analyse(bench.engine, &request, &analysis, &err), err);
    CHECK(analysis.time_ms >= 40);
    close_bench(&bench);
}

static void an_engine_starts_from_a_caller_without_standard_input(void)
{
    struct bench bench;
    const int input = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(STDIN_FILENO);
    open_bench(&bench, "startpos");
    CHECK_CONTAINS(bench.engine->name, "Stockfish");
    close_bench(&bench);
    dup2(input, STDIN_FILENO);
    close(input);
}

static void the_largest_node_limit_does_not_end_the_search(void)
{
    struct bench bench;
    open_bench(&bench, KIWIPETE);
    const struct analysis_request request = { .start = &bench.start,
                                              .limit = { .nodes = INT64_MAX, .depth = 9 } };
    struct analysis analysis;
    struct error err;
    CHECK_OK(engine_score(bench.engine, &request, &analysis, &err), err);
    CHECK_INT(analysis.lines[0].depth, 9);
    close_bench(&bench);
}

/* Asks an engine with these options and reports for two lines, and checks how those begin. */
static void check_lines(const char *options, const char *reports, const char *expected)
{
    static const char script[] = "while read -r command rest; do case $command in\n"
                                 "uci) printf '%s\\nuciok\\n' \"$0\" ;;\n"
                                 "isready) echo readyok ;;\n"
                                 "go) printf '%s\\nbestmove e2e4\\n' \"$1\" ;;\n"
                                 "esac; done";
    const struct uci_command command = { .words = { "/bin/sh", "-c", script, options, reports },
                                         .count = 5 };
    const struct engine_config config = { .command = &command, .elo = 1500 };
    struct engine *engine;
    struct game_position start;
    struct analysis analysis;
    struct buffer moves = { 0 };
    struct error err;
    chess_rules()->start(&start);
    const struct analysis_request request = { .start = &start, .limit.depth = 1, .lines = 2 };
    CHECK_OK(engine_open(&engine, &config, NULL, &err), err);
    CHECK_INT(engine->elo, 0);
    CHECK_OK(engine_score(engine, &request, &analysis, &err), err);
    for (int i = 0; i < analysis.count; i++)
        game_add_move(&moves, chess_rules(), &start, analysis.lines[i].moves[0],
                      GAME_NOTATION_SHORT);
    CHECK_TEXT(buffer_text(&moves), expected);
    buffer_release(&moves);
    engine_close(engine);
}

#define MULTIPV "option name MultiPV type spin "
#define LINE(rank, pv) "info depth 1 multipv " #rank " score cp 1 " pv "\n"

static void no_move_has_two_lines(void)
{
    check_lines(MULTIPV, LINE(1, "pv e2e4") LINE(2, "pv d2d4"), "e4d4");
    check_lines(MULTIPV, LINE(1, "pv e2e4") LINE(2, "pv e2-e4"), "e4");
    check_lines(MULTIPV, LINE(1, "") LINE(2, "pv e2e4"), "e4");
}

static void odd_ranges_of_options_do_not_reach_the_caller(void)
{
    static const char three[] = LINE(1, "pv e2e4") LINE(2, "pv d2d4") LINE(3, "pv c2c4");
    check_lines(MULTIPV "min 3 max 9", three, "e4d4");
    check_lines(MULTIPV "min 0 max 0", three, "e4");
    check_lines(MULTIPV "max -1", three, "e4");
    check_lines("option name UCI_LimitStrength type check\noption name UCI_Elo type spin max -5",
                three, "e4");
}

const struct test tests[] = {
    TEST(a_watcher_sees_each_depth_and_can_end_the_search),
    TEST(only_the_candidates_are_searched),
    TEST(the_movers_clock_is_blacks_when_black_moves),
    TEST(the_time_taken_is_measured),
    TEST(an_engine_starts_from_a_caller_without_standard_input),
    TEST(the_largest_node_limit_does_not_end_the_search),
    TEST(no_move_has_two_lines),
    TEST(odd_ranges_of_options_do_not_reach_the_caller),
    { 0 },
};
