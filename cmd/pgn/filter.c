#include "pgn/filter.h"

#include <inttypes.h>

#include "cli/games.h"
#include "cli/given.h"
#include "cli/offers.h"
#include "cli/openings.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "pgn/facts.h"
#include "pgn/verbs.h"

static void offer_speeds(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    cli_offer_words(out, pgn_speed_names);
    cli_offer(out, OFFER_LIST, "");
}

static void offer_results(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    cli_offer_words(out, (const char *const[]){ "1-0", "0-1", "1/2-1/2", OFFER_LIST, NULL });
}

/* Each of these adds a criterion of the kind that is its index, up to the flags. */
enum {
    OPTION_WON = FILTER_OUTCOME,
    OPTION_CHECKMATE = FILTER_ENDING,
    OPTION_LOST = FILTER_KINDS,
    OPTION_DRAWN,
    OPTION_STALEMATE
};
static const struct cli_option criteria[] = {
    [FILTER_TAG] = { .name = "tag",
                     .letter = 't',
                     .arg = "TEST",
                     .offer = cli_offer_tags,
                     .help = "NAME, NAME=TEXT, NAME!=TEXT, NAME~PATTERN, NAME>=VALUE or "
                             "NAME=LOW..HIGH" },
    [FILTER_PLAYER] = { .name = "player",
                        .letter = 'p',
                        .arg = "NAME",
                        .help = "either player has NAME in their name" },
    [FILTER_WHITE] = { .name = "white", .arg = "NAME", .help = "White has" },
    [FILTER_BLACK] = { .name = "black", .arg = "NAME", .help = "Black has" },
    [FILTER_ELO] = { .name = "elo",
                     .arg = "RANGE",
                     .help = "both players are rated within RANGE, such as 2500-" },
    [FILTER_DATE] = { .name = "date",
                      .arg = "RANGE",
                      .help = "played within RANGE, such as 2018 or 2017.10..2018.03" },
    [FILTER_TIME_CONTROL] = { .name = "time-control",
                              .arg = "LIST",
                              .offer = offer_speeds,
                              .help = "bullet, blitz, rapid, classical, correspondence, or such as "
                                      "180+2" },
    [FILTER_ECO] = { .name = "eco", .arg = "LIST", .help = "these ECO codes, such as B20-B99,C0" },
    [FILTER_OPENING] = { .name = "opening",
                         .arg = "NAME",
                         .help = "the opening has NAME in its name" },
    [FILTER_RESULT] = { .name = "result",
                        .arg = "LIST",
                        .offer = offer_results,
                        .help = "1-0, 0-1, 1/2-1/2 or *" },
    [OPTION_WON] = { .name = "won", .help = "the player won" },
    [FILTER_PLIES] = { .name = "plies", .arg = "RANGE", .help = "so many plies long" },
    [FILTER_MOVES] = { .name = "moves", .arg = "RANGE", .help = "so many moves long, such as -25" },
    [OPTION_CHECKMATE] = { .name = "checkmate", .help = "ends in checkmate" },
    [FILTER_POSITION] = { .name = "position",
                          .arg = "POSITION",
                          .help = "reaches, by any move order, a FEN or the position after some "
                                  "moves" },
    [FILTER_MATERIAL] = { .name = "material",
                          .arg = "SIDES",
                          .help = "reaches this material, such as KRPvKR or 'KBP*vKNP*'" },
    [FILTER_REPETITION] = { .name = "repetition", .help = "a position comes three times" },
    [FILTER_FIFTY_MOVES] = { .name = "fifty-moves",
                             .help = "fifty moves pass without a capture or a pawn's move" },
    [FILTER_UNDERPROMOTION] = { .name = "underpromotion",
                                .help = "a pawn becomes a rook, a bishop or a knight" },
    [OPTION_LOST] = { .name = "lost", .help = "the player lost" },
    [OPTION_DRAWN] = { .name = "drawn", .help = "the game was drawn" },
    [OPTION_STALEMATE] = { .name = "stalemate", .help = "ends in stalemate" },
    { 0 },
};

enum { OPTION_FIXED_COLORS, OPTION_INVERT, OPTION_SKIP, OPTION_LIMIT, OPTION_COUNT };
static const struct cli_option options[] = {
    [OPTION_FIXED_COLORS] = { .name = "fixed-colors",
                              .help = "the first side of --material is White" },
    [OPTION_INVERT] = { .name = "invert",
                        .letter = 'v',
                        .help = "keep the games that do not match" },
    [OPTION_SKIP] = { .name = "skip",
                      .arg = "N",
                      .max = INT64_MAX,
                      .help = "leave out the first N that would be kept" },
    [OPTION_LIMIT] = { .name = "limit",
                       .letter = 'n',
                       .arg = "N",
                       .max = INT64_MAX,
                       .help = "stop after N games" },
    [OPTION_COUNT] = { .name = "count",
                       .letter = 'c',
                       .help = "write only how many games there are" },
    { 0 },
};

struct search {
    struct filter filter;
    struct openings openings;
    struct pgn_read_options reading;
    struct pgn_style style;
    bool invert;
    bool count_only;
    int64_t to_skip;
    int64_t limit;
    int64_t kept;
};

