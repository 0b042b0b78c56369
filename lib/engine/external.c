/* A UCI process behind the engine interface. */
#include "engine/external.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "chess/history.h"
#include "chess/moves.h"
#include "chess/notation.h"
#include "chess/rules.h"
#include "chess/validate.h"
#include "engine/external_options.h"
#include "uci/go.h"

struct external {
    struct engine engine;
    struct uci_client client;
    struct uci_blocks blocks;
    int64_t multipv; /* what the engine is set to */
    struct analysis_line *lines;
    size_t line_capacity;
};

static struct external *external_of(struct engine *engine)
{
    return (struct external *)engine;
}

static enum status new_game(struct engine *engine, struct error *err)
{
    return uci_new_game(&external_of(engine)->client, err);
}

static bool parse_engine_move(const struct chess_position *pos, struct text word, chess_move *move)
{
    struct error ignored;
    return word.size >= 4 && chess_parse_move(pos, word, move, &ignored) == STATUS_OK &&
           *move != CHESS_NULL_MOVE;
}

/* Engines let a line run on past a draw, or into a move that a hash collision made illegal. */
static void replay_line(struct analysis_line *line, struct text pv, struct chess_history history)
{
    line->length = 0;
    for (chess_move move; line->length < ANALYSIS_LONGEST_LINE &&
                          parse_engine_move(&history.pos, text_take_word(&pv), &move);) {
        line->moves[line->length++] = move;
        chess_history_play(&history, move);
        if (chess_history_can_claim_draw(&history) ||
            chess_history_status(&history) != CHESS_PLAYING)
            return;
    }
}

static int64_t merit(struct score score)
{
    if (score.kind != SCORE_MATE)
        return score.value;
    return (score.value > 0 ? 3 : -3) * (int64_t)SCORE_MAX_VALUE - score.value;
}

static void move_up_to_its_rank(struct analysis_line *lines, size_t index)
{
    for (; index > 0 && merit(lines[index].score) > merit(lines[index - 1].score); index--) {
        const struct analysis_line better = lines[index];
        lines[index] = lines[index - 1];
        lines[index - 1] = better;
    }
}

static enum status refuse_move(struct external *self, struct text words, struct error *err)
{
    const struct text move = text_take_word(&words);
    self->client.broken = self->engine.moved_illegally = true;
    error_set(err, STATUS_ENGINE, "the engine %s answered with the illegal move '%.*s'",
              self->client.name, TEXT_SHOWN(move));
    uci_process_add_last_words(self->client.process, err);
    return STATUS_ENGINE;
}

/* One call of `analyse`. */
struct question {
    struct external *self;
    const struct analysis_request *request;
    struct chess_history history;
};

static size_t lines_asked(const struct analysis_request *request)
{
    return request->lines > 0 ? (size_t)request->lines : 1;
}

/* A line without moves takes the best move, and a move may have several spellings. */
static bool repeats_a_move(const struct analysis_line *lines, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (lines[i].moves[0] == lines[index].moves[0])
            return true;
    return false;
}

/* On STATUS_ENGINE, `fault` is a line that starts with an illegal move. */
static enum status take_block(const struct question *question, const struct uci_block *block,
                              const struct uci_answer *answer, struct analysis *analysis,
                              struct text *fault)
{
    struct external *self = question->self;
    struct analysis_line *lines =
        array_reserve(self->lines, &self->line_capacity, block->count + 1, sizeof *lines);
    if (!lines)
        return STATUS_MEMORY;
    self->lines = lines;
    size_t count = 0;
    for (size_t i = 0; i < block->count; i++) {
        const struct uci_info *info = &block->lines[i];
        struct analysis_line *line = &lines[count];
        *fault = info->pv.size > 0 ? info->pv : text_of(answer->best);
        line->score = info->score;
        line->depth = info->depth;
        line->has_chances = info->has_chances;
        memcpy(line->chances, info->chances, sizeof info->chances);
        replay_line(line, *fault, question->history);
        if (line->length == 0)
            return STATUS_ENGINE;
        if (!repeats_a_move(lines, count))
            move_up_to_its_rank(lines, count++);
    }
    const size_t asked = lines_asked(question->request);
    *analysis = (struct analysis){ .lines = lines,
                                   .count = (int)(count < asked ? count : asked),
                                   .choice = count > 0 ? lines[0].moves[0] : GAME_NO_MOVE,
                                   .nodes = answer->nodes,
                                   .hurried = answer->hurried,
                                   .time_ms = answer->time_ms };
    return STATUS_OK;
}

/* A depth that makes no sense is passed over: only the final answer can fail the engine. */
static void report_depth(void *context, const struct uci_block *block,
                         const struct uci_answer *so_far)
{
    const struct question *question = context;
    const struct analysis_watcher *watcher = &question->request->watcher;
    struct analysis analysis;
    struct text fault;
    if (take_block(question, block, so_far, &analysis, &fault) == STATUS_OK)
        watcher->report(watcher->context, &analysis);
}

static enum status gather(const struct question *question, const struct uci_answer *answer,
                          struct analysis *analysis, struct error *err)
{
    struct external *self = question->self;
    chess_move choice;
    struct text fault = text_of(answer->best);
    if (!parse_engine_move(&question->history.pos, fault, &choice))
        return refuse_move(self, fault, err);
    const enum status status =
        take_block(question, uci_blocks_finish(&self->blocks), answer, analysis, &fault);
    if (status != STATUS_OK)
        return status == STATUS_ENGINE ? refuse_move(self, fault, err) : error_no_memory(err);
    analysis->choice = choice;
    bool obeyed = analysis_is_candidate(question->request, choice);
    for (int i = 0; i < analysis->count; i++)
        obeyed &= analysis_is_candidate(question->request, analysis->lines[i].moves[0]);
    return obeyed ? STATUS_OK
                  : error_set(err, STATUS_INVALID,
                              "the engine %s cannot keep to the moves that it is given",
                              self->client.name);
}

