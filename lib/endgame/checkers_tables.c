#include "endgame/checkers_tables.h"

#include "checkers/position.h"
#include "endgame/cache.h"

/* 256 MiB, which holds all of five pieces. */
enum { MOST_CACHED_BLOCKS = 1 << 16 };

/* The first failure of the oracle. */
struct fault {
    atomic_bool claimed;
    atomic_bool written;
    struct error err;
};

struct checkers_tables {
    struct search_oracle oracle;
    struct endgame_file *files[CHECKERS_SLICE_IDS];
    size_t first_blocks[CHECKERS_SLICE_IDS];
    struct endgame_cache *cache;
    struct fault *fault;
};

enum status checkers_tables_probe(const struct checkers_tables *tables,
                                  const struct checkers_board *board, checkers_entry *entry,
                                  struct error *err)
{
    if (!board->own) {
        *entry = CHECKERS_LOST_NOW;
        return STATUS_OK;
    }
    const struct checkers_board stored = checkers_as_black(board);
    const struct checkers_slice slice = checkers_slice_of(&stored);
    const struct endgame_file *file = checkers_tables_file(tables, slice);
    if (!file)
        return error_set(err, STATUS_END, "there is no database for this material");
    return endgame_cache_read(tables->cache, file, tables->first_blocks[checkers_slice_id(slice)],
                              checkers_index_of(slice, &stored), entry, err);
}

enum status checkers_tables_rank(const struct checkers_tables *tables,
                                 const struct checkers_board *board,
                                 struct checkers_ranking *ranking, struct error *err)
{
    ranking->count = checkers_generate(board, ranking->moves);
    for (int i = 0; i < ranking->count; i++) {
        const game_move move = ranking->moves[i];
        const struct checkers_board next = checkers_after(board, move);
        checkers_entry entry = CHECKERS_DRAW;
        if (checkers_tables_probe(tables, &next, &entry, err) != STATUS_OK)
            return err->code;
        entry = checkers_entry_before(entry);
        int at = i;
        for (;
             at > 0 && checkers_entry_merit(ranking->entries[at - 1]) < checkers_entry_merit(entry);
             at--) {
            ranking->moves[at] = ranking->moves[at - 1];
            ranking->entries[at] = ranking->entries[at - 1];
        }
        ranking->moves[at] = move;
        ranking->entries[at] = entry;
    }
    return STATUS_OK;
}

static enum game_outcome answer(const struct search_oracle *oracle, const struct game_position *pos,
                                int *plies)
{
    const struct checkers_tables *tables = (const struct checkers_tables *)oracle;
    checkers_entry entry = CHECKERS_DRAW;
    struct error err;
    const enum status status =
        checkers_tables_probe(tables, &checkers_of(pos)->board, &entry, &err);
    if (status == STATUS_OK) {
        *plies = checkers_entry_plies(entry);
        return checkers_entry_outcome(entry);
    }
    if (status != STATUS_END && !atomic_exchange(&tables->fault->claimed, true)) {
        tables->fault->err = err;
        atomic_store(&tables->fault->written, true);
    }
    return GAME_PLAYING;
}

/* Returns the number of their blocks. */
static size_t open_slices(struct checkers_tables *tables, const char *folder,
                          struct warnings *warnings)
{
    struct checkers_slice slices[CHECKERS_MOST_SLICES];
    const int count = checkers_list_slices(CHECKERS_TABLE_PIECES, slices);
    size_t blocks = 0;
    for (int i = 0; i < count; i++) {
        const int id = checkers_slice_id(slices[i]);
        struct error err;
        if (checkers_open_slice(&tables->files[id], folder, slices[i], &err) == STATUS_OK) {
            tables->first_blocks[id] = blocks;
            blocks += endgame_block_count(&tables->files[id]->shape);
            tables->oracle.most_pieces = checkers_slice_pieces(slices[i]);
        } else if (err.code != STATUS_END) {
            warnings_add(warnings, 0, "%s", err.text);
        }
    }
    return blocks;
}

enum status checkers_tables_open(struct checkers_tables **tables, const char *folder,
                                 struct warnings *warnings, struct error *err)
{
    struct checkers_tables *self = calloc(1, sizeof *self);
    *tables = NULL;
    if (!self)
        return error_no_memory(err);
    self->oracle.probe = answer;
    const size_t blocks = open_slices(self, folder, warnings);
    self->cache = endgame_cache_new(blocks < MOST_CACHED_BLOCKS ? blocks : MOST_CACHED_BLOCKS,
                                    CHECKERS_BLOCK_SIZE);
    self->fault = calloc(1, sizeof *self->fault);
    if (!self->cache || !self->fault) {
        checkers_tables_close(self);
        return error_no_memory(err);
    }
    *tables = self;
    return STATUS_OK;
}

void checkers_tables_close(struct checkers_tables *tables)
{
    if (!tables)
        return;
    for (int id = 0; id < CHECKERS_SLICE_IDS; id++)
        endgame_file_close(tables->files[id]);
    endgame_cache_free(tables->cache);
    free(tables->fault);
    free(tables);
}

const struct endgame_file *checkers_tables_file(const struct checkers_tables *tables,
                                                struct checkers_slice slice)
{
    const bool both_sides = slice.kings + slice.men > 0 && slice.other_kings + slice.other_men > 0;
    if (!both_sides || checkers_slice_pieces(slice) > CHECKERS_TABLE_PIECES)
        return NULL;
    return tables->files[checkers_slice_id(slice)];
}

const struct search_oracle *checkers_tables_oracle(const struct checkers_tables *tables)
{
    return tables->oracle.most_pieces > 0 ? &tables->oracle : NULL;
}

bool checkers_tables_fault(const struct checkers_tables *tables, struct error *err)
{
    const bool met = atomic_load(&tables->fault->written);
    if (met)
        *err = tables->fault->err;
    return met;
}
