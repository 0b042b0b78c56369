/* This check lists moves by the ordinary rules, and shares nothing with the solver but the index.
 */
#include "endgame/chess_build.h"

#include <stdlib.h>

#include "base/spread.h"
#include "chess/fen.h"
#include "chess/moves.h"
#include "endgame/chess_tables.h"

struct checking {
    const struct chess_build *build;
    struct chess_ending ending;
    struct chess_source source;
    size_t skipped; /* the entries before those of this round */
};

/* The quick way, for a move that stays in the table as it is laid out. */
static bool weigh_in_place(const struct checking *checking, const struct chess_position *pos,
                           const int *squares, chess_move move, endgame_entry *entry)
{
    const struct chess_ending *ending = &checking->ending;
    if (ending->equal || move_piece(move) == PAWN || board_has(chess_occupied(pos), move_to(move)))
        return false;
    int next[CHESS_TABLE_PIECES] = { 0 };
    for (int i = 0; i < ending->count; i++)
        next[i] = squares[i] == move_from(move) ? move_to(move) : squares[i];
    *entry = (endgame_entry)endgame_entry_before(
        checking->source.entries[chess_index_of(ending, color_other(pos->turn), next)]);
    return true;
}

static enum status refute(const struct checking *checking, const struct chess_position *pos,
                          struct error *err)
{
    struct buffer fen = { 0 };
    fen_add_epd(&fen, pos);
    error_set(err, STATUS_DAMAGED,
              "%s/%s.table: the entry for %s disagrees with its best move; remove the file, and "
              "build it again",
              checking->build->folder, chess_ending_shape(&checking->ending).name,
              buffer_string(&fen));
    buffer_release(&fen);
    return STATUS_DAMAGED;
}

static enum status check_run(void *context, size_t first, size_t end, struct error *err)
{
    const struct checking *checking = context;
    for (size_t index = checking->skipped + first; index < checking->skipped + end; index++) {
        struct chess_position pos;
        if (!chess_position_at(&checking->ending, index, &pos))
            continue;
        int squares[CHESS_TABLE_PIECES];
        chess_squares_at(&checking->ending, index, squares);
        chess_move moves[CHESS_MAX_MOVES];
        const int count = chess_generate(&pos, moves);
        endgame_entry best = count > 0 || chess_checkers(&pos) ? ENDGAME_LOST_NOW : ENDGAME_DRAW;
        for (int i = 0; i < count; i++) {
            endgame_entry entry;
            if (!weigh_in_place(checking, &pos, squares, moves[i], &entry) &&
                chess_tables_weigh(&checking->source, &pos, moves[i], &entry, err) != STATUS_OK)
                return err->code;
            best = endgame_entry_best(best, entry);
        }
        if (best != checking->source.entries[index])
            return refute(checking, &pos, err);
    }
    return STATUS_OK;
}

static enum status check_table(struct checking *checking, uint64_t done, uint64_t total,
                               struct error *err)
{
    enum { PER_ROUND = 1 << 22, PER_RUN = 1 << 14 };
    const struct chess_build *build = checking->build;
    const struct endgame_shape shape = chess_ending_shape(&checking->ending);
    endgame_entry *entries = malloc(shape.size);
    enum status status = entries
                             ? endgame_file_load(build->folder, &shape, entries, build->jobs, err)
                             : error_no_memory(err);
    checking->source.entries = entries;
    checking->source.id = chess_ending_id(&checking->ending);
    for (size_t at = 0; at < shape.size && status == STATUS_OK; at += PER_ROUND) {
        endgame_tell_advance(&build->watcher, done + at, total);
        checking->skipped = at;
        status = spread_checked(check_run, checking,
                                shape.size - at < PER_ROUND ? shape.size - at : PER_ROUND, PER_RUN,
                                build->jobs, err);
    }
    free(entries);
    return status;
}

enum status chess_verify(const struct chess_build *build, struct error *err)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    const int count = chess_list_set(&build->endings, endings);
    uint64_t done = 0, total = 0;
    for (int i = 0; i < count; i++)
        total += chess_ending_shape(&endings[i]).size;
    struct endgame_tables *tables;
    enum status status = endgame_tables_open(&tables, chess_endgames(), build->folder, NULL, err);
    for (int i = 0; i < count && status == STATUS_OK; i++) {
        struct checking checking = { build, endings[i], .source.tables = tables };
        status = check_table(&checking, done, total, err);
        done += chess_ending_shape(&endings[i]).size;
    }
    endgame_tell_advance(&build->watcher, total, total);
    endgame_tables_close(tables);
    return status;
}
