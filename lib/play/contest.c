#include "play/contest.h"

enum {
    HOPELESS_SCORE = -100, /* the engine takes a draw below this */
    LEVEL_SCORE = 25,      /* and, once the game is long, below this */
    LONG_GAME_PLIES = 60,
};

int contest_side(const struct contest *contest)
{
    return contest->terms.rules->ply(&contest->pos) % 2;
}

void contest_finish(struct contest *contest, const char *reason, int winner)
{
    contest->end = (struct contest_end){ reason, winner };
    contest->question = 0;
    contest->failed = false;
}

static struct game_ending ending_of(const struct contest *contest, struct game_position *pos)
{
    const struct game_rules *rules = contest->terms.rules;
    const struct game_ending ending =
        game_ending_after(rules, &contest->terms.start, contest->moves, contest->count, pos);
    return ending.by_claim && rules->no_claims ? rules->ending(pos, 1) : ending;
}

/* After any change of the moves. Whatever the engine was asked is void. */
static void settle(struct contest *contest)
{
    const struct game_ending ending = ending_of(contest, &contest->pos);
    if (ending.outcome == GAME_PLAYING)
        contest_finish(contest, contest->count == LIMIT_LINE_PLIES ? "move-limit" : NULL,
                       CONTEST_NOBODY);
    else
        contest_finish(contest, ending.status, game_winner(ending.outcome, contest_side(contest)));
}

void contest_begin(struct contest *contest, const struct contest_terms *terms)
{
    contest->terms = *terms;
    contest->count = 0;
    contest->clocks[0] = game_clock_start(terms->control);
    contest->running = false;
    contest->opinion = (struct score){ 0 };
    settle(contest);
}

bool contest_awaits_person(const struct contest *contest)
{
    return !contest->end.reason && contest_side(contest) != contest->terms.engine_side;
}

static int64_t used_ms(const struct contest *contest, int64_t now_ms)
{
    return contest->running && !contest->failed && !contest->end.reason
               ? now_ms - contest->turn_started_ms
               : 0;
}

int64_t contest_time_left(const struct contest *contest, int side, int64_t now_ms)
{
    const bool moving = side == contest_side(contest);
    if (moving && contest->end.reason && strcmp(contest->end.reason, "time-forfeit") == 0)
        return 0;
    const int64_t left =
        contest->clocks[contest->count].left_ms[side] - (moving ? used_ms(contest, now_ms) : 0);
    return left > 0 ? left : 0;
}

void contest_tick(struct contest *contest, int64_t now_ms)
{
    const struct game_rules *rules = contest->terms.rules;
    const int side = contest_side(contest);
    if (contest->end.reason || contest->terms.control.base_ms == 0 ||
        contest_time_left(contest, side, now_ms) > 0)
        return;
    const bool can_win = !rules->waiter_can_win || rules->waiter_can_win(&contest->pos);
    contest_finish(contest, "time-forfeit", can_win ? !side : CONTEST_NOBODY);
}

static void append(struct contest *contest, game_move move, int64_t took_ms)
{
    struct game_clock *clock = &contest->clocks[contest->count + 1];
    *clock = contest->clocks[contest->count];
    game_clock_press(clock, contest_side(contest), took_ms, 0);
    contest->moves[contest->count++] = move;
}

void contest_replay(struct contest *contest, game_move move, int64_t left_ms, bool last)
{
    const int side = contest_side(contest);
    append(contest, move, 0);
    /* Settling goes through the whole game. */
    if (last)
        settle(contest);
    else
        contest->terms.rules->play(&contest->pos, move);
    if (left_ms > 0 && contest->terms.control.base_ms > 0)
        contest->clocks[contest->count].left_ms[side] = left_ms;
}

static void make_move(struct contest *contest, game_move move, int64_t now_ms)
{
    append(contest, move, used_ms(contest, now_ms));
    settle(contest);
    contest->running = true;
    contest->turn_started_ms = now_ms;
}

bool contest_move(struct contest *contest, game_move move, int64_t now_ms)
{
    contest_tick(contest, now_ms);
    if (!contest_awaits_person(contest))
        return false;
    make_move(contest, move, now_ms);
    return true;
}

bool contest_undo(struct contest *contest, int64_t now_ms)
{
    struct game_position pos;
    const struct game_ending ending = ending_of(contest, &pos);
    /* A resignation, an agreement or a flag is undone by itself. */
    const bool off_the_board =
        contest->end.reason && ending.outcome == GAME_PLAYING && contest->count < LIMIT_LINE_PLIES;
    const bool engine_moved_last = (contest_side(contest) ^ 1) == contest->terms.engine_side;
    const int plies = off_the_board ? 0 : engine_moved_last ? 2 : 1;
    if (plies > contest->count)
        return false;
    contest->count -= plies;
    contest->turn_started_ms = now_ms;
    contest->running &= contest->count > 0;
    contest->opinion = (struct score){ 0 };
    settle(contest);
    return true;
}

void contest_resign(struct contest *contest)
{
    const int engine = contest->terms.engine_side;
    contest_finish(contest, "resignation",
                   engine == CONTEST_NOBODY ? !contest_side(contest) : engine);
}

bool contest_offer_draw(struct contest *contest)
{
    const struct score opinion = contest->opinion;
    const int enough = contest->count >= LONG_GAME_PLIES ? LEVEL_SCORE : HOPELESS_SCORE;
    const bool agreed = contest->terms.engine_side == CONTEST_NOBODY ||
                        (opinion.kind == SCORE_CENTIPAWNS && opinion.value <= enough) ||
                        (opinion.kind == SCORE_MATE && opinion.value < 0);
    if (agreed)
        contest_finish(contest, "agreement", CONTEST_NOBODY);
    return agreed;
}

uint64_t contest_ask(struct contest *contest, int64_t think_ms, int64_t now_ms,
                     struct analysis_request *request)
{
    const int side = contest_side(contest);
    if (contest->end.reason || side != contest->terms.engine_side || contest->question ||
        contest->failed)
        return 0;
    contest->level = contest->next_level;
    struct analysis_clock clock = game_clock_for(&contest->clocks[contest->count], side);
    clock.left_ms[0] = contest_time_left(contest, side, now_ms);
    *request = (struct analysis_request){
        .start = &contest->terms.start,
        .moves = contest->moves,
        .move_count = contest->count,
        .limit.movetime_ms = level_movetime(think_ms ? think_ms : contest->level.think_ms, clock),
        .limit.to_play = true,
        .lines = 1,
    };
    return contest->question = ++contest->questions;
}

bool contest_answer(struct contest *contest, uint64_t question, game_move move, struct score score,
                    int64_t now_ms)
{
    contest_tick(contest, now_ms);
    if (question == 0 || question != contest->question)
        return false;
    make_move(contest, move, now_ms);
    contest->opinion = score;
    return true;
}

bool contest_fail(struct contest *contest, uint64_t question)
{
    if (question == 0 || question != contest->question)
        return false;
    contest->question = 0;
    contest->failed = true;
    return true;
}

void contest_retry(struct contest *contest, int64_t now_ms)
{
    if (contest->failed)
        contest->turn_started_ms = now_ms;
    contest->failed = false;
}
