#include "cli/progress.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/utf8.h"
#include "cli/terminal.h"
#include "io/output.h"

enum { FIRST_DRAW_MS = 500, REDRAW_MS = 100, BAR_WIDTH = 20 };

struct task {
    const char *unit;
    uint64_t total;
    uint64_t work;
    uint64_t count;
    int64_t started_ms;
    int64_t next_draw_ms;
};

static struct {
    pthread_mutex_t lock;
    bool enabled; /* changed only while no worker runs */
    bool visible;
    struct task run;
    struct task errand; /* while it has a unit, the line is its own */
} state = { .lock = PTHREAD_MUTEX_INITIALIZER };

void progress_add_amount(struct buffer *out, double amount)
{
    static const char *const suffixes[] = { "", "k", "M", "G", "T", "P", "E" };
    size_t scale = 0;
    for (; amount >= 999.5 && scale + 1 < COUNT_OF(suffixes); scale++)
        amount /= 1000;
    buffer_printf(out, "%.3g%s", amount, suffixes[scale]);
}

static void add_duration(struct buffer *out, double seconds)
{
    const long whole = (long)(seconds + 0.5);
    if (whole >= 3600)
        buffer_printf(out, "%ld:%02ld:%02ld", whole / 3600, whole / 60 % 60, whole % 60);
    else
        buffer_printf(out, "%ld:%02ld", whole / 60, whole % 60);
}

static void add_line(struct buffer *out, const struct task *task, double seconds)
{
    const double share = task->work < task->total ? (double)task->work / (double)task->total : 1;
    if (task->total > 0) {
        terminal_add_bar(out, share, BAR_WIDTH);
        buffer_printf(out, " %3d%%  ", (int)(share * 100));
    }
    progress_add_amount(out, (double)task->count);
    const int letters = (int)strlen(task->unit) - (task->count == 1); /* without the plural's s */
    buffer_printf(out, " %.*s  ", letters, task->unit);
    const double rate = (double)task->count / seconds;
    progress_add_amount(out, rate < 1 ? rate * 60 : rate);
    buffer_add(out, rate < 1 ? "/min  " : "/s  ");
    const bool foreseeable = task->total > 0 && share > 0;
    add_duration(out, foreseeable ? seconds * (1 - share) / share : seconds);
    buffer_add(out, foreseeable ? " left" : " so far");
}

static void erase(void)
{
    if (state.visible)
        output_write_fd(STDERR_FILENO, text_of("\r\033[K"));
    state.visible = false;
}

static void draw_if_due(struct task *task)
{
    const int64_t now_ms = clock_ms();
    if (now_ms < task->next_draw_ms)
        return;
    struct buffer line = { 0 };
    buffer_add_char(&line, '\r');
    add_line(&line, task, (double)(now_ms - task->started_ms) / 1000);
    /* A line that wrapped could not be drawn over. */
    line.size = utf8_fit(buffer_text(&line), terminal_columns(STDERR_FILENO)).size;
    buffer_add(&line, "\033[K");
    output_write_fd(STDERR_FILENO, buffer_text(&line));
    buffer_release(&line);
    state.visible = true;
    task->next_draw_ms = now_ms + REDRAW_MS;
}

static bool is_wanted(const struct cli_args *args)
{
    return !cli_has(args, &cli_basic_options[OPTION_QUIET]) && terminal_is_capable(STDERR_FILENO);
}

static struct task task_of(uint64_t total, const char *unit)
{
    const int64_t now_ms = clock_ms();
    return (struct task){ unit, total, 0, 0, now_ms, now_ms + FIRST_DRAW_MS };
}

void progress_start(const struct cli_args *args, uint64_t total, const char *unit)
{
    state.enabled = is_wanted(args);
    state.run = task_of(total, unit);
}

void progress_set_unit(const char *unit)
{
    pthread_mutex_lock(&state.lock);
    state.run.unit = unit;
    pthread_mutex_unlock(&state.lock);
}

void progress_advance(uint64_t work, uint64_t count)
{
    if (!state.enabled)
        return;
    pthread_mutex_lock(&state.lock);
    state.run.work += work;
    state.run.count += count;
    if (!state.errand.unit)
        draw_if_due(&state.run);
    pthread_mutex_unlock(&state.lock);
}

void progress_show_errand(const struct cli_args *args, uint64_t done, uint64_t total,
                          const char *unit)
{
    if (!is_wanted(args))
        return;
    pthread_mutex_lock(&state.lock);
    if (!state.errand.unit)
        state.errand = task_of(total, unit);
    state.errand.work = state.errand.count = done;
    if (done < total) {
        draw_if_due(&state.errand);
    } else {
        state.errand.unit = NULL;
        erase();
    }
    pthread_mutex_unlock(&state.lock);
}

void progress_stop(void)
{
    erase();
    state.enabled = false;
}

void progress_hide(void)
{
    pthread_mutex_lock(&state.lock);
    erase();
}

/* The next advance draws the line again. */
void progress_restore(void)
{
    pthread_mutex_unlock(&state.lock);
}
