#include "endgame/chess_solve.h"

#include <stdlib.h>

#include "base/spread.h"
#include "endgame/chess_passing.h"

struct solving {
    const struct chess_solver *solver;
    struct chess_work work;
    size_t page_count;
    size_t grain;
    struct chess_way_out way; /* the one that is being offered */
    atomic_bool goes_on;
    struct chess_tally (*tallies)[COLORS]; /* for each run of pages */
    struct chess_passing passing;
    int round, round_count;
};

static int add_way_out(const struct chess_ending *ending, struct chess_way_out way,
                       struct chess_way_out *out, int count)
{
    struct chess_kind men[CHESS_TABLE_PIECES] = { 0 };
    uint8_t origins[CHESS_TABLE_PIECES];
    int left = 0;
    for (int i = 0; i < ending->count; i++) {
        if (way.victim && i == way.victim)
            continue;
        origins[left] = (uint8_t)i;
        men[left++] =
            i == way.mover ? (struct chess_kind){ way.becomes, way.side } : ending->men[i];
    }
    way.after = chess_arrange(men, left, color_other(way.side));
    for (int i = 0; i < left; i++)
        way.after.sources[i] = origins[way.after.sources[i]];
    int at = count;
    for (;
         at > 0 && chess_ending_id(&out[at - 1].after.ending) > chess_ending_id(&way.after.ending);
         at--)
        out[at] = out[at - 1];
    out[at] = way;
    return count + 1;
}

int chess_list_ways_out(const struct chess_ending *ending, struct chess_way_out *out)
{
    int count = 0;
    for (int mover = 0; mover < ending->count; mover++) {
        const struct chess_kind man = ending->men[mover];
        for (int victim = 0; victim < ending->count; victim++) {
            if (victim == 1 || (victim && ending->men[victim].color == man.color))
                continue;
            struct chess_way_out way = { man.color, mover, victim, .becomes = man.piece };
            if (victim)
                count = add_way_out(ending, way, out, count);
            /* No pawn stands on the last rank to be taken. */
            if (man.piece != PAWN || ending->men[victim].piece == PAWN)
                continue;
            for (way.becomes = KNIGHT; way.becomes <= QUEEN; way.becomes++)
                count = add_way_out(ending, way, out, count);
        }
    }
    return count;
}

static void start_run(void *context, size_t first, size_t end, int worker)
{
    (void)worker;
    CPU_PICK(chess_start_pages)(&((struct solving *)context)->work, first, end);
}

/* Only the pages of the side that moves are counted. */
static void offer_run(void *context, size_t first, size_t end, int worker)
{
    (void)worker;
    struct solving *solving = context;
    const size_t skipped = solving->way.side == BLACK ? solving->page_count / 2 : 0;
    CPU_PICK(chess_offer_way_out)(&solving->work, &solving->way, skipped + first, skipped + end);
}

static void step_run(void *context, size_t first, size_t end, int worker)
{
    (void)worker;
    struct solving *solving = context;
    if (CPU_PICK(chess_step_pages)(&solving->work, first, end))
        atomic_store(&solving->goes_on, true);
}

static void finish_run(void *context, size_t first, size_t end, int worker)
{
    (void)worker;
    struct solving *solving = context;
    struct chess_tally *tallies = solving->tallies[first / solving->grain];
    tallies[WHITE] = tallies[BLACK] = (struct chess_tally){ 0 };
    CPU_PICK(chess_finish_pages)(&solving->work, first, end, tallies);
}

static enum status spread(struct solving *solving, spread_task *task, size_t pages,
                          struct error *err)
{
    return spread_work(task, solving, pages, solving->grain, solving->solver->jobs, err);
}

