/* The verbs of the endgame trainer. */
#include <unistd.h>

#include "analyze/endgame.h"
#include "base/clock.h"
#include "cli/report.h"
#include "cli/sink.h"
#include "cli/tables.h"
#include "cli/terminal.h"
#include "endgame/chess_tables.h"
#include "screen/sitting.h"
#include "screen/train.h"

enum { OPTION_SHUFFLE, OPTION_DEFEND, OPTION_PRACTICE, OPTION_STRENGTH, OPTION_PUZZLE_SEED };
static const struct cli_option options[] = {
    [OPTION_SHUFFLE] = { .name = "shuffle",
                         .help = "in a random order, not from short mates to long" },
    [OPTION_DEFEND] = { .name = "defend", .help = "hold drawn positions, in place of winning" },
    [OPTION_PRACTICE] = { .name = "practice", .help = "let any move stand" },
    [OPTION_STRENGTH] = { .name = "strength",
                          .arg = "N",
                          .max = DRILL_FULL_STRENGTH,
                          .help = "practise against this strength, from 0 to 100 (default: the "
                                  "course's last, at first 100)" },
    [OPTION_PUZZLE_SEED] = { .name = "seed",
                             .arg = "N",
                             .max = INT64_MAX,
                             .help = "fix the choice of new puzzles, and the opponent's lots" },
    { 0 },
};

enum { OPTION_YES };
static const struct cli_option reset_options[] = {
    [OPTION_YES] = { .name = "yes", .help = "do not ask" },
    { 0 },
};

static enum status read_ending(const struct cli_args *args, int *ending, struct error *err)
{
    *ending = TRAINING_MIXED;
    if (args->operand_count > 1)
        return error_set(err, STATUS_INVALID, "name one ending, so '%s' is unexpected",
                         args->operands[1]);
    return args->operand_count ? logbook_parse_ending(text_of(args->operands[0]), ending, err)
                               : STATUS_OK;
}

static enum status provide(const struct cli_args *args, struct cli_tables *opened, int id,
                           struct error *err)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    struct chess_ending_set set = { 0 };
    const int count =
        chess_ending_with_id(id, endings) ? 1 : chess_list_endings(ENDGAME_QUICK_PIECES, endings);
    for (int i = 0; i < count; i++)
        chess_add_with_successors(&set, &endings[i]);
    if (cli_tables_open(opened, args, chess_endgames(), NULL, err) != STATUS_OK ||
        endgame_provide(args, opened->folder.data, &set, err) != STATUS_OK)
        return err->code;
    endgame_tables_refresh(opened->tables);
    return STATUS_OK;
}

/* Practice that was broken off goes on as practice, against the same opponent. */
static void settle_mode(struct course *course, const struct cli_args *args)
{
    struct attempt *attempt = &course->attempt;
    course->strength = (int)cli_number(args, &options[OPTION_STRENGTH], course->strength);
    const bool wanted =
        cli_has(args, &options[OPTION_PRACTICE]) || cli_has(args, &options[OPTION_STRENGTH]);
    const bool under_way = attempt->practising && attempt->practised && attempt->count > 0;
    attempt->practising = wanted || (under_way && attempt->state == ATTEMPT_OPEN);
}

static enum status prepare(struct train_plan *plan, struct cli_tables *opened,
                           const struct cli_args *args, struct error *err)
{
    struct training *training = &plan->logbook->training;
    struct course_kind kind = { .defends = cli_has(args, &options[OPTION_DEFEND]),
                                .shuffled = cli_has(args, &options[OPTION_SHUFFLE]) };
    struct random random = { plan->seed };
    if (read_ending(args, &kind.ending, err) != STATUS_OK ||
        logbook_open(plan->logbook, args, true, err) != STATUS_OK)
        return err->code;
    if (args->operand_count == 0 && !kind.defends && !kind.shuffled && training->course_count > 0)
        kind = training->courses->kind;
    if (provide(args, opened, kind.ending, err) != STATUS_OK)
        return err->code;
    plan->tables = opened->tables;
    if (training_enter(training, kind, plan->tables, &random, err) != STATUS_OK)
        return error_prepend(err, "%s: ", logbook_name(kind.ending).text);
    settle_mode(training->courses, args);
    return logbook_save(plan->logbook, err);
}

static enum status begin(struct desk *desk, const void *context, struct error *err)
{
    return train_begin(desk, context, err);
}

