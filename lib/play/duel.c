#include "play/duel.h"

#include <inttypes.h>

#include "base/bounds.h"
#include "base/clock.h"
#include "pgn/commands.h"
#include "pgn/setup.h"
#include "search/search.h"

struct progress {
    struct duel *duel;
    const struct duel_terms *terms;
    struct engine *const *engines;
    struct game_position pos;
    struct game_clock clock;
    int move_count;
    int opening_plies;
    pgn_index last;
    int leader;      /* the side that the last scores give the game to */
    int won_plies;   /* in a row */
    int level_plies; /* in a row */
    bool over;
};

static int side_to_move(const struct progress *now)
{
    return now->terms->rules->ply(&now->pos) % 2;
}

static void finish(struct progress *now, enum duel_end end, int winner, const char *reason)
{
    now->over = true;
    now->duel->end = end;
    now->duel->reason = reason;
    now->duel->game.result = end == DUEL_STOPPED ? PGN_UNFINISHED : pgn_result_of(winner);
}

static void forfeit(struct progress *now, int side, enum duel_end end)
{
    const struct game_rules *rules = now->terms->rules;
    const bool spared =
        end == DUEL_BY_TIME && rules->waiter_can_win && !rules->waiter_can_win(&now->pos);
    now->duel->culprit = side;
    finish(now, end, spared ? GAME_NOBODY : !side,
           end == DUEL_BY_TIME           ? "time-forfeit"
           : end == DUEL_BY_ILLEGAL_MOVE ? "illegal-move"
                                         : "engine-failure");
}

static void play_move(struct progress *now, game_move move)
{
    now->duel->moves[now->move_count++] = move;
    now->last = pgn_add_move(&now->duel->game, now->last, move);
    now->terms->rules->play(&now->pos, move);
}

/* `score` is the mover's, from before the move; a comment's is White's, from after it. */
static void add_remarks(struct progress *now, int side, struct score score)
{
    struct pgn_game *game = &now->duel->game;
    if (score.kind == SCORE_MATE && score.value > 0 && --score.value == 0)
        score.kind = SCORE_NONE;
    struct buffer text = { 0 };
    pgn_add_commands(&text, score_flipped_if(score, game_is_blacks_ply(game->rules, side)),
                     now->clock.control.base_ms > 0 ? now->clock.left_ms[side] : PGN_NO_CLOCK);
    pgn_add_comment(game, now->last, pgn_keep(game, buffer_text(&text)));
    buffer_release(&text);
}

static void weigh_score(struct progress *now, int side, struct score score)
{
    const struct duel_terms *terms = now->terms;
    const bool known = score.kind != SCORE_NONE;
    const bool decisive = known && terms->win_score > 0 &&
                          (score.kind == SCORE_MATE || abs(score.value) >= terms->win_score);
    const int leader = !decisive ? GAME_NOBODY : score.value > 0 ? side : !side;
    now->won_plies = leader == GAME_NOBODY ? 0 : leader == now->leader ? now->won_plies + 1 : 1;
    now->leader = leader;
    const bool level = score.kind == SCORE_CENTIPAWNS && abs(score.value) <= terms->draw_score;
    now->level_plies = level ? now->level_plies + 1 : 0;
}

static void judge(struct progress *now)
{
    const struct duel *duel = now->duel;
    const struct game_ending ending = game_ending_after(now->terms->rules, &duel->game.start,
                                                        duel->moves, now->move_count, &now->pos);
    const struct search_oracle *referee = now->terms->referee;
    int plies;
    const enum game_outcome known = referee && ending.outcome == GAME_PLAYING
                                        ? referee->probe(referee, &now->pos, &plies)
                                        : GAME_PLAYING;
    const int played = now->move_count - now->opening_plies;
    if (ending.outcome != GAME_PLAYING)
        finish(now, DUEL_BY_RULES, game_winner(ending.outcome, side_to_move(now)), ending.status);
    else if (known != GAME_PLAYING)
        finish(now, DUEL_BY_ADJUDICATION, game_winner(known, side_to_move(now)), "endgame-tables");
    else if (now->won_plies >= DUEL_WIN_PLIES)
        finish(now, DUEL_BY_ADJUDICATION, now->leader, "adjudicated-win");
    else if (now->level_plies >= DUEL_DRAW_PLIES && played >= DUEL_DRAW_FROM_PLY)
        finish(now, DUEL_BY_ADJUDICATION, GAME_NOBODY, "adjudicated-draw");
    else if (played >= now->terms->most_plies || now->move_count >= LIMIT_LINE_PLIES)
        finish(now, DUEL_BY_ADJUDICATION, GAME_NOBODY, "move-limit");
}

static void note_lateness(struct progress *now, int side, int64_t used_ms)
{
    error_set(&now->duel->fault, STATUS_ENGINE,
              "the engine %s took %" PRId64 " ms with %" PRId64 " ms on its clock",
              now->engines[side]->name, used_ms, now->clock.left_ms[side]);
}

