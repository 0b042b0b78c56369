#include "explore/engine.h"

#include "chess/moves.h"
#include "chess/rules.h"
#include "explore/choices.h"
#include "explore/source.h"
#include "io/path.h"

struct graph_engine {
    struct engine engine;
    const char *path;
    struct path_stamp opened;
    struct graph graph;
    struct analysis_line lines[CHESS_MAX_MOVES];
};

static enum status open_latest(struct graph_engine *self, struct error *err)
{
    const struct path_stamp now = path_stamp(self->path);
    if (now.exists && path_stamps_equal(now, self->opened))
        return STATUS_OK;
    graph_release(&self->graph);
    const enum status status = graph_open(&self->graph, self->path, err);
    self->opened = status == STATUS_OK ? now : (struct path_stamp){ 0 };
    return status;
}

/* Without these, the one move that a game has brought would pass for the best. */
static int add_untried(struct graph_engine *self, const struct chess_position *pos,
                       struct graph_choice *choices, int count)
{
    chess_move moves[CHESS_MAX_MOVES];
    int untried = chess_generate(pos, moves);
    for (int i = 0; i < count; i++) {
        const int at = graph_find_code(moves, untried, graph_code_of(choices[i].move));
        if (at >= 0)
            moves[at] = moves[--untried];
    }
    for (int i = 0; i < untried; i++) {
        struct chess_position after = *pos;
        chess_play(&after, moves[i]);
        const struct graph_worth worth = graph_worth_across(graph_worth_at(&self->graph, &after));
        choices[count++] = (struct graph_choice){ .move = moves[i], .worth = worth };
    }
    graph_sort_choices(choices, count, ORDER_VALUE);
    return count;
}

static void answer(struct graph_engine *self, const struct analysis_request *request, graph_id id,
                   const struct chess_position *pos, struct analysis *analysis)
{
    struct graph_choice choices[CHESS_MAX_MOVES];
    const int count =
        add_untried(self, pos, choices, graph_list_choices(&self->graph, id, pos, choices));
    const struct graph_node *node = graph_read(&self->graph, PART_NODES, id);
    *analysis = (struct analysis){ .lines = self->lines, .nodes = node->visits };
    for (int i = 0; i < count && (analysis->count == 0 || analysis->count < request->lines); i++) {
        if (!analysis_is_candidate(request, choices[i].move))
            continue;
        struct analysis_line *line = &self->lines[analysis->count++];
        *line = (struct analysis_line){ .score = graph_score(choices[i].worth),
                                        .depth = 1,
                                        .length = 1,
                                        .moves = { choices[i].move } };
        if (choices[i].edge)
            graph_follow(&self->graph, pos, &choices[i], line);
    }
    analysis->choice = self->lines[0].moves[0];
}

static enum status analyse(struct engine *engine, const struct analysis_request *request,
                           struct analysis *analysis, struct error *err)
{
    struct graph_engine *self = (struct graph_engine *)engine;
    struct game_position pos;
    if (analysis_position(chess_rules(), request, &pos, err) != STATUS_OK)
        return err->code;
    if (open_latest(self, err) != STATUS_OK)
        return err->code = STATUS_ENGINE;
    const struct graph_key key = graph_key_of(chess_of(&pos));
    const graph_id id = graph_find(&self->graph, &key);
    if (id)
        answer(self, request, id, chess_of(&pos), analysis);
    if (graph_status(&self->graph, err) != STATUS_OK)
        return err->code = STATUS_ENGINE;
    return id ? STATUS_OK : error_set(err, STATUS_INVALID, "this position is not in the graph");
}

static void close_graph(struct engine *engine)
{
    struct graph_engine *self = (struct graph_engine *)engine;
    graph_release(&self->graph);
    free(self);
}

enum status engine_open_graph(struct engine **engine, const struct engine_config *config,
                              struct warnings *warnings, struct error *err)
{
    static const struct engine_calls calls = { engine_forget_nothing, analyse, close_graph };
    (void)warnings;
    *engine = NULL;
    if (config->option_count > 0)
        return error_set(err, STATUS_INVALID, "a graph has no options such as '%s'",
                         config->options[0].name);
    struct graph_engine *self = calloc(1, sizeof *self);
    if (!self)
        return error_no_memory(err);
    self->engine = (struct engine){ .calls = &calls, .name = GRAPH_ENGINE_NAME };
    self->path = config->command->words[0] + strlen(GRAPH_ENGINE_PREFIX);
    const enum status status = open_latest(self, err);
    if (status == STATUS_OK)
        *engine = &self->engine;
    else
        close_graph(&self->engine);
    return status;
}
