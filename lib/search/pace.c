#include "search/pace.h"

#include "base/clock.h"
#include "search/value.h"

enum {
    NS_PER_MS = 1000000,
    RESERVE_MS = 120, /* never planned with: pipes and a busy machine take their share */
    USUAL_MOVES_TO_GO = 20,
    LONGEST_MS = INT32_MAX,
};

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

struct search_pace search_pace_of(struct analysis_limit limit)
{
    struct search_pace pace = { .started = clock_ns() };
    int64_t most_ns = least(limit.movetime_ms, LONGEST_MS) * NS_PER_MS;
    const struct analysis_clock *clock = &limit.clock;
    if (clock->left_ms[0] > 0) {
        const int64_t left_ns = least(clock->left_ms[0], LONGEST_MS) * NS_PER_MS;
        const int64_t free_ns = left_ns - least((int64_t)RESERVE_MS * NS_PER_MS, left_ns * 7 / 8);
        const int64_t increment_ns = least(clock->increment_ms[0], LONGEST_MS) * NS_PER_MS;
        const int moves = clock->moves_to_go > 0 ? value_min(clock->moves_to_go, 40) + 1
                          : increment_ns > 0     ? USUAL_MOVES_TO_GO
                                                 : 3 * USUAL_MOVES_TO_GO / 2;
        pace.usual_ns = free_ns / moves + least(increment_ns * 2 / 3, free_ns / 4);
        const int64_t longest_ns = least(3 * pace.usual_ns, free_ns * 2 / 3);
        most_ns = most_ns > 0 ? least(most_ns, longest_ns) : longest_ns;
    }
    pace.deadline = most_ns > 0 ? pace.started + most_ns : 0;
    pace.in_game = pace.usual_ns > 0 || (limit.to_play && most_ns > 0);
    return pace;
}

bool search_pace_allows(const struct search_pace *pace, struct search_doubt doubt)
{
    if (pace->usual_ns == 0)
        return true;
    /* The next depth takes about half as long as all before it, so the base is below the usual. */
    int64_t allowed_ns = pace->usual_ns * 7 / 10;
    allowed_ns = allowed_ns * (130 - 7 * value_min(doubt.steady_depths, 7)) / 100;
    allowed_ns = allowed_ns * (200 - 14 * doubt.best_percent / 10) / 100;
    allowed_ns = allowed_ns * value_within(100 + doubt.fall, 90, 150) / 100;
    return clock_ns() - pace->started < allowed_ns;
}
