#include <stdlib.h>

#include "annotate/richness.h"
#include "cli/games.h"
#include "cli/given.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "io/spill.h"
#include "pgn/identity.h"
#include "pgn/verbs.h"

enum { BY_PLAYERS, BY_MOVES };
enum { KEEP_RICHER, KEEP_FIRST };
static const char *const by_choices[] = { "players", "moves", NULL };
static const char *const keep_choices[] = { "richer", "first", NULL };

enum { OPTION_BY, OPTION_KEEP, OPTION_DUPLICATES, OPTION_KNOWN };
static const struct cli_option options[] = {
    [OPTION_BY] = { .name = "by",
                    .arg = "WHAT",
                    .choices = by_choices,
                    .help = "compare the moves and players (default), or the moves alone" },
    [OPTION_KEEP] = { .name = "keep",
                      .arg = "WHICH",
                      .choices = keep_choices,
                      .help = "the copy with more annotation (default), or the first, at once" },
    [OPTION_DUPLICATES] = { .name = "duplicates",
                            .help = "write every copy but the first instead" },
    [OPTION_KNOWN] = { .name = "known",
                       .arg = "FILE",
                       .help = "leave out the games that are in FILE; may be repeated" },
    { 0 },
};

/* A game's identity, with its richness in what would be padding. */
struct copy {
    uint64_t high;
    uint32_t low;
    uint32_t richness;
};

/* 24 bytes, and 5 to 8 in the index. */
struct seen_game {
    struct copy best;
    uint64_t place; /* of that copy, in the spill */
};

struct deduper {
    struct pgn_read_options reading;
    struct pgn_style style;
    bool by_moves_alone;
    bool streams;
    bool wants_duplicates;
    int known_files; /* so many inputs, which come first, are only remembered */

    struct seen_game *games; /* in the order of first sight */
    size_t count;
    size_t capacity;
    uint32_t *index; /* open addressing: a game's number plus one */
    size_t index_size;
    struct spill spill;
};

static void identify_game(struct cli_record *record, void *context)
{
    const struct deduper *deduper = context;
    struct pgn_game *game = cli_read_game(record, deduper->reading);
    if (!game)
        return;
    const struct pgn_identity identity = pgn_identity_of(game, deduper->by_moves_alone);
    /* A known game comes without its text, and no copy may take its place. */
    struct copy copy = { identity.high, identity.low, UINT32_MAX };
    if (record->batch->operand >= deduper->known_files) {
        cli_write_game(record, game, &deduper->style);
        copy.richness = deduper->streams ? 0 : richness_take(game);
    }
    buffer_add_bytes(record->aside, &copy, sizeof copy);
}

static uint32_t *slot_for(const struct deduper *deduper, struct copy copy)
{
    for (size_t i = copy.high % deduper->index_size;; i = (i + 1) % deduper->index_size) {
        const struct seen_game *game =
            deduper->index[i] ? &deduper->games[deduper->index[i] - 1] : NULL;
        if (!game || (game->best.high == copy.high && game->best.low == copy.low))
            return &deduper->index[i];
    }
}

/* The index is made afresh from the games, so the old one can go first. */
static bool make_room(struct deduper *deduper)
{
    struct seen_game *games =
        array_reserve(deduper->games, &deduper->capacity, deduper->count + 1, sizeof *games);
    if (!games)
        return false;
    deduper->games = games;
    if (deduper->count * 5 < deduper->index_size * 4)
        return true;
    free(deduper->index);
    deduper->index_size = 2 * deduper->count + 1024;
    deduper->index = deduper->index_size < UINT32_MAX
                         ? calloc(deduper->index_size, sizeof *deduper->index)
                         : NULL;
    for (size_t i = 0; deduper->index && i < deduper->count; i++)
        *slot_for(deduper, games[i].best) = (uint32_t)i + 1;
    return deduper->index != NULL;
}

