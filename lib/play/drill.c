#include "play/drill.h"

#include "base/random.h"
#include "chess/rules.h"
#include "endgame/ranking.h"

struct game_ending drill_position(const struct drill *drill, struct game_position *pos)
{
    return game_ending_after(chess_rules(), drill->start, drill->attempt->moves,
                             drill->attempt->count, pos);
}

/* How hard a drawing move makes it for the pupil. Ending the game, or losing a piece, does least.
 */
static enum status weigh_try(const struct drill *drill, game_move move, int *pressure,
                             struct error *err)
{
    struct attempt *attempt = drill->attempt;
    struct game_position next;
    struct endgame_ranking replies;
    attempt->moves[attempt->count] = move;
    const struct game_ending ending =
        game_ending_after(chess_rules(), drill->start, attempt->moves, attempt->count + 1, &next);
    *pressure = 0;
    if (ending.outcome != GAME_PLAYING)
        return STATUS_OK;
    if (endgame_rank(drill->tables, &next, &replies, err) != STATUS_OK)
        return err->code;
    int losing = 0;
    for (int i = 0; i < replies.count; i++)
        losing += endgame_entry_loses(replies.entries[i]);
    if (chess_captured(chess_of(&next), (chess_move)replies.moves[0]) == NO_PIECE)
        *pressure = 1 + 100 * losing / replies.count;
    return STATUS_OK;
}

/* Of the moves that keep a draw, the one that gives the pupil most ways to go wrong. */
static enum status choose_try(const struct drill *drill, const struct endgame_ranking *ranking,
                              game_move *reply, struct error *err)
{
    for (int i = 0, most = 0; i < ranking->count && ranking->entries[i] == ENDGAME_DRAW; i++) {
        int pressure;
        if (weigh_try(drill, ranking->moves[i], &pressure, err) != STATUS_OK)
            return err->code;
        *reply = pressure > most ? ranking->moves[i] : *reply;
        most = pressure > most ? pressure : most;
    }
    return STATUS_OK;
}

static enum status choose_reply(const struct drill *drill, int strength, game_move *reply,
                                struct error *err)
{
    struct game_position pos;
    struct endgame_ranking ranking;
    drill_position(drill, &pos);
    if (endgame_rank(drill->tables, &pos, &ranking, err) != STATUS_OK)
        return err->code;
    struct random random = { hash_add(drill->seed + (uint64_t)drill->attempt->count,
                                      chess_rules()->key(&pos)) };
    const int slack = (ranking.count - 1) * (DRILL_FULL_STRENGTH - strength);
    const int rank =
        random_below(&random, 1 + (slack + DRILL_FULL_STRENGTH / 2) / DRILL_FULL_STRENGTH);
    *reply = ranking.moves[rank];
    return ranking.entries[0] == ENDGAME_DRAW && rank == 0 ? choose_try(drill, &ranking, reply, err)
                                                           : STATUS_OK;
}

/* Makes a move of either side, which is `worth` so much, and sees whether that ends the attempt. */
static void make(const struct drill *drill, game_move move, endgame_worth worth)
{
    struct attempt *attempt = drill->attempt;
    struct game_position pos;
    attempt->moves[attempt->count++] = move;
    const bool pupils = attempt->count % 2 == 1;
    const enum game_outcome outcome = drill_position(drill, &pos).outcome;
    if (outcome == GAME_LOST)
        attempt->state = pupils ? ATTEMPT_SOLVED : ATTEMPT_FAILED;
    else if (outcome == GAME_DRAWN || attempt->count == DRILL_MOST_PLIES)
        attempt->state = drill->defends ? ATTEMPT_SOLVED : ATTEMPT_FAILED;
    else if (drill->defends && pupils && attempt->count >= 2 * DRILL_HOLDING_MOVES - 1 &&
             !endgame_entry_loses(worth))
        attempt->state = ATTEMPT_SOLVED;
}

/* If the reply cannot be found, the move is not made either. */
static enum status make_and_answer(const struct drill *drill, game_move move, int strength,
                                   struct drill_answer *answer, struct error *err)
{
    make(drill, move, answer->worth);
    if (drill->attempt->state != ATTEMPT_OPEN)
        return STATUS_OK;
    if (choose_reply(drill, strength, &answer->reply, err) != STATUS_OK) {
        drill->attempt->count--;
        return err->code;
    }
    make(drill, answer->reply, ENDGAME_DRAW);
    return STATUS_OK;
}

enum status drill_try(const struct drill *drill, game_move move, struct drill_answer *answer,
                      struct error *err)
{
    struct attempt *attempt = drill->attempt;
    struct game_position pos;
    endgame_entry entry;
    *answer = (struct drill_answer){ 0 };
    drill_position(drill, &pos);
    if (endgame_look_up(drill->tables, &pos, &entry, err) != STATUS_OK ||
        endgame_weigh(drill->tables, &pos, move, &answer->worth, err) != STATUS_OK)
        return err->code;
    answer->best = entry;
    answer->stands = attempt->practising || answer->worth == entry;
    attempt->faulted |= !answer->stands;
    attempt->practised |= attempt->practising;
    if (!answer->stands)
        return STATUS_OK;
    return make_and_answer(drill, move, attempt->practising ? drill->strength : DRILL_FULL_STRENGTH,
                           answer, err);
}

static enum status find_best(const struct drill *drill, game_move *move, endgame_worth *worth,
                             struct error *err)
{
    struct game_position pos;
    endgame_entry entry;
    drill_position(drill, &pos);
    if (endgame_look_up(drill->tables, &pos, &entry, err) != STATUS_OK)
        return err->code;
    *worth = entry;
    return endgame_best_move(drill->tables, &pos, entry, move, err);
}

enum status drill_hint(const struct drill *drill, game_move *move, struct error *err)
{
    endgame_worth worth;
    const enum status status = find_best(drill, move, &worth, err);
    drill->attempt->assisted |= status == STATUS_OK;
    return status;
}

enum status drill_give_up(const struct drill *drill, struct error *err)
{
    struct attempt *attempt = drill->attempt;
    attempt->own_count = attempt->count;
    while (attempt->state == ATTEMPT_OPEN) {
        struct drill_answer answer = { 0 };
        game_move move = GAME_NO_MOVE;
        if (find_best(drill, &move, &answer.worth, err) != STATUS_OK ||
            make_and_answer(drill, move, DRILL_FULL_STRENGTH, &answer, err) != STATUS_OK) {
            attempt->count = attempt->own_count;
            return err->code;
        }
    }
    attempt->state = ATTEMPT_GIVEN_UP;
    attempt->assisted = true;
    return STATUS_OK;
}

void attempt_restart(struct attempt *attempt)
{
    attempt->state = ATTEMPT_OPEN;
    attempt->count = attempt->own_count = 0;
}

void attempt_take_back(struct attempt *attempt)
{
    if (attempt->state == ATTEMPT_GIVEN_UP)
        attempt->count = attempt->own_count;
    else if (attempt->count > 0)
        attempt->count = (attempt->count - 1) / 2 * 2;
    attempt->state = ATTEMPT_OPEN;
    attempt->own_count = 0;
}
