/* Asking an engine about a game, and keeping its answer. */
#include "chess/moves.h"
#include "engine/builtin.h"
#include "public/engine.h"
#include "public/game.h"

enum { USUAL_NODES = 100000, LEVEL_NODES = 1000000, DEEPEST = 250 };

static int64_t at_most(int64_t value, int64_t most)
{
    return value < most ? value : most;
}

static tabiya_status check_limits(const tabiya_limits *limits, tabiya_color turn,
                                  tabiya_error *error)
{
    const int64_t *clock = limits->clock_ms;
    const int64_t *increment = limits->increment_ms;
    if ((limits->nodes | limits->movetime_ms | clock[0] | clock[1] | increment[0] | increment[1] |
         limits->moves_to_go | limits->depth | limits->lines) < 0)
        return public_refuse(error, "a limit cannot be negative");
    for (size_t i = 0; i < COUNT_OF(limits->reserved); i++)
        if (limits->reserved[i] != 0)
            return public_refuse(error, "the limits must be zeroed before any is set");
    if (clock[turn] == 0 && clock[!turn] > 0)
        return public_refuse(error, "the side to move has no time on its clock");
    return TABIYA_OK;
}

/* Engines keep times in 32 bits, and depths in 8. */
static struct analysis_limit own_limit(const tabiya_limits *limits, tabiya_color turn)
{
    struct analysis_limit limit = { .nodes = limits->nodes,
                                    .depth = (int)at_most(limits->depth, DEEPEST),
                                    .movetime_ms = at_most(limits->movetime_ms, INT32_MAX),
                                    .clock.moves_to_go = limits->moves_to_go };
    for (unsigned side = 0; side < COLORS; side++) {
        limit.clock.left_ms[side] = at_most(limits->clock_ms[side ^ turn], INT32_MAX);
        limit.clock.increment_ms[side] = at_most(limits->increment_ms[side ^ turn], INT32_MAX);
    }
    if (!limit.nodes && !limit.depth && !limit.movetime_ms && !limit.clock.left_ms[0])
        limit.nodes = USUAL_NODES;
    return limit;
}

/* Fills in the game's part of the request. Its moves let the engine see repetitions. */
static enum status ask(struct engine *engine, const tabiya_game *game,
                       struct analysis_request request, struct analysis *analysis,
                       struct error *err)
{
    game_move *moves = calloc((size_t)game->plies + 1, sizeof *moves);
    if (!moves) {
        error_no_memory(err);
        return STATUS_MEMORY;
    }
    for (int ply = 0; ply < game->plies; ply++)
        moves[ply] = public_move_at(game, ply + 1);
    request.start = &game->tree.start;
    request.moves = moves;
    request.move_count = game->plies;
    const enum status status = engine->calls->analyse(engine, &request, analysis, err);
    free(moves);
    return status;
}

static bool reserve_lines(tabiya_engine *engine, const struct analysis *analysis)
{
    size_t length = 0;
    for (int i = 0; i < analysis->count; i++)
        length += (size_t)analysis->lines[i].length;
    tabiya_line *lines = array_reserve(engine->lines, &engine->line_capacity,
                                       (size_t)analysis->count + 1, sizeof *lines);
    if (!lines)
        return false;
    engine->lines = lines;
    tabiya_move *moves =
        array_reserve(engine->moves, &engine->move_capacity, length + 1, sizeof *moves);
    if (moves)
        engine->moves = moves;
    return moves != NULL;
}

/* False if memory has run out. */
static bool keep_lines(tabiya_engine *engine, const tabiya_game *game,
                       const struct analysis *analysis)
{
    engine->line_count = 0;
    if (!reserve_lines(engine, analysis))
        return false;
    tabiya_move *out = engine->moves;
    for (int i = 0; i < analysis->count; i++) {
        const struct analysis_line *line = &analysis->lines[i];
        engine->lines[i] = (tabiya_line){ .moves = out,
                                          .length = line->length,
                                          .depth = line->depth,
                                          .is_mate = line->score.kind == SCORE_MATE,
                                          .score = line->score.value,
                                          .has_chances = line->has_chances,
                                          .nodes = analysis->nodes,
                                          .time_ms = analysis->time_ms };
        if (line->has_chances)
            memcpy(engine->lines[i].chances, line->chances, sizeof line->chances);
        struct chess_position pos = *public_position(game);
        for (int ply = 0; ply < line->length; ply++) {
            public_describe_move(out++, &pos, (chess_move)line->moves[ply]);
            chess_play(&pos, (chess_move)line->moves[ply]);
        }
    }
    engine->line_count = analysis->count;
    return true;
}

