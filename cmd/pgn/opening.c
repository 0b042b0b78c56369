#include "annotate/verdict.h"
#include "cli/games.h"
#include "cli/openings.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "pgn/record.h"
#include "pgn/verbs.h"

enum { OPTION_KEEP, OPTION_NAMES };
static const struct cli_option options[] = {
    [OPTION_KEEP] = { .name = "keep", .help = "set only the tags that a game lacks" },
    [OPTION_NAMES] = { .name = "names",
                       .help = "write a line of code and name for each game, not the game" },
    { 0 },
};

struct naming {
    struct pgn_read_options reading;
    struct pgn_style style;
    struct openings openings;
    bool keep;
    bool names_only;
};

static void add_name(struct buffer *out, const struct opening *opening)
{
    buffer_add_text(out, opening ? opening->eco : text_of("?"));
    buffer_add_char(out, '\t');
    buffer_add_text(out, opening ? opening->name : text_of("?"));
    buffer_add_char(out, '\n');
}

static void name_game(struct cli_record *record, void *context)
{
    static const char *const replaced[] = { "opening", NULL };
    const struct naming *naming = context;
    struct pgn_game *game = cli_read_game(record, naming->reading);
    if (!game)
        return;
    int ply = 0;
    const struct opening *opening = openings_classify(&naming->openings, game, &ply);
    if (opening)
        opening_set_tags(game, opening, naming->keep);
    if (naming->names_only && !record->json) {
        add_name(record->out, opening);
    } else if (!opening || !record->json) {
        cli_write_game(record, game, &naming->style);
    } else {
        verdict_recall(game);
        pgn_begin_record(record->out, game, replaced);
        opening_put_json(record->out, opening, ply);
        buffer_add(record->out, "}\n");
    }
}

static enum cli_exit run(const struct cli_args *args)
{
    struct naming naming = {
        .reading = cli_read_options(args),
        .style = cli_style(args, false),
        .keep = cli_has(args, &options[OPTION_KEEP]),
        .names_only = cli_has(args, &options[OPTION_NAMES]),
    };
    struct error err;
    const struct cli_job job = { .context = &naming,
                                 .usual_format = FORMAT_PGN,
                                 .handle = name_game };
    const enum cli_exit status = cli_load_openings(&naming.openings, args, &err) == STATUS_OK
                                     ? cli_run(args, &job)
                                     : cli_fail(args, "%s", err.text);
    openings_release(&naming.openings);
    return status;
}

const struct cli_verb pgn_opening_verb = {
    .name = "opening",
    .operands = "[INPUT...]",
    .summary = "set each game's ECO and Opening tags",
    .about = "The name is that of the last position of the game that has one, so any move\n"
             "order finds it.\n",
    .examples = "pgn opening games.pgn > named.pgn\n"
                "echo '1. e4 c5 2. c3 *' | pgn opening --names\n",
    .options = { options, cli_openings_options, cli_style_options, CLI_GAME_OPTIONS,
                 CLI_PIPELINE_OPTIONS },
    .run = run,
};
