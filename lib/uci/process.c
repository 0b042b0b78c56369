#include "uci/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "uci/lines.h"
#include "uci/spawn.h"

enum { CHUNK = 16 * 1024, FATE_WAIT_MS = 500 };

struct stream {
    int fd; /* -1 once it has ended */
    struct uci_lines lines;
};

struct uci_process {
    pid_t pid;
    int input;
    struct stream output;
    struct stream errors;
    struct buffer outgoing;
    const struct uci_observer *observer;
    bool ended;
    bool reaped; /* by a host that ignores SIGCHLD or waits for any child, so its fate is unknown */
    siginfo_t fate;
};

static void tell(const struct uci_process *process, enum uci_event event, struct text line)
{
    if (process->observer)
        process->observer->observe(process->observer->context, process->pid, event, line);
}

enum status uci_process_start(struct uci_process **process, const struct uci_command *command,
                              const struct uci_observer *observer, struct error *err)
{
    struct uci_process *self = calloc(1, sizeof *self);
    int streams[3];
    *process = NULL;
    if (!self)
        return error_no_memory(err);
    if (uci_spawn(command->words, &self->pid, streams, err) != STATUS_OK) {
        free(self);
        return err->code;
    }
    self->input = streams[STDIN_FILENO];
    self->output.fd = streams[STDOUT_FILENO];
    self->errors.fd = streams[STDERR_FILENO];
    self->observer = observer;
    tell(self, UCI_STARTED, text_of(command->words[0]));
    *process = self;
    return STATUS_OK;
}

static void close_fd(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static void fill(struct stream *stream)
{
    char piece[CHUNK];
    const ssize_t size = read(stream->fd, piece, sizeof piece);
    if (size < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    if (size <= 0 || !uci_lines_add(&stream->lines, (struct text){ piece, (size_t)size }))
        close_fd(&stream->fd);
}

static bool take_line(struct stream *stream, struct text *line)
{
    return uci_lines_take(&stream->lines, stream->fd < 0, line);
}

/* Waits until a stream has news, or the input has room if `sending`. False at the deadline. */
static bool pump(struct uci_process *process, bool sending, int64_t deadline)
{
    const int64_t left = deadline - clock_ms();
    const bool swamped = uci_lines_unread(&process->output.lines) > UCI_LONGEST_LINE;
    struct pollfd fds[] = {
        { swamped ? -1 : process->output.fd, POLLIN, 0 },
        { process->errors.fd, POLLIN, 0 },
        { sending ? process->input : -1, POLLOUT, 0 },
    };
    poll(fds, COUNT_OF(fds), left <= 0 ? 0 : left < 60000 ? (int)left : 60000);
    if (fds[0].revents)
        fill(&process->output);
    if (fds[1].revents)
        fill(&process->errors);
    for (struct text line; take_line(&process->errors, &line);)
        tell(process, UCI_COMPLAINED, line);
    return left > 0;
}

/* Holds SIGPIPE back for this thread alone, and swallows it if the write raised it. */
static ssize_t write_quietly(int fd, struct text text)
{
#ifdef F_SETNOSIGPIPE
    fcntl(fd, F_SETNOSIGPIPE, 1);
#endif
    sigset_t pipe_signal;
    sigset_t previous;
    sigset_t pending;
    sigemptyset(&pipe_signal);
    sigaddset(&pipe_signal, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &pipe_signal, &previous);
    const ssize_t written = write(fd, text.data, text.size);
    const int reason = errno;
    int number;
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE))
        sigwait(&pipe_signal, &number);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    errno = reason;
    return written;
}

enum uci_wait uci_process_send(struct uci_process *process, struct text line, int64_t deadline)
{
    tell(process, UCI_SENT, line);
    process->outgoing.size = 0;
    buffer_add_text(&process->outgoing, line);
    buffer_add_char(&process->outgoing, '\n');
    for (struct text rest = buffer_text(&process->outgoing); rest.size > 0;) {
        const ssize_t written = write_quietly(process->input, rest);
        if (written >= 0)
            rest = text_after(rest, (size_t)written);
        else if (errno != EAGAIN && errno != EINTR)
            return UCI_GONE;
        else if (!pump(process, true, deadline))
            return UCI_TIMED_OUT;
    }
    return UCI_DONE;
}