struct question {
    tabiya_engine *engine;
    const tabiya_game *game;
};

static void report(void *context, const struct analysis *so_far)
{
    const struct question *question = context;
    tabiya_engine *engine = question->engine;
    if (engine->watcher && keep_lines(engine, question->game, so_far))
        engine->watcher(engine, engine->context);
}

tabiya_status tabiya_engine_analyze(tabiya_engine *engine, const tabiya_game *game,
                                    const tabiya_limits *limits, tabiya_move *best,
                                    tabiya_error *error)
{
    const tabiya_limits given = limits ? *limits : (tabiya_limits){ 0 };
    engine->line_count = 0;
    if (public_engine_check(engine, error) != TABIYA_OK)
        return TABIYA_ENGINE_FAILED;
    if (!game->legal)
        return tabiya_game_validate(game, error);
    if (check_limits(&given, tabiya_game_turn(game), error) != TABIYA_OK)
        return TABIYA_INVALID;
    struct question question = { engine, game };
    const struct analysis_request request = {
        .limit = own_limit(&given, tabiya_game_turn(game)),
        .lines = given.lines > 0 ? (int)at_most(given.lines, ANALYSIS_MOST_LINES) : 1,
        .watcher = { report, &question, &engine->stop },
    };
    struct analysis analysis;
    struct error err;
    engine->stop = false;
    engine->searching = true;
    const enum status status = ask(engine->engine, game, request, &analysis, &err);
    engine->searching = false;
    if (status != STATUS_OK) {
        engine->line_count = 0;
        return public_engine_outcome(engine, status, &err, error);
    }
    if (!keep_lines(engine, game, &analysis))
        return public_no_memory(error);
    public_describe_move(best, public_position(game), (chess_move)analysis.choice);
    return TABIYA_OK;
}

const tabiya_line *tabiya_engine_line(const tabiya_engine *engine, int index)
{
    return index >= 0 && index < engine->line_count ? &engine->lines[index] : NULL;
}

void tabiya_engine_watch(tabiya_engine *engine, tabiya_watcher *watcher, void *context)
{
    engine->watcher = watcher;
    engine->context = context;
}

bool tabiya_engine_stop(tabiya_engine *engine)
{
    if (!engine->searching)
        return false;
    engine->stop = true;
    return true;
}

tabiya_status tabiya_game_best_move(const tabiya_game *game, tabiya_level level, uint64_t seed,
                                    tabiya_move *best, tabiya_error *error)
{
    static const char *const levels[] = { [TABIYA_LEVEL_EASY] = "easy",
                                          [TABIYA_LEVEL_MEDIUM] = "medium",
                                          [TABIYA_LEVEL_HARD] = "hard",
                                          [TABIYA_LEVEL_FULL] = "full" };
    if (level < TABIYA_LEVEL_EASY || level > TABIYA_LEVEL_FULL)
        return public_refuse(error, "%d is not a level", (int)level);
    if (!game->legal)
        return tabiya_game_validate(game, error);
    const struct engine_config config = { .level = levels[level], .seed = seed };
    const struct analysis_request request = { .limit = { .nodes = LEVEL_NODES, .to_play = true },
                                              .lines = 1 };
    struct engine *engine;
    struct analysis analysis;
    struct error err;
    enum status status = engine_open_builtin(&engine, &config, NULL, &err);
    if (status == STATUS_OK)
        status = ask(engine, game, request, &analysis, &err);
    if (status == STATUS_OK)
        public_describe_move(best, public_position(game), (chess_move)analysis.choice);
    engine_close(engine);
    return public_outcome(status, &err, error);
}
