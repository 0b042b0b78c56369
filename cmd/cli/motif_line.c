#include "cli/motif_line.h"

#include "chess/moves.h"
#include "chess/notation.h"

/* Another tool may have changed the position and passed `setup` on, so a stale one is no fault. */
static chess_move read_setup(const struct cli_board *position, struct chess_position *before,
                             struct buffer *scratch)
{
    const struct json setup = json_get(position->object, "setup");
    const struct json fen = json_get(setup, "fen");
    const struct json name = json_get(setup, "move");
    const struct fen_options options = { .variant = cli_chess(position)->chess960
                                                        ? CHESS_VARIANT_960
                                                        : CHESS_VARIANT_DETECT };
    struct error ignored;
    chess_move move;
    if (json_type(fen) != JSON_STRING || json_type(name) != JSON_STRING ||
        fen_parse(before, json_string(fen, scratch), options, NULL, NULL, &ignored) != STATUS_OK ||
        chess_parse_move(before, json_string(name, scratch), &move, &ignored) != STATUS_OK)
        return CHESS_NO_MOVE;
    struct chess_position after = *before;
    chess_play(&after, move);
    return chess_same(&after, cli_chess(position)) ? move : CHESS_NO_MOVE;
}

enum status cli_start_line(struct motif_line *line, const struct cli_board *position,
                           struct buffer *scratch, struct error *err)
{
    struct chess_position before;
    const chess_move setup = read_setup(position, &before, scratch);
    return motif_line_start(line, setup ? &before : cli_chess(position), setup, err);
}
