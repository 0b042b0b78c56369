/* The engines of tabiya.h: the built-in one, Stockfish, and some that fail. */
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "public_games.h"

#define MATE_IN_TWO "7k/8/5K2/8/8/8/8/R7 w - - 0 1"

static tabiya_engine *opened(const char *command)
{
    tabiya_engine *engine;
    check_context("%s", command ? command : "the default");
    CHECK_WORKS(tabiya_engine_open(&engine, command, &error));
    return engine;
}

static void every_level_mates_and_repeats_itself(void)
{
    tabiya_game *game = new_game("6k1/5ppp/8/8/8/8/8/R3K3 w", "");
    tabiya_move best;
    tabiya_move again;
    for (tabiya_level level = TABIYA_LEVEL_EASY; level <= TABIYA_LEVEL_FULL; level++) {
        CHECK_WORKS(tabiya_game_best_move(game, level, 0, &best, &error));
        CHECK_STRING(best.san, "Ra8#");
    }
    CHECK_REFUSED(tabiya_game_best_move(game, (tabiya_level)0, 0, &best, &error), "not a level");
    play(game, "Ra8#");
    CHECK_REFUSED(tabiya_game_best_move(game, TABIYA_LEVEL_EASY, 0, &best, &error), "checkmate");
    tabiya_game_clear(game);
    CHECK_REFUSED(tabiya_game_best_move(game, TABIYA_LEVEL_EASY, 0, &best, &error), "no king");
    tabiya_game_reset(game);
    CHECK_WORKS(tabiya_game_best_move(game, TABIYA_LEVEL_EASY, 1, &best, &error));
    int others = 0;
    for (uint64_t seed = 1; seed < 6; seed++) {
        CHECK_WORKS(tabiya_game_best_move(game, TABIYA_LEVEL_EASY, seed, &again, &error));
        others += strcmp(best.uci, again.uci) != 0;
        CHECK(seed > 1 || others == 0);
    }
    CHECK(others > 0);
    tabiya_game_free(game);
}

static void check_lines(tabiya_engine *engine, tabiya_game *game)
{
    tabiya_move best;
    set_game(game, MATE_IN_TWO, "");
    const tabiya_limits limits = { .depth = 8, .lines = 3 };
    CHECK_WORKS(tabiya_engine_analyze(engine, game, &limits, &best, &error));
    const tabiya_line *line = tabiya_engine_line(engine, 0);
    CHECK(line->is_mate && line->score == 2 && line->length == 3 && line->nodes > 0);
    CHECK_STRING(line->moves[0].san, best.san);
    CHECK(line->moves[2].flags & TABIYA_MOVE_CHECKMATE);
    CHECK(tabiya_engine_line(engine, 2) && !tabiya_engine_line(engine, 3));
    play(game, best.uci);
    const tabiya_limits clocks = { .clock_ms = { 60000, 2000 }, .moves_to_go = 40, .depth = 6 };
    CHECK_WORKS(tabiya_engine_analyze(engine, game, &clocks, NULL, &error));
    CHECK(tabiya_engine_line(engine, 0)->score < 0 && !tabiya_engine_line(engine, 1));

    set_game(game, "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", "");
    CHECK_WORKS(tabiya_game_pass(game, NULL, &error));
    CHECK_WORKS(tabiya_game_pass(game, NULL, &error));
    const tabiya_limits huge = { .nodes = 2000, .depth = INT_MAX, .movetime_ms = INT64_MAX };
    CHECK_WORKS(tabiya_engine_analyze(engine, game, &huge, &best, &error));
    CHECK_STRING(best.san, "O-O-O#");
}

static void stop_at_depth_three(tabiya_engine *engine, void *context)
{
    int *depth = context;
    *depth = tabiya_engine_line(engine, 0)->depth;
    if (*depth >= 3)
        tabiya_engine_stop(engine);
}

static void *stop_when_running(void *engine)
{
    while (!tabiya_engine_stop(engine))
        usleep(1000);
    return NULL;
}

