#include "base/bounds.h"
#include "base/utf8.h"
#include "cli/games.h"
#include "cli/offers.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "pgn/edit.h"
#include "pgn/syntax.h"
#include "pgn/verbs.h"

enum {
    OPTION_NO_COMMENTS,
    OPTION_NO_GLYPHS,
    OPTION_NO_VARIATIONS,
    OPTION_NO_CLOCKS,
    OPTION_NO_EVALS,
    OPTION_KEEP_TAGS,
    OPTION_DROP_TAGS,
    OPTION_SET_TAG,
    OPTION_PLY_COUNT,
    OPTION_PLIES,
    OPTION_FIX_RESULTS,
    OPTION_NOTATION,
};

/* In the order of enum game_notation. */
static const char *const notations[] = { "san", "lan", "uci", NULL };

static void offer_kept(struct buffer *out, const struct cli_args *args)
{
    cli_offer(out, "roster", "the usual seven");
    cli_offer_tag_list(out, args);
}

static const struct cli_option options[] = {
    [OPTION_NO_COMMENTS] = { .name = "no-comments",
                             .help = "strip comments, with their clocks and evaluations" },
    [OPTION_NO_GLYPHS] = { .name = "no-glyphs", .help = "strip glyphs such as ?! and $14" },
    [OPTION_NO_VARIATIONS] = { .name = "no-variations", .help = "strip variations" },
    [OPTION_NO_CLOCKS] = { .name = "no-clocks", .help = "strip clocks and move times" },
    [OPTION_NO_EVALS] = { .name = "no-evals", .help = "strip [%eval]" },
    [OPTION_KEEP_TAGS] = { .name = "keep-tags",
                           .arg = "LIST",
                           .offer = offer_kept,
                           .help = "keep only these tags, such as White,Black,Result; `roster` is "
                                   "the usual seven" },
    [OPTION_DROP_TAGS] = { .name = "drop-tags",
                           .arg = "LIST",
                           .offer = cli_offer_tag_list,
                           .help = "drop these tags" },
    [OPTION_SET_TAG] = { .name = "set-tag",
                         .arg = "NAME=VALUE",
                         .help = "set a tag in every game; may be repeated" },
    [OPTION_PLY_COUNT] = { .name = "ply-count", .help = "set the PlyCount tag" },
    [OPTION_PLIES] = { .name = "plies",
                       .arg = "N",
                       .max = LIMIT_LINE_PLIES,
                       .help = "keep only the first N plies" },
    [OPTION_FIX_RESULTS] = { .name = "fix-results",
                             .help =
                                 "make the Result tag, the closing result and a final mate agree" },
    [OPTION_NOTATION] = { .name = "notation",
                          .arg = "NAME",
                          .choices = notations,
                          .help = "write moves as Nf3, Ng1-f3 or g1f3" },
    { 0 },
};

struct formatting {
    struct pgn_read_options reading;
    struct pgn_stripping stripping;
    struct pgn_style style;
    struct pgn_game new_tags; /* only its tags are used */
    struct buffer kept;       /* lists of names */
    struct buffer dropped;
    int plies; /* negative for all */
    bool counts_plies;
    bool keeps_some;
    bool fix_results;
    bool json;
};

static void change_tags(struct pgn_game *game, const struct formatting *formatting)
{
    if (formatting->style.given_tags && !formatting->json)
        pgn_complete_roster(game);
    if (formatting->keeps_some)
        pgn_select_tags(game, buffer_text(&formatting->kept), true);
    if (formatting->dropped.size > 0)
        pgn_select_tags(game, buffer_text(&formatting->dropped), false);
    for (size_t i = 0; i < formatting->new_tags.tag_count; i++) {
        const struct pgn_tag *tag = &formatting->new_tags.tags[i];
        struct text value = tag->value;
        pgn_set_tag(game, tag->name.data, value);
        if (text_is_any_case(tag->name, "Result"))
            pgn_take_result(&value, &game->result);
    }
}

