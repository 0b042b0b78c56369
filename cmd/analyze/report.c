/* `analyze report`. */
#include <inttypes.h>

#include "analyze/report_table.h"
#include "analyze/verbs.h"
#include "base/fields.h"
#include "cli/games.h"
#include "cli/openings.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "pgn/facts.h"
#include "pgn/filter.h"

enum { USUAL_TOP = 10 };

enum { AS_TABLE, AS_JSON };
static const char *const formats[] = { "table", "json", NULL };

enum { OPTION_PLAYER, OPTION_TOP, OPTION_VARIATIONS, OPTION_FORMAT };
static const struct cli_option options[] = {
    [OPTION_PLAYER] = { .name = "player",
                        .letter = 'p',
                        .arg = "NAME",
                        .help = "report on this player only; may be repeated" },
    [OPTION_TOP] = { .name = "top",
                     .letter = 'n',
                     .arg = "N",
                     .max = INT32_MAX,
                     .help =
                         "show N players and N openings, or all for 0 (default: 10; JSON: all)" },
    [OPTION_VARIATIONS] = { .name = "variations",
                            .help = "tell the variations of an opening apart" },
    [OPTION_FORMAT] = { .name = "format",
                        .arg = "NAME",
                        .choices = formats,
                        .help = "write this, whatever the input is" },
    { 0 },
};

struct reporting {
    const struct cli_args *args;
    struct pgn_read_options reading;
    struct openings openings;
    struct filter wanted_as[COLORS];
    struct standings standings;
    uint64_t games;
    uint64_t bare_games;
};

static void put_side(struct buffer *aside, const struct pgn_game *game, enum color color,
                     const struct scorecard *card)
{
    const struct text name = text_trim(pgn_tag(game, color_name(color)));
    fields_add(aside, pgn_is_unknown(name) ? text_of(color_name(color)) : name);
    fields_add(aside, (struct text){ (const char *)card, sizeof *card });
}

