#include "endgame/ranking.h"

enum status endgame_weigh(const struct endgame_tables *tables, const struct game_position *pos,
                          game_move move, endgame_worth *worth, struct error *err)
{
    struct game_position next = *pos;
    endgame_tables_game(tables)->rules->play(&next, move);
    endgame_entry entry = ENDGAME_DRAW;
    const enum status status = endgame_look_up(tables, &next, &entry, err);
    *worth = endgame_entry_before(entry);
    return status;
}

enum status endgame_rank(const struct endgame_tables *tables, const struct game_position *pos,
                         struct endgame_ranking *ranking, struct error *err)
{
    game_move moves[GAME_MAX_MOVES];
    const int count = endgame_tables_game(tables)->generate(pos, moves);
    for (ranking->count = 0; ranking->count < count && ranking->count < ENDGAME_MOST_MOVES;) {
        const game_move move = moves[ranking->count];
        endgame_worth entry;
        if (endgame_weigh(tables, pos, move, &entry, err) != STATUS_OK)
            return err->code;
        int at = ranking->count++;
        for (; at > 0 && endgame_entry_merit(ranking->entries[at - 1]) < endgame_entry_merit(entry);
             at--) {
            ranking->moves[at] = ranking->moves[at - 1];
            ranking->entries[at] = ranking->entries[at - 1];
        }
        ranking->moves[at] = move;
        ranking->entries[at] = entry;
    }
    return STATUS_OK;
}

enum status endgame_best_move(const struct endgame_tables *tables, const struct game_position *pos,
                              endgame_entry entry, game_move *move, struct error *err)
{
    game_move moves[GAME_MAX_MOVES];
    const int count = endgame_tables_game(tables)->generate(pos, moves);
    for (int i = 0; i < count; i++) {
        endgame_worth worth;
        if (endgame_weigh(tables, pos, moves[i], &worth, err) != STATUS_OK)
            return err->code;
        *move = moves[i];
        if (worth == entry)
            return STATUS_OK;
    }
    return error_set(err, STATUS_DAMAGED, "the endgame tables contradict each other");
}

enum status endgame_follow(const struct endgame_tables *tables, const struct game_position *pos,
                           game_move move, endgame_worth worth, struct endgame_line *line,
                           struct error *err)
{
    struct game_position now = *pos;
    line->moves[0] = move;
    for (line->length = 1; line->length < endgame_entry_plies(worth); line->length++) {
        endgame_tables_game(tables)->rules->play(&now, line->moves[line->length - 1]);
        if (endgame_best_move(tables, &now, (endgame_entry)(worth - line->length),
                              &line->moves[line->length], err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}
