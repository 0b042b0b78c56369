/* From `main` to a verb. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/cleanup.h"
#include "cli/config.h"
#include "cli/help.h"
#include "cli/report.h"
#include "io/output.h"

/* The verb called `name`, or for NULL the one that needs no name. */
static const struct cli_verb *find_verb(const struct cli_program *program, const char *name)
{
    const struct cli_verb *const *verb = program->verbs;
    while (*verb &&
           !(name && (*verb)->name ? strcmp((*verb)->name, name) == 0 : name == (*verb)->name))
        verb++;
    return *verb;
}

static enum cli_exit show(const struct cli_args *args, const struct cli_verb *verb, bool version)
{
    struct buffer text = { 0 };
    if (version)
        buffer_printf(&text, "%s (Tabiya) %s\n", args->program->name, TABIYA_VERSION);
    else
        help_add(&text, args->program, verb);
    const bool written = output_write_fd(STDOUT_FILENO, buffer_text(&text));
    buffer_release(&text);
    return written ? EXIT_ALL_WELL : cli_fail(args, "cannot write to standard output");
}

static enum cli_exit refuse_verb(const struct cli_args *args, const char *word)
{
    struct error err;
    if (word[0] && word[0] != '-')
        error_set(&err, STATUS_INVALID, "unknown verb '%s'; the verbs are", word);
    else
        error_set(&err, STATUS_INVALID, "a verb must come first; the verbs are");
    for (const struct cli_verb *const *verb = args->program->verbs; *verb; verb++)
        error_append(&err, " %s%s", (*verb)->name, verb[1] ? "," : "");
    return cli_usage(args, "%s", err.text);
}

static enum cli_exit dispatch(struct cli_args *args, int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    if (strcmp(first, "help") == 0 && access(first, F_OK) != 0) {
        const struct cli_verb *topic = argc > 2 ? find_verb(args->program, argv[2]) : NULL;
        return show(args, topic ? topic : find_verb(args->program, NULL), false);
    }
    args->verb = find_verb(args->program, first);
    const int skipped = args->verb ? 1 : 0;
    if (!args->verb)
        args->verb = find_verb(args->program, NULL);
    if (!args->verb) {
        const bool version = strcmp(first, "--version") == 0;
        const bool help = strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0;
        return version || help ? show(args, NULL, version) : refuse_verb(args, first);
    }

    struct error err;
    if (cli_parse(args, argc - skipped, argv + skipped, &err) != STATUS_OK)
        return cli_usage(args, "%s", err.text);
    const bool help = cli_has(args, &cli_basic_options[OPTION_HELP]);
    if (help || cli_has(args, &cli_basic_options[OPTION_VERSION]))
        return show(args, args->verb, !help);
    if (config_load(args, &err) != STATUS_OK)
        return cli_fail(args, "%s", err.text);
    return args->verb->run(args);
}

int cli_main(const struct cli_program *program, int argc, char **argv)
{
    cleanup_start();
    /* Letters can be bundled, as in -qq, so there may be more options than words. */
    size_t most = 1;
    for (int i = 1; i < argc; i++)
        most += argv[i][0] == '-' ? strlen(argv[i]) : 1;
    struct cli_args args = {
        .program = program,
        .operands = calloc(most, sizeof *args.operands),
        .given = calloc(most, sizeof *args.given),
    };
    const enum cli_exit status = args.operands && args.given ? dispatch(&args, argc, argv)
                                                             : cli_fail(&args, "out of memory");
    settings_release(&args.settings);
    buffer_release(&args.settings_path);
    free(args.given);
    free(args.operands);
    return (int)status;
}
