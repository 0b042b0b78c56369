/* Running an engine through an EPD test suite. */
#include <inttypes.h>

#include "analyze/verbs.h"
#include "base/utf8.h"
#include "chess/epd.h"
#include "chess/rules.h"
#include "cli/builtin.h"
#include "cli/config.h"
#include "cli/engines.h"
#include "cli/pipeline.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/tables.h"
#include "cli/terminal.h"
#include "endgame/chess_tables.h"
#include "play/exam.h"

enum { OPTION_PASS };
static const struct cli_option options[] = {
    [OPTION_PASS] = { .name = "pass",
                      .arg = "N",
                      .max = INT32_MAX,
                      .help = "succeed if at least N positions are solved (default: all)" },
    { 0 },
};

struct suite {
    const struct cli_args *args;
    struct cli_engines engines;
    bool color;
    int64_t tried;
    int64_t solved;
    int64_t points;
    int64_t most_points;
};

struct attempt {
    struct cli_board board;
    struct exam exam;
    struct analysis_request request;
    struct analysis answer;
    const char *engine;
};

/* In JSON the operations are under `epd`, as `fen` and `analyze` write them. */
static enum status read_exam(struct attempt *attempt, struct cli_scratch *scratch,
                             struct error *err)
{
    struct epd_operation operation;
    for (struct text rest = attempt->board.operations; epd_take_operation(&rest, &operation);) {
        const struct text operands = epd_unquoted(operation.operands);
        if (exam_add(&attempt->exam, operation.name, operands, err) != STATUS_OK)
            return err->code;
    }
    struct json_member member;
    for (struct json_cursor cursor = json_members(json_get(attempt->board.object, "epd"));
         json_next_member(&cursor, &member);)
        if (exam_add(&attempt->exam, member.name, json_string(member.value, &scratch->more), err) !=
            STATUS_OK)
            return err->code;
    if (!exam_asks_anything(&attempt->exam))
        return error_set(err, STATUS_INVALID, "there is no bm, am or dm to test");
    return STATUS_OK;
}

static enum status search(struct engine *engine, void *context, struct error *err)
{
    struct attempt *attempt = context;
    attempt->engine = engine->name;
    return engine->calls->analyse(engine, &attempt->request, &attempt->answer, err);
}

static void add_json(struct buffer *out, const struct attempt *attempt, struct exam_mark mark)
{
    static const char *const replaced[] = { "engine", "best",   "eval",        "lines",
                                            "solved", "points", "most_points", NULL };
    cli_begin_board(out, &attempt->board, replaced);
    json_put_string(out, "engine", attempt->engine);
    cli_put_move(out, "best", &attempt->board, attempt->answer.choice);
    if (attempt->answer.count > 0) {
        json_add_key(out, "eval");
        score_add_json(out, score_flipped_if(attempt->answer.lines[0].score,
                                             cli_chess(&attempt->board)->turn == BLACK));
    }
    json_put_bool(out, "solved", mark.solved);
    if (mark.most_points > 0) {
        json_put_int(out, "points", mark.points);
        json_put_int(out, "most_points", mark.most_points);
    }
    buffer_add(out, "}\n");
}

static void add_moves(struct buffer *out, const char *label, const struct attempt *attempt,
                      const struct exam_moves *list)
{
    for (int i = 0; i < list->count; i++) {
        buffer_printf(out, "%s ", i == 0 ? label : "");
        game_add_move(out, chess_rules(), &attempt->board.pos, list->moves[i], GAME_NOTATION_SHORT);
    }
}

static void add_text(struct cli_record *record, const struct attempt *attempt,
                     struct exam_mark mark, bool color)
{
    struct buffer *out = record->out;
    record->styled = true;
    terminal_add_ink(out, color, mark.solved ? INK_GREEN : INK_RED);
    buffer_add(out, mark.solved ? "ok   " : "miss ");
    terminal_add_ink(out, color, INK_PLAIN);
    const struct text id = cli_epd_id(&attempt->board);
    if (id.size > 0)
        utf8_add_printable(out, id);
    else
        buffer_add_uint(out, record->number);
    buffer_add(out, ": ");
    game_add_move(out, chess_rules(), &attempt->board.pos, attempt->answer.choice,
                  GAME_NOTATION_SHORT);
    if (attempt->answer.count > 0) {
        buffer_add_char(out, ' ');
        score_add_signed(out, attempt->answer.lines[0].score);
    }
    if (!mark.solved) {
        add_moves(out, "; bm", attempt, &attempt->exam.best);
        add_moves(out, "; am", attempt, &attempt->exam.avoided);
        if (attempt->exam.mate > 0)
            buffer_printf(out, "; dm %d", attempt->exam.mate);
    }
    if (mark.most_points > 0)
        buffer_printf(out, "; %d of %d points", mark.points, mark.most_points);
    buffer_add_char(out, '\n');
}