static void format_game(struct cli_record *record, void *context)
{
    const struct formatting *formatting = context;
    struct pgn_game *game = cli_read_game(record, formatting->reading);
    if (!game)
        return;
    pgn_strip(game, formatting->stripping);
    if (formatting->fix_results)
        pgn_fix_result(game);
    if (formatting->plies >= 0)
        pgn_shorten(game, formatting->plies);
    change_tags(game, formatting);
    if (formatting->counts_plies ||
        (formatting->plies >= 0 && pgn_find_tag(game, text_of("PlyCount"))))
        pgn_set_ply_count(game);
    record->json = formatting->json;
    cli_write_game(record, game, &formatting->style);
}

static enum status add_new_tag(struct pgn_game *tags, const char *assignment, struct error *err)
{
    struct text value = utf8_repaired(text_of(assignment), &tags->scratch);
    const struct text name = text_take_until(&value, '=');
    if (!strchr(assignment, '=') || !pgn_is_tag_name(name) || text_count_lines(value) > 0)
        return error_set(err, STATUS_INVALID, "--set-tag takes NAME=VALUE on one line, not '%s'",
                         assignment);
    if (pgn_is_setup_tag(name))
        return error_set(err, STATUS_INVALID,
                         "--set-tag cannot set %.*s, on which the moves depend", TEXT_SHOWN(name));
    pgn_add_tag(tags, pgn_keep(tags, name), pgn_keep(tags, value));
    return pgn_game_status(tags, err);
}

static enum status read_tag_options(struct formatting *formatting, const struct cli_args *args,
                                    struct error *err)
{
    for (int i = 0; i < args->given_count; i++)
        if (args->given[i].option == &options[OPTION_SET_TAG] &&
            add_new_tag(&formatting->new_tags, args->given[i].value, err) != STATUS_OK)
            return err->code;
    cli_add_list(&formatting->kept, args, &options[OPTION_KEEP_TAGS], NULL);
    cli_add_list(&formatting->dropped, args, &options[OPTION_DROP_TAGS], NULL);
    formatting->keeps_some = formatting->kept.size > 0;
    formatting->style.given_tags = formatting->keeps_some || formatting->dropped.size > 0;
    return STATUS_OK;
}

static enum cli_exit run(const struct cli_args *args)
{
    struct formatting formatting = {
        .reading = cli_read_options(args),
        .stripping = { .comments = cli_has(args, &options[OPTION_NO_COMMENTS]),
                       .glyphs = cli_has(args, &options[OPTION_NO_GLYPHS]),
                       .variations = cli_has(args, &options[OPTION_NO_VARIATIONS]),
                       .clocks = cli_has(args, &options[OPTION_NO_CLOCKS]),
                       .evals = cli_has(args, &options[OPTION_NO_EVALS]) },
        .style = cli_style(args, false),
        .plies = (int)cli_number(args, &options[OPTION_PLIES], -1),
        .counts_plies = cli_has(args, &options[OPTION_PLY_COUNT]),
        .fix_results = cli_has(args, &options[OPTION_FIX_RESULTS]),
        .json = cli_has(args, &cli_output_options[OPTION_JSON]),
    };
    formatting.style.notation =
        (enum game_notation)cli_choice(args, &options[OPTION_NOTATION], GAME_NOTATION_SHORT);
    struct error err;
    const struct cli_job job = { .context = &formatting,
                                 .usual_format = FORMAT_PGN,
                                 .handle = format_game };
    const enum cli_exit status = read_tag_options(&formatting, args, &err) == STATUS_OK
                                     ? cli_run(args, &job)
                                     : cli_usage(args, "%s", err.text);
    pgn_game_release(&formatting.new_tags);
    buffer_release(&formatting.kept);
    buffer_release(&formatting.dropped);
    return status;
}

const struct cli_verb pgn_fmt_verb = {
    .name = "fmt",
    .operands = "[INPUT...]",
    .summary = "write each game in PGN's export format",
    .about = "Nothing is left out unless you ask. FEN, SetUp and Variant stay wherever the\n"
             "moves depend on them.\n",
    .examples = "pgn fmt -o games.pgn games.pgn\n"
                "pgn fmt --no-comments --no-glyphs --no-variations --keep-tags roster games.pgn\n"
                "pgn fmt --pieces de --output-pieces en partien.pgn\n",
    .options = { options, cli_style_options, cli_any_game_options, CLI_GAME_OPTIONS,
                 CLI_PIPELINE_OPTIONS },
    .run = run,
};