static void check_stopping(tabiya_engine *engine, tabiya_game *game)
{
    const tabiya_limits endless = { .movetime_ms = TABIYA_UNTIL_STOPPED };
    tabiya_move best;
    int depth = 0;
    tabiya_game_reset(game);
    tabiya_engine_watch(engine, stop_at_depth_three, &depth);
    CHECK_WORKS(tabiya_engine_analyze(engine, game, &endless, &best, &error));
    CHECK(depth >= 3);
    tabiya_engine_watch(engine, NULL, NULL);

    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, stop_when_running, engine) == 0);
    CHECK_WORKS(tabiya_engine_analyze(engine, game, &endless, &best, &error));
    pthread_join(thread, NULL);
    play(game, best.uci);
    CHECK(!tabiya_engine_stop(engine));
    CHECK_WORKS(tabiya_engine_analyze(engine, game, &(tabiya_limits){ .depth = 5 }, NULL, &error));
    CHECK_INT(tabiya_engine_line(engine, 0)->depth, 5);
}

static void check_engine(tabiya_engine *engine)
{
    tabiya_game *game = new_game(START, "");
    CHECK_WORKS(tabiya_engine_set_option(engine, "hash", "2", &error));
    CHECK_REFUSED(tabiya_engine_set_option(engine, "Hash", "2\nquit", &error), "'Hash'");
    CHECK_REFUSED(tabiya_engine_set_option(engine, "Wings", "2", &error), "no option 'Wings'");
    CHECK_REFUSED(tabiya_engine_set_option(engine, "MultiPV", "2", &error), "follows from");
    CHECK_WORKS(tabiya_engine_new_game(engine, &error));
    check_lines(engine, game);
    check_stopping(engine, game);
    tabiya_game_free(game);
}

static void the_builtin_engine_searches(void)
{
    tabiya_engine *engine = opened("builtin");
    check_engine(engine);
    CHECK_WORKS(tabiya_engine_set_option(engine, "Level", "easy", &error));
    CHECK_WORKS(tabiya_engine_set_option(engine, "Noise", "5", &error));
    CHECK_WORKS(tabiya_engine_set_option(engine, "level", "hard", &error));
    CHECK_CONTAINS(tabiya_engine_name(engine), " hard Noise=5");
    tabiya_engine_close(engine);
}

static void *open_default(void *engine)
{
    tabiya_engine_open(engine, NULL, NULL);
    return NULL;
}

static void stockfish_outlives_the_thread_that_opened_it(void)
{
    tabiya_engine *engine;
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, open_default, &engine) == 0);
    pthread_join(thread, NULL);
    CHECK(engine);
    CHECK_CONTAINS(tabiya_engine_name(engine), "Stockfish");
    CHECK_WORKS(tabiya_engine_set_option(engine, "Clear Hash", NULL, &error));
    check_engine(engine);
    const tabiya_line *line = tabiya_engine_line(engine, 0);
    CHECK(line->has_chances && line->chances[0] + line->chances[1] + line->chances[2] == 1000);
    tabiya_engine_close(engine);
}

static void bad_questions_are_refused(void)
{
    tabiya_engine *engine = opened("builtin:easy");
    tabiya_game *game = new_game(START, "");
    static const struct {
        tabiya_limits limits;
        const char *words;
    } cases[] = {
        { { .nodes = 1, .lines = -1 }, "negative" },
        { { .reserved[3] = 1 }, "zeroed" },
        { { .clock_ms[TABIYA_BLACK] = 1 }, "no time" },
    };
    CHECK_WORKS(tabiya_engine_analyze(engine, game, NULL, NULL, &error));
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_REFUSED(tabiya_engine_analyze(engine, game, &cases[i].limits, NULL, &error),
                      cases[i].words);
    CHECK(!tabiya_engine_line(engine, 0));
    play(game, "f3 e5 g4 Qh4#");
    CHECK_REFUSED(tabiya_engine_analyze(engine, game, NULL, NULL, &error), "game is over");
    tabiya_game_clear(game);
    CHECK_REFUSED(tabiya_engine_analyze(engine, game, NULL, NULL, &error), "no king");
    tabiya_game_free(game);
    tabiya_engine_close(engine);
}

