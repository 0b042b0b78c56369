#include "endgame/checkers_build.h"

#include "endgame/checkers_solve.h"
#include "endgame/folder.h"

struct work {
    const struct checkers_build *build;
    struct checkers_slice slices[CHECKERS_MOST_SLICES];
    int count;
    bool wanted[CHECKERS_SLICE_IDS];
    struct checkers_shelf shelf;
};

static endgame_entry **place_of(struct work *work, struct checkers_slice slice)
{
    return &work->shelf.slices[checkers_slice_id(slice)];
}

/* With a null `out` it only checks the file. */
static enum status read_slice(const struct work *work, struct checkers_slice slice,
                              endgame_entry *out, struct error *err)
{
    const struct endgame_shape shape = checkers_slice_shape(slice);
    return endgame_file_load(work->build->folder, &shape, out, work->build->jobs, err);
}

static enum status load(struct work *work, struct checkers_slice slice, struct error *err)
{
    endgame_entry **place = place_of(work, slice);
    if (*place)
        return STATUS_OK;
    *place = malloc(checkers_slice_size(slice));
    return *place ? read_slice(work, slice, *place, err) : error_no_memory(err);
}

/* Whether a capture or a crowning in `from` may lead to `to`. */
static bool leads_to(struct checkers_slice from, struct checkers_slice to)
{
    const int crowned = to.other_kings - from.kings;
    const int captured = from.other_kings - to.kings + from.other_men - to.men;
    return (crowned == 0 || crowned == 1) && to.other_men == from.men - crowned &&
           to.kings <= from.other_kings && to.men <= from.other_men && crowned + captured > 0;
}

/* Leaves on the shelf just what `slice` and its reverse lead to, and small slices once loaded. */
static enum status load_successors(struct work *work, struct checkers_slice slice,
                                   struct error *err)
{
    bool needed[CHECKERS_MOST_SLICES];
    for (int i = 0; i < work->count; i++) {
        const struct checkers_slice next = work->slices[i];
        needed[i] = leads_to(slice, next) || leads_to(checkers_slice_reversed(slice), next);
        if (!needed[i] && checkers_slice_pieces(next) == work->build->pieces) {
            free(*place_of(work, next));
            *place_of(work, next) = NULL;
        }
    }
    for (int i = 0; i < work->count; i++)
        if (needed[i] && load(work, work->slices[i], err) != STATUS_OK)
            return err->code;
    return STATUS_OK;
}

/* A slice and its reverse are made together. Returns how many they are. */
static int pair_of(struct checkers_slice slice, struct checkers_slice pair[2])
{
    pair[0] = slice;
    pair[1] = checkers_slice_reversed(slice);
    return checkers_slice_id(pair[0]) == checkers_slice_id(pair[1]) ? 1 : 2;
}

static enum status store(struct work *work, struct checkers_slice slice, struct error *err)
{
    const struct endgame_shape shape = checkers_slice_shape(slice);
    const endgame_entry *entries = *place_of(work, slice);
    uint64_t notes[ENDGAME_NOTES];
    checkers_sum_up_slice(slice, entries, notes);
    return endgame_file_write(work->build->folder, &shape, notes, entries, work->build->jobs, err);
}

static enum status make_pair(struct work *work, const struct checkers_slice *pair, int count,
                             struct error *err)
{
    bool sound = true;
    for (int i = 0; i < count; i++)
        sound = sound && read_slice(work, pair[i], NULL, err) == STATUS_OK;
    if (sound)
        return STATUS_OK;
    if (load_successors(work, pair[0], err) != STATUS_OK)
        return err->code;
    for (int i = 0; i < count; i++) {
        endgame_entry **place = place_of(work, pair[i]);
        free(*place);
        *place = calloc(checkers_slice_size(pair[i]), 1);
        if (!*place)
            return error_no_memory(err);
    }
    enum status status = checkers_solve_slice(&work->shelf, pair[0], work->build->jobs, err);
    for (int i = 0; i < count && status == STATUS_OK; i++)
        status = store(work, pair[i], err);
    return status;
}

static enum status claim_and_make(struct work *work, const struct checkers_slice *pair, int count,
                                  struct error *err)
{
    int claim;
    if (endgame_claim(&claim, work->build->folder, err) != STATUS_OK)
        return err->code;
    const enum status status = make_pair(work, pair, count, err);
    endgame_release_claim(claim);
    return status;
}

static enum status verify_pair(struct work *work, const struct checkers_slice *pair, int count,
                               struct error *err)
{
    enum status status = load_successors(work, pair[0], err);
    for (int i = 0; i < count && status == STATUS_OK; i++)
        status = load(work, pair[i], err);
    for (int i = 0; i < count && status == STATUS_OK; i++)
        status = checkers_verify_slice(&work->shelf, pair[i], work->build->jobs, err);
    return status;
}

typedef enum status pair_step(struct work *work, const struct checkers_slice *pair, int count,
                              struct error *err);

static enum status go_through_wanted(struct work *work, pair_step *step, struct error *err)
{
    uint64_t done = 0, total = 0;
    for (int i = 0; i < work->count; i++)
        if (work->wanted[checkers_slice_id(work->slices[i])])
            total += checkers_slice_size(work->slices[i]);
    enum status status = STATUS_OK;
    for (int i = 0; i < work->count && status == STATUS_OK; i++) {
        struct checkers_slice pair[2];
        const int count = pair_of(work->slices[i], pair);
        if (!work->wanted[checkers_slice_id(pair[0])])
            continue;
        work->wanted[checkers_slice_id(pair[1])] = false;
        endgame_tell_advance(&work->build->watcher, done, total);
        status = step(work, pair, count, err);
        for (int j = 0; j < count; j++)
            done += checkers_slice_size(pair[j]);
    }
    endgame_tell_advance(&work->build->watcher, total, total);
    for (int id = 0; id < CHECKERS_SLICE_IDS; id++)
        free(work->shelf.slices[id]);
    return status;
}

enum status checkers_build(const struct checkers_build *build, struct error *err)
{
    struct work work = { .build = build };
    work.count = checkers_list_slices(build->pieces, work.slices);
    for (int i = 0; i < work.count; i++) {
        const struct endgame_shape shape = checkers_slice_shape(work.slices[i]);
        bool needed;
        if (endgame_look_for(build->folder, &shape, build->jobs, &build->watcher, &needed, err) !=
            STATUS_OK)
            return err->code;
        if (!needed)
            continue;
        work.wanted[checkers_slice_id(work.slices[i])] = true;
        work.wanted[checkers_slice_id(checkers_slice_reversed(work.slices[i]))] = true;
    }
    return go_through_wanted(&work, claim_and_make, err);
}

enum status checkers_verify(const struct checkers_build *build, struct error *err)
{
    struct work work = { .build = build };
    work.count = checkers_list_slices(build->pieces, work.slices);
    for (int i = 0; i < work.count; i++)
        work.wanted[checkers_slice_id(work.slices[i])] = true;
    return go_through_wanted(&work, verify_pair, err);
}
