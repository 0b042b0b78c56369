#include "endgame/checkers_tables.h"

#include "checkers/rules.h"

enum status checkers_tables_probe(const struct endgame_tables *tables,
                                  const struct checkers_board *board, endgame_entry *entry,
                                  struct error *err)
{
    if (!board->own) {
        *entry = ENDGAME_LOST_NOW;
        return STATUS_OK;
    }
    if (!board->other)
        return error_set(err, STATUS_INVALID, "the game is over");
    if (checkers_piece_count(board) > CHECKERS_TABLE_PIECES)
        return error_set(err, STATUS_INVALID,
                         "there are %d pieces, and the databases go up to %d; `checkers analyze` "
                         "searches any position",
                         checkers_piece_count(board), CHECKERS_TABLE_PIECES);
    const struct checkers_board stored = checkers_as_black(board);
    const struct checkers_slice slice = checkers_slice_of(&stored);
    return endgame_tables_read(tables, checkers_slice_id(slice), checkers_index_of(slice, &stored),
                               entry, err);
}

static enum status look_up(const struct endgame_tables *tables, const struct game_position *pos,
                           endgame_entry *entry, struct error *err)
{
    return checkers_tables_probe(tables, &checkers_of(pos)->board, entry, err);
}

static int describe(int id, struct endgame_shape *shape)
{
    const struct checkers_slice slice = checkers_slice_with_id(id);
    const int pieces = checkers_slice_pieces(slice);
    if (slice.kings + slice.men == 0 || slice.other_kings + slice.other_men == 0 ||
        pieces > CHECKERS_TABLE_PIECES)
        return 0;
    *shape = checkers_slice_shape(slice);
    return pieces;
}

struct endgame_game checkers_endgames(void)
{
    return (struct endgame_game){ .rules = checkers_rules(),
                                  .id_count = CHECKERS_SLICE_IDS,
                                  .block_size = CHECKERS_BLOCK_SIZE,
                                  .describe = describe,
                                  .look_up = look_up,
                                  .generate = checkers_rules()->generate };
}
