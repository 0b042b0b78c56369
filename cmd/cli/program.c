/* From `main` to a verb. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/cleanup.h"
#include "cli/config.h"
#include "cli/describe.h"
#include "cli/help.h"
#include "cli/naming.h"
#include "cli/report.h"
#include "cli/verbs.h"
#include "io/output.h"

static enum cli_exit print_and_release(const struct cli_args *args, struct buffer *text)
{
    const bool written = !text->failed && output_write_fd(STDOUT_FILENO, buffer_text(text));
    buffer_release(text);
    return written ? EXIT_ALL_WELL : cli_fail(args, "cannot write to standard output");
}

static enum cli_exit show(const struct cli_args *args, const struct cli_verb *verb, bool version)
{
    struct buffer text = { 0 };
    if (version)
        buffer_printf(&text, "%s (Tabiya) %s\n", args->program->name, TABIYA_VERSION);
    else
        help_add(&text, args->program, verb);
    return print_and_release(args, &text);
}

/* For a command line that lacks one of `verbs`, and has `word` in its place. */
static enum cli_exit do_without_verb(const struct cli_args *args,
                                     const struct cli_verb *const *verbs, const char *word)
{
    const bool version = strcmp(word, "--version") == 0;
    if (version || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        return show(args, args->verb, version);
    struct error err;
    if (word[0] && word[0] != '-')
        error_set(&err, STATUS_INVALID, "unknown verb '%s'; the verbs are", word);
    else
        error_set(&err, STATUS_INVALID, "a verb must come %s; the verbs are",
                  args->verb ? "next" : "first");
    for (const struct cli_verb *const *verb = verbs; *verb; verb++)
        error_append(&err, " %s%s", cli_verb_word(*verb), verb[1] ? "," : "");
    return cli_usage(args, "%s", err.text);
}

static enum cli_exit show_topic(const struct cli_args *args, int count, char **words)
{
    const struct cli_verb *topic = verbs_find(args->program->verbs, NULL);
    const struct cli_verb *const *verbs = args->program->verbs;
    for (int i = 0; i < count && verbs && verbs_find(verbs, words[i]); i++) {
        topic = verbs_find(verbs, words[i]);
        verbs = topic->verbs;
    }
    return show(args, topic, false);
}

static enum cli_exit dispatch(struct cli_args *args, int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    if (argc == 2 && strcmp(first, "--describe-for-completions") == 0) {
        struct buffer description = { 0 };
        describe_program(&description, args);
        return print_and_release(args, &description);
    }
    if (strcmp(first, "help") == 0 && access(first, F_OK) != 0)
        return show_topic(args, argc - 2, argv + 2);
    args->verb = verbs_take(args->program->verbs, argc - 1, argv + 1);
    int skipped = args->verb ? 1 : 0;
    if (!args->verb)
        args->verb = verbs_find(args->program->verbs, NULL);
    if (!args->verb)
        return do_without_verb(args, args->program->verbs, first);
    if (args->verb->verbs) {
        const struct cli_verb *verb = verbs_take(args->verb->verbs, argc - 2, argv + 2);
        if (!verb)
            return do_without_verb(args, args->verb->verbs, argc > 2 ? argv[2] : "");
        args->verb = verb;
        skipped++;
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
    struct cli_program called = *program;
    called.name = naming_start(program->name, argc > 0 ? argv[0] : "");
    /* Letters can be bundled, as in -qq, so there may be more options than words. */
    size_t most = 1;
    for (int i = 1; i < argc; i++)
        most += argv[i][0] == '-' ? strlen(argv[i]) : 1;
    struct cli_args args = {
        .program = &called,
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