static void handle(struct cli_record *record, void *context)
{
    struct suite *suite = context;
    struct attempt attempt = { .exam = { .rules = chess_rules(), .pos = &attempt.board.pos } };
    const struct fen_options reading = { cli_variant(suite->args), CHESS_PLAYABLE };
    struct error err;
    if (!cli_read_board_as(record, chess_rules(), reading, &attempt.board))
        return;
    if (read_exam(&attempt, record->scratch, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return;
    }
    attempt.request = (struct analysis_request){ .start = &attempt.board.pos,
                                                 .limit = suite->engines.limit,
                                                 .lines = 1 };
    if (!cli_run_engine(record, &suite->engines, search, &attempt))
        return;
    /* A score for another move than the one played would mislead. */
    if (attempt.answer.count > 0 && attempt.answer.lines[0].moves[0] != attempt.answer.choice)
        attempt.answer.count = 0;
    const struct exam_mark mark = exam_mark(&attempt.exam, &attempt.answer);
    buffer_add_bytes(record->aside, &mark, sizeof mark);
    if (record->json)
        add_json(record->out, &attempt, mark);
    else
        add_text(record, &attempt, mark, suite->color);
}

static void retire(int worker, void *context)
{
    struct suite *suite = context;
    engine_pool_retire(&suite->engines.pool, worker);
}

static enum status collect(struct sink *sink, const struct cli_result *result, void *context,
                           struct error *err)
{
    struct suite *suite = context;
    struct exam_mark mark;
    if (result->aside.size == sizeof mark) {
        memcpy(&mark, result->aside.data, sizeof mark);
        suite->tried++;
        suite->solved += mark.solved;
        suite->points += mark.points;
        suite->most_points += mark.most_points;
    }
    return sink_write(sink, result->out, err);
}

/* JSON lines are all positions, so there the totals go to standard error. */
static enum status finish(struct sink *sink, const struct cli_totals *totals, void *context,
                          struct error *err)
{
    struct suite *suite = context;
    struct buffer line = { 0 };
    /* What was refused, for its own fault or the engine's, was not solved. */
    suite->tried += (int64_t)totals->refused;
    if (suite->tried == 0)
        return error_set(err, STATUS_INVALID, "the suite has no positions");
    buffer_printf(&line, "solved %" PRId64 " of %" PRId64, suite->solved, suite->tried);
    if (suite->most_points > 0)
        buffer_printf(&line, "; %" PRId64 " of %" PRId64 " points (%.1f%%)", suite->points,
                      suite->most_points,
                      100.0 * (double)suite->points / (double)suite->most_points);
    if (totals->json) {
        cli_note(suite->args, "%s", buffer_string(&line));
        line.size = 0;
    } else {
        buffer_add_char(&line, '\n');
    }
    return sink_write_and_release(sink, &line, err);
}

static enum cli_exit examine(const struct cli_args *args, const struct endgame_tables *tables)
{
    struct suite suite = { .args = args, .color = terminal_wants_color(args) };
    struct error err;
    enum cli_exit status;
    if (cli_engines_open(&suite.engines, args, &err) == STATUS_OK) {
        suite.engines.pool.config.oracle = endgame_tables_oracle(tables);
        const struct cli_job job = {
            .context = &suite,
            .usual_format = FORMAT_POSITIONS,
            .slow = true,
            .jobs = suite.engines.pool.size,
            .handle = handle,
            .retire = retire,
            .collect = collect,
            .finish = finish,
        };
        status = cli_run(args, &job);
    } else {
        status = cli_fail(args, "%s", err.text);
    }
    cli_engines_close(&suite.engines);
    const bool passed = suite.solved >= cli_number(args, &options[OPTION_PASS], suite.tried);
    return status == EXIT_ALL_WELL && !passed ? EXIT_REFUSED : status;
}

static enum cli_exit run(const struct cli_args *args)
{
    return cli_with_tables(args, chess_endgames(), examine);
}

const struct cli_verb analyze_suite_verb = {
    .name = "suite",
    .operands = "[INPUT...]",
    .summary = "test an engine on EPD positions with known answers",
    .about = "A position is solved if the engine's move is one of its bm and none of its am,\n"
             "and it finds the mate of a dm. Moves graded in c0, as in STS, earn points.\n",
    .examples = "analyze suite --engine builtin --movetime 1000 wac.epd\n"
                "analyze suite --engine ./my-engine --depth 10 --pass 280 wac.epd\n"
                "analyze suite --json sts.epd | jq -r 'select(.solved | not).id'\n",
    .options = { CLI_ENGINE_OPTIONS, cli_builtin_options, cli_engine_log_options, options,
                 cli_variant_options, CLI_PIPELINE_OPTIONS, cli_tables_options },
    .run = run,
};