static enum status offer_ways_out(struct solving *solving, struct error *err)
{
    const struct chess_solver *solver = solving->solver;
    struct chess_way_out ways[CHESS_MOST_WAYS_OUT];
    const int count = chess_list_ways_out(&solving->work.ending, ways);
    struct chess_way_out *way = &solving->way;
    for (int i = 0; i < count; i++) {
        *way = ways[i];
        if ((way->after.ending.count > 2 &&
             solver->fetch(solver->context, &way->after.ending, &way->entries, err) != STATUS_OK) ||
            spread(solving, offer_run, solving->page_count / 2, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

static enum status step_to_the_end(struct solving *solving, struct error *err)
{
    enum { HALF_WAY_PLY = 40 };
    struct chess_work *work = &solving->work;
    solving->goes_on = true;
    for (work->ply = 0; atomic_exchange(&solving->goes_on, false); work->ply++) {
        if (work->ply == ENDGAME_ENTRIES)
            return error_set(err, STATUS_INVALID, "a mate in %s is too long to store",
                             chess_ending_name(&work->ending).text);
        if (spread(solving, step_run, solving->page_count, err) != STATUS_OK)
            return err->code;
        const double share = (double)work->ply / (work->ply + HALF_WAY_PLY);
        solving->solver->advance(solving->solver->context,
                                 (solving->round + share) / solving->round_count);
    }
    return STATUS_OK;
}

static enum status solve_round(struct solving *solving, struct error *err)
{
    const struct chess_solver *solver = solving->solver;
    if (chess_passing_weigh(&solving->passing, &solving->work, solver->smaller, solver->jobs,
                            err) != STATUS_OK ||
        spread(solving, start_run, solving->page_count, err) != STATUS_OK ||
        offer_ways_out(solving, err) != STATUS_OK)
        return err->code;
    chess_passing_offer(&solving->passing, &solving->work);
    if (step_to_the_end(solving, err) != STATUS_OK)
        return err->code;
    return spread(solving, finish_run, solving->page_count, err);
}

static void add_tally(struct chess_tally *sum, const struct chess_tally *part)
{
    if (sum->positions == 0 || part->longest_win > sum->longest_win) {
        sum->longest_win = part->longest_win;
        sum->example = part->example;
    }
    if (part->longest_loss > sum->longest_loss)
        sum->longest_loss = part->longest_loss;
    sum->positions += part->positions;
    sum->wins += part->wins;
    sum->losses += part->losses;
}

/* Men who are alike can change places, and that is no other position. */
static void sum_up(const struct solving *solving, struct chess_tally tallies[COLORS])
{
    const struct chess_kind *men = solving->work.ending.men;
    uint64_t orders = 1;
    for (int i = 3, alike = 1; i < solving->work.ending.count; i++) {
        alike =
            men[i].piece == men[i - 1].piece && men[i].color == men[i - 1].color ? alike + 1 : 1;
        orders *= (uint64_t)alike;
    }
    for (struct chess_tally *tally = tallies; tally < tallies + COLORS; tally++) {
        *tally = (struct chess_tally){ 0 };
        for (size_t run = 0; run * solving->grain < solving->page_count; run++)
            add_tally(tally, &solving->tallies[run][tally - tallies]);
        tally->positions /= orders;
        tally->wins /= orders;
        tally->losses /= orders;
    }
}

static void fill_turned_rows(struct chess_work *work)
{
    for (int turn = 0; turn < CHESS_TURNS; turn++) {
        for (int place = 0; place < work->page_rows; place++) {
            int turned = 0;
            for (int scale = 1; scale < work->page_rows; scale *= SQUARES)
                turned += scale * chess_turned[turn][place / scale % SQUARES];
            work->turned_rows[turn * work->page_rows + place] = (uint16_t)turned;
        }
    }
}

enum { ROW_SETS = 4 };

size_t chess_solving_size(const struct chess_ending *ending)
{
    return 2 * chess_half_size(ending) / SQUARES * (ROW_SETS * sizeof(bitboard) + 1);
}

static bool make_room(struct solving *solving)
{
    struct chess_work *work = &solving->work;
    const size_t rows = solving->page_count * (size_t)work->page_rows;
    work->open = malloc(ROW_SETS * rows * sizeof *work->open);
    work->due = malloc(rows);
    work->stirred[0] = malloc(2 * solving->page_count * sizeof(bool));
    work->turned_rows = malloc(CHESS_TURNS * (size_t)work->page_rows * sizeof *work->turned_rows);
    solving->tallies = calloc(solving->page_count / solving->grain + 1, sizeof *solving->tallies);
    if (!work->open || !work->due || !work->stirred[0] || !work->turned_rows || !solving->tallies)
        return false;
    work->lost = work->open + rows;
    work->fresh[0] = work->lost + rows;
    work->fresh[1] = work->fresh[0] + rows;
    work->stirred[1] = work->stirred[0] + solving->page_count;
    fill_turned_rows(work);
    return true;
}

enum status chess_solve(const struct chess_solver *solver, const struct chess_ending *ending,
                        endgame_entry *entries, struct chess_tally tallies[COLORS],
                        struct error *err)
{
    enum { ROWS_PER_RUN = 4096 };
    struct solving solving = {
        .solver = solver,
        .work = { .ending = *ending, .page_rows = (int)(chess_page_size(ending) / SQUARES) },
        .page_count = 2 * (size_t)chess_pair_count(ending),
        .round_count = chess_passing_rounds(ending),
    };
    solving.work.entries = entries;
    solving.grain = (size_t)(ROWS_PER_RUN / solving.work.page_rows);
    enum status status = make_room(&solving) ? STATUS_OK : error_no_memory(err);
    for (; status == STATUS_OK && solving.round < solving.round_count; solving.round++)
        status = solve_round(&solving, err);
    if (status == STATUS_OK)
        sum_up(&solving, tallies);
    chess_passing_release(&solving.passing);
    free(solving.work.open);
    free(solving.work.due);
    free(solving.work.stirred[0]);
    free(solving.work.turned_rows);
    free(solving.tallies);
    return status;
}
