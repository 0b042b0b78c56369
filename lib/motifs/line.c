#include "motifs/line.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/bounds.h"
#include "chess/exchange.h"
#include "chess/legal.h"
#include "chess/moves.h"
#include "chess/notation.h"
#include "chess/rules.h"
#include "io/json.h"

static void make_ply(struct motif_ply *ply, const struct chess_position *pos, chess_move move)
{
    ply->after = *pos;
    ply->from = ply->to = NO_SQUARE;
    ply->mover = ply->captured = NO_PIECE;
    ply->move = move;
    if (move != CHESS_NO_MOVE && move != CHESS_NULL_MOVE) {
        ply->from = move_from(move);
        ply->to = move_landing(move);
        ply->mover = move_arrival(move);
        ply->captured = chess_captured(pos, move);
    }
    if (move != CHESS_NO_MOVE)
        chess_play(&ply->after, move);
    ply->checkers = chess_checkers(&ply->after);
}

bool motif_ply_mates(const struct motif_ply *ply)
{
    return ply->checkers && !chess_can_move(&ply->after);
}

/* An answer closes its trade, so the capture after it opens another. */
bool motif_line_takes_back(const struct motif_line *line, int ply)
{
    const struct motif_ply *move = &line->plies[ply];
    return ply > 0 && motif_ply_captures(move) &&
           chess_worth(move[-1].captured) >= chess_worth(move->captured) &&
           !motif_line_takes_back(line, ply - 1);
}

static enum status extend_to(struct motif_line *line, int length, struct error *err)
{
    if (length > LIMIT_LINE_PLIES)
        return error_set(err, STATUS_INVALID, "the line is longer than the limit of %d plies",
                         LIMIT_LINE_PLIES);
    struct motif_ply *plies =
        array_reserve(line->plies, &line->capacity, (size_t)length + 1, sizeof *plies);
    if (!plies)
        return error_no_memory(err);
    line->plies = plies;
    line->length = length;
    return STATUS_OK;
}

enum status motif_line_start(struct motif_line *line, const struct chess_position *pos,
                             chess_move setup, struct error *err)
{
    const enum status status = extend_to(line, 0, err);
    if (status == STATUS_OK)
        make_ply(line->plies, pos, setup);
    return status;
}

enum status motif_line_add(struct motif_line *line, chess_move move, struct error *err)
{
    const enum status status = extend_to(line, line->length + 1, err);
    if (status == STATUS_OK)
        make_ply(&line->plies[line->length], &line->plies[line->length - 1].after, move);
    return status;
}

enum status motif_line_add_all(struct motif_line *line, const game_move *moves, int count,
                               struct error *err)
{
    enum status status = STATUS_OK;
    for (int i = 0; i < count && status == STATUS_OK; i++)
        status = motif_line_add(line, (chess_move)moves[i], err);
    return status;
}

static bool can_reach(const struct chess_position *pos, enum piece piece, int from, int to)
{
    const enum color us = pos->turn;
    const bitboard attacks = chess_attacks(piece, us, from, chess_occupied(pos));
    if (piece != PAWN)
        return board_has(attacks & ~pos->by_color[us], to);
    const bitboard step = board_forward(board_of(from), us) & ~chess_occupied(pos);
    return board_has((step | (attacks & pos->by_color[color_other(us)])) & ~BOARD_ENDS, to);
}

/* Reading puzzles is mostly reading ordinary moves in UCI, which need no list of the legal ones. */
static chess_move take_plain_uci(const struct chess_position *pos, struct text *rest)
{
    enum { SIZE = 4 };
    if (rest->size < SIZE || (rest->size > SIZE && rest->data[SIZE] != ' '))
        return CHESS_NO_MOVE;
    const int from = square_parse(rest->data);
    const int to = square_parse(rest->data + 2);
    if (from == NO_SQUARE || to == NO_SQUARE || !board_has(pos->by_color[pos->turn], from))
        return CHESS_NO_MOVE;
    const enum piece piece = chess_piece_at(pos, from);
    if (!can_reach(pos, piece, from, to) ||
        !chess_is_safe_after(pos, from, to, board_of(to), pos->turn))
        return CHESS_NO_MOVE;
    *rest = text_after(*rest, SIZE + (rest->size > SIZE));
    return move_make(from, to, piece, MOVE_PLAIN);
}

enum status motif_take_move(const struct chess_position *pos, struct text *rest, chess_move *move,
                            struct error *err)
{
    *move = take_plain_uci(pos, rest);
    if (*move != CHESS_NO_MOVE)
        return STATUS_OK;
    struct game_position scratch;
    *chess_in(&scratch) = *pos;
    game_move taken = GAME_NO_MOVE;
    const enum status status = game_take_move(chess_rules(), &scratch, rest, &taken, err);
    *move = (chess_move)taken;
    return status;
}

enum status motif_line_read(struct motif_line *line, struct text moves, struct error *err)
{
    enum status status = STATUS_OK;
    while (status == STATUS_OK && moves.size > 0) {
        chess_move move;
        status = motif_take_move(&line->plies[line->length].after, &moves, &move, err);
        if (status == STATUS_OK)
            status = motif_line_add(line, move, err);
    }
    return status == STATUS_END ? STATUS_OK : status;
}

void motif_line_put_json(struct buffer *out, const struct motif_line *line)
{
    json_add_key(out, "pv");
    buffer_add_char(out, '[');
    for (int ply = 1; ply <= line->length; ply++) {
        const struct chess_move_name name = chess_move_name(
            &line->plies[ply - 1].after, line->plies[ply].move, GAME_NOTATION_MACHINE);
        json_add_comma(out);
        json_add_string(out, text_of(name.text));
    }
    buffer_add_char(out, ']');
}

void motif_line_release(struct motif_line *line)
{
    free(line->plies);
    *line = (struct motif_line){ 0 };
}