static enum cli_exit run_train(const struct cli_args *args)
{
    struct logbook logbook = { 0 };
    struct cli_tables opened = { 0 };
    struct train_plan plan = {
        .logbook = &logbook,
        .seed = (uint64_t)cli_number(args, &options[OPTION_PUZZLE_SEED], clock_ns()),
    };
    const struct sitting sitting = {
        .look = chess_look(), .wanted_engine = "builtin", .begin = begin, .context = &plan
    };
    struct error err;
    const enum cli_exit status = prepare(&plan, &opened, args, &err) == STATUS_OK
                                     ? sitting_run(args, &sitting)
                                     : cli_fail(args, "%s", err.text);
    logbook_close(&logbook);
    cli_tables_close(&opened);
    return status;
}

static enum cli_exit run_progress(const struct cli_args *args)
{
    if (args->operand_count > 0)
        return cli_usage(args, "`progress` takes no input, so '%s' is unexpected",
                         args->operands[0]);
    struct logbook logbook = { 0 };
    struct buffer out = { 0 };
    struct error err;
    const bool open = logbook_open(&logbook, args, false, &err) == STATUS_OK;
    if (open && logbook.training.puzzle_count == 0)
        cli_note(args, "there is no progress yet; `analyze endgame train` begins");
    else if (open && cli_has(args, &cli_output_options[OPTION_JSON]))
        logbook_add_json(&out, &logbook.training);
    else if (open)
        logbook_add_table(&out, &logbook.training, terminal_gets_output(args));
    const enum cli_exit status =
        open ? sink_write_all(args, &out, false) : cli_fail(args, "%s", err.text);
    buffer_release(&out);
    logbook_close(&logbook);
    return status;
}

/* The answer is read a byte at a time, so that a script's further input stays unread. */
static bool is_confirmed(const struct training *training, int ending)
{
    struct buffer text = { 0 };
    logbook_add_question(&text, training, ending);
    buffer_add_char(&text, isatty(STDIN_FILENO) ? ' ' : '\n');
    cli_report(buffer_text(&text));
    buffer_clear(&text);
    for (char c; text.size < 80 && read(STDIN_FILENO, &c, 1) == 1 && c != '\n';)
        buffer_add_char(&text, c);
    const bool confirmed = logbook_is_yes(text_trim(buffer_text(&text)));
    buffer_release(&text);
    return confirmed;
}

static enum cli_exit run_reset(const struct cli_args *args)
{
    struct logbook logbook = { 0 };
    struct error err;
    int ending;
    enum cli_exit status = EXIT_ALL_WELL;
    if (read_ending(args, &ending, &err) != STATUS_OK ||
        logbook_open(&logbook, args, true, &err) != STATUS_OK) {
        status = cli_fail(args, "%s", err.text);
    } else if (logbook.training.puzzle_count == 0) {
        cli_note(args, "there is no progress to reset");
    } else if (!cli_has(args, &reset_options[OPTION_YES]) &&
               !is_confirmed(&logbook.training, ending)) {
        cli_note(args, "the progress stays");
        status = EXIT_REFUSED;
    } else {
        training_forget(&logbook.training, ending);
        if (logbook_save(&logbook, &err) != STATUS_OK)
            status = cli_fail(args, "%s", err.text);
    }
    logbook_close(&logbook);
    return status;
}

const struct cli_verb endgame_train_verb = {
    .name = "endgame train",
    .operands = "[ENDING|mixed]",
    .summary = "learn to win endings, or to hold them, against the best play",
    .about = "With no ending it goes on where you left off, or begins with mixed endings. A\n"
             "terminal gets a board, and F1 lists the commands. Otherwise it is a dialogue.\n",
    .examples = "analyze endgame train KRK\n"
                "analyze endgame train --shuffle mixed\n"
                "analyze endgame train --defend KPK\n"
                "analyze endgame train --practice --strength 60 KBNK\n",
    .options = { options, logbook_options, cli_tables_options, cli_jobs_options, cli_board_settings,
                 SCREEN_OPTIONS_WITHOUT_ENGINE },
    .run = run_train,
};

const struct cli_verb endgame_progress_verb = {
    .name = "endgame progress",
    .operands = "",
    .summary = "show the trainer's mastery by ending",
    .examples = "analyze endgame progress\n",
    .options = { logbook_options, cli_output_options },
    .run = run_progress,
};

const struct cli_verb endgame_reset_verb = {
    .name = "endgame reset",
    .operands = "[ENDING|all]",
    .summary = "forget the progress of one ending or of all, after asking",
    .about = "The puzzles and their order stay.\n",
    .examples = "analyze endgame reset KRK\n",
    .options = { reset_options, logbook_options },
    .run = run_reset,
};
