/* The pass of `analyze explore` over its positions. */
#include <signal.h>

#include "analyze/explore_answer.h"
#include "chess/rules.h"
#include "cli/cleanup.h"
#include "cli/games.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "explore/grow.h"
#include "explore/source.h"
#include "explore/vicinity.h"

enum { EXPORTED_MOVES = 3 };

static enum status read_focus(const struct explore_run *run, struct explore_answer *answer,
                              struct error *err)
{
    struct analysis_line *line = &answer->focus;
    struct game_position pos = answer->board.pos;
    struct text rest = text_of(run->focus ? run->focus : "");
    for (game_move move;;) {
        const struct game_position before = pos;
        const enum status status = game_take_move(chess_rules(), &pos, &rest, &move, err);
        if (status != STATUS_OK)
            return status == STATUS_END ? STATUS_OK : error_prepend(err, "--focus: ");
        if (!game_is_legal(chess_rules(), &before, move))
            return error_set(err, STATUS_INVALID, "--focus: the graph has no null moves");
        if (line->length == ANALYSIS_LONGEST_LINE)
            return error_set(err, STATUS_INVALID, "--focus: a line may have %d plies",
                             ANALYSIS_LONGEST_LINE);
        line->moves[line->length++] = move;
    }
}

static enum status grow(struct explore_run *run, struct cli_record *record, struct graph *graph,
                        struct explore_answer *answer, struct error *err)
{
    chess_move focus[ANALYSIS_LONGEST_LINE];
    struct expedition_plan plan = run->plan;
    for (plan.focus = focus; plan.focus_length < answer->focus.length; plan.focus_length++)
        focus[plan.focus_length] = (chess_move)answer->focus.moves[plan.focus_length];
    if (run->shares_graph)
        run->unsaved = true;
    struct expedition expedition;
    enum status status =
        expedition_open(&expedition, graph, chess_of(&answer->board.pos), plan, err);
    if (status == STATUS_OK)
        status = explore_from(run, record, &expedition, &answer->stopped, err);
    expedition_release(&expedition);
    return status;
}

static enum status write_vicinity(const struct explore_run *run, struct cli_record *record,
                                  struct graph *graph, const struct explore_answer *answer,
                                  struct error *err)
{
    /* Where there are only games, bare estimates would put a curiosity before the main line. */
    const bool by_games = !run->order_given && !graph_is_weighed(graph);
    const struct vicinity_reach reach = { run->plies, run->lines ? run->lines : EXPORTED_MOVES,
                                          by_games ? ORDER_GAMES : run->order };
    struct vicinity vicinity = { 0 };
    struct pgn_game *game = &record->scratch->game;
    enum status status =
        vicinity_gather(&vicinity, graph, chess_of(&answer->board.pos), reach, err);
    if (status == STATUS_OK && run->format == EXPLORE_DOT)
        vicinity_add_dot(record->out, &vicinity);
    else if (status == STATUS_OK)
        status = vicinity_make_game(game, &vicinity, err);
    if (status == STATUS_OK && run->format == EXPLORE_PGN) {
        const struct pgn_style style = cli_style(record->args, false);
        record->json = cli_has(record->args, &cli_output_options[OPTION_JSON]);
        cli_write_game(record, game, &style);
    }
    vicinity_release(&vicinity);
    return status;
}

static enum status consult(struct explore_run *run, struct cli_record *record, struct graph *graph,
                           struct explore_answer *answer, struct error *err)
{
    if (answer->status == CHESS_PLAYING && run->limits.steps > 0 &&
        grow(run, record, graph, answer, err) != STATUS_OK)
        return err->code;
    const enum status status = explore_exports(run)
                                   ? write_vicinity(run, record, graph, answer, err)
                                   : explore_ask(answer, run, graph, record->json, err);
    return status == STATUS_OK ? graph_status(graph, err) : status;
}

static enum status consult_a_graph(struct explore_run *run, struct cli_record *record,
                                   struct explore_answer *answer, struct error *err)
{
    enum status status;
    if (run->shares_graph) {
        pthread_mutex_lock(&run->lock);
        status = consult(run, record, &run->graph, answer, err);
        pthread_mutex_unlock(&run->lock);
        return status;
    }
    struct graph graph = { .oracle = run->oracle };
    status = graph_init(&graph, err);
    if (status == STATUS_OK)
        status = consult(run, record, &graph, answer, err);
    graph_release(&graph);
    return status;
}