enum uci_wait uci_process_read(struct uci_process *process, int64_t deadline, struct text *line)
{
    while (!take_line(&process->output, line)) {
        if (process->output.fd < 0)
            return UCI_GONE;
        if (!pump(process, false, deadline))
            return UCI_TIMED_OUT;
    }
    tell(process, UCI_RECEIVED, *line);
    return UCI_DONE;
}

/* Leaves it a zombie, so that its id is not reused before its group has been killed. */
bool uci_process_has_ended(struct uci_process *process)
{
    if (!process->ended) {
        process->fate.si_pid = 0;
        const int how = WEXITED | WNOHANG | WNOWAIT;
        process->reaped =
            waitid(P_PID, (id_t)process->pid, &process->fate, how) < 0 && errno == ECHILD;
        process->ended = process->reaped || process->fate.si_pid != 0;
    }
    return process->ended;
}

void uci_process_close_output(struct uci_process *process)
{
    struct stream *output = &process->output;
    for (size_t unread = SIZE_MAX; output->fd >= 0 && unread != uci_lines_unread(&output->lines);) {
        unread = uci_lines_unread(&output->lines);
        pump(process, false, 0);
    }
    close_fd(&output->fd);
}

static bool await_end(struct uci_process *process, int wait_ms)
{
    const int64_t deadline = clock_ms() + wait_ms;
    for (;;) {
        const int64_t now = clock_ms();
        const bool over = uci_process_has_ended(process) || now >= deadline;
        pump(process, false, over ? now : now + 1);
        for (struct text line; take_line(&process->output, &line);)
            tell(process, UCI_RECEIVED, line);
        if (over)
            return process->ended;
    }
}

bool uci_process_left_well(struct uci_process *process)
{
    return await_end(process, FATE_WAIT_MS) &&
           (process->reaped ||
            (process->fate.si_code == CLD_EXITED && process->fate.si_status == 0));
}

void uci_process_add_fate(struct uci_process *process, struct error *err)
{
    if (!await_end(process, FATE_WAIT_MS))
        error_append(err, "closed its input or output");
    else if (process->reaped)
        error_append(err, "ended");
    else if (process->fate.si_code == CLD_EXITED)
        error_append(err, "exited with status %d", process->fate.si_status);
    else
        error_append(err, "crashed (%s)", strsignal(process->fate.si_status));
}

void uci_process_add_last_words(struct uci_process *process, struct error *err)
{
    const char *said = process->output.lines.last;
    const char *complained = process->errors.lines.last;
    if (said[0] || complained[0])
        error_append(err, "; its last words: '%s%s%s'", said,
                     said[0] && complained[0] ? "', '" : "", complained);
}

static void end_group(struct uci_process *process)
{
    /* A host may have reaped it since it was last seen. */
    process->ended = process->reaped;
    uci_process_has_ended(process);
    if (process->reaped) {
        /* A process that has its number now is a stranger, and so is that one's group. */
        if (kill(process->pid, 0) < 0 && errno == ESRCH)
            kill(-process->pid, SIGKILL);
        return;
    }
    kill(-process->pid, SIGKILL);
    kill(process->pid, SIGKILL);
    while (waitpid(process->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
}

void uci_process_stop(struct uci_process *process, int grace_ms)
{
    if (!process)
        return;
    close_fd(&process->input);
    await_end(process, grace_ms);
    end_group(process);
    tell(process, UCI_ENDED, text_of("ended"));
    close_fd(&process->output.fd);
    close_fd(&process->errors.fd);
    uci_lines_release(&process->output.lines);
    uci_lines_release(&process->errors.lines);
    buffer_release(&process->outgoing);
    free(process);
}
