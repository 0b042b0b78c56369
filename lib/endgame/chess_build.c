#include "endgame/chess_build.h"

#include <stdlib.h>

#include "endgame/chess_passing.h"
#include "endgame/chess_solve.h"
#include "endgame/chess_tables.h"
#include "endgame/folder.h"

struct building {
    const struct chess_build *build;
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    int count;
    int current;
    uint64_t done, total;
    endgame_entry *kept[CHESS_ENDING_IDS]; /* quick tables while they are needed, and one other */
};

void chess_add_with_successors(struct chess_ending_set *set, const struct chess_ending *ending)
{
    struct chess_way_out ways[CHESS_MOST_WAYS_OUT];
    if (ending->count == 2 || set->has[chess_ending_id(ending)])
        return;
    set->has[chess_ending_id(ending)] = true;
    for (int i = chess_list_ways_out(ending, ways) - 1; i >= 0; i--)
        chess_add_with_successors(set, &ways[i].after.ending);
}

int chess_list_set(const struct chess_ending_set *set, struct chess_ending *out)
{
    const int all = chess_list_endings(CHESS_TABLE_PIECES, out);
    int count = 0;
    for (int i = 0; i < all; i++)
        if (set->has[chess_ending_id(&out[i])])
            out[count++] = out[i];
    return count;
}

static enum status load(const struct chess_build *build, const struct chess_ending *ending,
                        endgame_entry *out, struct error *err)
{
    const struct endgame_shape shape = chess_ending_shape(ending);
    return endgame_file_load(build->folder, &shape, out, build->jobs, err);
}

enum status chess_find_missing(struct chess_build *build, struct error *err)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    const int count = chess_list_set(&build->endings, endings);
    for (int i = 0; i < count; i++) {
        const struct endgame_shape shape = chess_ending_shape(&endings[i]);
        bool *needed = &build->endings.has[chess_ending_id(&endings[i])];
        if (endgame_look_for(build->folder, &shape, build->jobs, &build->watcher, needed, err) !=
            STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

static uint64_t size_of(const struct chess_ending *ending)
{
    return 2 * chess_half_size(ending);
}

/* Of the tables that it leads to, all the quick ones are held, and one other at a time. */
static uint64_t memory_for(const struct chess_ending *ending)
{
    struct chess_way_out ways[CHESS_MOST_WAYS_OUT];
    uint64_t quick = 0, largest = 0;
    for (int i = chess_list_ways_out(ending, ways) - 1, last = 0; i >= 0; i--) {
        const struct chess_ending *after = &ways[i].after.ending;
        if (after->count > ENDGAME_QUICK_PIECES)
            largest = size_of(after) > largest ? size_of(after) : largest;
        else if (chess_ending_id(after) != last)
            quick += size_of(after);
        last = chess_ending_id(after);
    }
    return size_of(ending) + chess_solving_size(ending) + quick + largest;
}

struct chess_cost chess_cost_of(const struct chess_ending_set *endings)
{
    const double entries_per_second = 20e6, bytes_per_entry = 0.2;
    struct chess_ending list[CHESS_MOST_ENDINGS];
    struct chess_cost cost = { .tables = chess_list_set(endings, list) };
    for (const struct chess_ending *ending = list; ending < list + cost.tables; ending++) {
        const uint64_t memory = memory_for(ending);
        cost.memory = memory > cost.memory ? memory : cost.memory;
        cost.most_pieces = ending->count;
        cost.core_seconds +=
            (double)size_of(ending) * chess_passing_rounds(ending) / entries_per_second;
        cost.disk += (uint64_t)((double)size_of(ending) * bytes_per_entry);
    }
    return cost;
}

/* Frees the tables that the endings from `first` on do not lead to, and the large ones. */
static void let_go(struct building *building, int first)
{
    struct chess_ending_set needed = { 0 };
    for (int i = first; i < building->count; i++) {
        struct chess_way_out ways[CHESS_MOST_WAYS_OUT];
        for (int j = chess_list_ways_out(&building->endings[i], ways) - 1; j >= 0; j--)
            needed.has[chess_ending_id(&ways[j].after.ending)] =
                ways[j].after.ending.count <= ENDGAME_QUICK_PIECES;
    }
    for (int id = 0; id < CHESS_ENDING_IDS; id++) {
        if (!needed.has[id]) {
            free(building->kept[id]);
            building->kept[id] = NULL;
        }
    }
}

static enum status fetch(void *context, const struct chess_ending *ending,
                         const endgame_entry **entries, struct error *err)
{
    struct building *building = context;
    endgame_entry **place = &building->kept[chess_ending_id(ending)];
    enum status status = STATUS_OK;
    if (!*place) {
        let_go(building, building->current);
        *place = malloc(chess_ending_shape(ending).size);
        status = *place ? load(building->build, ending, *place, err) : error_no_memory(err);
    }
    *entries = *place;
    return status;
}

static void advance(void *context, double share)
{
    const struct building *building = context;
    const double size = (double)size_of(&building->endings[building->current]);
    endgame_tell_advance(&building->build->watcher, building->done + (uint64_t)(share * size),
                         building->total);
}

static enum status solve_and_store(struct building *building, const struct chess_solver *solver,
                                   endgame_entry *entries, struct error *err)
{
    const struct chess_ending *ending = &building->endings[building->current];
    const struct endgame_shape shape = chess_ending_shape(ending);
    struct chess_tally tallies[COLORS];
    uint64_t notes[ENDGAME_NOTES];
    if (chess_solve(solver, ending, entries, tallies, err) != STATUS_OK)
        return err->code;
    let_go(building, building->current + 1);
    chess_note_tallies(tallies, notes);
    return endgame_file_write(building->build->folder, &shape, notes, entries, solver->jobs, err);
}

static enum status make(struct building *building, struct error *err)
{
    const struct chess_build *build = building->build;
    const struct chess_ending *ending = &building->endings[building->current];
    if (load(build, ending, NULL, err) == STATUS_OK)
        return STATUS_OK;
    struct endgame_tables *smaller;
    if (endgame_tables_open(&smaller, chess_endgames(), build->folder, NULL, err) != STATUS_OK)
        return err->code;
    const struct chess_solver solver = { fetch, advance, building, smaller, build->jobs };
    endgame_entry *entries = malloc(size_of(ending));
    const enum status status =
        entries ? solve_and_store(building, &solver, entries, err) : error_no_memory(err);
    building->kept[chess_ending_id(ending)] = entries;
    endgame_tables_close(smaller);
    return status;
}

static enum status claim_and_make(struct building *building, struct error *err)
{
    const bool quick = building->endings[building->current].count <= ENDGAME_QUICK_PIECES;
    int claim;
    if ((quick ? endgame_claim : endgame_claim_for_long)(&claim, building->build->folder, err) !=
        STATUS_OK)
        return err->code;
    const enum status status = make(building, err);
    endgame_release_claim(claim);
    return status;
}

enum status chess_build(const struct chess_build *build, struct error *err)
{
    struct building building = { .build = build };
    building.count = chess_list_set(&build->endings, building.endings);
    for (int i = 0; i < building.count; i++)
        building.total += size_of(&building.endings[i]);
    enum status status = STATUS_OK;
    for (; building.current < building.count && status == STATUS_OK; building.current++) {
        advance(&building, 0);
        status = claim_and_make(&building, err);
        building.done += size_of(&building.endings[building.current]);
        let_go(&building, building.current + 1);
    }
    let_go(&building, building.count);
    endgame_tell_advance(&build->watcher, building.total, building.total);
    return status;
}
