#include "endgame/tables.h"

#include <stdlib.h>

#include "base/hash.h"
#include "endgame/cache.h"

/* This holds all of chess with four pieces, and of checkers with five. */
enum { MOST_CACHED_BYTES = 1 << 28 };

/* The first failure that somebody did without. */
struct fault {
    atomic_bool claimed;
    atomic_bool written;
    struct error err;
};

/* A file that has been replaced stays open to the end, since a thread may be reading it. */
struct opened {
    struct endgame_file *file;
    size_t first_block;
    struct opened *replaced;
};

struct endgame_tables {
    struct search_oracle oracle;
    struct endgame_game game;
    char *folder;
    size_t block_count;
    struct endgame_cache *cache;
    struct fault *fault;
    _Atomic(struct opened *) opened[];
};

const struct endgame_game *endgame_tables_game(const struct endgame_tables *tables)
{
    return &tables->game;
}

const struct endgame_file *endgame_tables_file(const struct endgame_tables *tables, int id)
{
    const struct opened *opened = atomic_load(&tables->opened[id]);
    return opened ? opened->file : NULL;
}

bool endgame_tables_has_file(const struct endgame_tables *tables, int id)
{
    struct endgame_shape shape;
    struct endgame_file *file = NULL;
    struct error err;
    const bool there = tables->game.describe(id, &shape) > 0 &&
                       endgame_file_open(&file, tables->folder, &shape, &err) != STATUS_END;
    endgame_file_close(file);
    return there;
}

enum status endgame_tables_read(const struct endgame_tables *tables, int id, uint64_t index,
                                endgame_entry *entry, struct error *err)
{
    const struct opened *opened = atomic_load_explicit(&tables->opened[id], memory_order_acquire);
    if (opened)
        return endgame_cache_read(tables->cache, opened->file, opened->first_block, index, entry,
                                  err);
    return error_set(err, STATUS_END, "there is no table for this material");
}

enum status endgame_look_up(const struct endgame_tables *tables, const struct game_position *pos,
                            endgame_entry *entry, struct error *err)
{
    return tables->game.look_up(tables, pos, entry, err);
}

bool endgame_may_spoil(const struct endgame_tables *tables, const struct game_position *pos,
                       endgame_entry entry)
{
    return tables->game.may_spoil && tables->game.may_spoil(tables, pos, entry);
}

bool endgame_tables_served(const struct endgame_tables *tables, enum status status,
                           const struct error *err)
{
    if (status > STATUS_INVALID && !atomic_exchange(&tables->fault->claimed, true)) {
        tables->fault->err = *err;
        atomic_store(&tables->fault->written, true);
    }
    return status == STATUS_OK;
}

bool endgame_tables_fault(const struct endgame_tables *tables, struct error *err)
{
    const bool met = atomic_load(&tables->fault->written);
    if (met)
        *err = tables->fault->err;
    return met;
}

static enum game_outcome answer(const struct search_oracle *oracle, const struct game_position *pos,
                                int *plies)
{
    const struct endgame_tables *tables = (const struct endgame_tables *)oracle;
    const struct endgame_game *game = &tables->game;
    endgame_entry entry = ENDGAME_DRAW;
    struct error err;
    if (!endgame_tables_served(tables, game->look_up(tables, pos, &entry, &err), &err) ||
        (game->plies_left ? endgame_entry_plies(entry) > game->plies_left(pos)
                          : endgame_may_spoil(tables, pos, entry)))
        return GAME_PLAYING;
    *plies = endgame_entry_plies(entry);
    return endgame_entry_outcome(entry);
}

const struct search_oracle *endgame_tables_oracle(const struct endgame_tables *tables)
{
    return tables && tables->oracle.most_pieces > 0 ? &tables->oracle : NULL;
}

static enum status take_in(struct endgame_tables *tables, int id, const struct endgame_shape *shape,
                           struct error *err)
{
    struct opened *old = atomic_load(&tables->opened[id]);
    struct endgame_file *file;
    if (old && !endgame_file_is_replaced(old->file))
        return STATUS_OK;
    if (endgame_file_open(&file, tables->folder, shape, err) != STATUS_OK)
        return err->code;
    struct opened *opened = malloc(sizeof *opened);
    if (!opened) {
        endgame_file_close(file);
        return error_no_memory(err);
    }
    *opened = (struct opened){ file, tables->block_count, old };
    tables->block_count += endgame_block_count(shape);
    atomic_store(&tables->opened[id], opened);
    return STATUS_OK;
}

void endgame_tables_refresh(struct endgame_tables *tables)
{
    struct endgame_shape shape;
    struct error ignored;
    for (int id = 0; id < tables->game.id_count; id++)
        if (tables->game.describe(id, &shape) > 0)
            take_in(tables, id, &shape, &ignored);
}

/* Returns the number of their blocks, with those of the quick tables that may yet be built. */
static size_t open_files(struct endgame_tables *tables, struct warnings *warnings)
{
    size_t to_come = 0;
    for (int id = 0; id < tables->game.id_count; id++) {
        struct endgame_shape shape;
        struct error err;
        const int pieces = tables->game.describe(id, &shape);
        if (pieces == 0)
            continue;
        const enum status status = take_in(tables, id, &shape, &err);
        if (status == STATUS_OK && pieces > tables->oracle.most_pieces)
            tables->oracle.most_pieces = pieces;
        if (status == STATUS_OK)
            tables->oracle.stamp = (uint32_t)hash_add(tables->oracle.stamp, (uint64_t)id);
        if (status != STATUS_OK && pieces <= ENDGAME_QUICK_PIECES)
            to_come += endgame_block_count(&shape);
        if (status > STATUS_END)
            warnings_add(warnings, 0, "%s", err.text);
    }
    return tables->block_count + to_come;
}

/* Under a limit on address space a smaller cache is only slower. */
static struct endgame_cache *new_cache(size_t blocks, uint32_t block_size)
{
    struct endgame_cache *cache = NULL;
    if (blocks > MOST_CACHED_BYTES / block_size)
        blocks = MOST_CACHED_BYTES / block_size;
    for (blocks += blocks == 0; !cache && blocks > 0; blocks /= 8)
        cache = endgame_cache_new(blocks, block_size);
    return cache;
}

enum status endgame_tables_open(struct endgame_tables **tables, struct endgame_game game,
                                const char *folder, struct warnings *warnings, struct error *err)
{
    struct endgame_tables *self =
        calloc(1, sizeof *self + (size_t)game.id_count * sizeof *self->opened);
    *tables = NULL;
    if (!self)
        return error_no_memory(err);
    self->oracle.probe = answer;
    self->game = game;
    self->folder = strdup(folder);
    self->fault = calloc(1, sizeof *self->fault);
    if (self->folder && self->fault)
        self->cache = new_cache(open_files(self, warnings), game.block_size);
    if (!self->cache) {
        endgame_tables_close(self);
        return error_no_memory(err);
    }
    *tables = self;
    return STATUS_OK;
}

void endgame_tables_close(struct endgame_tables *tables)
{
    if (!tables)
        return;
    for (int id = 0; id < tables->game.id_count; id++) {
        for (struct opened *opened = tables->opened[id], *next; opened; opened = next) {
            next = opened->replaced;
            endgame_file_close(opened->file);
            free(opened);
        }
    }
    endgame_cache_free(tables->cache);
    free(tables->fault);
    free(tables->folder);
    free(tables);
}