/* Puts aside the opening, and then a name and a card for each side that counts. */
static void score_game(struct cli_record *record, void *context)
{
    const struct reporting *reporting = context;
    struct pgn_reading reading;
    struct pgn_game *game = cli_read_tags(record, &reading);
    bool wanted[COLORS];
    for (enum color color = WHITE; color <= BLACK; color++)
        wanted[color] =
            game && filter_may_match(&reporting->wanted_as[color], game, &record->scratch->more);
    if (!(wanted[WHITE] || wanted[BLACK]) || !cli_read_moves(record, &reading, reporting->reading))
        return;
    struct scorecard cards[COLORS];
    struct error err;
    if (scorecard_of_game(cards, game, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return;
    }
    const struct text opening = openings_group_of(
        &reporting->openings, game, cli_has(reporting->args, &options[OPTION_VARIATIONS]));
    fields_add(record->aside, pgn_is_unknown(opening) ? text_of("") : opening);
    for (enum color color = WHITE; color <= BLACK; color++)
        if (wanted[color] && cards[color].all.games > 0)
            put_side(record->aside, game, color, &cards[color]);
}

static enum status add_game(struct sink *sink, const struct cli_result *result, void *context,
                            struct error *err)
{
    (void)sink;
    struct reporting *reporting = context;
    struct text fields = result->aside;
    const struct text opening = fields_take(&fields);
    reporting->games++;
    reporting->bare_games += fields.size == 0;
    while (fields.size > 0) {
        const struct text name = fields_take(&fields);
        struct scorecard card;
        memcpy(&card, fields_take(&fields).data, sizeof card);
        if (standings_add(&reporting->standings, name, opening, &card, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

static void explain_gaps(const struct reporting *reporting)
{
    const uint64_t bare = reporting->bare_games;
    if (reporting->games == 0 && cli_has(reporting->args, &options[OPTION_PLAYER]))
        cli_note(reporting->args, "warning: no game has such a player");
    if (bare > 0)
        cli_note(reporting->args,
                 "warning: left out %" PRIu64 " game%s without evaluations; `analyze` adds them",
                 bare, cli_plural(bare));
}

/* In someone's own games each opponent turns up once or twice, and is not worth a page. */
static bool deserves_tables(const struct reporting *reporting,
                            const struct standings_player *player)
{
    return cli_has(reporting->args, &options[OPTION_PLAYER]) ||
           cli_has(reporting->args, &options[OPTION_TOP]) ||
           2 * player->card.all.games >= reporting->standings.players[0].card.all.games;
}

static enum status write_report(struct sink *sink, const struct cli_totals *totals, void *context,
                                struct error *err)
{
    struct reporting *reporting = context;
    struct standings *standings = &reporting->standings;
    const bool json = cli_choice(reporting->args, &options[OPTION_FORMAT],
                                 totals->json ? AS_JSON : AS_TABLE) == AS_JSON;
    const int64_t top = cli_number(reporting->args, &options[OPTION_TOP], json ? 0 : USUAL_TOP);
    const struct report_style style = { top > 0 ? (size_t)top : SIZE_MAX, sink->terminal,
                                        terminal_wants_color(reporting->args) };
    struct buffer out = { 0 };
    enum status status = STATUS_OK;
    explain_gaps(reporting);
    standings_rank(standings);
    sink->styled = !json;
    for (size_t i = 0; status == STATUS_OK && i < standings->player_names.count && i < style.top;
         i++) {
        if (!json && i == 0)
            report_add_overview(&out, standings, style);
        if (json) {
            standings_add_record(&out, &standings->players[i], style.top);
        } else if (deserves_tables(reporting, &standings->players[i])) {
            buffer_add(&out, "\n\n");
            report_add_player(&out, &standings->players[i], style);
        }
        status = sink_write_and_release(sink, &out, err);
    }
    return status;
}

static enum status prepare(struct reporting *reporting, struct error *err)
{
    const struct cli_args *args = reporting->args;
    for (int i = 0; i < args->given_count * COLORS; i++) {
        const struct cli_given *given = &args->given[i / COLORS];
        if (given->option == &options[OPTION_PLAYER] &&
            filter_add(&reporting->wanted_as[i % COLORS],
                       i % COLORS == WHITE ? FILTER_WHITE : FILTER_BLACK, given->value,
                       err) != STATUS_OK)
            return error_prepend(err, "--player: ");
    }
    return cli_load_openings(&reporting->openings, args, err);
}

static enum cli_exit run(const struct cli_args *args)
{
    if (cli_choice(args, &options[OPTION_FORMAT], AS_JSON) != AS_JSON &&
        cli_has(args, &cli_output_options[OPTION_JSON]))
        return cli_usage(args, "--json and another --format exclude each other");
    struct reporting reporting = { .args = args, .reading = cli_read_options(args) };
    const struct cli_job job = { .context = &reporting,
                                 .usual_format = FORMAT_PGN,
                                 .handle = score_game,
                                 .collect = add_game,
                                 .finish = write_report };
    struct error err;
    const enum cli_exit status = prepare(&reporting, &err) == STATUS_OK
                                     ? cli_run(args, &job)
                                     : cli_fail(args, "%s", err.text);
    filter_release(&reporting.wanted_as[WHITE]);
    filter_release(&reporting.wanted_as[BLACK]);
    openings_release(&reporting.openings);
    standings_release(&reporting.standings);
    return status;
}

const struct cli_verb analyze_report_verb = {
    .name = "report",
    .operands = "[INPUT...]",
    .summary = "sum up annotated games by player",
    .about = "Gives accuracy and errors by colour, phase, opening, time left and motif, for\n"
             "games that `analyze` or Lichess has annotated. It needs no engine. In the\n"
             "tables, ACPL is the average centipawn loss and /100 the errors in 100 moves.\n",
    .examples = "analyze games.pgn | analyze report\n"
                "analyze report --player me --format table lichess.ndjson\n"
                "analyze report --json club.pgn | jq -c '[.player, .phases.endgame.accuracy]'\n",
    .options = { options, cli_openings_options, CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
