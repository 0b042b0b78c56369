#include "uci/go.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/clock.h"
#include "chess/notation.h"

enum {
    MARGIN_MS = 10000,
    CLOCK_MARGIN_MS = 500,
    STOP_FLAG_EVERY_MS = 10,
    SLOWEST_NODES_PER_MS = 10,
    PING_AFTER_MS = 30000,
    PING_ANSWER_MS = 60000,
    STOP_EVERY_MS = 100,
    STOP_ANSWER_MS = 8000,
};

struct watch {
    int64_t started;
    int64_t deadline;
    int64_t last_heard;
    bool pinged;
    int64_t first_stop; /* 0 until one is sent */
    int64_t next_stop;
    int reported_depth;
};

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Generous, since it is there for engines that hang and not for those that are slow. */
static int64_t allowance_ms(struct analysis_limit limit, size_t lines)
{
    const double month_ms = 30 * 24 * 3600e3;
    double allowed = month_ms;
    if (limit.nodes > 0)
        allowed = fmin(allowed, (double)limit.nodes / SLOWEST_NODES_PER_MS);
    if (limit.depth > 0)
        allowed = fmin(allowed, 100 * pow(1.5, limit.depth) * (double)lines);
    if (limit.movetime_ms > 0)
        allowed = fmin(allowed, (double)limit.movetime_ms);
    return MARGIN_MS + (int64_t)allowed;
}

static int64_t patience_ms(const struct uci_client *client, struct analysis_limit limit,
                           size_t lines)
{
    const int64_t left = limit.clock.left_ms[0];
    if (left > 0)
        return left + CLOCK_MARGIN_MS;
    return client->timeout_ms > 0 ? client->timeout_ms + limit.movetime_ms
                                  : allowance_ms(limit, lines);
}

static void add_clocks(struct buffer *line, const struct analysis_clock *clock, bool black_moves)
{
    const int white = black_moves;
    const int black = !black_moves;
    buffer_printf(line, " wtime %" PRId64 " btime %" PRId64, clock->left_ms[white],
                  clock->left_ms[black]);
    if (clock->increment_ms[white] > 0 || clock->increment_ms[black] > 0)
        buffer_printf(line, " winc %" PRId64 " binc %" PRId64, clock->increment_ms[white],
                      clock->increment_ms[black]);
    if (clock->moves_to_go > 0)
        buffer_printf(line, " movestogo %d", clock->moves_to_go);
}

static enum status send_go(struct uci_client *client, const struct uci_search *search,
                           struct error *err)
{
    const struct analysis_limit limit = search->limit;
    struct buffer *line = &client->line;
    line->size = 0;
    buffer_add(line, "go");
    if (limit.depth > 0)
        buffer_printf(line, " depth %d", limit.depth);
    if (limit.nodes > 0)
        buffer_printf(line, " nodes %" PRId64, limit.nodes);
    if (limit.movetime_ms > 0)
        buffer_printf(line, " movetime %" PRId64, limit.movetime_ms);
    if (limit.clock.left_ms[0] > 0)
        add_clocks(line, &limit.clock, search->pos->turn == BLACK);
    /* Last, since engines take all that follows for moves. */
    for (int i = 0; i < search->candidate_count; i++)
        buffer_printf(
            line, "%s %s", i == 0 ? " searchmoves" : "",
            chess_move_name(search->pos, (chess_move)search->candidates[i], GAME_NOTATION_MACHINE)
                .text);
    return uci_send(client, buffer_string(line), err);
}

static void start_stopping(struct watch *watch, int64_t now)
{
    if (!watch->first_stop)
        watch->first_stop = watch->next_stop = now;
}

static int64_t next_alarm(const struct watch *watch)
{
    if (watch->first_stop)
        return watch->next_stop;
    return least(watch->deadline,
                 watch->last_heard + PING_AFTER_MS + (watch->pinged ? PING_ANSWER_MS : 0));
}

