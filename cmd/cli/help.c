#include "cli/help.h"

#include "cli/naming.h"

enum { HELP_COLUMN = 27, HELP_WIDTH = 80 };

/* Continues the current line, which is `column` wide so far, from HELP_COLUMN on. */
static void add_wrapped(struct buffer *out, int column, struct text words)
{
    if (column + 2 > HELP_COLUMN)
        column = HELP_WIDTH;
    for (struct text word; (word = text_take_word(&words)).size > 0;) {
        if (column + 1 + (int)word.size > HELP_WIDTH) {
            buffer_add_char(out, '\n');
            column = 0;
        }
        const int gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        buffer_add_repeated(out, " ", gap);
        buffer_add_text(out, word);
        column += gap + (int)word.size;
    }
    buffer_add_char(out, '\n');
}

static void add_table(struct buffer *out, const struct cli_option *table)
{
    struct buffer help = { 0 };
    for (const struct cli_option *option = table; option->name; option++) {
        const size_t start = out->size;
        if (option->letter)
            buffer_printf(out, "  -%c, --%s", option->letter, option->name);
        else
            buffer_printf(out, "      --%s", option->name);
        if (option->arg)
            buffer_printf(out, " %s", option->arg);
        buffer_clear(&help);
        naming_add_words(&help, text_of(option->help));
        for (int i = 0; option->choices && option->choices[i]; i++)
            buffer_printf(&help, "%s %s", i == 0 ? ":" : ",", option->choices[i]);
        add_wrapped(out, (int)(out->size - start), buffer_text(&help));
    }
    buffer_release(&help);
}

static void add_verbs(struct buffer *out, const struct cli_verb *const *verbs)
{
    buffer_add(out, "\nVerbs:\n");
    for (const struct cli_verb *const *verb = verbs; *verb; verb++)
        if ((*verb)->name)
            buffer_printf(out, "  %-9s %s\n", cli_verb_word(*verb), (*verb)->summary);
}

static void add_examples(struct buffer *out, const char *examples)
{
    buffer_add(out, "\nExamples:\n");
    for (struct text rest = text_of(examples); rest.size > 0;) {
        buffer_add(out, "  ");
        naming_add_command(out, text_take_line(&rest));
        buffer_add_char(out, '\n');
    }
}

void help_add(struct buffer *out, const struct cli_program *program, const struct cli_verb *verb)
{
    const char *name = program->name;
    const bool named = verb && verb->name;
    const char *gap = named ? " " : "", *words = named ? verb->name : "";
    const struct cli_verb *const *verbs = named ? verb->verbs : program->verbs;
    const bool runs = verb && verb->run;
    buffer_printf(out, "%s%s%s: %s\n\n", name, gap, words,
                  named ? verb->summary : program->summary);
    if (runs)
        buffer_printf(out, "Usage: %s%s%s [OPTION...]%s%s\n", name, gap, words,
                      verb->operands[0] ? " " : "", verb->operands);
    if (verbs)
        buffer_printf(out, "%s %s%s%s VERB [OPTION...] [INPUT...]\n",
                      runs ? "      " : "Usage:", name, gap, words);
    if (verb && verb->about) {
        buffer_add_char(out, '\n');
        naming_add_words(out, text_of(verb->about));
    }
    if (verbs)
        add_verbs(out, verbs);
    buffer_add(out, "\nOptions:\n");
    for (size_t i = 0; verb && i < COUNT_OF(verb->options) && verb->options[i]; i++)
        add_table(out, verb->options[i]);
    add_table(out, cli_basic_options);
    add_examples(out, verb ? verb->examples : program->examples);
    if (verbs)
        buffer_printf(out, "\nFor a verb's own options, run `%s%s%s VERB --help`.", name, gap,
                      words);
    buffer_printf(out, "\nThe manual is %s(1).\n", name);
}
