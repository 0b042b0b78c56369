#include "cli/match.h"

#include <inttypes.h>

#include "cli/cleanup.h"
#include "cli/engines.h"
#include "cli/games.h"
#include "cli/given.h"
#include "cli/match_report.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/sink.h"
#include "pgn/write.h"

enum { USUAL_GAMES = 20 };

enum { OPTION_GAMES_FILE, OPTION_JSON_SCORE };
const struct cli_option cli_match_output_options[] = {
    [OPTION_GAMES_FILE] = { .name = "output",
                            .letter = 'o',
                            .arg = "FILE",
                            .help = "write the games to FILE, also after Ctrl-C; - for standard "
                                    "output" },
    [OPTION_JSON_SCORE] = { .name = "json", .help = "give the final score alone, as JSON" },
    { 0 },
};

struct run {
    const struct cli_args *args;
    struct match_request request;
    struct cli_engines engines[2]; /* the first has the log */
    struct book book;
    struct match match;
    struct match_report report;
    struct sink games;
    struct sink results;
    bool json;
    struct buffer text;
    struct error told;
};

static enum status write_text(struct run *run, struct sink *sink, struct error *err)
{
    enum status status =
        run->text.failed ? error_no_memory(err) : sink_write(sink, buffer_text(&run->text), err);
    buffer_clear(&run->text);
    return status == STATUS_OK ? sink_flush(sink, err) : status;
}

static void begin(void *context, const struct match *match, const struct warnings *warnings)
{
    const struct run *run = context;
    for (int i = 0; i < warnings->count; i++)
        cli_note(run->args, "warning: %s", warnings->items[i].text);
    progress_start(run->args, run->report.sprt ? 0 : (uint64_t)match->games, "games");
}

static enum status finished(void *context, struct match_game *game, struct error *err)
{
    struct run *run = context;
    match_report_count(&run->report, game);
    progress_advance(1, 1);
    if (duel_is_forfeit(game->duel.end))
        cli_fail(run->args, "game %" PRId64 ": %s", game->number + 1, game->duel.fault.text);
    if (run->games.output) {
        cli_date_today(&game->duel.game);
        pgn_write(&run->text, &game->duel.game, &(struct pgn_style){ .width = PGN_EXPORT_WIDTH });
        if (write_text(run, &run->games, err) != STATUS_OK)
            return err->code;
    }
    if (!run->json)
        match_report_add_game(&run->text, &run->report, game);
    if (write_text(run, &run->results, err) != STATUS_OK)
        return err->code;
    const struct sprt *sprt = run->report.sprt;
    return sprt && sprt_verdict(sprt, &run->report.all) != SPRT_UNDECIDED ? STATUS_END : STATUS_OK;
}

static enum status choose_engines(struct run *run, struct cli_match_extras extras,
                                  struct error *err)
{
    for (int i = 0; i < 2; i++) {
        struct engine_config *config = &run->match.engines[i];
        *config = run->request.config;
        config->open = extras.open_outside;
        config->oracle = extras.oracle;
        config->command = &run->engines[i].command;
        config->observer = &run->engines[0].log.observer;
        if (cli_choose_engine(&run->engines[i], run->args, run->request.engines[i], config, err) !=
            STATUS_OK)
            return err->code;
    }
    return engine_log_open(&run->engines[0].log, run->args, err);
}

/* With the games on standard output, the results make way for them. */
static enum status open_outputs(struct run *run, struct error *err)
{
    const char *path = cli_string(run->args, &cli_match_output_options[OPTION_GAMES_FILE]);
    if (path && sink_open(&run->games, path, err) != STATUS_OK)
        return err->code;
    if (path && strcmp(path, "-") == 0)
        return sink_open_standard_error(&run->results, err);
    return sink_open(&run->results, NULL, err);
}

