/* What ends a search, on one thread and on several. */
#include "check.h"
#include "positions.h"
#include "trials.h"

struct listener {
    int depth;
    atomic_bool stop;
};

static void listen_to_depth_5(void *context, const struct analysis *so_far)
{
    struct listener *listener = context;
    CHECK_INT(so_far->lines[0].depth, ++listener->depth);
    listener->stop = listener->depth == 5;
}

static void limits_and_the_stop_flag_end_it(void)
{
    for (int threads = 1; threads <= 3; threads += 2) {
        struct trial trial;
        trial_begin(&trial, (struct search_config){ .threads = threads });
        trial_set_game(&trial, KIWIPETE, "");
        const int64_t spent = trial_run(&trial, for_nodes(25000)).nodes;
        CHECK(threads == 1 ? spent == 25000 : spent >= 25000 && spent < 50000);
        CHECK_INT(trial_run(&trial, for_nodes(1)).lines[0].depth, 1);
        CHECK_INT(trial_run(&trial, to_depth(6)).lines[0].depth, 6);
        CHECK(trial_run(&trial, (struct analysis_limit){ .movetime_ms = 20 }).time_ms >= 20);
        trial_run(&trial, (struct analysis_limit){ .clock = { .left_ms = { 1, 1 } } });
        struct listener listener = { 0 };
        trial.request.watcher =
            (struct analysis_watcher){ listen_to_depth_5, &listener, &listener.stop };
        CHECK_INT(trial_run(&trial, to_depth(0)).lines[0].depth, 5);
        search_close(trial.search);
    }
}

static void a_position_full_of_captures_cannot_outlast_the_limit(void)
{
    struct trial trial;
    trial_begin(&trial, (struct search_config){ .full_width = true });
    trial_set_game(&trial, "krr5/ppp5/qQqQqQqQ/QqQqQqQq/qQqQqQqQ/QqQqQqQq/PPP5/KRR5 w - -", "");
    CHECK(trial_run(&trial, for_nodes(100)).nodes < 25000);
    search_close(trial.search);
}

const struct test tests[] = {
    TEST(limits_and_the_stop_flag_end_it),
    TEST(a_position_full_of_captures_cannot_outlast_the_limit),
    { 0 },
};
