/* From the options of `view`, `edit --interactive` and `tour` to their activities. */
#include "screen/verbs.h"

#include <stdio.h>
#include <unistd.h>

#include "cli/given.h"
#include "cli/offers.h"
#include "cli/report.h"
#include "io/output.h"

enum { GAME, LINES, OUTPUT };
const struct cli_option screen_view_options[] = {
    [GAME] = { .name = "number",
               .letter = 'n',
               .arg = "N",
               .min = 1,
               .max = INT32_MAX,
               .help = "start at the Nth game" },
    [LINES] = { .name = "lines",
                .arg = "N",
                .max = BACKGROUND_MOST_LINES,
                .help = "show N live lines of analysis" },
    [OUTPUT] = { .name = "output",
                 .letter = 'o',
                 .arg = "FILE",
                 .help = "on leaving, write the games to FILE if any was changed" },
    { 0 },
};

enum { INTERACTIVE };
const struct cli_option screen_edit_options[] = {
    [INTERACTIVE] = { .name = "interactive",
                      .letter = 'i',
                      .help = "set up one position on a board, and write it on leaving" },
    { 0 },
};

static bool reads_standard_input(const struct cli_args *args)
{
    for (int i = 0; i < args->operand_count; i++)
        if (strcmp(args->operands[i], "-") == 0)
            return true;
    return args->operand_count == 0 && !isatty(STDIN_FILENO);
}

static enum status fill_shelf(struct desk *desk, struct shelf *shelf, struct error *err)
{
    const struct cli_args *args = desk->args;
    if (args->operand_count == 0 && !reads_standard_input(args)) {
        const struct game_position start = desk_start(desk);
        struct buffer text = { 0 };
        desk->rules->format(&start, &text);
        const enum status status = shelf_add_text(shelf, buffer_text(&text), err);
        buffer_release(&text);
        return status;
    }
    for (int i = 0; i == 0 || i < args->operand_count; i++) {
        const char *operand = args->operand_count > 0 ? args->operands[i] : "-";
        const bool piped = strcmp(operand, "-") == 0;
        if ((piped ? shelf_add_file(shelf, NULL, err)
                   : activity_fill_shelf(shelf, text_of(operand), err)) != STATUS_OK)
            return err->code == STATUS_INVALID ? err->code : error_in_file(err, operand);
    }
    return shelf->count > 0 ? STATUS_OK : error_set(err, STATUS_INVALID, "the input holds no game");
}

static enum status begin_view(struct desk *desk, const void *context, struct error *err)
{
    (void)context;
    const struct cli_args *args = desk->args;
    const size_t number = (size_t)cli_number(args, &screen_view_options[GAME], 1);
    struct shelf shelf = activity_shelf(desk);
    enum status status = fill_shelf(desk, &shelf, err);
    desk->live_lines = (int)cli_number(args, &screen_view_options[LINES], 0);
    desk->wants_lines = desk->plain && desk->live_lines > 0;
    if (status == STATUS_OK && number > shelf.count)
        status =
            error_set(err, STATUS_INVALID, "there is no game %zu, only %zu", number, shelf.count);
    if (status == STATUS_OK)
        status = view_begin(desk, &shelf, number - 1,
                            cli_string(args, &screen_view_options[OUTPUT]), err);
    shelf_release(&shelf);
    return status;
}

enum cli_exit screen_view(const struct cli_args *args, const struct game_look *look,
                          const struct search_oracle *oracle)
{
    const char *output = cli_string(args, &screen_view_options[OUTPUT]);
    if (output && strcmp(output, "-") == 0)
        return cli_usage(args, "-o needs a file, since standard output has the board");
    const struct sitting sitting = { .look = look,
                                     .oracle = oracle,
                                     .input_is_spent = reads_standard_input(args),
                                     .begin = begin_view };
    return sitting_run(args, &sitting);
}

/* The operand is a position in any placement, or a file whose first line is one. */
static enum status begin_edit(struct desk *desk, const void *context, struct error *err)
{
    (void)context;
    const struct cli_args *args = desk->args;
    const char *operand = args->operand_count > 0 ? args->operands[0] : NULL;
    const char *output = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    struct game_position pos = desk_start(desk);
    struct buffer text = { 0 };
    enum status status = STATUS_OK;
    const bool piped = operand && strcmp(operand, "-") == 0;
    if (operand && (piped || access(operand, F_OK) == 0))
        status = input_read_file(piped ? NULL : operand, LIMIT_RECORD_MIB, &text, err);
    else if (operand)
        buffer_add(&text, operand);
    struct text rest = text_trim(buffer_text(&text));
    if (operand && status == STATUS_OK)
        status = desk->look->parse_any(&pos, text_take_line(&rest), err);
    if (status == STATUS_OK && text_trim(rest).size > 0)
        status =
            error_set(err, STATUS_INVALID, "--interactive takes one position, and there are more");
    buffer_release(&text);
    return status == STATUS_OK ? edit_begin(desk, &pos, output ? output : "-", err)
                               : error_prepend(err, "%s: ", operand);
}

enum cli_exit screen_edit_or(const struct cli_args *args, const struct game_look *look,
                             enum cli_exit (*batch)(const struct cli_args *args))
{
    static const struct cli_option *const for_screen[] = { screen_edit_options,
                                                           CHESS_SCREEN_OPTIONS, NULL };
    static const struct cli_option *const basic[] = { cli_basic_options, NULL };
    const bool interactive = cli_has(args, &screen_edit_options[INTERACTIVE]);
    for (int i = 0; i < args->given_count; i++) {
        const struct cli_option *option = args->given[i].option;
        if (cli_is_among(option, for_screen) != interactive && !cli_is_among(option, basic) &&
            option != &cli_output_options[OPTION_OUTPUT])
            return cli_usage(args, "--%s %s --interactive", option->name,
                             interactive ? "does not go with" : "needs");
    }
    if (!interactive)
        return batch(args);
    if (args->operand_count > 1)
        return cli_usage(args, "--interactive takes one position; put it in quotes");
    const struct sitting sitting = { .look = look,
                                     .input_is_spent =
                                         args->operand_count > 0 && reads_standard_input(args),
                                     .begin = begin_edit };
    return sitting_run(args, &sitting);
}

static enum status begin_tour(struct desk *desk, const void *context, struct error *err)
{
    const struct cli_args *args = desk->args;
    int64_t number = 1;
    if (args->operand_count > 1 ||
        (args->operand_count == 1 &&
         (!text_to_int(text_of(args->operands[0]), &number) || number < 1 || number > INT32_MAX)))
        return error_set(err, STATUS_INVALID, "tour takes the number of a lesson to start at");
    return tour_begin(desk, context, (int)number - 1, err);
}

enum cli_exit screen_tour(const struct cli_args *args, const struct game_look *look,
                          const struct lesson *lessons)
{
    const struct sitting sitting = { .look = look, .begin = begin_tour, .context = lessons };
    return sitting_run(args, &sitting);
}

void screen_offer_lessons(struct buffer *out, const struct lesson *lessons)
{
    for (int i = 0; lessons[i].title; i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", i + 1);
        cli_offer(out, number, lessons[i].title);
    }
}