static void plan(struct run *run)
{
    const struct match_request *request = &run->request;
    struct match *match = &run->match;
    match->terms = request->terms;
    match->terms.referee = request->adjudicates ? match->engines[0].oracle : NULL;
    match->book = &run->book;
    match->games = request->games ? request->games : 2 * (int64_t)run->book.count;
    /* Only one engine of a game thinks at a time. */
    match->jobs = cli_engine_jobs(run->args, &request->config);
    match->begin = begin;
    match->finished = finished;
    match->context = run;
    run->report =
        (struct match_report){ .match = match, .sprt = request->has_sprt ? &request->sprt : NULL };
}

/* An output that has failed fails again at each later use. */
static enum cli_exit fail_once(struct run *run, const struct error *err)
{
    if (strcmp(run->told.text, err->text) != 0)
        cli_fail(run->args, "%s", err->text);
    run->told = *err;
    return EXIT_TROUBLE;
}

/* Whatever ends the match, the games that were finished are kept and scored. */
static enum cli_exit play(struct run *run)
{
    struct error err;
    run->match.stop = cleanup_put_off_signals();
    enum cli_exit status = EXIT_ALL_WELL;
    if (match_run(&run->match, &err) != STATUS_OK)
        status = fail_once(run, &err);
    progress_stop();
    if (standing_games(&run->report.all) == 0)
        return status;
    if (run->games.output && sink_commit(&run->games, &err) != STATUS_OK)
        status = fail_once(run, &err);
    (run->json ? match_report_add_json : match_report_add_text)(&run->text, &run->report);
    if (write_text(run, &run->results, &err) != STATUS_OK)
        status = fail_once(run, &err);
    const struct sprt *sprt = run->report.sprt;
    const bool failed = match_report_has_forfeits(&run->report) ||
                        (sprt && sprt_verdict(sprt, &run->report.all) != SPRT_HIGHER);
    return status == EXIT_ALL_WELL && failed ? EXIT_REFUSED : status;
}

static enum cli_exit prepare_and_play(struct run *run, struct cli_match_extras extras)
{
    const struct match_request *request = &run->request;
    const int64_t games = request->games      ? request->games
                          : request->has_sprt ? INT32_MAX
                                              : USUAL_GAMES;
    struct error err;
    const char *book = cli_string(run->args, &cli_book_options[OPTION_BOOK]);
    if (sink_spare(run->args, "the book", book, &err) != STATUS_OK ||
        choose_engines(run, extras, &err) != STATUS_OK)
        return cli_fail(run->args, "%s", err.text);
    if (!cli_make_book(&run->book, run->args, extras.usual_book, (games + 1) / 2))
        return EXIT_TROUBLE;
    if (open_outputs(run, &err) != STATUS_OK)
        return cli_fail(run->args, "%s", err.text);
    plan(run);
    run->match.seed = (uint64_t)cli_number(run->args, &cli_book_options[OPTION_BOOK_SEED], 0);
    if (run->match.games > 2 * (int64_t)run->book.count && request->terms.control.base_ms == 0 &&
        request->terms.limit.movetime_ms == 0)
        cli_note(run->args,
                 "warning: after game %zu the openings come again, and at a fixed limit so will "
                 "the games",
                 2 * run->book.count);
    return play(run);
}

enum cli_exit cli_run_match(const struct cli_args *args, struct cli_match_extras extras)
{
    cli_warn_idle_without(args, "time-margin", "tc");
    struct run run = { .args = args,
                       .json = cli_has(args, &cli_match_output_options[OPTION_JSON_SCORE]) };
    struct error err;
    if (match_read_options(&run.request, args, &err) != STATUS_OK)
        return cli_usage(args, "%s", err.text);
    const enum cli_exit status = prepare_and_play(&run, extras);
    sink_close(&run.games);
    sink_close(&run.results);
    buffer_release(&run.text);
    book_release(&run.book);
    cli_engines_close(&run.engines[0]);
    cli_engines_close(&run.engines[1]);
    cleanup_obey_signal();
    return status;
}
