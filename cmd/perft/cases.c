#include "perft/cases.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/array.h"
#include "base/bounds.h"
#include "cli/pipeline.h"
#include "cli/report.h"

enum { LIMIT_SUITE_MIB = 256 };

const struct cli_option case_options[] = {
    [OPTION_STANDARD] = { .name = "standard", .help = "run the built-in suite" },
    [OPTION_MAX_DEPTH] = { .name = "max-depth",
                           .arg = "N",
                           .min = 1,
                           .max = INT32_MAX,
                           .help = "leave out the counts deeper than N" },
    [OPTION_MAX_NODES] = { .name = "max-nodes",
                           .arg = "N",
                           .min = 1,
                           .max = INT64_MAX,
                           .help = "leave out the counts above N" },
    [OPTION_SKIP_SHUFFLED] = { .name = "skip-chess960",
                               .help = "skip the positions that need the rules of Chess960" },
    { 0 },
};

struct loading {
    struct case_list *list;
    const struct cli_args *args;
    const char *file;
    bool stopped; /* by --strict */
    struct buffer scratch;
};

static bool add_claims(struct loading *loading, struct suite_case *item,
                       const struct perft_record *record)
{
    struct case_list *list = loading->list;
    struct perft_claim *claims =
        array_reserve(list->claims, &list->claim_capacity,
                      list->claim_count + (size_t)record->claim_count, sizeof *claims);
    if (!claims)
        return false;
    list->claims = claims;
    const int64_t max_depth = cli_number(loading->args, &case_options[OPTION_MAX_DEPTH], INT32_MAX);
    const int64_t max_nodes = cli_number(loading->args, &case_options[OPTION_MAX_NODES], 0);
    item->first_claim = list->claim_count;
    for (int i = 0; i < record->claim_count; i++) {
        const struct perft_claim claim = record->claims[i];
        if (claim.depth > max_depth || (max_nodes > 0 && claim.nodes > (uint64_t)max_nodes))
            continue;
        claims[list->claim_count++] = claim;
        item->claim_count++;
        item->nodes += (double)claim.nodes;
    }
    return true;
}

static enum status fill_case(struct loading *loading, struct suite_case *item,
                             const struct perft_record *record, struct error *err)
{
    const struct cli_args *args = loading->args;
    struct arena *strings = &loading->list->strings;
    struct warnings warnings = { 0 };
    item->game = game_for(args, record->position);
    item->name = arena_copy(strings, record->name);
    if (game_parse(item->game, args, &item->pos, record->position, &warnings, err) != STATUS_OK)
        return err->code;
    for (int i = 0; i < warnings.count; i++)
        cli_note(args, "%s:%ld: warning: %s", item->file, item->line, warnings.items[i].text);

    const struct game_rules *rules = item->game->rules();
    buffer_clear(&loading->scratch);
    game_restate(rules, &item->pos, record->position, &loading->scratch);
    item->position = arena_copy(strings, buffer_text(&loading->scratch));
    if (json_type(record->object) == JSON_OBJECT)
        item->object.text = arena_copy(strings, record->object.text);
    if (cli_has(args, &case_options[OPTION_SKIP_SHUFFLED]) && game_is_shuffled(rules, &item->pos))
        item->excuse = text_of("it needs the rules of Chess960");
    else if (!add_claims(loading, item, record))
        return error_no_memory(err);
    else if (item->claim_count == 0)
        item->excuse = text_of("none of its counts is within the limits");
    return STATUS_OK;
}

static void refuse(struct loading *loading, struct suite_case *item, struct text source,
                   const struct error *err)
{
    struct case_list *list = loading->list;
    item->line = err->line > 0 ? err->line : item->line;
    item->refusal = arena_copy(&list->strings, text_of(err->text));
    cli_fail(loading->args, "%s:%ld: %s", item->file, item->line, err->text);
    buffer_add_text(&list->rejects, source);
    if (source.size > 0 && !char_is_line_end(text_end(source)[-1]))
        buffer_add_char(&list->rejects, '\n');
    loading->stopped = cli_has(loading->args, &cli_refusal_options[OPTION_STRICT]);
}

static struct suite_case *add_case(struct loading *loading, long line)
{
    struct case_list *list = loading->list;
    struct suite_case *items =
        array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return NULL;
    list->items = items;
    items[list->count] = (struct suite_case){ .file = loading->file, .line = line };
    return &items[list->count++];
}

