#include "pgn/merge.h"

#include <stdlib.h>

#include "annotate/verdict.h"
#include "base/bounds.h"
#include "base/fields.h"
#include "base/names.h"
#include "chess/rules.h"
#include "cli/games.h"
#include "cli/pipeline.h"
#include "pgn/edit.h"
#include "pgn/facts.h"
#include "pgn/record.h"
#include "pgn/verbs.h"

enum { OPTION_PLIES, OPTION_NO_LABELS };
static const struct cli_option options[] = {
    [OPTION_PLIES] = { .name = "plies",
                       .arg = "N",
                       .min = 1,
                       .max = LIMIT_LINE_PLIES,
                       .help = "merge only the first N plies" },
    [OPTION_NO_LABELS] = { .name = "no-labels", .help = "do not name each game where it ends" },
    { 0 },
};

struct merging {
    struct pgn_read_options reading;
    struct pgn_style style;
    int most_plies;
    bool labels;
    struct pgn_game game;
    struct names starts; /* one for each tree */
    struct pgn_merging *trees;
    size_t tree_count;
    size_t tree_capacity;
};

/* "Morphy - Isouard, Paris, 1858.??.??, 1-0", with what is known. Nothing for a nameless game. */
static void add_label(struct buffer *out, const struct pgn_game *game)
{
    static const char *const parts[][2] = {
        { "White", "" }, { "Black", " - " }, { "Event", ", " }, { "Date", ", " }
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const struct text value = pgn_tag(game, parts[i][0]);
        if (!pgn_is_unknown(value)) {
            buffer_add(out, out->size > 0 ? parts[i][1] : "");
            buffer_add_text(out, value);
        }
    }
    if (game->result != PGN_UNFINISHED)
        buffer_printf(out, "%s%s", out->size > 0 ? ", " : "", pgn_result_name(game->result));
}

/* The trees grow in one thread. Workers check each game and pass it on as clean PGN. */
static void prepare_game(struct cli_record *record, void *context)
{
    const struct merging *merging = context;
    struct pgn_game *game = cli_read_game(record, merging->reading);
    if (!game)
        return;
    pgn_strip(game, (struct pgn_stripping){ .clocks = true });
    struct buffer *field = &record->scratch->more;
    field->size = 0;
    game->rules->format(&game->start, field);
    buffer_add(field, chess_of(&game->start)->chess960 ? " 960" : "");
    fields_add(record->aside, buffer_text(field));
    field->size = 0;
    if (merging->labels)
        add_label(field, game);
    fields_add(record->aside, buffer_text(field));
    pgn_write(record->out, game, &(struct pgn_style){ 0 });
}

static enum status merge_game(struct sink *sink, const struct cli_result *result, void *context,
                              struct error *err)
{
    (void)sink;
    struct merging *merging = context;
    struct text fields = result->aside;
    size_t number;
    struct pgn_merging *trees = array_reserve(merging->trees, &merging->tree_capacity,
                                              merging->tree_count + 1, sizeof *trees);
    if (trees)
        merging->trees = trees;
    if (!trees || !names_add(&merging->starts, fields_take(&fields), &number))
        return error_no_memory(err);
    if (pgn_read(&merging->game, result->out, (struct pgn_read_options){ 0 }, NULL, err) !=
        STATUS_OK)
        return err->code;
    if (number == merging->tree_count) {
        trees[merging->tree_count++] = (struct pgn_merging){ 0 };
        if (pgn_merge_start(&trees[number], &merging->game, err) != STATUS_OK)
            return err->code;
    }
    return pgn_merge(&trees[number], &merging->game, fields_take(&fields), merging->most_plies,
                     err);
}

static enum status write_trees(struct sink *sink, const struct cli_totals *totals, void *context,
                               struct error *err)
{
    const struct merging *merging = context;
    struct buffer out = { 0 };
    for (size_t i = 0; i < merging->tree_count; i++) {
        if (pgn_merge_finish(&merging->trees[i], err) != STATUS_OK) {
            buffer_release(&out);
            return err->code;
        }
        verdict_disown_lines(&merging->trees[i].tree);
        if (totals->json)
            pgn_write_record(&out, &merging->trees[i].tree);
        else
            pgn_write(&out, &merging->trees[i].tree, &merging->style);
    }
    return sink_write_and_release(sink, &out, err);
}

static enum cli_exit run(const struct cli_args *args)
{
    struct merging merging = {
        .reading = cli_read_options(args),
        .style = cli_style(args, false),
        .most_plies = (int)cli_number(args, &options[OPTION_PLIES], LIMIT_LINE_PLIES),
        .labels = !cli_has(args, &options[OPTION_NO_LABELS]),
    };
    const struct cli_job job = { .context = &merging,
                                 .usual_format = FORMAT_PGN,
                                 .handle = prepare_game,
                                 .collect = merge_game,
                                 .finish = write_trees };
    const enum cli_exit status = cli_run(args, &job);
    for (size_t i = 0; i < merging.tree_count; i++)
        pgn_merge_release(&merging.trees[i]);
    free(merging.trees);
    names_release(&merging.starts);
    pgn_game_release(&merging.game);
    return status;
}

const struct cli_verb pgn_merge_verb = {
    .name = "merge",
    .operands = "[INPUT...]",
    .summary = "merge games into one tree of variations",
    .about = "The first game is the main line. Comments, glyphs and variations stay, and\n"
             "clocks go. Games that start from another position make a tree of their own.\n",
    .examples = "pgn filter --white me games.pgn | pgn merge --plies 16 > repertoire.pgn\n",
    .options = { options, cli_style_options, CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
