#include "endgame/checkers_solve.h"

#include <stdatomic.h>

#include "base/spread.h"
#include "checkers/position.h"

/* A page's stage is the number of rows that its men have advanced, which each man's move raises. */
enum { STAGES = 6 * CHECKERS_TABLE_PIECES + 1, ENTRIES_PER_RUN = 1 << 14 };

/* One side's placings of men. */
struct placing {
    checkers_squares men;
    int stage;
};

struct solving {
    const struct checkers_shelf *shelf;
    struct checkers_slice slice;
    struct placing *own, *other; /* the latter in order of stage */
    uint32_t own_count;
    uint32_t stage_starts[STAGES + 1]; /* in `other` */
    struct checkers_board *pages;      /* those of the stage in hand */
    struct checkers_scratch *scratches;
};

static int stage_of(checkers_squares black_men)
{
    int stage = 0;
    while (black_men)
        stage += checkers_take(&black_men) / 4;
    return stage;
}

static int by_stage(const void *a, const void *b)
{
    const struct placing *first = a, *second = b;
    if (first->stage != second->stage)
        return first->stage - second->stage;
    return (first->men > second->men) - (first->men < second->men);
}

static struct placing *list_placings(int men, enum checkers_side side)
{
    const uint32_t count = checkers_choose[men][CHECKERS_MEN_SQUARES];
    struct placing *placings = malloc(count * sizeof *placings);
    for (uint32_t rank = 0; placings && rank < count; rank++) {
        const checkers_squares squares = checkers_unrank(rank, men, CHECKERS_BOTTOM_ROW);
        placings[rank] =
            (struct placing){ side == CHECKERS_BLACK ? squares : checkers_turned(squares),
                              stage_of(squares) };
    }
    return placings;
}

static void sort_others(struct solving *solving)
{
    const uint32_t count = checkers_choose[solving->slice.other_men][CHECKERS_MEN_SQUARES];
    qsort(solving->other, count, sizeof *solving->other, by_stage);
    for (uint32_t i = 0; i < count; i++)
        for (int stage = solving->other[i].stage + 1; stage <= STAGES; stage++)
            solving->stage_starts[stage]++;
}

/* Returns how many pages the stage has, and lists them at `out` unless that is null. */
static size_t list_stage(const struct solving *solving, int stage, struct checkers_board *out)
{
    /* In a slice that is its own reverse, a page's counterpart would be listed too. */
    const bool symmetric = checkers_slice_id(solving->slice) ==
                           checkers_slice_id(checkers_slice_reversed(solving->slice));
    size_t count = 0;
    for (const struct placing *own = solving->own; own < solving->own + solving->own_count; own++) {
        if (own->stage > stage)
            continue;
        const uint32_t *starts = &solving->stage_starts[stage - own->stage];
        for (uint32_t i = starts[0]; i < starts[1]; i++) {
            const checkers_squares other = solving->other[i].men;
            if ((own->men & other) || (symmetric && own->men > checkers_turned(other)))
                continue;
            if (out)
                out[count] = (struct checkers_board){ own->men, other, 0, CHECKERS_BLACK };
            count++;
        }
    }
    return count;
}

static size_t pages_per_run(struct checkers_slice slice)
{
    return ENTRIES_PER_RUN / checkers_page_size(slice) + 1;
}

static void solve_run(void *context, size_t first, size_t end, int worker)
{
    const struct solving *solving = context;
    for (size_t i = first; i < end; i++)
        checkers_solve_page(solving->shelf, solving->slice, &solving->pages[i],
                            &solving->scratches[worker]);
}

static enum status solve_stages(struct solving *solving, int jobs, struct error *err)
{
    sort_others(solving);
    enum status status = STATUS_OK;
    for (int stage = STAGES - 1; stage >= 0 && status == STATUS_OK; stage--) {
        solving->pages = malloc((list_stage(solving, stage, NULL) + 1) * sizeof *solving->pages);
        if (!solving->pages)
            return error_no_memory(err);
        status = spread_work(solve_run, solving, list_stage(solving, stage, solving->pages),
                             pages_per_run(solving->slice), jobs, err);
        free(solving->pages);
    }
    return status;
}

/* False if its memory ever ran out. */
static bool release_scratch(struct checkers_scratch *scratch)
{
    free(scratch->open_steps);
    for (int entry = 0; entry < ENDGAME_ENTRIES; entry++)
        for (int side = 0; side < 2; side++)
            free(scratch->queues[entry][side].items);
    return !scratch->failed;
}

