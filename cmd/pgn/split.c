#include <stdlib.h>
#include <sys/stat.h>

#include "base/names.h"
#include "base/utf8.h"
#include "cli/games.h"
#include "cli/offers.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "pgn/facts.h"
#include "pgn/file_name.h"
#include "pgn/verbs.h"

enum { OPTION_COUNT, OPTION_BY, OPTION_DIR, OPTION_PREFIX, OPTION_SUFFIX, OPTION_FORCE };
static const struct cli_option options[] = {
    [OPTION_COUNT] = { .name = "count",
                       .letter = 'n',
                       .arg = "N",
                       .min = 1,
                       .max = INT64_MAX,
                       .help = "N games to a file" },
    [OPTION_BY] = { .name = "by",
                    .arg = "TAG",
                    .offer = cli_offer_tags,
                    .help = "a file for each value of TAG" },
    [OPTION_DIR] = { .name = "dir",
                     .arg = "DIR",
                     .help = "put the files in DIR, which is made if need be" },
    [OPTION_PREFIX] = { .name = "prefix", .arg = "TEXT", .help = "start each name with TEXT" },
    [OPTION_SUFFIX] = { .name = "suffix",
                        .arg = "TEXT",
                        .help =
                            "end each name with TEXT, such as .pgn.gz (default: .pgn or .jsonl)" },
    [OPTION_FORCE] = { .name = "force", .letter = 'f', .help = "replace files that exist" },
    { 0 },
};

/* The games wait in a spill, so that only one file is open at a time, and each appears whole. */
struct part {
    uint64_t *places;
    size_t count;
    size_t capacity;
    struct buffer path;
};

struct splitter {
    const struct cli_args *args;
    struct pgn_read_options reading;
    struct pgn_style style;
    const char *tag;
    uint64_t games_to_a_file;
    uint64_t games;
    struct names values; /* one for each part */
    struct part *parts;
    size_t part_count;
    size_t part_capacity;
    struct spill spill;
};

static void label_game(struct cli_record *record, void *context)
{
    const struct splitter *splitter = context;
    struct pgn_game *game = cli_read_game(record, splitter->reading);
    if (!game)
        return;
    const struct text value =
        splitter->tag ? text_trim(pgn_column(game, text_of(splitter->tag))) : text_of("");
    if (!pgn_is_unknown(value))
        buffer_add_text(record->aside, value);
    cli_write_game(record, game, &splitter->style);
}

static struct part *part_for(struct splitter *splitter, struct text value)
{
    size_t number = splitter->tag ? 0 : (size_t)(splitter->games++ / splitter->games_to_a_file);
    if (splitter->tag && !names_add(&splitter->values, value, &number))
        return NULL;
    struct part *parts =
        array_reserve(splitter->parts, &splitter->part_capacity, number + 1, sizeof *parts);
    if (!parts)
        return NULL;
    splitter->parts = parts;
    if (number == splitter->part_count)
        parts[splitter->part_count++] = (struct part){ 0 };
    return &parts[number];
}

static enum status hold_game(struct sink *sink, const struct cli_result *result, void *context,
                             struct error *err)
{
    (void)sink;
    struct splitter *splitter = context;
    struct part *part = part_for(splitter, result->aside);
    uint64_t *places =
        part ? array_reserve(part->places, &part->capacity, part->count + 1, sizeof *places) : NULL;
    if (!places)
        return error_no_memory(err);
    part->places = places;
    places[part->count++] = spill_end(&splitter->spill);
    return spill_add(&splitter->spill, result->out, err);
}

/* Values that come out alike, even on a disk that ignores case, are numbered. */
static bool add_unique_name(struct buffer *path, struct text value, struct names *taken)
{
    struct buffer folded = { 0 };
    const size_t start = path->size;
    file_name_add(path, value);
    const size_t stem_end = path->size;
    bool added = true;
    for (size_t copy = 2, before = taken->count, number; added && taken->count == before; copy++) {
        folded.size = 0;
        utf8_add_folded(&folded, text_after(buffer_text(path), start));
        added = names_add(taken, buffer_text(&folded), &number) && !path->failed && !folded.failed;
        if (taken->count == before) {
            path->size = stem_end;
            buffer_printf(path, "-%zu", copy);
        }
    }
    buffer_release(&folded);
    return added;
}

static const char *option_or(const struct splitter *splitter, int option, const char *fallback)
{
    const char *value = cli_string(splitter->args, &options[option]);
    return value ? value : fallback;
}

