#include "uci/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* A fourth pipe brings back the reason if exec fails, and closes if it works. */
enum { STREAMS = 3, VERDICT = 3, PIPES = 4, READ_END = 0, WRITE_END = 1 };

/* Other engines must not inherit these, or this one would never see its input end. */
static bool open_private_pipe(int ends[2])
{
#ifdef __linux__
    return pipe2(ends, O_CLOEXEC) == 0;
#else
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#endif
}

/* An end must not take the number of a closed standard stream, or the caller would print to it. */
static bool open_pipe(int ends[2])
{
    if (!open_private_pipe(ends))
        return false;
    for (int i = 0; i < 2; i++) {
        const int end = ends[i];
        if (end < STREAMS) {
            ends[i] = fcntl(end, F_DUPFD_CLOEXEC, STREAMS);
            close(end);
        }
    }
    if (ends[0] >= 0 && ends[1] >= 0)
        return true;
    if (ends[0] >= 0 || ends[1] >= 0)
        close(ends[ends[0] < 0]);
    return false;
}

static int child_end(int stream)
{
    return stream == STDIN_FILENO ? READ_END : WRITE_END;
}

/* After a fork in a threaded program, only calls that are safe in a signal handler are. */
static _Noreturn void become_engine(const char *const *words, int pipes[PIPES][2])
{
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (int stream = 0; stream < STREAMS; stream++)
        dup2(pipes[stream][child_end(stream)], stream);
    execv(words[0], (char *const *)words);
    const int reason = errno;
    _exit(write(pipes[VERDICT][WRITE_END], &reason, sizeof reason) > 0 ? 127 : 126);
}

/* 0 once the program is running, else why it is not. */
static int await_verdict(int fd)
{
    int reason = 0;
    while (read(fd, &reason, sizeof reason) < 0 && errno == EINTR)
        continue;
    return reason;
}

enum status uci_spawn(const char *const *words, pid_t *pid, int streams[3], struct error *err)
{
    int pipes[PIPES][2];
    int opened = 0;
    while (opened < PIPES && open_pipe(pipes[opened]))
        opened++;
    *pid = opened == PIPES ? fork() : -1;
    if (*pid == 0)
        become_engine(words, pipes);
    int reason = errno;
    for (int i = 0; i < opened; i++)
        close(pipes[i][child_end(i)]);
    if (*pid > 0)
        reason = await_verdict(pipes[VERDICT][READ_END]);

    const bool running = *pid > 0 && reason == 0;
    for (int i = 0; i < opened; i++) {
        const int ours = pipes[i][1 - child_end(i)];
        if (running && i < STREAMS) {
            streams[i] = ours;
            fcntl(ours, F_SETFL, O_NONBLOCK);
        } else {
            close(ours);
        }
    }
    if (running)
        return STATUS_OK;
    if (*pid > 0)
        waitpid(*pid, NULL, 0);
    return error_set(err, STATUS_ENGINE, "cannot run the engine %s: %s", words[0],
                     strerror(reason));
}
