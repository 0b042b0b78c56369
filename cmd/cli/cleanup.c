#include "cli/cleanup.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/options.h"
#include "io/output.h"

/* Fixed tables of atomics, since a signal handler can take no lock. */
static _Atomic(const char *) files[8];
static _Atomic(const char *) farewell;
static _Atomic(void (*)(void)) last_rites;
static _Atomic(pid_t) groups[2 * CLI_MOST_JOBS];

static atomic_bool putting_off;
static atomic_bool asked_to_stop;
static atomic_int put_off_signal;
static atomic_int wake_fd = -1;
static _Atomic(int64_t) put_off_at_ms;

/* `timeout` sends its signal twice, so only a repeat after a moment is the user insisting. */
static bool put_off(int number)
{
    enum { MOMENT_MS = 500 };
    if (!putting_off || number == SIGPIPE || number == SIGQUIT)
        return false;
    if (put_off_signal == 0) {
        put_off_at_ms = clock_ms();
        put_off_signal = number;
    }
    asked_to_stop = true;
    const int fd = atomic_exchange(&wake_fd, -1);
    if (fd >= 0)
        output_write_fd(fd, text_of("x"));
    return clock_ms() - put_off_at_ms < MOMENT_MS;
}

void cleanup_succumb(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    signal(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

static void clean_and_die(int number)
{
    if (put_off(number))
        return;
    void (*rites)(void) = last_rites;
    if (rites)
        rites();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = atomic_load(&files[i]);
        if (path)
            unlink(path);
    }
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        const pid_t group = atomic_load(&groups[i]);
        if (group > 0)
            kill(-group, SIGKILL);
    }
    const char *words = atomic_exchange(&farewell, NULL);
    if (words)
        output_write_fd(STDERR_FILENO, text_of(words));
    cleanup_succumb(number);
}

static void install_handlers(void)
{
    static const int numbers[] = { SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM };
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction action;
        /* Under nohup a hangup stays ignored. */
        if (sigaction(numbers[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = clean_and_die;
            action.sa_flags |= SA_RESTART;
            sigaction(numbers[i], &action, NULL);
        }
    }
}

/* Most runs have nothing to clean up, and do not pay for the handlers. */
static void need_handlers(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_handlers);
}

void cleanup_start(void)
{
    /* A closed pipe ends us quietly even if our parent ignores it; a size limit is an error. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
}

atomic_bool *cleanup_put_off_signals(void)
{
    putting_off = true;
    need_handlers();
    return &asked_to_stop;
}

void cleanup_wake_on_signal(int fd)
{
    wake_fd = fd;
}

void cleanup_set_last_rites(void (*rites)(void))
{
    need_handlers();
    last_rites = rites;
}

void cleanup_obey_signal(void)
{
    putting_off = false;
    if (put_off_signal != 0)
        clean_and_die(put_off_signal);
}

static void exchange_file(const char *old, const char *new)
{
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *expected = old;
        if (atomic_compare_exchange_strong(&files[i], &expected, new))
            return;
    }
}

void cleanup_add_file(const char *path)
{
    if (path)
        need_handlers();
    exchange_file(NULL, path);
}

void cleanup_forget_file(const char *path)
{
    exchange_file(path, NULL);
}

void cleanup_set_farewell(const char *words)
{
    need_handlers();
    atomic_store(&farewell, words);
}

void cleanup_track_group(pid_t group, bool running)
{
    need_handlers();
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        pid_t expected = running ? 0 : group;
        if (atomic_compare_exchange_strong(&groups[i], &expected, running ? group : 0))
            return;
    }
}
