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
    enum status status = STATUS_OK;
    line->moves[0] = move;
    for (line->length = 1; line->length < endgame_entry_plies(worth) && status == STATUS_OK;) {
        endgame_tables_game(tables)->rules->play(&now, move);
        status = endgame_best_move(tables, &now, (endgame_entry)(worth - line->length), &move, err);
        line->moves[line->length++] = move;
    }
    return status;
}

/* A slower move may be too slow, where the best is not. */
static bool may_spoil_after(const struct endgame_tables *tables, const struct game_position *pos,
                            game_move move, endgame_worth worth)
{
    struct game_position next = *pos;
    endgame_tables_game(tables)->rules->play(&next, move);
    return worth != ENDGAME_DRAW && endgame_may_spoil(tables, &next, (endgame_entry)(worth - 1));
}

static enum status fill_line(const struct endgame_tables *tables, const struct game_position *pos,
                             game_move move, endgame_worth worth, struct analysis_line *out,
                             struct error *err)
{
    struct endgame_line line;
    if (endgame_follow(tables, pos, move, worth, &line, err) != STATUS_OK)
        return err->code;
    *out = (struct analysis_line){
        .score = endgame_entry_score(worth),
        .depth = SEARCH_MOST_DEPTH,
        .length = line.length < ANALYSIS_LONGEST_LINE ? line.length : ANALYSIS_LONGEST_LINE,
    };
    memcpy(out->moves, line.moves, (size_t)out->length * sizeof *out->moves);
    return STATUS_OK;
}

bool endgame_analyse(const struct endgame_tables *tables, const struct game_position *pos,
                     const struct analysis_request *request, struct analysis_line *lines,
                     struct analysis *analysis, endgame_entry *entry)
{
    struct endgame_ranking ranking;
    struct error err;
    if (!endgame_tables_served(tables, endgame_look_up(tables, pos, entry, &err), &err) ||
        !endgame_tables_served(tables, endgame_rank(tables, pos, &ranking, &err), &err) ||
        endgame_may_spoil(tables, pos, *entry))
        return false;
    int count = 0;
    for (int i = 0; i < ranking.count && count < request->lines; i++) {
        if (!analysis_is_candidate(request, ranking.moves[i]))
            continue;
        if (i > 0 && may_spoil_after(tables, pos, ranking.moves[i], ranking.entries[i]))
            return false;
        const enum status status =
            fill_line(tables, pos, ranking.moves[i], ranking.entries[i], &lines[count++], &err);
        if (!endgame_tables_served(tables, status, &err))
            return false;
    }
    if (count > 0)
        *analysis = (struct analysis){ lines, count, lines[0].moves[0], .nodes = ranking.count };
    return count > 0;
}