/* A stop can be missed while the search is starting, so it is repeated. */
static enum status sound_alarm(struct uci_client *client, struct watch *watch,
                               struct uci_answer *answer, struct error *err)
{
    const int64_t now = clock_ms();
    if (!watch->first_stop && !watch->pinged && now < watch->deadline) {
        watch->pinged = true;
        return uci_send(client, "isready", err);
    }
    answer->hurried |= !watch->first_stop;
    start_stopping(watch, now);
    const int64_t patience =
        client->timeout_ms > 0 ? least(client->timeout_ms, STOP_ANSWER_MS) : STOP_ANSWER_MS;
    if (now - watch->first_stop >= patience)
        return uci_fail(client, UCI_TIMED_OUT, "a move, even when told to stop", err);
    watch->next_stop = now + STOP_EVERY_MS;
    return uci_send(client, "stop", err);
}

/* Some engines do not know `go nodes`, and would search for ever. */
static bool is_far_past(struct analysis_limit limit, int64_t nodes)
{
    enum { SLACK = 100000 };
    return limit.nodes > 0 && nodes / 2 - SLACK > limit.nodes;
}

static void take_info(const struct uci_search *search, const struct uci_info *info,
                      struct uci_blocks *blocks, struct watch *watch, struct uci_answer *answer)
{
    uci_blocks_add(blocks, info);
    answer->nodes = info->nodes > answer->nodes ? info->nodes : answer->nodes;
    if (is_far_past(search->limit, info->nodes))
        start_stopping(watch, watch->last_heard);
    const struct uci_block *block = &blocks->filling;
    if (search->report && block->count == blocks->wanted &&
        block->lines[0].depth > watch->reported_depth) {
        watch->reported_depth = block->lines[0].depth;
        search->report(search->context, block, answer);
    }
}

/* Waits for a line until the next alarm, but looks at the caller's stop flag meanwhile. */
static enum uci_wait await_line(struct uci_client *client, const atomic_bool *stop,
                                struct watch *watch, struct text *line)
{
    for (;;) {
        const int64_t now = clock_ms();
        if (stop && atomic_load(stop))
            start_stopping(watch, now);
        const int64_t alarm = next_alarm(watch);
        const int64_t until = stop ? least(alarm, now + STOP_FLAG_EVERY_MS) : alarm;
        const enum uci_wait wait = uci_process_read(client->process, until, line);
        if (wait != UCI_TIMED_OUT || until == alarm)
            return wait;
    }
}

enum status uci_go(struct uci_client *client, const struct uci_search *search,
                   struct uci_blocks *blocks, struct uci_answer *answer, struct error *err)
{
    *answer = (struct uci_answer){ 0 };
    /* Nothing said about an earlier position may be taken for this one's answer. */
    if (uci_synchronize(client, err) != STATUS_OK)
        return err->code;
    struct watch watch = { .started = clock_ms() };
    watch.last_heard = watch.started;
    watch.deadline = watch.started + patience_ms(client, search->limit, blocks->wanted);
    if (send_go(client, search, err) != STATUS_OK)
        return err->code;
    for (;;) {
        struct text line;
        struct uci_info info;
        const enum uci_wait wait = await_line(client, search->stop, &watch, &line);
        if (wait == UCI_GONE)
            return uci_fail(client, wait, "a move", err);
        if (wait == UCI_TIMED_OUT) {
            if (sound_alarm(client, &watch, answer, err) != STATUS_OK)
                return err->code;
            continue;
        }
        watch.last_heard = clock_ms();
        watch.pinged = false;
        answer->time_ms = watch.last_heard - watch.started;
        if (uci_info_parse(line, &info)) {
            take_info(search, &info, blocks, &watch, answer);
        } else if (text_is(text_take_word(&line), "bestmove")) {
            const struct text move = text_take_word(&line);
            snprintf(answer->best, sizeof answer->best, "%.*s", TEXT_SHOWN(move));
            return STATUS_OK;
        }
    }
}