static enum status add_suite(struct loading *loading, struct text suite, struct error *err)
{
    struct perft_reader reader = { .rest = suite };
    struct perft_record record;
    enum status status = STATUS_OK;
    const size_t before = loading->list->count;
    while (!loading->stopped && status != STATUS_MEMORY &&
           (status = perft_read_record(&reader, &record, err)) != STATUS_END) {
        struct suite_case *item = add_case(loading, record.line);
        if (!item)
            status = error_no_memory(err);
        else if (status == STATUS_OK)
            status = fill_case(loading, item, &record, err);
        if (item && status == STATUS_INVALID)
            refuse(loading, item, record.source, err);
    }
    perft_reader_release(&reader);
    if (status == STATUS_MEMORY || loading->list->strings.failed)
        return error_no_memory(err);
    /* One empty file among several must not pass unnoticed. */
    if (loading->list->count > before)
        return STATUS_OK;
    struct suite_case *item = add_case(loading, 1);
    if (!item)
        return error_no_memory(err);
    error_set(err, STATUS_INVALID, "there is no position in this suite");
    refuse(loading, item, text_of(""), err);
    return STATUS_OK;
}

static enum status read_input(const char *path, struct buffer *out, struct error *err)
{
    struct input *input = NULL;
    enum status status = input_open(&input, path, -1, err);
    while (status == STATUS_OK && out->size <= (size_t)LIMIT_SUITE_MIB * MIB)
        status = input_read(input, out, err);
    input_close(input);
    if (status == STATUS_OK)
        return error_set(err, STATUS_IO, "a suite is limited to %d MiB", LIMIT_SUITE_MIB);
    return status == STATUS_END ? STATUS_OK : status;
}

static enum status add_operand(struct loading *loading, const char *operand, struct error *err)
{
    const enum source_kind kind = source_kind_of(operand);
    loading->file = kind == SOURCE_FILE ? operand : kind == SOURCE_POSITION ? "argument" : "stdin";
    if (kind == SOURCE_POSITION)
        return add_suite(loading, text_of(operand), err);
    if (kind == SOURCE_STANDARD_INPUT && isatty(STDIN_FILENO))
        cli_note(loading->args, "reading from the terminal; end with Ctrl-D, or see --standard");
    struct buffer text = { 0 };
    enum status status = read_input(kind == SOURCE_FILE ? operand : NULL, &text, err);
    if (status == STATUS_OK)
        status = add_suite(loading, buffer_text(&text), err);
    else
        error_prepend(err, "%s: ", loading->file);
    buffer_release(&text);
    return status;
}

static enum status add_standard(struct loading *loading, struct error *err)
{
    const struct game_rules *rules = game_for(loading->args, text_of(""))->rules();
    struct buffer text = { 0 };
    for (const char *const *line = rules->counting->standard_suite; *line; line++)
        buffer_printf(&text, "%s\n", *line);
    loading->file = "standard";
    const enum status status =
        text.failed ? error_no_memory(err) : add_suite(loading, buffer_text(&text), err);
    buffer_release(&text);
    return status;
}

/* A report is no substitute for the suite that it would replace. */
static enum status check_outputs(const struct sources *sources, const struct cli_args *args,
                                 struct error *err)
{
    const struct cli_option *const outputs[] = { &cli_output_options[OPTION_OUTPUT],
                                                 &cli_refusal_options[OPTION_REJECTS] };
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        if (sources_include(sources, cli_string(args, outputs[i])))
            return error_set(err, STATUS_IO, "--%s would overwrite the suite %s", outputs[i]->name,
                             cli_string(args, outputs[i]));
    return STATUS_OK;
}

enum status cases_read(struct case_list *list, const struct cli_args *args, struct error *err)
{
    struct loading loading = { .list = list, .args = args };
    const bool standard = cli_has(args, &case_options[OPTION_STANDARD]);
    enum status status = standard ? add_standard(&loading, err) : STATUS_OK;
    if (status == STATUS_OK && (!standard || args->operand_count > 0)) {
        struct sources sources;
        status = sources_open(&sources, args->operands, args->operand_count, FORMAT_POSITIONS, err);
        if (status == STATUS_OK)
            status = check_outputs(&sources, args, err);
        for (int i = 0; i < sources.count && status == STATUS_OK && !loading.stopped; i++)
            status = add_operand(&loading, sources.operands[i], err);
        sources_close(&sources);
    }
    buffer_release(&loading.scratch);
    return status;
}

void cases_release(struct case_list *list)
{
    free(list->items);
    free(list->claims);
    arena_release(&list->strings);
    buffer_release(&list->rejects);
}