/* Sets MultiPV, and tells the blocks how many lines make a complete one. */
static enum status ask_for_lines(const struct question *question, struct error *err)
{
    struct external *self = question->self;
    const struct analysis_request *request = question->request;
    const int64_t offered =
        external_nearest(uci_find_option(&self->client, "MultiPV"), (int64_t)lines_asked(request));
    chess_move moves[CHESS_MAX_MOVES];
    const int choices = request->candidate_count > 0
                            ? request->candidate_count
                            : chess_generate(&question->history.pos, moves);
    uci_blocks_start(&self->blocks, (size_t)(offered < 1         ? 1
                                             : offered < choices ? offered
                                                                 : choices));
    if (offered == self->multipv)
        return STATUS_OK;
    self->multipv = offered;
    return external_set_number(&self->client, "MultiPV", offered, err);
}

/* Engines that do not know `go nodes` take it for a search with no time, and stop at once. */
static bool is_glance(struct analysis_limit limit, const struct analysis *analysis)
{
    return limit.depth == 0 && limit.movetime_ms == 0 && limit.clock.left_ms[0] == 0 &&
           analysis->count > 0 && analysis->lines[0].depth == 1 &&
           analysis->lines[0].score.kind != SCORE_MATE && analysis->nodes > 1 &&
           analysis->nodes < limit.nodes / 20;
}

/* An engine whose nodes ran out before it had a move is not at fault, and gets the least depth. */
static enum status go(struct external *self, struct uci_search search, struct uci_answer *answer,
                      struct error *err)
{
    if (uci_go(&self->client, &search, &self->blocks, answer, err) != STATUS_OK)
        return err->code;
    const int64_t spent = answer->nodes;
    const bool no_move = strcmp(answer->best, "(none)") == 0 || strcmp(answer->best, "0000") == 0;
    if (!no_move || search.limit.nodes == 0 || spent < search.limit.nodes)
        return STATUS_OK;
    search.limit = (struct analysis_limit){ .depth = 2 };
    uci_blocks_start(&self->blocks, self->blocks.wanted);
    const enum status status = uci_go(&self->client, &search, &self->blocks, answer, err);
    answer->nodes += spent;
    return status;
}

static enum status analyse(struct engine *engine, const struct analysis_request *request,
                           struct analysis *analysis, struct error *err)
{
    struct external *self = external_of(engine);
    const struct chess_position *start = chess_of(request->start);
    if (chess_validate(start, CHESS_PLAYABLE, NULL, err) != STATUS_OK)
        return err->code;
    struct question question = { .self = self, .request = request };
    chess_history_start(&question.history, start);
    for (int i = 0; i < request->move_count; i++)
        chess_history_play(&question.history, (chess_move)request->moves[i]);
    const enum chess_status status = chess_history_status(&question.history);
    if (status != CHESS_PLAYING)
        return error_set(err, STATUS_INVALID, "the game is over (%s)", chess_status_name(status));

    const struct uci_search search = { .pos = &question.history.pos,
                                       .limit = request->limit,
                                       .candidates = request->candidates,
                                       .candidate_count = request->candidate_count,
                                       .stop = request->watcher.stop,
                                       .report = request->watcher.report ? report_depth : NULL,
                                       .context = &question };
    struct uci_answer answer;
    if (ask_for_lines(&question, err) != STATUS_OK ||
        uci_set_position(&self->client, start, request->moves, request->move_count, err) !=
            STATUS_OK ||
        go(self, search, &answer, err) != STATUS_OK ||
        gather(&question, &answer, analysis, err) != STATUS_OK)
        return err->code;
    const bool stopped = search.stop && atomic_load(search.stop);
    engine->ignores_node_limit |= !stopped && is_glance(request->limit, analysis);
    return STATUS_OK;
}

enum status engine_set_uci_option(struct engine *engine, const struct engine_option *option,
                                  struct error *err)
{
    struct uci_client *client = &external_of(engine)->client;
    const enum status status = uci_set_option(client, option->name, option->value, err);
    return status == STATUS_OK ? uci_synchronize(client, err) : status;
}

static void close_external(struct engine *engine)
{
    struct external *self = external_of(engine);
    uci_close(&self->client);
    uci_blocks_release(&self->blocks);
    free(self->lines);
    free(self);
}

enum status engine_open_uci(struct engine **engine, const struct engine_config *config,
                            struct warnings *warnings, struct error *err)
{
    static const struct engine_calls calls = { new_game, analyse, close_external };
    struct external *self = calloc(1, sizeof *self);
    *engine = NULL;
    if (!self)
        return error_no_memory(err);
    self->engine = (struct engine){ .calls = &calls, .name = self->client.name };
    if (uci_open(&self->client, config->command, config->observer, config->timeout_ms, err) !=
            STATUS_OK ||
        external_configure(&self->client, config, warnings, err) != STATUS_OK ||
        external_hold_to_rating(&self->client, config->elo, &self->engine.elo, err) != STATUS_OK) {
        close_external(&self->engine);
        return err->code;
    }
    *engine = &self->engine;
    return STATUS_OK;
}
