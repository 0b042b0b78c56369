/* Runs a command with a terminal of 80 columns as its output and error, and copies what it shows.
 */
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "io/output.h"

static _Noreturn void run(const char *terminal, char **words)
{
    const int fd = open(terminal, O_RDWR | O_NOCTTY);
    struct termios modes;
    tcgetattr(fd, &modes);
    modes.c_oflag &= ~(tcflag_t)OPOST; /* keeps line ends as they were written */
    tcsetattr(fd, TCSANOW, &modes);
    ioctl(fd, TIOCSWINSZ, &(struct winsize){ .ws_row = 24, .ws_col = 80 });
    dup2(fd, STDOUT_FILENO);
    dup2(fd, STDERR_FILENO);
    execvp(words[0], words);
    _exit(127);
}

int main(int argc, char **argv)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (argc < 2 || master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        return 125;
    /* Held until the child has it open, or reading would end at once. */
    const int held = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    const pid_t child = fork();
    if (child == 0)
        run(ptsname(master), argv + 1);
    close(held);
    char bytes[4096];
    for (ssize_t size; (size = read(master, bytes, sizeof bytes)) > 0;)
        output_write_fd(STDOUT_FILENO, (struct text){ bytes, (size_t)size });
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
