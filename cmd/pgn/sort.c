#include "base/bounds.h"
#include "base/natural.h"
#include "cli/games.h"
#include "cli/offers.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "io/sorter.h"
#include "pgn/facts.h"
#include "pgn/syntax.h"
#include "pgn/verbs.h"

static void offer_keys(struct buffer *out, const struct cli_args *args)
{
    cli_offer(out, "Plies", "");
    cli_offer_tag_list(out, args);
}

enum { OPTION_BY, OPTION_REVERSE, OPTION_MEMORY };
static const struct cli_option options[] = {
    [OPTION_BY] = { .name = "by",
                    .arg = "LIST",
                    .offer = offer_keys,
                    .help = "these tags, or Plies; a minus puts the highest first (default: "
                            "Date,Event,Round)" },
    [OPTION_REVERSE] = { .name = "reverse", .letter = 'r', .help = "turn every key round" },
    [OPTION_MEMORY] = { .name = "memory",
                        .arg = "MIB",
                        .min = 1,
                        .max = 1 << 24,
                        .help = "sort on disk past this much (default: 64)" },
    { 0 },
};

struct sorting {
    struct pgn_read_options reading;
    struct pgn_style style;
    struct buffer keys;
    bool reverse;
    struct sorter sorter;
};

static struct text take_key(struct text *list, bool *descending)
{
    struct text name = text_trim(text_take_until(list, ','));
    *descending = text_take(&name, "-");
    return name;
}

/* Dates come with dots, dashes or slashes, and must sort as one kind. */
static struct text with_dots_if_date(struct pgn_game *game, struct text value)
{
    struct range days;
    if (!pgn_parse_date(value, &days))
        return value;
    game->scratch.size = 0;
    for (size_t i = 0; i < value.size; i++)
        buffer_add_char(&game->scratch,
                        (char)(char_is_in(value.data[i], "-/") ? '.' : value.data[i]));
    return buffer_text(&game->scratch);
}

/* An unknown value comes last in either direction. */
static void add_key(struct cli_record *record, struct text value, bool descending)
{
    struct buffer *key = record->aside;
    buffer_add_char(key, pgn_is_unknown(value) ? 2 : 1);
    if (pgn_is_unknown(value))
        return;
    const size_t start = key->size;
    natural_add_key(key, value, &record->scratch->more);
    for (size_t i = start; descending && i < key->size; i++)
        key->data[i] = (char)~key->data[i];
}

static void key_game(struct cli_record *record, void *context)
{
    const struct sorting *sorting = context;
    struct pgn_game *game = cli_read_game(record, sorting->reading);
    if (!game)
        return;
    for (struct text list = buffer_text(&sorting->keys); list.size > 0;) {
        bool descending;
        const struct text name = take_key(&list, &descending);
        const struct text value = with_dots_if_date(game, pgn_column(game, name));
        add_key(record, value, descending != sorting->reverse);
    }
    cli_write_game(record, game, &sorting->style);
}

static enum status hold_game(struct sink *sink, const struct cli_result *result, void *context,
                             struct error *err)
{
    (void)sink;
    return sorter_add(&((struct sorting *)context)->sorter, result->aside, result->out, err);
}

static enum status write_games(struct sink *sink, const struct cli_totals *totals, void *context,
                               struct error *err)
{
    (void)totals;
    struct sorting *sorting = context;
    struct text game;
    enum status status;
    while ((status = sorter_next(&sorting->sorter, &game, err)) == STATUS_OK)
        if (sink_write(sink, game, err) != STATUS_OK)
            return err->code;
    return status == STATUS_END ? STATUS_OK : status;
}

static bool has_sound_keys(struct text list)
{
    for (bool descending; list.size > 0;)
        if (!pgn_is_tag_name(take_key(&list, &descending)))
            return false;
    return true;
}

static enum cli_exit run(const struct cli_args *args)
{
    struct sorting sorting = {
        .reading = cli_read_options(args),
        .style = cli_style(args, false),
        .reverse = cli_has(args, &options[OPTION_REVERSE]),
        .sorter = { .memory = (size_t)cli_number(args, &options[OPTION_MEMORY], 64) * MIB },
    };
    cli_add_list(&sorting.keys, args, &options[OPTION_BY], "Date,Event,Round");
    const struct cli_job job = { .context = &sorting,
                                 .usual_format = FORMAT_PGN,
                                 .handle = key_game,
                                 .collect = hold_game,
                                 .finish = write_games };
    const enum cli_exit status =
        has_sound_keys(buffer_text(&sorting.keys))
            ? cli_run(args, &job)
            : cli_usage(args, "--by takes the names of tags, such as Date,-WhiteElo");
    sorter_release(&sorting.sorter);
    buffer_release(&sorting.keys);
    return status;
}

const struct cli_verb pgn_sort_verb = {
    .name = "sort",
    .operands = "[INPUT...]",
    .summary = "put games in order by their tags",
    .about = "Numbers sort as numbers, so round 2 comes before round 10. Unknown values come\n"
             "last, and games that tie keep their order.\n",
    .examples = "pgn sort games.pgn\n"
                "pgn sort --by ECO,-WhiteElo games.pgn\n",
    .options = { options, cli_style_options, CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
