#include "screen/sitting.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/clock.h"
#include "chess/rules.h"
#include "cli/cleanup.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "screen/controls.h"
#include "screen/dialogue.h"
#include "screen/tty.h"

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

/* How often the screen is drawn at rest, and how long a lone Escape waits for the rest of a
 * sequence. */
enum { REST_MS = 1000, ESCAPE_MS = 40 };

static void run_screen(struct desk *desk, struct typing *typing, const atomic_bool *interrupted)
{
    struct window window = { .canvas = {
                                 .colors = desk->attire.colors,
                                 .unicode =
                                     terminal_has_unicode() &&
                                     !cli_has(desk->args, &screen_options[OPTION_SCREEN_ASCII]),
                             } };
    int64_t shown_ms = 0;
    /* The terminal's word on its background is worth a moment, lest the first picture flash. */
    for (bool first = true; desk->activity && !*interrupted && !typing->ended; first = false) {
        const bool due = first || typing->pending.size > 0;
        const bool stirred =
            waiting_poll(desk, typing, true, due ? ESCAPE_MS : WAITING_TICK_MS) || due;
        struct text rest = buffer_text(&typing->pending);
        struct key_event event;
        while (desk->activity &&
               keys_take(&rest, clock_ms() - typing->read_ms >= ESCAPE_MS, &event)) {
            controls_obey(&window, desk, &event);
            if (desk->activity)
                waiting_tick(desk);
        }
        buffer_consume(&typing->pending, typing->pending.size - rest.size);
        const bool disturbed = tty_was_disturbed() || first;
        const struct terminal_size size = terminal_size(STDOUT_FILENO);
        if (!desk->activity ||
            (disturbed && !canvas_resize(&window.canvas, size.columns, size.rows)))
            break;
        desk->restless = false;
        waiting_tick(desk);
        if (stirred || disturbed || desk->restless || clock_ms() - shown_ms >= REST_MS) {
            window_show(&window, desk);
            shown_ms = clock_ms();
        }
    }
    canvas_release(&window.canvas);
    buffer_release(&window.typed);
}

static enum status furnish(struct desk *desk, const struct sitting *sitting, struct error *err)
{
    const struct cli_args *args = desk->args;
    const char *array = cli_string(args, &cli_array_settings[OPTION_ARRAY]);
    const struct cli_option *engine = screen_engine_options;
    /* The settings' engine is one for chess. */
    const char *wanted = desk->rules != chess_rules() ? "builtin" : sitting->wanted_engine;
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
static enum status sit(struct desk *desk, struct typing *typing, struct error *err)
{
    const atomic_bool *interrupted = cleanup_put_off_signals();
    if (desk->plain) {
        dialogue_run(desk, typing, interrupted);
    } else if (tty_open(typing->fd, desk->wake[1], err) == STATUS_OK) {
        run_screen(desk, typing, interrupted);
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
    dialogue_print(desk, &desk->farewell);
    return desk->write_error ? error_set(err, STATUS_IO, "cannot write to standard output: %s",
                                         strerror(desk->write_error))
                             : STATUS_OK;
}

static void clear_away(struct desk *desk, struct typing *typing)
{
    while (desk->activity)
        desk_pop(desk);
    adviser_release(&desk->adviser);
    cli_engines_close(&desk->engines);
    openings_release(&desk->openings);
    buffer_release(&desk->message);
    buffer_release(&desk->farewell);
    buffer_release(&desk->afterword);
    buffer_release(&typing->pending);
    for (int i = 0; i < 2; i++)
        if (desk->wake[i] >= 0)
            close(desk->wake[i]);
    if (typing->fd > STDIN_FILENO)
        close(typing->fd);
    free(desk);
}

enum cli_exit sitting_run(const struct cli_args *args, const struct sitting *sitting)
{
    struct desk *desk = calloc(1, sizeof *desk);
    if (!desk)
        return cli_fail(args, "out of memory");
    struct typing typing = { .fd = STDIN_FILENO };
    if (sitting->input_is_spent) {
        typing.fd = isatty(STDOUT_FILENO) ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
        typing.ended = typing.fd < 0;
    }
    desk->args = args;
    desk->look = sitting->look;
    desk->rules = sitting->look->rules();
    desk->wake[0] = desk->wake[1] = -1;
    desk->attended = isatty(typing.fd);
    desk->plain = cli_has(args, &screen_options[OPTION_PLAIN]) || !desk->attended ||
                  !terminal_is_capable(STDOUT_FILENO);
    struct error err;
    if (!attire_load(&desk->attire, args, desk->look->board().plain))
        desk->status = EXIT_TROUBLE;
    else if (furnish(desk, sitting, &err) != STATUS_OK || sit(desk, &typing, &err) != STATUS_OK)
        desk->status = cli_fail(args, "%s", err.text);
    const enum cli_exit status = desk->status;
    clear_away(desk, &typing);
    cleanup_obey_signal();
    return status;
}
