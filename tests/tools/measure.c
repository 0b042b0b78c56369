/* `measure TIMES COMMAND...` runs it so often, and prints CPU seconds, wall seconds and peak KiB.
 */
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"

#ifndef __GLIBC__
extern char **environ;
#endif

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int argc, char **argv)
{
    uint64_t times;
    posix_spawn_file_actions_t actions;
    if (argc < 3 || !text_to_uint(text_of(argv[1]), &times) ||
        posix_spawn_file_actions_init(&actions) != 0 ||
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) != 0)
        return 2;
    const int64_t started = clock_ns();
    for (uint64_t i = 0; i < times; i++) {
        pid_t child;
        int status;
        if (posix_spawnp(&child, argv[2], &actions, NULL, argv + 2, environ) != 0 ||
            waitpid(child, &status, 0) < 0 || status != 0) {
            fprintf(stderr, "measure: %s failed\n", argv[2]);
            return 1;
        }
    }
    const double wall = (double)(clock_ns() - started) / 1e9;
    posix_spawn_file_actions_destroy(&actions);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    printf("%.6f %.6f %ld\n", seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), wall,
           usage.ru_maxrss);
    return 0;
}
