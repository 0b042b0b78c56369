/* From the root's moves to the lines that the caller sees. */
#include "base/clock.h"
#include "search/worker.h"

/* The move after which the oracle's result is `plies` away, and of the other `outcome`. */
static game_move next_proven_move(const struct search_config *config, struct game_position *pos,
                                  enum game_outcome outcome, int plies)
{
    game_move moves[GAME_MAX_MOVES];
    const int count = config->rules->generate(pos, moves);
    for (int i = 0; i < count; i++) {
        struct game_position next = *pos;
        config->rules->play(&next, moves[i]);
        int left = 0;
        enum game_outcome after = config->rules->ending(&next, 1).outcome;
        if (after == GAME_PLAYING)
            after = config->oracle->probe(config->oracle, &next, &left);
        if (after == (outcome == GAME_WON ? GAME_LOST : GAME_WON) && left == plies) {
            *pos = next;
            return moves[i];
        }
    }
    return GAME_NO_MOVE;
}

/* The search stops where the oracle knows, but a reader wants to see the win to its end. */
static void finish_line(const struct search_config *config, const struct game_position *root,
                        struct analysis_line *line)
{
    struct game_position pos = *root;
    for (int i = 0; i < line->length; i++)
        config->rules->play(&pos, line->moves[i]);
    while (line->length < ANALYSIS_LONGEST_LINE) {
        int plies = 0;
        const enum game_outcome outcome = config->oracle->probe(config->oracle, &pos, &plies);
        const game_move move = outcome == GAME_WON || outcome == GAME_LOST
                                   ? next_proven_move(config, &pos, outcome, plies - 1)
                                   : GAME_NO_MOVE;
        if (move == GAME_NO_MOVE)
            return;
        line->moves[line->length++] = move;
    }
}

void search_publish(struct search_worker *worker, int depth)
{
    struct search *search = worker->search;
    search->choice = worker->ranked[0]->choice.move;
    for (int rank = 0; rank < search->line_count; rank++) {
        const struct search_root_move *move = worker->ranked[rank];
        struct analysis_line *line = &search->lines[rank];
        line->score = value_as_score(move->value);
        line->depth = depth;
        line->length = move->line_length;
        memcpy(line->moves, move->line, (size_t)move->line_length * sizeof *line->moves);
        if (search->config.oracle && value_is_proven(move->value))
            finish_line(&search->config, &worker->frames[0].node->pos, line);
    }
}

struct analysis search_answer(const struct search *search)
{
    return (struct analysis){
        .lines = search->lines,
        .count = search->line_count,
        .choice = search->choice,
        .nodes = search_nodes(search),
        .time_ms = (clock_ns() - search->pace.started) / 1000000,
    };
}