static enum status consider_game(struct sink *sink, const struct cli_result *result, void *context,
                                 struct error *err)
{
    struct deduper *deduper = context;
    struct copy copy;
    memcpy(&copy, result->aside.data, sizeof copy);
    if (!make_room(deduper))
        return error_no_memory(err);
    uint32_t *slot = slot_for(deduper, copy);
    const bool seen = *slot != 0;
    if (!seen)
        *slot = (uint32_t)++deduper->count;
    struct seen_game *kept = &deduper->games[*slot - 1];
    const bool better = !seen || kept->best.richness < copy.richness;
    if (better)
        *kept = (struct seen_game){ copy, spill_end(&deduper->spill) };
    if (deduper->streams)
        return seen == deduper->wants_duplicates ? sink_write(sink, result->out, err) : STATUS_OK;
    return better ? spill_add(&deduper->spill, result->out, err) : STATUS_OK;
}

static enum status write_games(struct sink *sink, const struct cli_totals *totals, void *context,
                               struct error *err)
{
    (void)totals;
    struct deduper *deduper = context;
    enum status status = STATUS_OK;
    for (size_t i = 0; i < deduper->count && status == STATUS_OK; i++)
        status = sink_write_spilled(sink, &deduper->spill, deduper->games[i].place, err);
    return status;
}

static bool replaces_known(const struct cli_args *args)
{
    const char *output = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    for (int i = 0; output && i < args->given_count; i++)
        if (args->given[i].option == &options[OPTION_KNOWN] &&
            output_is_same_file(output, args->given[i].value))
            return true;
    return false;
}

/* The files of --known, and then the inputs. */
static const char **list_inputs(const struct cli_args *args, struct deduper *deduper, int *count)
{
    const char **inputs =
        calloc((size_t)(args->given_count + args->operand_count) + 1, sizeof *inputs);
    if (!inputs)
        return NULL;
    for (int i = 0; i < args->given_count; i++)
        if (args->given[i].option == &options[OPTION_KNOWN])
            inputs[deduper->known_files++] = args->given[i].value;
    *count = deduper->known_files;
    for (int i = 0; i < args->operand_count; i++)
        inputs[(*count)++] = args->operands[i];
    if (args->operand_count == 0)
        inputs[(*count)++] = "-";
    return inputs;
}

static enum cli_exit run(const struct cli_args *args)
{
    cli_warn_idle_with(args, "keep", "duplicates");
    if (replaces_known(args))
        return cli_usage(
            args, "-o would lose the known games; to add to them, give their file as an input");
    struct deduper deduper = {
        .reading = cli_read_options(args),
        .style = cli_style(args, false),
        .by_moves_alone = cli_choice(args, &options[OPTION_BY], BY_PLAYERS) == BY_MOVES,
        .wants_duplicates = cli_has(args, &options[OPTION_DUPLICATES]),
    };
    deduper.streams = deduper.wants_duplicates ||
                      cli_choice(args, &options[OPTION_KEEP], KEEP_RICHER) == KEEP_FIRST;
    int count;
    const char **inputs = list_inputs(args, &deduper, &count);
    if (!inputs)
        return cli_fail(args, "out of memory");
    const struct cli_job job = {
        .context = &deduper,
        .usual_format = FORMAT_PGN,
        .operands = deduper.known_files > 0 ? inputs : NULL,
        .operand_count = count,
        .handle = identify_game,
        .collect = consider_game,
        .finish = deduper.streams ? NULL : write_games,
    };
    const enum cli_exit status = cli_run(args, &job);
    free(inputs);
    free(deduper.games);
    free(deduper.index);
    spill_release(&deduper.spill);
    return status;
}

const struct cli_verb pgn_dedupe_verb = {
    .name = "dedupe",
    .operands = "[INPUT...]",
    .summary = "keep one copy of each game",
    .about = "The richer copy takes the place of the first. Until the input ends, the games\n"
             "wait in a temporary file.\n",
    .examples = "pgn dedupe mine.pgn downloaded.pgn > all.pgn\n"
                "pgn dedupe --known mine.pgn downloaded.pgn > new.pgn\n"
                "pgn dedupe --by moves --keep first games.pgn\n",
    .options = { options, cli_style_options, CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
