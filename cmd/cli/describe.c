#include "cli/describe.h"

#include "cli/config.h"
#include "cli/offers.h"

static void add_values(struct buffer *out, const struct cli_args *args,
                       const struct cli_option *option)
{
    if (option->choices)
        cli_offer_words(out, option->choices);
    else if (option->offer)
        option->offer(out, args);
    else if (option->arg)
        cli_offer_named(out, args, text_of(option->arg));
}

static void add_option(struct buffer *out, const struct cli_args *args,
                       const struct cli_option *option)
{
    const char *takes = option->implied ? "maybe" : option->arg ? "yes" : "no";
    buffer_printf(out, "option\t%s\t%.*s\t%s\t%s\n", option->name, option->letter != 0,
                  &option->letter, takes, option->help);
    add_values(out, args, option);
}

static void add_table(struct buffer *out, const struct cli_args *args,
                      const struct cli_option *table)
{
    buffer_add(out, "table\n");
    for (const struct cli_option *option = table; option->name; option++)
        add_option(out, args, option);
}

/* Reads a usage line such as "--engine COMMAND DEPTH [ENDING|all] [INPUT...]". */
static void add_operands(struct buffer *out, const struct cli_args *args,
                         const struct cli_verb *verb)
{
    bool repeats = false;
    struct text usage = text_of(verb->operands);
    for (struct text word; (word = text_take_word(&usage)).size > 0;) {
        if (text_starts(word, "-"))
            text_take_word(&usage);
        if (text_starts(word, "-") || text_is(word, "|"))
            continue;
        text_take(&word, "[");
        while (text_drop(&word, "]"))
            continue;
        repeats = text_drop(&word, "...");
        buffer_add(out, "operand\n");
        if (verb->offer)
            verb->offer(out, args);
        while (!verb->offer && word.size > 0)
            cli_offer_named(out, args, text_take_until(&word, '|'));
    }
    buffer_add(out, repeats ? "" : "operand\n");
}

/* To a shell, the words after `config` are best told as further verbs. */
static void add_config_words(struct buffer *out, const struct cli_args *args)
{
    const char *name = args->program->name;
    buffer_printf(out, "verb\t%s config show\tshow the settings in force\n", name);
    buffer_printf(out, "verb\t%s config set\tstore a setting\n", name);
    for (const struct cli_option *const *table = config_tables; *table; table++) {
        for (const struct cli_option *option = *table; option->name; option++) {
            if (!option->setting)
                continue;
            buffer_printf(out, "verb\t%s config set %s\t%s\noperand\n", name, option->name,
                          option->help);
            add_values(out, args, option);
            buffer_add(out, "operand\n");
        }
    }
}

/* A null `verb` is the program itself, when it needs a verb. */
static void add_verb(struct buffer *out, const struct cli_args *args, const struct cli_verb *verb)
{
    const bool named = verb && verb->name;
    buffer_printf(out, "verb\t%s%s%s\t%s\n", args->program->name, named ? " " : "",
                  named ? verb->name : "", named ? verb->summary : "");
    if (!verb || !verb->run) {
        buffer_add(out, "table\n");
        add_option(out, args, &cli_basic_options[OPTION_HELP]);
        add_option(out, args, &cli_basic_options[OPTION_VERSION]);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(verb->options) && verb->options[i]; i++)
        add_table(out, args, verb->options[i]);
    add_table(out, args, cli_basic_options);
    if (named && strcmp(verb->name, "config") == 0)
        add_config_words(out, args);
    else
        add_operands(out, args, verb);
}

void describe_program(struct buffer *out, const struct cli_args *args)
{
    const struct cli_verb *const *unnamed = args->program->verbs;
    while (*unnamed && (*unnamed)->name)
        unnamed++;
    add_verb(out, args, *unnamed);
    for (const struct cli_verb *const *verb = args->program->verbs; *verb; verb++) {
        if (verb != unnamed)
            add_verb(out, args, *verb);
        for (const struct cli_verb *const *inner = (*verb)->verbs; inner && *inner; inner++)
            add_verb(out, args, *inner);
    }
}