static void write_answer(struct explore_run *run, struct cli_record *record,
                         struct explore_answer *answer)
{
    if (run->rival && answer->status == CHESS_PLAYING && !explore_compare(run, record, answer))
        return;
    if (record->json) {
        explore_add_json(record->out, answer);
    } else if (run->format == EXPLORE_EPD) {
        explore_add_epd(record->out, answer);
    } else {
        record->styled = true;
        cli_start_paragraph(record);
        explore_add_table(record->out, answer, run);
    }
}

static void handle(struct cli_record *record, void *context)
{
    struct explore_run *run = context;
    struct explore_answer answer = { 0 };
    struct error err;
    if (!cli_read_board(record, chess_rules(), &answer.board))
        return;
    answer.status = chess_status_of(chess_of(&answer.board.pos), 1);
    record->json &= !run->format_given;
    enum status status = read_focus(run, &answer, &err);
    if (status == STATUS_OK)
        status = consult_a_graph(run, record, &answer, &err);
    if (status == STATUS_INVALID)
        cli_refuse(record, &err);
    else if (status != STATUS_OK)
        cli_give_up(record, &err);
    else if (!explore_exports(run))
        write_answer(run, record, &answer);
    free(answer.lines);
}

/* While there is work to save, a closed pipe has to wait for that before it ends the program. */
static void hold_sigpipe(int how)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(how, &signals, NULL);
}

static enum status begin(struct sink *sink, const struct sources *sources, void *context,
                         struct error *err)
{
    (void)sink, (void)err;
    struct explore_run *run = context;
    run->replaces_input =
        sources_include(sources, cli_string(run->args, &cli_output_options[OPTION_OUTPUT]));
    if (run->limits.steps > 0) {
        run->interrupted = cleanup_put_off_signals();
        cleanup_wake_on_signal(sources->cancel[1]);
    }
    return STATUS_OK;
}

static enum status collect(struct sink *sink, const struct cli_result *result, void *context,
                           struct error *err)
{
    struct explore_run *run = context;
    explore_count_agreement(run, result->aside);
    const bool interrupted = run->interrupted && atomic_load(run->interrupted);
    if (interrupted && run->replaces_input)
        return error_set(err, STATUS_IO, "interrupted before the last position");
    if (sink_write(sink, result->out, err) == STATUS_OK &&
        (!run->store.path || sink_flush(sink, err) == STATUS_OK))
        return interrupted ? STATUS_END : STATUS_OK;
    struct error ignored;
    if (run->limits.steps > 0 && explore_save(run, &ignored) == STATUS_OK)
        hold_sigpipe(SIG_UNBLOCK);
    return err->code;
}

static void retire(int worker, void *context)
{
    struct explore_run *run = context;
    if (run->rival)
        engine_pool_retire(&run->engines.pool, worker);
}

static enum status finish(struct sink *sink, const struct cli_totals *totals, void *context,
                          struct error *err)
{
    struct explore_run *run = context;
    const bool in_table = run->format == EXPLORE_TABLE && (run->format_given || !totals->json);
    return run->rival ? explore_tell_agreement(run, in_table ? sink : NULL, err) : STATUS_OK;
}

enum cli_exit explore_positions(struct explore_run *run, const struct cli_args *args,
                                struct explore_operands positions)
{
    const bool grows = run->limits.steps > 0;
    struct error err;
    if (run->format == EXPLORE_TABLE && run->graph.totals.games > 0 &&
        openings_load_builtin(&run->openings, &err) != STATUS_OK)
        return cli_fail(args, "%s", err.text);
    const struct cli_job job = {
        .context = run,
        .usual_format = FORMAT_POSITIONS,
        .slow = grows || run->rival,
        /* What one position adds to a graph changes the answer for the next. */
        .jobs = run->shares_graph && (grows || !run->rival) ? 1 : 0,
        .operands = positions.items,
        .operand_count = positions.count,
        .handle = handle,
        .begin = begin,
        .retire = retire,
        .collect = collect,
        .finish = finish,
    };
    if (run->store.path && grows)
        hold_sigpipe(SIG_BLOCK);
    enum cli_exit status = cli_run(args, &job);
    cleanup_wake_on_signal(-1);
    if (explore_save(run, &err) != STATUS_OK)
        status = cli_fail(args, "%s", err.text);
    hold_sigpipe(SIG_UNBLOCK);
    return status;
}
