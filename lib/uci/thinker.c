#include "uci/thinker.h"

#include <inttypes.h>

#include "base/thread.h"
#include "chess/rules.h"

void uci_thinker_init(struct uci_thinker *thinker, struct uci_voice voice)
{
    thinker->voice = voice;
    pthread_mutex_init(&thinker->lock, NULL);
    pthread_cond_init(&thinker->told, NULL);
}

void uci_thinker_release(struct uci_thinker *thinker)
{
    uci_thinker_stop(thinker);
    uci_thinker_finish(thinker);
    pthread_mutex_destroy(&thinker->lock);
    pthread_cond_destroy(&thinker->told);
    buffer_release(&thinker->text);
}

static void add_lines(struct uci_thinker *thinker, const struct analysis *analysis)
{
    struct buffer *out = &thinker->text;
    const int64_t rate = analysis->nodes * 1000 / (analysis->time_ms > 0 ? analysis->time_ms : 1);
    for (int i = 0; i < analysis->count; i++) {
        const struct analysis_line *line = &analysis->lines[i];
        buffer_printf(out,
                      "info depth %d multipv %d score %s %d nodes %" PRId64 " nps %" PRId64
                      " time %" PRId64 " pv ",
                      line->depth, i + 1, line->score.kind == SCORE_MATE ? "mate" : "cp",
                      line->score.value, analysis->nodes, rate, analysis->time_ms);
        game_add_line(out, chess_rules(), &thinker->game.now, line->moves, line->length,
                      GAME_NOTATION_MACHINE, false);
        buffer_add_char(out, '\n');
    }
}

static void speak(struct uci_thinker *thinker)
{
    thinker->voice.say(thinker->voice.context, buffer_text(&thinker->text));
    buffer_clear(&thinker->text);
}

static void report(void *context, const struct analysis *so_far)
{
    struct uci_thinker *thinker = context;
    const struct score score = so_far->lines[0].score;
    add_lines(thinker, so_far);
    speak(thinker);
    if (score.kind == SCORE_MATE && score.value > 0 && score.value <= thinker->order.mate)
        thinker->stop = true;
}

static void add_choice(struct uci_thinker *thinker, const struct analysis *analysis)
{
    const struct analysis_line *best = &analysis->lines[0];
    struct game_position pos = thinker->game.now;
    /* A move that had just been seen to beat the line, though not yet by how much. */
    if (best->moves[0] != analysis->choice && analysis->count == 1 &&
        best->score.kind == SCORE_CENTIPAWNS) {
        buffer_printf(&thinker->text, "info depth %d score cp %d lowerbound pv ", best->depth,
                      best->score.value);
        game_add_move(&thinker->text, chess_rules(), &pos, analysis->choice, GAME_NOTATION_MACHINE);
        buffer_add_char(&thinker->text, '\n');
    }
    buffer_add(&thinker->text, "bestmove ");
    game_add_move(&thinker->text, chess_rules(), &pos, analysis->choice, GAME_NOTATION_MACHINE);
    if (best->moves[0] == analysis->choice && best->length > 1) {
        chess_rules()->play(&pos, analysis->choice);
        buffer_add(&thinker->text, " ponder ");
        game_add_move(&thinker->text, chess_rules(), &pos, best->moves[1], GAME_NOTATION_MACHINE);
    }
    buffer_add_char(&thinker->text, '\n');
}

static enum status run(struct uci_thinker *thinker, struct analysis_limit limit,
                       struct analysis *analysis, struct error *err)
{
    const struct analysis_request request = {
        .start = &thinker->game.start,
        .moves = thinker->game.moves,
        .move_count = thinker->game.move_count,
        .limit = limit,
        .lines = thinker->lines,
        .candidates = thinker->order.candidates,
        .candidate_count = thinker->order.candidate_count,
        .watcher = { report, thinker, &thinker->stop },
    };
    return search_run(thinker->search, &request, analysis, err);
}

/* Returns whether the guess that was pondered on has been played. */
static bool await_word(struct uci_thinker *thinker)
{
    pthread_mutex_lock(&thinker->lock);
    while (!thinker->stopped && !thinker->hit)
        pthread_cond_wait(&thinker->told, &thinker->lock);
    const bool hit = !thinker->stopped;
    thinker->stop = thinker->stopped;
    pthread_mutex_unlock(&thinker->lock);
    return hit;
}

static bool is_timed(const struct uci_order *order)
{
    return order->limit.movetime_ms > 0 || order->limit.clock.left_ms[0] > 0;
}

/* After a hit the search starts again on the clock, and the table takes it quickly to its depth. */
static void *think(void *context)
{
    struct uci_thinker *thinker = context;
    const struct uci_order *order = &thinker->order;
    const struct analysis_limit untimed = { .nodes = order->limit.nodes,
                                            .depth = order->limit.depth };
    const bool waits = order->infinite || order->ponder;
    struct analysis analysis;
    struct error err;
    enum status status = run(thinker, waits ? untimed : order->limit, &analysis, &err);
    if (waits && await_word(thinker) && is_timed(order) && status == STATUS_OK)
        status = run(thinker, order->limit, &analysis, &err);
    if (status == STATUS_OK) {
        add_lines(thinker, &analysis);
        add_choice(thinker, &analysis);
    } else {
        buffer_printf(&thinker->text, "info depth 0 score %s 0\nbestmove (none)\n",
                      chess_checkers(chess_of(&thinker->game.now)) ? "mate" : "cp");
    }
    thinker->answered = true;
    speak(thinker);
    return NULL;
}

enum status uci_thinker_start(struct uci_thinker *thinker, struct error *err)
{
    thinker->stop = thinker->answered = thinker->stopped = thinker->hit = false;
    thinker->running = thread_start(&thinker->thread, think, thinker);
    return thinker->running ? STATUS_OK : error_set(err, STATUS_MEMORY, "cannot start a thread");
}

static void tell(struct uci_thinker *thinker, bool *word, bool interrupts)
{
    pthread_mutex_lock(&thinker->lock);
    *word = true;
    if (interrupts)
        thinker->stop = true;
    pthread_cond_signal(&thinker->told);
    pthread_mutex_unlock(&thinker->lock);
}

void uci_thinker_stop(struct uci_thinker *thinker)
{
    tell(thinker, &thinker->stopped, true);
}

void uci_thinker_hit(struct uci_thinker *thinker)
{
    const struct uci_order *order = &thinker->order;
    if (order->ponder && !order->infinite && !thinker->hit)
        tell(thinker, &thinker->hit,
             is_timed(order) || (!order->limit.depth && !order->limit.nodes));
}

void uci_thinker_finish(struct uci_thinker *thinker)
{
    if (!thinker->running)
        return;
    if (thinker->order.infinite || (thinker->order.ponder && !thinker->hit))
        uci_thinker_stop(thinker);
    pthread_join(thinker->thread, NULL);
    thinker->running = false;
}
