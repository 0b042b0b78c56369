/* The command line, through getopt_long. */
#include "cli/options.h"

#include <assert.h>
#include <getopt.h>

enum { MOST_OPTIONS = 96, OPERAND = 1, FIRST_LONG = 256 };

struct parser {
    const struct cli_option *options[MOST_OPTIONS];
    int count;
    struct option longs[MOST_OPTIONS + 1];
    char letters[2 * MOST_OPTIONS + 3];
};

static void add_table(struct parser *parser, const struct cli_option *table)
{
    for (const struct cli_option *option = table; option->name; option++) {
        assert(parser->count < MOST_OPTIONS);
        const int takes = option->implied ? optional_argument
                          : option->arg   ? required_argument
                                          : no_argument;
        parser->longs[parser->count] =
            (struct option){ option->name, takes, NULL, FIRST_LONG + parser->count };
        parser->options[parser->count++] = option;
        if (option->letter) {
            char *end = parser->letters + strlen(parser->letters);
            end[0] = option->letter;
            end[1] = option->arg ? ':' : '\0';
        }
    }
}

static const struct cli_option *option_for(const struct parser *parser, int code)
{
    for (int i = 0; i < parser->count; i++)
        if (code == FIRST_LONG + i || (code != 0 && code == parser->options[i]->letter))
            return parser->options[i];
    return NULL;
}

/* The name in "--name" or "--name=value"; empty for any other word. */
static struct text long_name(const char *word)
{
    struct text text = text_of(word);
    return text_take(&text, "--") ? text_take_until(&text, '=') : text_of("");
}

static size_t shared_start(struct text a, struct text b)
{
    size_t size = 0;
    while (size < a.size && size < b.size && a.data[size] == b.data[size])
        size++;
    return size;
}

static enum status refuse_unknown(const struct parser *parser, struct text name, struct error *err)
{
    error_set(err, STATUS_INVALID, "unknown option --%.*s", TEXT_SHOWN(name));
    const char *nearest = NULL;
    size_t most = 2;
    for (int i = 0; i < parser->count; i++) {
        const size_t shared = shared_start(name, text_of(parser->options[i]->name));
        if (shared > most) {
            most = shared;
            nearest = parser->options[i]->name;
        }
    }
    return nearest ? error_append(err, "; did you mean --%s?", nearest) : STATUS_INVALID;
}

/* getopt_long takes abbreviations, which a later option could make ambiguous; we do not. */
static enum status check_word(const struct parser *parser, const char *word, int code,
                              struct error *err)
{
    const bool failed = code == '?' || code == ':';
    const struct cli_option *option = option_for(parser, failed ? optopt : code);
    const struct text name = long_name(word);
    if (name.size > 0 && (!option || !text_is(name, option->name)))
        return refuse_unknown(parser, name, err);
    if (!option)
        return error_set(err, STATUS_INVALID, "unknown option %s", word);
    if (code == ':')
        return error_set(err, STATUS_INVALID, "--%s needs a value: --%s %s", option->name,
                         option->name, option->arg);
    return failed ? error_set(err, STATUS_INVALID, "--%s takes no value", option->name) : STATUS_OK;
}

static const char *take_value(const struct cli_option *option, int argc, char **argv)
{
    if (optarg && option->arg)
        return optarg;
    if (!option->implied)
        return "";
    const char *next = optind < argc ? argv[optind] : "";
    const bool follows = option->choices
                             ? text_is_listed(text_of(next), option->choices)
                             : char_is_digit(next[0]) || strcmp(next, option->implied) == 0;
    return follows ? argv[optind++] : option->implied;
}

enum status cli_parse(struct cli_args *args, int argc, char **argv, struct error *err)
{
    /* The dash keeps operands in order whatever POSIXLY_CORRECT says; the colon keeps it quiet. */
    struct parser parser = { .letters = "-:" };
    add_table(&parser, cli_basic_options);
    for (size_t i = 0; i < COUNT_OF(args->verb->options) && args->verb->options[i]; i++)
        add_table(&parser, args->verb->options[i]);

    for (int at = optind, code;
         (code = getopt_long(argc, argv, parser.letters, parser.longs, NULL)) != -1; at = optind) {
        if (code == OPERAND) {
            args->operands[args->operand_count++] = optarg;
            continue;
        }
        if (check_word(&parser, argv[at], code, err) != STATUS_OK)
            return err->code;
        const struct cli_option *option = option_for(&parser, code);
        const char *value = take_value(option, argc, argv);
        if (cli_check_value(option, value, err) != STATUS_OK)
            return error_prepend(err, "--%s", option->name);
        args->given[args->given_count++] = (struct cli_given){ option, value };
    }
    while (optind < argc)
        args->operands[args->operand_count++] = argv[optind++];
    return STATUS_OK;
}
