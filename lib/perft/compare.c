#include "perft/compare.h"

#include <stdio.h>

static void add_move(struct perft_move_list *list, game_move move)
{
    list->items[list->count++] = move;
}

static void list_extra_moves(struct perft_difference *difference, const struct perft_answer *answer)
{
    size_t size = 0;
    for (int i = 0; i < answer->move_count && size + GAME_MOVE_SIZE < sizeof difference->extra; i++)
        if (answer->moves[i].move == GAME_NO_MOVE)
            size += (size_t)snprintf(difference->extra + size, sizeof difference->extra - size,
                                     "%s ", answer->moves[i].name);
}

/* How often the answer lists `move`. `nodes` gets the count beside the last. */
static int times_listed(const struct perft_answer *answer, game_move move, uint64_t *nodes)
{
    int times = 0;
    for (int i = 0; i < answer->move_count; i++) {
        if (answer->moves[i].move == move) {
            times++;
            *nodes = answer->moves[i].nodes;
        }
    }
    return times;
}

/* Some programs write all four promotions as "a7a8". This takes one such entry for `move`. */
static bool take_letterless(bool *taken, const struct perft_answer *answer,
                            const struct game_rules *rules, struct game_position pos,
                            game_move move)
{
    char name[GAME_MOVE_SIZE];
    const char *last = rules->write_and_play(&pos, move, GAME_NOTATION_MACHINE, name) - 1;
    for (int i = 0; i < answer->move_count && char_is_letter(*last); i++) {
        if (!taken[i] && answer->moves[i].move == GAME_NO_MOVE &&
            text_is_any_case(text_between(name, last), answer->moves[i].name)) {
            taken[i] = true;
            return true;
        }
    }
    return false;
}

bool perft_list_is_sound(const struct perft_answer *answer, const struct game_rules *rules,
                         const struct game_position *pos)
{
    if (answer->move_count == 0)
        return true;
    game_move moves[GAME_MAX_MOVES];
    const int count = rules->generate(pos, moves);
    bool taken[PERFT_MOST_ANSWER_MOVES] = { false };
    uint64_t ignored;
    for (int i = 0; i < count; i++)
        if (times_listed(answer, moves[i], &ignored) != 1 &&
            !take_letterless(taken, answer, rules, *pos, moves[i]))
            return false;
    return answer->move_count == count;
}

static void list_endings(struct perft_difference *difference, const struct perft_answer *answer,
                         const struct game_rules *rules, const struct game_position *pos)
{
    for (int i = 0; i < difference->suspects.count; i++) {
        const game_move move = difference->suspects.items[i];
        struct game_position next = *pos;
        rules->play(&next, move);
        game_move replies[GAME_MAX_MOVES];
        uint64_t nodes = 0;
        if (rules->generate(&next, replies) == 0 &&
            (times_listed(answer, move, &nodes) == 0 || nodes == 1))
            add_move(&difference->endings, move);
    }
}

static enum perft_fault compare_lists(struct perft_difference *difference,
                                      const struct perft_division *ours,
                                      const struct perft_answer *answer, int depth)
{
    list_extra_moves(difference, answer);
    for (int i = 0; i < ours->move_count; i++) {
        uint64_t nodes = 0;
        const int times = times_listed(answer, ours->moves[i], &nodes);
        /* At depth 1 some print 0 beside each move, which harms nobody. */
        if (times == 0)
            add_move(&difference->missing, ours->moves[i]);
        else if (times > 1)
            add_move(&difference->repeated, ours->moves[i]);
        else if (depth > 1 && nodes != ours->nodes[i])
            add_move(&difference->suspects, ours->moves[i]);
    }
    if (difference->missing.count > 0 || difference->repeated.count > 0 || difference->extra[0])
        return PERFT_WRONG_MOVES;
    if (difference->suspects.count > 0)
        return PERFT_WRONG_BRANCHES;
    return answer->total == ours->total ? PERFT_NO_FAULT : PERFT_WRONG_SUM;
}

enum status perft_compare(struct perft_subject *subject, const struct perft_counter *counter,
                          const struct perft_line *line, int depth,
                          struct perft_difference *difference, struct error *err)
{
    const struct game_position pos = perft_line_after(line, line->count);
    struct perft_division ours;
    if (perft_divide(counter, &pos, depth, &ours, err) != STATUS_OK)
        return err->code;
    const enum status status = perft_subject_ask(subject, line, depth, ours.total, err);
    if (status != STATUS_OK && status != STATUS_ENGINE)
        return status;

    const struct perft_answer *answer = &subject->answer;
    *difference = (struct perft_difference){ .expected = ours.total };
    if (status == STATUS_ENGINE) {
        difference->fault = subject->timed_out ? PERFT_HUNG : PERFT_FAILED;
        difference->failure = *err;
    } else if (answer->move_count > 0 || (answer->total == 0 && depth == 1)) {
        difference->fault = compare_lists(difference, &ours, answer, depth);
    } else if (answer->total != ours.total) {
        difference->fault = PERFT_WRONG_TOTAL;
    }
    difference->got = status == STATUS_OK ? answer->total : 0;
    if (status == STATUS_ENGINE || difference->fault == PERFT_WRONG_TOTAL)
        for (int i = 0; i < ours.move_count; i++)
            add_move(&difference->suspects, ours.moves[i]);
    if (status == STATUS_OK && depth > 1)
        list_endings(difference, answer, line->rules, &pos);
    return STATUS_OK;
}
