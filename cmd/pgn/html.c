#include "annotate/stated.h"
#include "annotate/verdict.h"
#include "base/utf8.h"
#include "cli/games.h"
#include "cli/openings.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "cli/theme.h"
#include "pgn/record.h"
#include "pgn/verbs.h"
#include "render/page.h"

enum { OPTION_TITLE, OPTION_FLIP };
static const struct cli_option options[] = {
    [OPTION_TITLE] = { .name = "title", .arg = "TEXT", .help = "call the page TEXT" },
    [OPTION_FLIP] = { .name = "flip", .help = "put Black at the bottom" },
    { 0 },
};

struct publishing {
    struct pgn_read_options reading;
    struct page_style style;
    struct openings openings;
    const char *title;
    bool json;
    uint64_t games;
    /* A page of one game is named after it, so the first waits until a second comes, or none. */
    struct buffer first;
    struct buffer first_title;
};

static bool says_anything(const struct summary *summary)
{
    int count = 0;
    for (enum pgn_judgement judgement = PGN_UNJUDGED; judgement <= PGN_BLUNDER; judgement++)
        count += summary->sides[WHITE].judged[judgement] + summary->sides[BLACK].judged[judgement];
    return count > 0;
}

static enum status add_summary(struct buffer *out, struct pgn_game *game, struct error *err)
{
    struct review review = { 0 };
    struct summary summary;
    const enum status status = stated_read(&summary, &review, game, err);
    review_release(&review);
    if (status == STATUS_OK && says_anything(&summary))
        summary_add_json(out, &summary);
    return out->failed ? error_no_memory(err) : status;
}

/* `title` holds that of the page's only game, if there is such, and is overwritten. */
static void add_head(struct buffer *out, const struct publishing *publishing, struct buffer *title,
                     uint64_t games)
{
    if (publishing->title || games != 1 || title->size == 0) {
        const char *usual = games == 1 ? "Chess game" : "Chess games";
        title->size = 0;
        utf8_add_repaired(title, text_of(publishing->title ? publishing->title : usual));
    }
    page_begin(out, &publishing->style, buffer_text(title));
    out->failed |= title->failed;
}

/* As `show` does with a diagram, it gives each record a page of its own. */
static void add_record(struct cli_record *record, const struct publishing *publishing,
                       struct pgn_game *game, const struct page_game *shown)
{
    static const char *const replaced[] = { "html", NULL };
    struct buffer *scratch = &record->scratch->text;
    struct buffer page = { 0 };
    scratch->size = 0;
    page_add_game_title(scratch, game);
    add_head(&page, publishing, scratch, 1);
    page_add_game(&page, &publishing->style, shown, scratch);
    page_end(&page);
    verdict_recall(game);
    pgn_begin_record(record->out, game, replaced);
    json_put_string(record->out, "html", buffer_string(&page));
    buffer_add(record->out, "}\n");
    record->out->failed |= page.failed;
    buffer_release(&page);
}

static void draw_game(struct cli_record *record, void *context)
{
    const struct publishing *publishing = context;
    struct pgn_game *game = cli_read_game(record, publishing->reading);
    struct buffer *summary = &record->scratch->more;
    struct error err;
    summary->size = 0;
    if (!game || (add_summary(summary, game, &err) != STATUS_OK && !cli_refuse(record, &err)))
        return;
    const struct page_game shown = { game, openings_classify(&publishing->openings, game, NULL),
                                     buffer_text(summary),
                                     record->number == 1 || publishing->json };
    if (publishing->json) {
        add_record(record, publishing, game, &shown);
        return;
    }
    page_add_game(record->out, &publishing->style, &shown, &record->scratch->text);
    page_add_game_title(record->aside, game);
}

static enum status begin_page(struct sink *sink, struct publishing *publishing, struct error *err)
{
    struct buffer out = { 0 };
    add_head(&out, publishing, &publishing->first_title, publishing->games);
    buffer_add_text(&out, buffer_text(&publishing->first));
    out.failed |= publishing->first.failed;
    return sink_write_and_release(sink, &out, err);
}

static enum status add_game(struct sink *sink, const struct cli_result *result, void *context,
                            struct error *err)
{
    struct publishing *publishing = context;
    if (++publishing->games == 1) {
        buffer_add_text(&publishing->first, result->out);
        buffer_add_text(&publishing->first_title, result->aside);
        return STATUS_OK;
    }
    if (publishing->games == 2 && begin_page(sink, publishing, err) != STATUS_OK)
        return err->code;
    return sink_write(sink, result->out, err);
}

static enum status end_page(struct sink *sink, const struct cli_totals *totals, void *context,
                            struct error *err)
{
    (void)totals;
    struct publishing *publishing = context;
    if (publishing->games < 2 && begin_page(sink, publishing, err) != STATUS_OK)
        return err->code;
    struct buffer out = { 0 };
    page_end(&out);
    return sink_write_and_release(sink, &out, err);
}

static enum cli_exit run(const struct cli_args *args)
{
    struct publishing publishing = {
        .reading = cli_read_options(args),
        .style = { .mode = cli_theme_mode(args),
                   .flipped = cli_has(args, &options[OPTION_FLIP]),
                   .pgn = cli_style(args, true) },
        .title = cli_string(args, &options[OPTION_TITLE]),
        .json = cli_has(args, &cli_output_options[OPTION_JSON]),
    };
    if (!cli_load_theme(&publishing.style.theme, args))
        return EXIT_TROUBLE;
    struct error err;
    const struct cli_job job = { .context = &publishing,
                                 .usual_format = FORMAT_PGN,
                                 .handle = draw_game,
                                 .collect = publishing.json ? NULL : add_game,
                                 .finish = publishing.json ? NULL : end_page };
    const enum cli_exit status = cli_load_openings(&publishing.openings, args, &err) == STATUS_OK
                                     ? cli_run(args, &job)
                                     : cli_fail(args, "%s", err.text);
    openings_release(&publishing.openings);
    buffer_release(&publishing.first);
    buffer_release(&publishing.first_title);
    return status;
}

const struct cli_verb pgn_html_verb = {
    .name = "html",
    .operands = "[INPUT...]",
    .summary = "write the games as one web page",
    .about = "The page has a board to step through, the comments and variations, and for\n"
             "analysed games a graph and a summary. It needs no other file and no network.\n",
    .examples = "analyze games.pgn | pgn html > games.html\n"
                "pgn html --theme aero --title 'Club championship' -o club.html club.pgn\n",
    .options = { options, cli_theme_options, cli_openings_options, cli_style_options,
                 CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
