#include "perft/tested.h"

#include <stdlib.h>

#include "cli/offers.h"

static const char *const protocols[] = { [PERFT_UCI] = "uci", [PERFT_PERFTREE] = "perftree", NULL };

const struct cli_option tested_options[] = {
    [OPTION_TESTED] = { .name = "engine",
                        .letter = 'e',
                        .arg = "COMMAND",
                        .offer = cli_offer_programs,
                        .help = "check this program, or this profile from the settings" },
    [OPTION_PROTOCOL] = { .name = "protocol",
                          .arg = "NAME",
                          .help = "how it is spoken to (default: uci)",
                          .choices = protocols },
    [OPTION_REQUEST] = { .name = "command",
                         .arg = "WORDS",
                         .help = "what a UCI engine is told before the depth (default: whichever "
                                 "of 'go perft', 'perft' and 'divide' works)" },
    [OPTION_WAIT] = { .name = "timeout",
                      .arg = "SECONDS",
                      .min = 1,
                      .max = 10000000,
                      .help = "fail a count that takes longer (default for an engine: 30, and 1 "
                              "more for each 100000 nodes)" },
    { 0 },
};

bool tested_is_foreign(const struct cli_args *args)
{
    const char *name = cli_string(args, &tested_options[OPTION_TESTED]);
    return name && strcmp(name, "builtin") != 0;
}

int64_t tested_timeout_ms(const struct cli_args *args)
{
    return 1000 * cli_number(args, &tested_options[OPTION_WAIT], 0);
}

/* An option that was ignored could let a forgotten --engine pass as a checked one. */
static enum status check_options(const struct cli_args *args, enum perft_protocol protocol,
                                 struct error *err)
{
    const struct cli_option *request = &tested_options[OPTION_REQUEST];
    const struct cli_option *const needy[] = { &tested_options[OPTION_PROTOCOL], request,
                                               &cli_engine_log_options[OPTION_ENGINE_LOG] };
    for (size_t i = 0; i < COUNT_OF(needy); i++)
        if (cli_has(args, needy[i]) && !tested_is_foreign(args))
            return error_set(err, STATUS_INVALID, "--%s needs --engine", needy[i]->name);
    if (cli_has(args, request) && protocol != PERFT_UCI)
        return error_set(err, STATUS_INVALID, "--command is for UCI engines only");
    return STATUS_OK;
}

enum status tested_open(struct tested *tested, const struct cli_args *args, int workers,
                        struct error *err)
{
    struct cli_engines *engines = &tested->engines;
    tested->access = (struct perft_access){
        .protocol = cli_choice(args, &tested_options[OPTION_PROTOCOL], PERFT_UCI),
        .engine = { .command = &engines->command,
                    .observer = &engines->log.observer,
                    .timeout_ms = tested_timeout_ms(args) },
        .request = cli_string(args, &tested_options[OPTION_REQUEST]),
    };
    if (check_options(args, tested->access.protocol, err) != STATUS_OK)
        return err->code;
    if (!tested_is_foreign(args))
        return STATUS_OK;
    const char *name = cli_string(args, &tested_options[OPTION_TESTED]);
    if (cli_choose_engine(engines, args, name, &tested->access.engine, err) != STATUS_OK ||
        engine_log_open(&engines->log, args, err) != STATUS_OK)
        return err->code;
    if (tested->access.engine.open)
        return error_set(err, STATUS_ENGINE,
                         "%s is no program; to test the built-in engine as one, name `analyze uci`",
                         name);
    tested->subjects = calloc((size_t)workers, sizeof *tested->subjects);
    if (!tested->subjects)
        return error_no_memory(err);
    for (tested->count = 0; tested->count < workers; tested->count++)
        tested->subjects[tested->count].access = &tested->access;
    return STATUS_OK;
}

void tested_close(struct tested *tested)
{
    for (int i = 0; i < tested->count; i++)
        perft_subject_release(&tested->subjects[i]);
    free(tested->subjects);
    cli_engines_close(&tested->engines);
}

enum status tested_probe(struct tested *tested, struct error *err)
{
    const bool guessing = !tested->access.request;
    const enum status status = perft_subject_probe(&tested->subjects[0], err);
    if (status == STATUS_ENGINE && guessing)
        error_append(err, " (see --command and --protocol)");
    return status;
}

enum status tested_check_game(const struct tested *tested, const struct game *game,
                              struct error *err)
{
    if (tested->subjects && tested->access.protocol == PERFT_UCI && !game->speaks_uci)
        return error_set(err, STATUS_INVALID, "UCI cannot carry %s; use --protocol perftree",
                         game->rules()->name);
    return STATUS_OK;
}
