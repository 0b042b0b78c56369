#include "screen/sitting.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/clock.h"
#include "base/utf8.h"
#include "cli/cleanup.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "io/output.h"
#include "screen/controls.h"
#include "screen/tty.h"

/*
 * How often the screen is drawn with a clock running and at rest, and how long a lone Escape waits
 * for the rest of a sequence.
 */
enum { TICK_MS = 100, REST_MS = 1000, ESCAPE_MS = 40, READ_BYTES = 4096 };

const struct cli_option screen_options[] = {
    [OPTION_PLAIN] = { .name = "plain", .help = "hold a line dialogue, also on a terminal" },
    [OPTION_SCREEN_ASCII] = { .name = "ascii", .help = "draw with ASCII alone" },
    { 0 },
};

const struct cli_option screen_engine_options[] = {
    { .name = "engine",
      .letter = 'e',
      .arg = "COMMAND",
      .setting = true,
      .help = "`builtin`, a profile from the settings, or for chess `human:RATING` "
              "or a UCI engine" },
    { 0 },
};

struct source {
    int fd;
    bool ended;
    int64_t read_ms;
    struct buffer pending;
};

/* A terminal that has been closed is no trouble, but a script that cannot be read to its end is. */
static void read_more(struct desk *desk, struct source *source)
{
    const bool too_long = source->pending.size > LIMIT_RECORD_MIB * (size_t)MIB;
    char *room = too_long ? NULL : buffer_reserve(&source->pending, READ_BYTES);
    const ssize_t size = room ? read(source->fd, room, READ_BYTES) : -1;
    if (size > 0)
        buffer_commit(&source->pending, room + size);
    else if (too_long)
        desk_put_on_record(desk, EXIT_TROUBLE, "stdin: a line is longer than the limit of %d MiB",
                           LIMIT_RECORD_MIB);
    else if (size < 0 && !desk->attended)
        desk_put_on_record(desk, EXIT_TROUBLE, "stdin: cannot read: %s", strerror(errno));
    if (size < 0)
        buffer_clear(&source->pending);
    source->ended = size <= 0;
    source->read_ms = clock_ms();
}

/* Waits for input, if that is wanted, or for news. Returns whether either came. */
static bool await(struct desk *desk, struct source *source, bool wants_input, int timeout_ms)
{
    struct pollfd waits[] = { { desk->wake[0], POLLIN, 0 },
                              { wants_input ? source->fd : -1, POLLIN, 0 } };
    char drained[256];
    if (poll(waits, COUNT_OF(waits), timeout_ms) <= 0)
        return false;
    while (read(desk->wake[0], drained, sizeof drained) > 0)
        continue;
    if (waits[1].revents)
        read_more(desk, source);
    return true;
}

static void run_screen(struct desk *desk, struct source *source, const atomic_bool *interrupted)
{
    struct window window = { .canvas = {
                                 .colors = desk->attire.colors,
                                 .unicode =
                                     terminal_has_unicode() &&
                                     !cli_has(desk->args, &screen_options[OPTION_SCREEN_ASCII]),
                             } };
    int64_t shown_ms = 0;
    /* The terminal's word on its background is worth a moment, lest the first picture flash. */
    for (bool first = true; desk->activity && !*interrupted && !source->ended; first = false) {
        const bool due = first || source->pending.size > 0;
        const bool stirred = await(desk, source, true, due ? ESCAPE_MS : TICK_MS) || due;
        struct text rest = buffer_text(&source->pending);
        struct key_event event;
        while (desk->activity &&
               keys_take(&rest, clock_ms() - source->read_ms >= ESCAPE_MS, &event)) {
            controls_obey(&window, desk, &event);
            if (desk->activity)
                desk_tick(desk);
        }
        buffer_consume(&source->pending, source->pending.size - rest.size);
        const bool disturbed = tty_was_disturbed() || first;
        const struct tty_size size = tty_size();
        if (!desk->activity ||
            (disturbed && !canvas_resize(&window.canvas, size.columns, size.rows)))
            break;
        desk->restless = false;
        desk_tick(desk);
        if (stirred || disturbed || desk->restless || clock_ms() - shown_ms >= REST_MS) {
            window_show(&window, desk);
            shown_ms = clock_ms();
        }
    }
    canvas_release(&window.canvas);
    buffer_release(&window.typed);
}

static void print(struct desk *desk, struct buffer *text)
{
    struct buffer printable = { 0 };
    utf8_add_printable(&printable, buffer_text(text));
    if (!desk->write_error && !output_write_fd(STDOUT_FILENO, buffer_text(&printable)))
        desk->write_error = errno;
    buffer_release(&printable);
    buffer_clear(text);
}

static void print_title(struct desk *desk)
{
    struct buffer title = { 0 };
    desk->activity->calls->add_title(desk, &title);
    buffer_add(&title, ". Type help for the commands.\n");
    print(desk, &title);
    buffer_release(&title);
}

/* Says how things stand, and the notes, whenever either has changed. */
static void print_state(struct desk *desk, struct buffer *last)
{
    const struct activity_calls *calls = desk->activity->calls;
    struct buffer state = { 0 };
    if (calls->add_notes)
        calls->add_notes(desk, &state);
    buffer_add(&state, state.size > 0 ? "\n" : "");
    calls->add_status(desk, &state);
    buffer_add_char(&state, '\n');
    if (!text_equals(buffer_text(&state), buffer_text(last)) && desk->hand.choice_count == 0) {
        buffer_clear(last);
        buffer_add_text(last, buffer_text(&state));
        print(desk, &state);
    }
    buffer_release(&state);
}