/* An engine that hangs has lost on time long before it is given up. */
static void blame(struct progress *now, int side, int64_t used_ms, const struct error *fault)
{
    now->duel->broken[side] = true;
    now->duel->fault = *fault;
    forfeit(now, side,
            now->engines[side]->moved_illegally ? DUEL_BY_ILLEGAL_MOVE
            : game_clock_press(&now->clock, side, used_ms, now->terms->margin_ms) ? DUEL_BY_FAILURE
                                                                                  : DUEL_BY_TIME);
}

static void take_answer(struct progress *now, int side, const struct analysis *answer,
                        int64_t used_ms)
{
    if (!game_clock_press(&now->clock, side, used_ms, now->terms->margin_ms)) {
        note_lateness(now, side, used_ms);
        forfeit(now, side, DUEL_BY_TIME);
        return;
    }
    const struct score score = answer->count > 0 ? answer->lines[0].score : (struct score){ 0 };
    play_move(now, answer->choice);
    add_remarks(now, side, score);
    weigh_score(now, side, score);
    judge(now);
}

static enum status take_turn(struct progress *now, struct error *err)
{
    const struct duel_terms *terms = now->terms;
    const int side = side_to_move(now);
    struct engine *engine = now->engines[side];
    struct analysis_request request = {
        .start = &now->duel->game.start,
        .moves = now->duel->moves,
        .move_count = now->move_count,
        .limit = terms->limit,
        .lines = 1,
        .watcher.stop = terms->stop,
    };
    request.limit.clock = game_clock_for(&now->clock, side);
    request.limit.to_play = true;
    struct analysis answer;
    const int64_t started = clock_ms();
    const enum status status = engine->calls->analyse(engine, &request, &answer, err);
    const int64_t took_ms = clock_ms() - started;
    now->duel->broken[side] = status == STATUS_ENGINE;
    if (terms->stop && *terms->stop)
        finish(now, DUEL_STOPPED, GAME_NOBODY, "stopped");
    else if (status == STATUS_ENGINE)
        blame(now, side, took_ms, err);
    else if (status == STATUS_OK)
        take_answer(now, side, &answer, answer.time_ms > 0 ? answer.time_ms : took_ms);
    return now->over ? STATUS_OK : status;
}

static enum status set_up(struct progress *now, const struct book_opening *opening,
                          struct error *err)
{
    struct duel *duel = now->duel;
    game_move *moves = array_reserve(
        duel->moves, &duel->move_capacity,
        (size_t)opening->move_count + (size_t)now->terms->most_plies + 1, sizeof *moves);
    if (!moves)
        return error_no_memory(err);
    duel->moves = moves;
    duel->broken[0] = duel->broken[1] = false;
    if (pgn_game_clear(&duel->game, err) != STATUS_OK)
        return err->code;
    pgn_use_rules(&duel->game, now->terms->rules);
    pgn_start_at(&duel->game, &opening->start);
    now->pos = opening->start;
    for (int i = 0; i < opening->move_count; i++)
        play_move(now, opening->moves[i]);
    now->opening_plies = now->move_count;
    judge(now);
    return STATUS_OK;
}

static void add_closing_tags(struct duel *duel, const struct progress *now)
{
    static const char *const terminations[] = {
        [DUEL_BY_RULES] = "normal",      [DUEL_BY_ADJUDICATION] = "adjudication",
        [DUEL_BY_TIME] = "time forfeit", [DUEL_BY_ILLEGAL_MOVE] = "rules infraction",
        [DUEL_BY_FAILURE] = "abandoned", [DUEL_STOPPED] = "unterminated",
    };
    struct pgn_game *game = &duel->game;
    struct buffer control = { 0 };
    time_control_add(&control, now->terms->control);
    pgn_set_tag(game, "Result", text_of(pgn_result_name(game->result)));
    pgn_set_tag(game, "TimeControl",
                now->terms->control.base_ms > 0 ? pgn_keep(game, buffer_text(&control))
                                                : text_of("-"));
    pgn_set_tag(game, "Termination", text_of(terminations[duel->end]));
    if (duel_is_forfeit(duel->end))
        pgn_add_comment(game, now->last, pgn_keep(game, text_of(duel->fault.text)));
    buffer_release(&control);
}

enum status duel_play(struct duel *duel, const struct duel_terms *terms,
                      const struct book_opening *opening, struct engine *const engines[2],
                      struct error *err)
{
    struct progress now = { .duel = duel,
                            .terms = terms,
                            .engines = engines,
                            .clock = game_clock_start(terms->control),
                            .leader = GAME_NOBODY };
    if (set_up(&now, opening, err) != STATUS_OK)
        return err->code;
    for (int side = 0; side < 2 && !now.over; side++)
        if (engines[side]->calls->new_game(engines[side], err) != STATUS_OK)
            blame(&now, side, 0, err);
    while (!now.over)
        if (take_turn(&now, err) != STATUS_OK)
            return err->code;
    add_closing_tags(duel, &now);
    return pgn_game_status(&duel->game, err);
}

void duel_release(struct duel *duel)
{
    pgn_game_release(&duel->game);
    free(duel->moves);
}
