/* A verb's options, described once for the parser, the help and the completions. */
#ifndef TABIYA_CLI_OPTIONS_H
#define TABIYA_CLI_OPTIONS_H

#include "base/buffer.h"
#include "io/settings.h"

enum cli_exit {
    EXIT_ALL_WELL = 0,
    EXIT_REFUSED = 1, /* a record was refused or a check failed */
    EXIT_TROUBLE = 2, /* wrong usage, or the program could not go on */
};

enum { CLI_MOST_JOBS = 1024 };

struct cli_args;

/* Appends the values that a shell should offer; see cli/offers.h. */
typedef void cli_offerer(struct buffer *out, const struct cli_args *args);

/* A table of these ends with a zeroed one. An option is known by its address. */
struct cli_option {
    const char *name;
    const char *arg; /* what the help calls its value; NULL if it takes none */
    const char *help;
    const char *const *choices; /* the values allowed, ending in NULL */
    const char *implied;        /* if set, the value when none that fits follows */
    cli_offerer *offer;         /* may be null, for what `arg` tells */
    int64_t min;
    int64_t max; /* above zero, the value is a whole number from `min` to `max` */
    char letter;
    bool setting; /* TABIYA_NAME and the settings file's `name` stand in for it */
};

struct cli_game;

struct cli_verb {
    const char *name; /* NULL for what the program does when no verb is given */
    const char *operands;
    cli_offerer *offer;  /* may be null, for what `operands` tells */
    const char *summary; /* one line, starting in lower case */
    const char *about;   /* may be null; lines of up to 80 columns, each ending in "\n" */
    const char *examples;
    const struct cli_option *options[20]; /* every verb has cli_basic_options too */
    enum cli_exit (*run)(const struct cli_args *args);
    /* In place of options and `run`: verbs whose names are this one's and a second word. */
    const struct cli_verb *const *verbs;
};

/* The last word of its name. */
static inline const char *cli_verb_word(const struct cli_verb *verb)
{
    const char *space = strrchr(verb->name, ' ');
    return space ? space + 1 : verb->name;
}

struct cli_program {
    const char *name;
    const char *summary;
    const char *examples;
    const struct cli_verb *const *verbs; /* ending in NULL */
    const struct cli_game *game;         /* NULL for chess; see cli/game.h */
};

struct cli_given {
    const struct cli_option *option;
    const char *value;
};

struct cli_args {
    const struct cli_program *program;
    const struct cli_verb *verb;
    const char **operands;
    int operand_count;
    struct cli_given *given; /* in the order of the command line */
    int given_count;
    struct settings settings;
    struct buffer settings_path; /* the file in force, which need not exist */
};

/* Where an option's value comes from, weakest first. */
enum cli_origin { FROM_DEFAULT, FROM_FILE, FROM_ENVIRONMENT, FROM_FLAG };

enum { OPTION_HELP, OPTION_VERSION, OPTION_CONFIG, OPTION_COLOR, OPTION_QUIET };
extern const struct cli_option cli_basic_options[];

enum { OPTION_OUTPUT, OPTION_JSON };
extern const struct cli_option cli_output_options[];

enum { OPTION_JOBS };
extern const struct cli_option cli_jobs_options[];

/* The whole of a program's `main`. */
int cli_main(const struct cli_program *program, int argc, char **argv);

/* Fills the operands and options of `args` from the words after the verb. */
MUST_USE enum status cli_parse(struct cli_args *args, int argc, char **argv, struct error *err);

/* Whether `option` can take `value`. The error starts where the option's name would end. */
MUST_USE enum status cli_check_value(const struct cli_option *option, const char *value,
                                     struct error *err);

/* Values have been checked by now. Of a repeated option, these give the last. */
enum cli_origin cli_origin(const struct cli_args *args, const struct cli_option *option);
const char *cli_string(const struct cli_args *args, const struct cli_option *option);
int64_t cli_number(const struct cli_args *args, const struct cli_option *option, int64_t fallback);
int cli_choice(const struct cli_args *args, const struct cli_option *option, int fallback);

/* Appends every value of a repeated option, or else `fallback`, each followed by a comma. */
void cli_add_list(struct buffer *out, const struct cli_args *args, const struct cli_option *option,
                  const char *fallback);

static inline bool cli_has(const struct cli_args *args, const struct cli_option *option)
{
    return cli_origin(args, option) != FROM_DEFAULT;
}

int cli_jobs(const struct cli_args *args);

#endif
