#include "endgame/chess_passing.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/spread.h"
#include "chess/moves.h"
#include "endgame/chess_tables.h"

struct chess_double_step {
    uint32_t index;
    uint8_t from;
    endgame_entry entry;
};

int chess_passing_rounds(const struct chess_ending *ending)
{
    int pawns[COLORS] = { 0 };
    for (int i = 2; i < ending->count; i++)
        pawns[ending->men[i].color] += ending->men[i].piece == PAWN;
    return pawns[WHITE] && pawns[BLACK] ? pawns[WHITE] + pawns[BLACK] : 1;
}

static chess_move double_step_from(int from, enum color color)
{
    return move_make(from, from + 2 * pawn_step(color), PAWN, MOVE_PLAIN);
}

/* The pawns of the side to move whose double step would end beside an enemy pawn. */
static bitboard passers_at(const struct chess_ending *ending, size_t index)
{
    int squares[CHESS_TABLE_PIECES];
    const enum color turn = chess_squares_at(ending, index, squares);
    const enum color other = color_other(turn);
    bitboard pawns[COLORS] = { 0 };
    for (int i = 2; i < ending->count; i++)
        if (ending->men[i].piece == PAWN)
            pawns[ending->men[i].color] |= board_of(squares[i]);
    return pawns[turn] & board_rank(rank_for(turn, 1)) &
           board_forward(board_forward(board_beside(pawns[other]), other), other);
}

static bool is_legal(const struct chess_ending *ending, size_t index, int from)
{
    struct chess_position pos;
    chess_move moves[CHESS_MAX_MOVES];
    if (!chess_position_at(ending, index, &pos))
        return false;
    for (int i = chess_generate(&pos, moves) - 1; i >= 0; i--)
        if (moves[i] == double_step_from(from, pos.turn))
            return true;
    return false;
}

/* Which pawns pass does not depend on the kings, so one page tells it for all of a side. */
static enum status list_steps(struct chess_passing *passing, const struct chess_ending *ending,
                              struct error *err)
{
    const size_t half = chess_half_size(ending), page = chess_page_size(ending);
    size_t capacity = 0;
    for (size_t place = 0; place < COLORS * page; place++) {
        const size_t first = place / page * half + place % page;
        for (bitboard passers = passers_at(ending, first); passers;) {
            const int from = board_pop(&passers);
            for (size_t index = first; index < first + half; index += page) {
                if (!is_legal(ending, index, from))
                    continue;
                struct chess_double_step *steps =
                    array_reserve(passing->steps, &capacity, passing->count + 1, sizeof *steps);
                if (!steps)
                    return error_no_memory(err);
                passing->steps = steps;
                steps[passing->count++] =
                    (struct chess_double_step){ (uint32_t)index, (uint8_t)from, ENDGAME_DRAW };
            }
        }
    }
    return STATUS_OK;
}

struct weighing {
    struct chess_passing *passing;
    const struct chess_ending *ending;
    struct chess_source source;
};

static enum status weigh_run(void *context, size_t first, size_t end, struct error *err)
{
    const struct weighing *weighing = context;
    for (size_t i = first; i < end; i++) {
        struct chess_double_step *step = &weighing->passing->steps[i];
        struct chess_position pos;
        chess_position_at(weighing->ending, step->index, &pos);
        if (chess_tables_weigh(&weighing->source, &pos, double_step_from(step->from, pos.turn),
                               &step->entry, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

enum status chess_passing_weigh(struct chess_passing *passing, const struct chess_work *work,
                                const struct endgame_tables *smaller, int jobs, struct error *err)
{
    enum { STEPS_PER_RUN = 4096 };
    if (chess_passing_rounds(&work->ending) == 1)
        return STATUS_OK;
    if (!passing->steps)
        return list_steps(passing, &work->ending, err);
    struct weighing weighing = { passing,
                                 &work->ending,
                                 { smaller, work->entries, chess_ending_id(&work->ending) } };
    return spread_checked(weigh_run, &weighing, passing->count, STEPS_PER_RUN, jobs, err);
}

void chess_passing_offer(const struct chess_passing *passing, struct chess_work *work)
{
    for (size_t i = 0; i < passing->count; i++) {
        endgame_entry *entry = &work->entries[passing->steps[i].index];
        *entry = endgame_entry_best(*entry, passing->steps[i].entry);
    }
}

void chess_passing_release(struct chess_passing *passing)
{
    free(passing->steps);
    *passing = (struct chess_passing){ 0 };
}