/* SIGPIPE has its default action here, so one would end the test. */
static void a_dead_engine_is_an_error(void)
{
    tabiya_engine *engine;
    CHECK_FAILS(tabiya_engine_open(&engine, "/no/engine", &error), TABIYA_ENGINE_FAILED, "no such");
    CHECK_FAILS(tabiya_engine_open(&engine, "false", &error), TABIYA_ENGINE_FAILED, "status 1");
    CHECK_REFUSED(tabiya_engine_open(&engine, "builtin:godlike", &error), "godlike");
    CHECK(!engine);
    engine = opened("sh -c 'read a; echo uciok; read a; exec <&-; echo readyok; echo bye; exit 3'");
    tabiya_game *game = new_game(START, "");
    for (int i = 0; i < 2; i++)
        CHECK_FAILS(tabiya_engine_analyze(engine, game, NULL, NULL, &error), TABIYA_ENGINE_FAILED,
                    "the engine sh ");
    CHECK_INT(tabiya_engine_new_game(engine, NULL), TABIYA_ENGINE_FAILED);
    CHECK_INT(tabiya_engine_set_option(engine, "Hash", "1", NULL), TABIYA_ENGINE_FAILED);
    tabiya_game_free(game);
    tabiya_engine_close(engine);
}

static void a_forked_child_leaves_the_engine_alone(void)
{
    tabiya_engine *engine = opened(NULL);
    const pid_t child = fork();
    if (child == 0) {
        alarm(20);
        const bool refused = tabiya_engine_new_game(engine, &error) == TABIYA_ENGINE_FAILED;
        tabiya_engine_close(engine);
        _exit(!refused || !strstr(error.message, "after a fork"));
    }
    int fate;
    CHECK(child > 0 && waitpid(child, &fate, 0) == child);
    CHECK_INT(fate, 0);
    CHECK_WORKS(tabiya_engine_new_game(engine, &error));
    tabiya_engine_close(engine);
}

static void a_host_may_ignore_its_children(void)
{
    tabiya_engine *engine;
    signal(SIGCHLD, SIG_IGN);
    const tabiya_status status = tabiya_engine_open(&engine, "false", &error);
    signal(SIGCHLD, SIG_DFL);
    CHECK_FAILS(status, TABIYA_ENGINE_FAILED, "false ended before");
}

static void a_closed_standard_stream_stays_closed(void)
{
    int kept[3];
    for (int fd = 0; fd < 3; fd++)
        kept[fd] = fcntl(fd, F_DUPFD_CLOEXEC, 3);
    for (int fd = 0; fd < 3; fd++)
        close(fd);
    tabiya_engine *engine;
    const tabiya_status status = tabiya_engine_open(&engine, NULL, &error);
    int taken = 0;
    for (int fd = 0; fd < 3; fd++) {
        taken += fcntl(fd, F_GETFD) >= 0;
        if (kept[fd] >= 0 && dup2(kept[fd], fd) == fd)
            close(kept[fd]);
    }
    CHECK_WORKS(status);
    CHECK_INT(taken, 0);
    CHECK_WORKS(tabiya_engine_new_game(engine, &error));
    tabiya_engine_close(engine);
}

const struct test tests[] = {
    TEST(every_level_mates_and_repeats_itself),
    TEST(the_builtin_engine_searches),
    TEST(stockfish_outlives_the_thread_that_opened_it),
    TEST(bad_questions_are_refused),
    TEST(a_dead_engine_is_an_error),
    TEST(a_forked_child_leaves_the_engine_alone),
    TEST(a_host_may_ignore_its_children),
    TEST(a_closed_standard_stream_stays_closed),
    { 0 },
};