static void test_game(struct cli_record *record, void *context)
{
    const struct search *search = context;
    struct buffer *scratch = &record->scratch->more;
    struct pgn_reading reading;
    struct pgn_game *game = cli_read_tags(record, &reading);
    if (!game)
        return;
    const bool may_match = filter_may_match(&search->filter, game, scratch);
    if ((!may_match && !search->invert) || !cli_read_moves(record, &reading, search->reading) ||
        (may_match && filter_matches(&search->filter, game, scratch)) == search->invert)
        return;
    if (search->count_only)
        buffer_add_char(record->aside, '+');
    else
        cli_write_game(record, game, &search->style);
}

static enum status keep_game(struct sink *sink, const struct cli_result *result, void *context,
                             struct error *err)
{
    struct search *search = context;
    if (search->to_skip > 0) {
        search->to_skip--;
    } else if (search->kept < search->limit) {
        search->kept++;
        if (sink_write(sink, result->out, err) != STATUS_OK)
            return err->code;
    }
    return search->kept < search->limit ? STATUS_OK : STATUS_END;
}

static enum status write_count(struct sink *sink, const struct cli_totals *totals, void *context,
                               struct error *err)
{
    const struct search *search = context;
    struct buffer line = { 0 };
    buffer_printf(&line, totals->json ? "{\"games\":%" PRId64 "}\n" : "%" PRId64 "\n",
                  search->kept);
    return sink_write_and_release(sink, &line, err);
}

static enum status add_criterion(struct filter *filter, int index, const char *value,
                                 struct error *err)
{
    const struct cli_option *option = &criteria[index];
    const int kind = index == OPTION_STALEMATE ? FILTER_ENDING
                     : index >= OPTION_LOST    ? FILTER_OUTCOME
                                               : index;
    if (filter_add(filter, (enum filter_kind)kind, option->arg ? value : option->name, err) !=
        STATUS_OK)
        return error_prepend(err, "--%s: ", option->name);
    return STATUS_OK;
}

static enum status build_filter(struct search *search, const struct cli_args *args,
                                struct error *err)
{
    struct filter *filter = &search->filter;
    for (int i = 0; i < args->given_count; i++)
        for (int index = 0; criteria[index].name; index++)
            if (args->given[i].option == &criteria[index] &&
                add_criterion(filter, index, args->given[i].value, err) != STATUS_OK)
                return err->code;
    const bool has_subject = filter->criteria[FILTER_PLAYER] || filter->criteria[FILTER_WHITE] ||
                             filter->criteria[FILTER_BLACK];
    if (!has_subject &&
        (cli_has(args, &criteria[OPTION_WON]) || cli_has(args, &criteria[OPTION_LOST])))
        return error_set(err, STATUS_INVALID,
                         "--won and --lost need --player, --white or --black; or use --result");
    filter->fixed_colors = cli_has(args, &options[OPTION_FIXED_COLORS]);
    filter->openings = &search->openings;
    const bool needs_names = filter->criteria[FILTER_ECO] || filter->criteria[FILTER_OPENING];
    return needs_names ? cli_load_openings(&search->openings, args, err) : STATUS_OK;
}

static enum cli_exit run(const struct cli_args *args)
{
    cli_warn_idle_without(args, "fixed-colors", "material");
    cli_warn_idle_without(args, "openings", "eco opening");
    struct search search = {
        .reading = cli_read_options(args),
        .style = cli_style(args, false),
        .invert = cli_has(args, &options[OPTION_INVERT]),
        .count_only = cli_has(args, &options[OPTION_COUNT]),
        .to_skip = cli_number(args, &options[OPTION_SKIP], 0),
        .limit = cli_number(args, &options[OPTION_LIMIT], INT64_MAX),
    };
    const bool counts = search.count_only || search.to_skip > 0 || search.limit < INT64_MAX;
    const struct cli_job job = {
        .context = &search,
        .usual_format = FORMAT_PGN,
        .handle = test_game,
        .collect = counts ? keep_game : NULL,
        .finish = search.count_only ? write_count : NULL,
    };
    struct error err;
    const enum cli_exit status = build_filter(&search, args, &err) == STATUS_OK
                                     ? cli_run(args, &job)
                                     : cli_usage(args, "%s", err.text);
    filter_release(&search.filter);
    openings_release(&search.openings);
    return status;
}

const struct cli_verb pgn_filter_verb = {
    .name = "filter",
    .operands = "[INPUT...]",
    .summary = "keep the games that match",
    .about = "A game must meet every option; one that is repeated gives alternatives, except\n"
             "--tag. Names match in any case and without accents. The moves of a game that\n"
             "its tags rule out are not read.\n",
    .examples = "pgn filter --player carlsen --lost --eco B20-B99 big.pgn.zst\n"
                "pgn filter --position 'd4 Nf6 c4 e6 Nc3 Bb4' --elo 2600- games.pgn\n"
                "pgn filter --material KBNvK --checkmate --count games.pgn\n"
                "pgn filter --tag 'Event~olympiad' --tag 'Round<=3' games.pgn\n",
    .options = { criteria, options, cli_openings_options, cli_style_options, CLI_GAME_OPTIONS,
                 CLI_PIPELINE_OPTIONS },
    .run = run,
};
