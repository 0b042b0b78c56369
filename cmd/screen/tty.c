#include "screen/tty.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <termios.h>
#include <unistd.h>

#include "base/buffer.h"
#include "cli/cleanup.h"
#include "io/output.h"

/* The other screen, no wrapping, mouse buttons and drags in SGR form, and marked pastes. */
static const char entering[] = "\033[?1049h\033[?7l\033[?1002h\033[?1006h\033[?2004h";
static const char leaving[] =
    "\033[0m\033[?2004l\033[?1006l\033[?1002l\033[?7h\033[?25h\033[?1049l";
static const char asking_for_background[] = "\033]11;?\033\\";

static int keyboard = -1;
static int waker = -1;
static struct termios cooked;
static atomic_bool taken;
static atomic_bool disturbed;

void tty_write(struct text text)
{
    output_write_fd(STDOUT_FILENO, text);
}

/* These two are safe in a signal handler. */
static void take(void)
{
    struct termios raw = cooked;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(keyboard, TCSANOW, &raw);
    if (!atomic_exchange(&taken, true))
        tty_write(text_of(entering));
}

static void give_back(void)
{
    if (!atomic_exchange(&taken, false))
        return;
    tty_write(text_of(leaving));
    /* Reports of the mouse that are still on their way must not reach the shell. */
    tcsetattr(keyboard, TCSAFLUSH, &cooked);
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = { .sa_handler = handler, .sa_flags = SA_RESTART };
    sigaction(number, &action, NULL);
}

static void notice(int number)
{
    const int kept = errno;
    if (number == SIGTSTP) {
        give_back();
        cleanup_succumb(SIGTSTP);
        handle(SIGTSTP, notice);
    }
    if (number != SIGWINCH)
        take();
    disturbed = true;
    output_write_fd(waker, text_of("!"));
    errno = kept;
}

static void crash(int number)
{
    give_back();
    cleanup_succumb(number);
}

static void set_handlers(bool ours)
{
    static const int notices[] = { SIGWINCH, SIGTSTP, SIGCONT };
    static const int crashes[] = { SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL };
    for (size_t i = 0; i < COUNT_OF(notices); i++)
        handle(notices[i], ours ? notice : SIG_DFL);
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        handle(crashes[i], ours ? crash : SIG_DFL);
    cleanup_set_last_rites(ours ? give_back : NULL);
}

enum status tty_open(int fd, int wake_fd, struct error *err)
{
    if (tcgetattr(fd, &cooked) != 0)
        return error_from_errno(err, "cannot use the terminal");
    keyboard = fd;
    waker = wake_fd;
    set_handlers(true);
    take();
    tty_write(text_of(asking_for_background));
    return STATUS_OK;
}

void tty_close(void)
{
    set_handlers(false);
    give_back();
}

bool tty_was_disturbed(void)
{
    return atomic_exchange(&disturbed, false);
}

void tty_copy(struct text text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    struct buffer out = { 0 };
    buffer_add(&out, "\033]52;c;");
    for (size_t at = 0; at < text.size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < text.size ? (unsigned char)text.data[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            buffer_add_char(&out,
                            (char)(at + i <= text.size ? digits[group >> (18 - 6 * i) & 63] : '='));
    }
    buffer_add(&out, "\033\\");
    tty_write(buffer_text(&out));
    buffer_release(&out);
}