enum status checkers_solve_slice(const struct checkers_shelf *shelf, struct checkers_slice slice,
                                 int jobs, struct error *err)
{
    struct solving solving = {
        .shelf = shelf,
        .slice = slice,
        .own = list_placings(slice.men, CHECKERS_BLACK),
        .other = list_placings(slice.other_men, CHECKERS_WHITE),
        .own_count = checkers_choose[slice.men][CHECKERS_MEN_SQUARES],
        .scratches = calloc((size_t)jobs, sizeof *solving.scratches),
    };
    enum status status = solving.own && solving.other && solving.scratches
                             ? solve_stages(&solving, jobs, err)
                             : error_no_memory(err);
    for (int i = 0; solving.scratches && i < jobs; i++)
        if (!release_scratch(&solving.scratches[i]))
            status = error_no_memory(err);
    free(solving.own);
    free(solving.other);
    free(solving.scratches);
    return status;
}

struct verifying {
    const struct checkers_shelf *shelf;
    struct checkers_slice slice;
    atomic_bool failed;
    struct checkers_board wrong; /* for the thread that sets `failed` */
};

static void verify_run(void *context, size_t first, size_t end, int worker)
{
    (void)worker;
    struct verifying *verifying = context;
    for (size_t page = first; page < end && !atomic_load(&verifying->failed); page++) {
        struct checkers_board men, wrong;
        if (checkers_page_men(verifying->slice, (uint32_t)page, &men) &&
            !checkers_verify_page(verifying->shelf, verifying->slice, &men, &wrong) &&
            !atomic_exchange(&verifying->failed, true))
            verifying->wrong = wrong;
    }
}

enum status checkers_verify_slice(const struct checkers_shelf *shelf, struct checkers_slice slice,
                                  int jobs, struct error *err)
{
    struct verifying verifying = { .shelf = shelf, .slice = slice };
    const enum status status = spread_work(verify_run, &verifying, checkers_page_count(slice),
                                           pages_per_run(slice), jobs, err);
    if (!atomic_load(&verifying.failed))
        return status;
    struct buffer position = { 0 };
    checkers_add_board(&position, &verifying.wrong);
    error_set(err, STATUS_DAMAGED, "the entry of %s is not that of its best move",
              buffer_string(&position));
    buffer_release(&position);
    return STATUS_DAMAGED;
}

/* Black's men are on Black's back row or on the 24 squares that White's may stand on too. */
static uint64_t count_positions(struct checkers_slice slice)
{
    enum { BACK_ROW = 4, SHARED = CHECKERS_MEN_SQUARES - BACK_ROW };
    uint64_t pages = 0;
    for (int out = 0; out <= slice.men; out++)
        pages += (uint64_t)checkers_choose[slice.men - out][BACK_ROW] *
                 checkers_choose[out][SHARED] *
                 checkers_choose[slice.other_men][CHECKERS_MEN_SQUARES - out];
    return pages * checkers_page_size(slice);
}

void checkers_sum_up_slice(struct checkers_slice slice, const endgame_entry *entries,
                           uint64_t notes[ENDGAME_NOTES])
{
    const size_t size = checkers_slice_size(slice);
    uint64_t counts[ENDGAME_ENTRIES] = { 0 };
    for (size_t i = 0; i < size; i++)
        counts[entries[i]]++;
    memset(notes, 0, ENDGAME_NOTES * sizeof *notes);
    notes[CHECKERS_NOTE_POSITIONS] = count_positions(slice);
    for (int entry = ENDGAME_LOST_NOW; entry < ENDGAME_ENTRIES; entry++) {
        const bool wins = endgame_entry_wins((endgame_entry)entry);
        notes[wins ? CHECKERS_NOTE_WINS : CHECKERS_NOTE_LOSSES] += counts[entry];
        if (counts[entry] > 0)
            notes[wins ? CHECKERS_NOTE_LONGEST_WIN : CHECKERS_NOTE_LONGEST_LOSS] =
                (uint64_t)entry - 1;
    }
    const endgame_entry *example = memchr(entries, (int)notes[CHECKERS_NOTE_LONGEST_WIN] + 1, size);
    notes[CHECKERS_NOTE_EXAMPLE] = example ? (uint64_t)(example - entries) : 0;
}
