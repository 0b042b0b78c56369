#include "endgame/checkers_tables.h"

#include "checkers/rules.h"
#include "endgame/ranking.h"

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

static bool is_quiet(const struct checkers_board *board, game_move move)
{
    return !checkers_captured(move) && !checkers_moves_man(board, move);
}

/* The winner's best move, or the loser's best of those that let the forty moves run on. */
static game_move next_against_count(const struct checkers_board *board,
                                    const struct endgame_ranking *ranking)
{
    for (int i = 0; i < ranking->count && !endgame_entry_wins(ranking->entries[0]); i++)
        if (is_quiet(board, ranking->moves[i]))
            return ranking->moves[i];
    return ranking->moves[0];
}

/*
 * Whether the line fails to come to a capture, a man's move or the end in time. The search asks
 * at every probe, so it is followed only once half of the forty moves are used up.
 */
static bool may_spoil(const struct endgame_tables *tables, const struct game_position *start,
                      endgame_entry entry)
{
    int left = CHECKERS_DRAWING_PLIES - checkers_of(start)->quiet_plies;
    if (entry == ENDGAME_DRAW || endgame_entry_plies(entry) <= left ||
        left > CHECKERS_DRAWING_PLIES / 2)
        return false;
    for (struct game_position pos = *start; left > 0; left--) {
        const struct checkers_board *board = &checkers_of(&pos)->board;
        struct endgame_ranking ranking;
        struct error ignored;
        if (endgame_rank(tables, &pos, &ranking, &ignored) != STATUS_OK)
            return true;
        if (ranking.count == 0)
            return false;
        const game_move move = next_against_count(board, &ranking);
        if (!is_quiet(board, move))
            return false;
        checkers_play(checkers_in(&pos), move);
    }
    return true;
}

struct endgame_game checkers_endgames(void)
{
    return (struct endgame_game){ .rules = checkers_rules(),
                                  .id_count = CHECKERS_SLICE_IDS,
                                  .block_size = CHECKERS_BLOCK_SIZE,
                                  .describe = describe,
                                  .look_up = look_up,
                                  .generate = checkers_rules()->generate,
                                  .may_spoil = may_spoil,
                                  .moves_counted = "forty" };
}
