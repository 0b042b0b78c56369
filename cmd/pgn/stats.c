#include "base/fields.h"
#include "cli/games.h"
#include "cli/openings.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "pgn/facts.h"
#include "pgn/setup.h"
#include "pgn/tally.h"
#include "pgn/verbs.h"

enum { OPTION_TOP, OPTION_VARIATIONS };
static const struct cli_option options[] = {
    [OPTION_TOP] = { .name = "top",
                     .letter = 'n',
                     .arg = "N",
                     .max = INT32_MAX,
                     .help =
                         "list N players and openings, or all for 0 (default: 10; in JSON, all)" },
    [OPTION_VARIATIONS] = { .name = "variations",
                            .help = "count each variation of an opening by itself" },
    { 0 },
};

struct census {
    const struct cli_args *args;
    struct pgn_read_options reading;
    struct openings openings;
    bool by_variation;
    struct tally tally;
};

static void describe_game(struct cli_record *record, void *context)
{
    const struct census *census = context;
    const struct pgn_game *game = cli_read_game(record, census->reading);
    if (!game)
        return;
    struct range days = { 0, 0 };
    pgn_date_of(game, &days);
    fields_add_number(record->aside, pgn_known_result(game));
    fields_add_number(record->aside, (uint64_t)pgn_line_length(game, PGN_MAIN_LINE));
    fields_add_number(record->aside, (uint64_t)days.low);
    fields_add(record->aside, text_trim(pgn_tag(game, "White")));
    fields_add(record->aside, text_trim(pgn_tag(game, "Black")));
    fields_add(record->aside, openings_group_of(&census->openings, game, census->by_variation));
}

static bool count_if_known(struct tally_list *list, struct text name, enum pgn_result result)
{
    return pgn_is_unknown(name) || tally_count(list, name, result);
}

static enum status count_game(struct sink *sink, const struct cli_result *described, void *context,
                              struct error *err)
{
    (void)sink;
    struct tally *tally = &((struct census *)context)->tally;
    struct text fields = described->aside;
    const enum pgn_result result = (enum pgn_result)fields_take_number(&fields);
    const enum pgn_result for_black = result == PGN_WHITE_WINS   ? PGN_BLACK_WINS
                                      : result == PGN_BLACK_WINS ? PGN_WHITE_WINS
                                                                 : result;
    tally->all.games++;
    tally->all.results[result]++;
    tally->plies += fields_take_number(&fields);
    const int64_t day = (int64_t)fields_take_number(&fields);
    if (day > 0 && (tally->days.low == 0 || day < tally->days.low))
        tally->days.low = day;
    if (day > tally->days.high)
        tally->days.high = day;
    const bool counted = count_if_known(&tally->players, fields_take(&fields), result) &&
                         count_if_known(&tally->players, fields_take(&fields), for_black) &&
                         count_if_known(&tally->openings, fields_take(&fields), result);
    return counted ? STATUS_OK : error_no_memory(err);
}

static enum status write_figures(struct sink *sink, const struct cli_totals *totals, void *context,
                                 struct error *err)
{
    struct census *census = context;
    const int64_t top = cli_number(census->args, &options[OPTION_TOP], totals->json ? 0 : 10);
    const struct tally_style style = { top > 0 ? (size_t)top : SIZE_MAX, sink->terminal,
                                       terminal_wants_color(census->args) };
    struct buffer out = { 0 };
    tally_rank(&census->tally);
    if (totals->json)
        tally_add_json(&out, &census->tally, style.top);
    else
        tally_add_text(&out, &census->tally, style);
    sink->styled = !totals->json;
    return sink_write_and_release(sink, &out, err);
}

static enum cli_exit run(const struct cli_args *args)
{
    struct census census = { .args = args,
                             .reading = cli_read_options(args),
                             .by_variation = cli_has(args, &options[OPTION_VARIATIONS]) };
    census.reading.skip_comments = true;
    struct error err;
    const struct cli_job job = { .context = &census,
                                 .usual_format = FORMAT_PGN,
                                 .handle = describe_game,
                                 .collect = count_game,
                                 .finish = write_figures };
    const enum cli_exit status = cli_load_openings(&census.openings, args, &err) == STATUS_OK
                                     ? cli_run(args, &job)
                                     : cli_fail(args, "%s", err.text);
    openings_release(&census.openings);
    tally_release(&census.tally);
    return status;
}

const struct cli_verb pgn_stats_verb = {
    .name = "stats",
    .operands = "[INPUT...]",
    .summary = "sum up results, players and openings",
    .about = "An opening's score is White's.\n",
    .examples = "pgn stats games.pgn\n"
                "pgn filter --black me games.pgn | pgn stats --variations\n",
    .options = { options, cli_openings_options, CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