/* A line is taken only once the last has had its answer, so a script may send them all at once. */
static void run_dialogue(struct desk *desk, struct source *source, const atomic_bool *interrupted)
{
    struct buffer state = { 0 };
    struct buffer scratch = { 0 };
    print_title(desk);
    while (desk->activity && !*interrupted && !desk->write_error) {
        const bool busy = desk_tick(desk);
        print(desk, &desk->message);
        if (!busy)
            print_state(desk, &state);
        struct text rest = buffer_text(&source->pending);
        if (!busy && rest.size > 0 && (source->ended || text_count_lines(rest) > 0)) {
            const struct activity_calls *calls = desk->activity->calls;
            desk_hear(desk, utf8_repaired(text_take_line(&rest), &scratch));
            if (desk->activity && desk->activity->calls != calls)
                print_title(desk);
            buffer_consume(&source->pending, source->pending.size - rest.size);
        } else if (!busy && source->ended) {
            break;
        } else {
            await(desk, source, !busy, TICK_MS);
        }
    }
    print(desk, &desk->message);
    buffer_release(&state);
    buffer_release(&scratch);
}

static enum status furnish(struct desk *desk, const struct sitting *sitting, struct error *err)
{
    const struct cli_args *args = desk->args;
    const char *array = cli_string(args, &cli_array_settings[OPTION_ARRAY]);
    const struct cli_option *engine = screen_engine_options;
    /* The settings' engine is one for chess. */
    const char *wanted =
        strcmp(desk->rules->name, "chess") != 0 ? "builtin" : sitting->wanted_engine;
    const bool named = cli_origin(args, engine) == FROM_FLAG;
    desk->view = (struct board_view){ .look = desk->look, .board = desk->look->board() };
    desk->think_ms = cli_number(args, &cli_think_settings[OPTION_THINK], 0);
    for (int i = 0; array && desk->look->arrays && desk->look->arrays[i]; i++)
        if (strcmp(desk->look->arrays[i], array) == 0)
            desk->array = i;
    if (pipe(desk->wake) != 0)
        return error_from_errno(err, "cannot make a pipe");
    for (int i = 0; i < 2; i++) {
        fcntl(desk->wake[i], F_SETFL, O_NONBLOCK);
        fcntl(desk->wake[i], F_SETFD, FD_CLOEXEC);
    }
    desk->config = (struct engine_config){ .rules = desk->rules,
                                           .command = &desk->engines.command,
                                           .observer = &desk->engines.log.observer,
                                           .oracle = sitting->oracle };
    if (cli_choose_engine(&desk->engines, args,
                          wanted && !named ? wanted : cli_string(args, engine), &desk->config,
                          err) != STATUS_OK ||
        engine_log_open(&desk->engines.log, args, err) != STATUS_OK)
        return err->code;
    desk->adviser =
        (struct adviser){ .rules = desk->rules, .config = desk->config, .wake_fd = desk->wake[1] };
    desk->adviser.config.level = "full";
    return sitting->begin(desk, sitting->context, err);
}

/* Trouble in saving is told once the screen is gone, where it can still be read. */
static enum status sit(struct desk *desk, struct source *source, struct error *err)
{
    const atomic_bool *interrupted = cleanup_put_off_signals();
    if (desk->plain) {
        run_dialogue(desk, source, interrupted);
    } else if (tty_open(source->fd, desk->wake[1], err) == STATUS_OK) {
        run_screen(desk, source, interrupted);
        tty_close();
    } else {
        return err->code;
    }
    while (desk->activity)
        desk_pop(desk);
    for (struct text rest = buffer_text(&desk->afterword); rest.size > 0;) {
        const struct text line = text_take_line(&rest);
        if (desk->status == EXIT_ALL_WELL)
            cli_note(desk->args, "%.*s", (int)line.size, line.data);
        else
            cli_fail(desk->args, "%.*s", (int)line.size, line.data);
    }
    print(desk, &desk->farewell);
    return desk->write_error ? error_set(err, STATUS_IO, "cannot write to standard output: %s",
                                         strerror(desk->write_error))
                             : STATUS_OK;
}

static void clear_away(struct desk *desk, struct source *source)
{
    while (desk->activity)
        desk_pop(desk);
    adviser_release(&desk->adviser);
    cli_engines_close(&desk->engines);
    openings_release(&desk->openings);
    buffer_release(&desk->message);
    buffer_release(&desk->farewell);
    buffer_release(&desk->afterword);
    buffer_release(&source->pending);
    for (int i = 0; i < 2; i++)
        if (desk->wake[i] >= 0)
            close(desk->wake[i]);
    if (source->fd > STDIN_FILENO)
        close(source->fd);
    free(desk);
}

enum cli_exit sitting_run(const struct cli_args *args, const struct sitting *sitting)
{
    struct desk *desk = calloc(1, sizeof *desk);
    if (!desk)
        return cli_fail(args, "out of memory");
    struct source source = { .fd = STDIN_FILENO };
    if (sitting->input_is_spent) {
        source.fd = isatty(STDOUT_FILENO) ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
        source.ended = source.fd < 0;
    }
    desk->args = args;
    desk->look = sitting->look;
    desk->rules = sitting->look->rules();
    desk->wake[0] = desk->wake[1] = desk->engines.log.fd = -1;
    desk->attended = isatty(source.fd);
    desk->plain = cli_has(args, &screen_options[OPTION_PLAIN]) || !desk->attended ||
                  !terminal_is_capable(STDOUT_FILENO);
    struct error err;
    if (!attire_load(&desk->attire, args, desk->look->board().plain))
        desk->status = EXIT_TROUBLE;
    else if (furnish(desk, sitting, &err) != STATUS_OK || sit(desk, &source, &err) != STATUS_OK)
        desk->status = cli_fail(args, "%s", err.text);
    const enum cli_exit status = desk->status;
    clear_away(desk, &source);
    cleanup_obey_signal();
    return status;
}