static enum status name_part(struct splitter *splitter, size_t number, bool json,
                             struct names *taken, struct error *err)
{
    struct buffer *path = &splitter->parts[number].path;
    const char *folder = option_or(splitter, OPTION_DIR, "");
    buffer_printf(path, "%s%s%s", folder, folder[0] && !text_ends(text_of(folder), "/") ? "/" : "",
                  option_or(splitter, OPTION_PREFIX, splitter->tag ? "" : "games-"));
    const int digits = snprintf(NULL, 0, "%zu", splitter->part_count);
    if (!splitter->tag)
        buffer_printf(path, "%0*zu", digits > 3 ? digits : 3, number + 1);
    else if (!add_unique_name(path, splitter->values.items[number], taken))
        return error_no_memory(err);
    buffer_add(path, option_or(splitter, OPTION_SUFFIX, json ? ".jsonl" : ".pgn"));

    const struct sources inputs = { .operands = splitter->args->operands,
                                    .count = splitter->args->operand_count };
    struct stat about;
    if (sources_include(&inputs, buffer_string(path)))
        return error_set(err, STATUS_IO, "%s is an input; nothing was written",
                         buffer_string(path));
    if (lstat(buffer_string(path), &about) == 0 && !cli_has(splitter->args, &options[OPTION_FORCE]))
        return error_set(err, STATUS_IO,
                         "%s exists, and only --force replaces it; nothing was written",
                         buffer_string(path));
    return STATUS_OK;
}

static enum status write_part(const struct splitter *splitter, struct part *part, struct error *err)
{
    struct sink file = { 0 };
    enum status status = sink_open(&file, buffer_string(&part->path), err);
    if (status == STATUS_OK)
        output_skip_sync_if_new(file.output);
    for (size_t i = 0; i < part->count && status == STATUS_OK; i++)
        status = sink_write_spilled(&file, &splitter->spill, part->places[i], err);
    if (status == STATUS_OK)
        status = sink_commit(&file, err);
    sink_close(&file);
    return status;
}

static enum status list_part(struct sink *sink, struct part *part, bool json, struct error *err)
{
    struct buffer line = { 0 };
    if (json) {
        buffer_add_char(&line, '{');
        json_put_string(&line, "file", buffer_string(&part->path));
        json_put_int(&line, "games", (int64_t)part->count);
    }
    buffer_add(&line, json ? "}" : buffer_string(&part->path));
    buffer_add_char(&line, '\n');
    return sink_write_and_release(sink, &line, err);
}

/* All files are written before any is listed, or a `| head` could end the run half way. */
static enum status write_parts(struct sink *sink, const struct cli_totals *totals, void *context,
                               struct error *err)
{
    struct splitter *splitter = context;
    struct names taken = { 0 };
    enum status status = STATUS_OK;
    for (size_t i = 0; i < splitter->part_count && status == STATUS_OK; i++)
        status = name_part(splitter, i, totals->json, &taken, err);
    names_release(&taken);
    if (status == STATUS_OK)
        status = output_make_directory(text_of(option_or(splitter, OPTION_DIR, "")), err);
    for (size_t i = 0; i < splitter->part_count && status == STATUS_OK; i++)
        status = write_part(splitter, &splitter->parts[i], err);
    for (size_t i = 0; i < splitter->part_count && status == STATUS_OK; i++)
        status = list_part(sink, &splitter->parts[i], totals->json, err);
    return status;
}

static enum cli_exit run(const struct cli_args *args)
{
    struct splitter splitter = {
        .args = args,
        .reading = cli_read_options(args),
        .style = cli_style(args, false),
        .tag = cli_string(args, &options[OPTION_BY]),
        .games_to_a_file = (uint64_t)cli_number(args, &options[OPTION_COUNT], 0),
    };
    if ((splitter.tag != NULL) == (splitter.games_to_a_file > 0))
        return cli_usage(args, "say how to split: either --count N or --by TAG");
    const struct cli_job job = { .context = &splitter,
                                 .usual_format = FORMAT_PGN,
                                 .handle = label_game,
                                 .collect = hold_game,
                                 .finish = write_parts };
    const enum cli_exit status = cli_run(args, &job);
    for (size_t i = 0; i < splitter.part_count; i++) {
        free(splitter.parts[i].places);
        buffer_release(&splitter.parts[i].path);
    }
    free(splitter.parts);
    names_release(&splitter.values);
    spill_release(&splitter.spill);
    return status;
}

const struct cli_verb pgn_split_verb = {
    .name = "split",
    .operands = "--count N | --by TAG [INPUT...]",
    .summary = "share the games out among files, and list those",
    .examples = "pgn split --count 1000 --dir parts big.pgn\n"
                "pgn split --by Event --suffix .pgn.gz games.pgn\n",
    .options = { options, cli_style_options, CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
