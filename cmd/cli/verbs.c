#include "cli/verbs.h"

const struct cli_verb *verbs_find(const struct cli_verb *const *verbs, const char *word)
{
    for (; *verbs; verbs++)
        if (word && (*verbs)->name ? strcmp(cli_verb_word(*verbs), word) == 0
                                   : word == (*verbs)->name)
            break;
    return *verbs;
}

/* A `name` of one character is a letter. */
static const struct cli_option *find_in(const struct cli_option *table, struct text name)
{
    while (table->name &&
           !(name.size == 1 ? table->letter == name.data[0] : text_is(name, table->name)))
        table++;
    return table->name ? table : NULL;
}

/* Among the verb's options, and those of the verbs under it. */
static const struct cli_option *find_option(const struct cli_verb *verb, struct text name)
{
    const struct cli_option *option = find_in(cli_basic_options, name);
    for (size_t i = 0; !option && i < COUNT_OF(verb->options) && verb->options[i]; i++)
        option = find_in(verb->options[i], name);
    for (const struct cli_verb *const *under = verb->verbs; !option && under && *under; under++)
        option = find_option(*under, name);
    return option;
}

/* How many words the option at `words` takes up, with its value; 0 if the verb has no such. */
static int length_of_option(const struct cli_verb *verb, char **words)
{
    struct text rest = text_of(words[0] + 1);
    struct error ignored;
    const struct cli_option *option = NULL;
    if (text_take(&rest, "-"))
        option = find_option(verb, text_take_until(&rest, '='));
    else
        for (; rest.size > 0 && !(option && option->arg); rest = text_after(rest, 1))
            option = find_option(verb, (struct text){ rest.data, 1 });
    if (!option)
        return 0;
    const bool wants_next = option->arg && rest.size == 0 && !strchr(words[0], '=');
    return 1 + (wants_next &&
                (!option->implied || cli_check_value(option, words[1], &ignored) == STATUS_OK));
}

/* An unknown option is for the parser to name, unless it may be that of a verb without a name. */
static bool are_options(const struct cli_verb *verb, int count, char **words, bool may_be_unknown)
{
    int at = 0;
    while (at < count && words[at][0] == '-' && words[at][1] && strcmp(words[at], "--") != 0) {
        const int length = length_of_option(verb, words + at);
        if (length == 0 && !may_be_unknown)
            return false;
        at += length > 0 ? length : 1;
    }
    return at == count;
}

const struct cli_verb *verbs_take(const struct cli_verb *const *verbs, int count, char **words)
{
    for (int i = 0; i < count; i++) {
        char *word = words[i];
        const struct cli_verb *verb = verbs_find(verbs, word);
        if (verb && are_options(verb, i, words, !verbs_find(verbs, NULL))) {
            memmove(words + 1, words, (size_t)i * sizeof *words);
            words[0] = word;
            return verb;
        }
    }
    return NULL;
}
