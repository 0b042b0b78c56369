#include "endgame/chess_tables.h"

#include "chess/exchange.h"
#include "chess/moves.h"
#include "chess/rules.h"
#include "endgame/chess_fifty.h"

static enum status read_entry(const struct chess_source *source, const struct chess_position *pos,
                              endgame_entry *entry, struct error *err)
{
    int squares[CHESS_TABLE_PIECES];
    const struct chess_arrangement found = chess_arrange_position(pos, squares);
    *entry = ENDGAME_DRAW;
    if (found.ending.count == 2)
        return STATUS_OK;
    const int id = chess_ending_id(&found.ending);
    const size_t index = chess_index_of(&found.ending, found.turn, squares);
    if (source->entries && id == source->id) {
        *entry = source->entries[index];
        return STATUS_OK;
    }
    const enum status status = endgame_tables_read(source->tables, id, index, entry, err);
    if (status == STATUS_END)
        error_set(err, status, "there is no table of %s", chess_ending_name(&found.ending).text);
    return status;
}

static enum status probe(const struct chess_source *source, const struct chess_position *pos,
                         endgame_entry *entry, struct error *err);

enum status chess_tables_weigh(const struct chess_source *source, const struct chess_position *pos,
                               chess_move move, endgame_entry *entry, struct error *err)
{
    struct chess_position next = *pos;
    chess_play(&next, move);
    *entry = ENDGAME_DRAW;
    const enum status status = probe(source, &next, entry, err);
    *entry = (endgame_entry)endgame_entry_before(*entry);
    return status;
}

/* The stored entry is for the other moves, and if there is none, its stalemate does not count. */
static NEVER_INLINE enum status add_en_passant(const struct chess_source *source,
                                               const struct chess_position *pos,
                                               endgame_entry *entry, struct error *err)
{
    chess_move moves[CHESS_MAX_MOVES];
    endgame_entry best = ENDGAME_LOST_NOW;
    for (int i = chess_generate(pos, moves) - 1; i >= 0; i--) {
        endgame_entry worth = *entry;
        if (move_kind(moves[i]) == MOVE_EN_PASSANT &&
            chess_tables_weigh(source, pos, moves[i], &worth, err) != STATUS_OK)
            return err->code;
        best = endgame_entry_best(best, worth);
    }
    *entry = best;
    return STATUS_OK;
}

/* As endgame_look_up, en passant included. */
static enum status probe(const struct chess_source *source, const struct chess_position *pos,
                         endgame_entry *entry, struct error *err)
{
    const int pieces = board_count(chess_occupied(pos));
    if (pieces > CHESS_TABLE_PIECES)
        return error_set(err, STATUS_INVALID,
                         "there are %d pieces, and the tables go up to %d; `analyze` searches any "
                         "position",
                         pieces, CHESS_TABLE_PIECES);
    if (pos->castling)
        return error_set(err, STATUS_INVALID,
                         "there are castling rights, and the tables hold only positions without");
    const enum status status = read_entry(source, pos, entry, err);
    if (status != STATUS_OK || pos->en_passant == NO_SQUARE)
        return status;
    return add_en_passant(source, pos, entry, err);
}

static enum status look_up(const struct endgame_tables *tables, const struct game_position *pos,
                           endgame_entry *entry, struct error *err)
{
    return probe(&(struct chess_source){ .tables = tables }, chess_of(pos), entry, err);
}

static int describe(int id, struct endgame_shape *shape)
{
    struct chess_ending ending;
    if (!chess_ending_with_id(id, &ending))
        return 0;
    *shape = chess_ending_shape(&ending);
    return ending.count;
}

/* What the side that has just moved attacks, or would if the other's men were out of the way. */
static bitboard risky_squares(const struct chess_position *pos)
{
    const enum color other = color_other(pos->turn);
    bitboard squares = 0;
    for (bitboard men = pos->by_color[other]; men;) {
        const int square = board_pop(&men);
        squares |= chess_attacks(chess_piece_at(pos, square), other, square, pos->by_color[other]);
    }
    return squares;
}

/* So that a draw is held by taking a piece, and not by giving one away. */
static int appeal_of(const struct chess_position *pos, chess_move move, bitboard risky)
{
    if (move_kind(move) == MOVE_PLAIN && !board_has(chess_occupied(pos), move_to(move)))
        return move_piece(move) != KING && board_has(risky, move_to(move)) ? -1 : 0;
    /* Last of all, so that their tables are seldom read. */
    if (move_kind(move) == MOVE_PROMOTION && move_promotion(move) != QUEEN)
        return CHESS_NO_EXCHANGE + (int)move_promotion(move);
    return chess_exchange_move(pos, move);
}

static int generate(const struct game_position *position, game_move *out)
{
    const struct chess_position *pos = chess_of(position);
    chess_move moves[CHESS_MAX_MOVES];
    int appeals[CHESS_MAX_MOVES];
    const int count = chess_generate(pos, moves);
    const bitboard risky = risky_squares(pos);
    for (int i = 0; i < count; i++) {
        const int appeal = appeal_of(pos, moves[i], risky);
        int at = i;
        for (; at > 0 && appeals[at - 1] < appeal; at--) {
            appeals[at] = appeals[at - 1];
            out[at] = out[at - 1];
        }
        appeals[at] = appeal;
        out[at] = moves[i];
    }
    return count;
}

struct endgame_game chess_endgames(void)
{
    return (struct endgame_game){ .rules = chess_rules(),
                                  .id_count = CHESS_ENDING_IDS,
                                  .block_size = CHESS_BLOCK_SIZE,
                                  .describe = describe,
                                  .look_up = look_up,
                                  .generate = generate,
                                  .plies_left = chess_fifty_plies_left,
                                  .may_spoil = chess_fifty_may_spoil };
}
