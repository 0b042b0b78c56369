#include "base/fields.h"
#include "base/names.h"
#include "cli/games.h"
#include "cli/given.h"
#include "cli/offers.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "io/csv.h"
#include "pgn/facts.h"
#include "pgn/tag_index.h"
#include "pgn/verbs.h"

enum { TABLE_CSV, TABLE_TSV };
static const char *const formats[] = { "csv", "tsv", NULL };

static void offer_columns(struct buffer *out, const struct cli_args *args)
{
    cli_offer_words(out, (const char *const[]){ "all", "Plies", NULL });
    cli_offer_tag_list(out, args);
}

enum { OPTION_TAGS, OPTION_FORMAT, OPTION_NO_HEADER };
static const struct cli_option options[] = {
    [OPTION_TAGS] = { .name = "tags",
                      .arg = "LIST",
                      .offer = offer_columns,
                      .help = "these tags or Plies, or `all` (default: the usual seven, the "
                              "ratings and ECO)" },
    [OPTION_FORMAT] = { .name = "format",
                        .arg = "NAME",
                        .choices = formats,
                        .help = "separate the cells with commas (default) or tabs" },
    [OPTION_NO_HEADER] = { .name = "no-header", .help = "leave out the row of names" },
    { 0 },
};

struct table {
    struct pgn_read_options reading;
    struct names columns;
    char separator;
    bool json;
    bool needs_header;
    /* With every tag the columns are known only at the end, so the games' tags wait in a spill. */
    bool all;
    struct spill spill;
    struct pgn_game game;
};

/* Plies is a column of `all` only as some game's tag, and the other games have lost their moves. */
static struct text cell(const struct table *table, const struct pgn_tag_index *index,
                        struct pgn_game *game, struct text name)
{
    const struct pgn_tag *tag = pgn_tag_index_find(index, game, name);
    if (tag)
        return tag->value;
    return table->all && !text_is_any_case(name, "Result") ? text_of("") : pgn_column(game, name);
}

/* With no game, the row of names. */
static void add_row(struct buffer *out, const struct table *table, struct pgn_game *game)
{
    struct pgn_tag_index index = { 0 };
    if (game)
        pgn_tag_index_update(&index, game);
    buffer_add(out, table->json ? "{" : "");
    for (size_t i = 0; i < table->columns.count; i++) {
        const struct text name = table->columns.items[i];
        const struct text value = game ? cell(table, &index, game, name) : name;
        if (table->json) {
            json_add_comma(out);
            json_add_string(out, name);
            buffer_add_char(out, ':');
            json_add_string(out, value);
        } else {
            buffer_add_bytes(out, &table->separator, i > 0);
            csv_add_cell(out, value, table->separator);
        }
    }
    buffer_add(out, table->json ? "}\n" : "\n");
    pgn_tag_index_release(&index);
}

static void tabulate_game(struct cli_record *record, void *context)
{
    const struct table *table = context;
    struct pgn_game *game = cli_read_game(record, table->reading);
    if (!game)
        return;
    if (!table->all) {
        add_row(record->out, table, game);
        return;
    }
    fields_add_number(record->aside, game->result);
    for (size_t i = 0; i < game->tag_count; i++) {
        fields_add(record->aside, game->tags[i].name);
        fields_add(record->aside, game->tags[i].value);
    }
}

static enum status write_header(struct sink *sink, struct table *table, struct error *err)
{
    struct buffer row = { 0 };
    if (table->needs_header && table->columns.count > 0)
        add_row(&row, table, NULL);
    table->needs_header = false;
    return sink_write_and_release(sink, &row, err);
}

static enum status take_row(struct sink *sink, const struct cli_result *result, void *context,
                            struct error *err)
{
    struct table *table = context;
    if (!table->all)
        return write_header(sink, table, err) == STATUS_OK ? sink_write(sink, result->out, err)
                                                           : err->code;
    struct text fields = result->aside;
    fields_take_number(&fields);
    for (size_t number; fields.size > 0; fields_take(&fields))
        if (!names_add(&table->columns, fields_take(&fields), &number))
            return error_no_memory(err);
    return spill_add(&table->spill, result->aside, err);
}

static enum status write_held_row(struct sink *sink, struct table *table, struct text fields,
                                  struct error *err)
{
    if (pgn_game_clear(&table->game, err) != STATUS_OK)
        return err->code;
    table->game.result = (enum pgn_result)fields_take_number(&fields);
    while (fields.size > 0) {
        const struct text name = fields_take(&fields);
        pgn_add_tag(&table->game, name, fields_take(&fields));
    }
    struct buffer row = { 0 };
    add_row(&row, table, &table->game);
    return sink_write_and_release(sink, &row, err);
}

static enum status write_rest(struct sink *sink, const struct cli_totals *totals, void *context,
                              struct error *err)
{
    (void)totals;
    struct table *table = context;
    struct buffer item = { 0 };
    enum status status = write_header(sink, table, err);
    for (uint64_t place = 0; place < spill_end(&table->spill) && status == STATUS_OK;) {
        status = spill_read(&table->spill, &place, &item, err);
        if (status == STATUS_OK)
            status = write_held_row(sink, table, buffer_text(&item), err);
    }
    buffer_release(&item);
    return status;
}

static bool choose_columns(struct table *table, const struct cli_args *args)
{
    struct buffer list = { 0 };
    cli_add_list(&list, args, &options[OPTION_TAGS],
                 "Event,Site,Date,Round,White,Black,Result,WhiteElo,BlackElo,ECO");
    table->all = text_is(buffer_text(&list), "all,");
    bool sound = true;
    for (struct text rest = buffer_text(&list); rest.size > 0 && sound && !table->all;) {
        const struct text name = text_trim(text_take_until(&rest, ','));
        size_t number;
        sound = name.size > 0 && names_add(&table->columns, name, &number);
    }
    buffer_release(&list);
    return sound;
}

static enum cli_exit run(const struct cli_args *args)
{
    if (!cli_check_apart(args, "format", "json"))
        return EXIT_TROUBLE;
    struct table table = {
        .reading = cli_read_options(args),
        .separator = cli_choice(args, &options[OPTION_FORMAT], TABLE_CSV) == TABLE_TSV ? '\t' : ',',
        .json = cli_has(args, &cli_output_options[OPTION_JSON]),
    };
    table.reading.skip_comments = true;
    table.needs_header = !table.json && !cli_has(args, &options[OPTION_NO_HEADER]);
    const struct cli_job job = { .context = &table,
                                 .usual_format = FORMAT_PGN,
                                 .handle = tabulate_game,
                                 .collect = take_row,
                                 .finish = write_rest };
    const enum cli_exit status =
        choose_columns(&table, args)
            ? cli_run(args, &job)
            : cli_usage(args, "--tags takes the names of tags, such as White,Black");
    names_release(&table.columns);
    spill_release(&table.spill);
    pgn_game_release(&table.game);
    return status;
}

const struct cli_verb pgn_table_verb = {
    .name = "table",
    .operands = "[INPUT...]",
    .summary = "write the tags as CSV or TSV",
    .about = "A cell that a spreadsheet would run as a formula gets an apostrophe in front.\n",
    .examples = "pgn table games.pgn > games.csv\n"
                "pgn table --format tsv --tags White,Black,Result,Plies games.pgn\n",
    .options = { options, CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
