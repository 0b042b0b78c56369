/* The verbs that go by the rules: check, moves and apply. */
#include "tamerlane/moves.h"
#include "tamerlane/verbs.h"

const struct cli_verb tamerlane_check_verb = {
    .name = "check",
    .operands = "[INPUT...]",
    .summary = "write the canonical text of each good position",
    .about = "An invalid position is refused, with every reason. A game is checked move by\n"
             "move, and gives its last position.\n",
    .examples = "tamerlane check positions.txt\n"
                "tamerlane check '10k/11/11/11/11/5G5/11/11/11/K10 w wb -,-'\n",
    .options = { CLI_PIPELINE_OPTIONS },
    .run = cli_run_check,
};

/* What a jump or a restart takes off the board beyond an ordinary capture. */
static void put_removed(struct buffer *out, tam_piece piece, int square)
{
    if (!piece)
        return;
    json_add_key(out, "removed");
    buffer_add_char(out, '{');
    json_put_string(out, "square", tam_square_name(square).text);
    json_put_string(out, "side", tam_side_of(piece) == TAM_WHITE ? "white" : "black");
    json_put_string(out, "piece", tam_piece_name(piece));
    buffer_add_char(out, '}');
}

void tamerlane_put_move(struct buffer *out, const struct game_position *position, game_move move)
{
    const struct tam_position *pos = tam_of(position);
    const enum tam_move_kind kind = tam_move_kind(pos, move);
    const tam_piece captured = tam_captured(pos, move);
    const int restart = tam_restart_square(pos, tam_turn(pos));
    struct tam_position next = *pos;
    tam_play(&next, move);
    json_put_string(out, "piece", tam_piece_name(pos->squares[tam_from(move)]));
    json_put_string(out, "kind", tam_move_kind_name(kind));
    json_put_bool(out, "capture", captured != TAM_NONE);
    json_put_bool(out, "check", tam_in_check(&next));
    if (captured)
        json_put_string(out, "captured", tam_piece_name(captured));
    if (kind == TAM_PROMOTION)
        json_put_string(out, "promotion", tam_piece_name(next.squares[tam_to(move)]));
    if (kind == TAM_SWAP)
        json_put_string(out, "partner", tam_piece_name(pos->squares[tam_to(move)]));
    if (kind == TAM_JUMP && !captured)
        put_removed(out, pos->squares[tam_to(move)], tam_to(move));
    if (kind == TAM_RESTART)
        put_removed(out, pos->squares[restart], restart);
    const struct game_ending ending = tam_ending(&next);
    if (ending.outcome != GAME_PLAYING)
        json_put_string(out, "ends", ending.status);
}

const struct cli_verb tamerlane_moves_verb = {
    .name = "moves",
    .operands = "[INPUT...]",
    .summary = "list the legal moves",
    .about = "One move a line, with an empty line between positions. In JSON the key `legal`\n"
             "lists them, each with its `kind`: quiet, capture, promotion, jump, restart, swap\n"
             "or citadel.\n",
    .examples = "tamerlane moves startpos\n"
                "tamerlane moves --from b2 --json startpos\n",
    .options = { cli_moves_options, CLI_PIPELINE_OPTIONS },
    .run = cli_run_moves,
};

const struct cli_verb tamerlane_apply_verb = {
    .name = "apply",
    .operands = "--moves MOVES [INPUT...]",
    .summary = "write the position after some moves",
    .about = "A move is its two squares, such as f3f4 or a8z9.\n",
    .examples = "tamerlane apply --moves 'f3f4 f8f7 b2c4' startpos\n",
    .options = { cli_apply_options, CLI_PIPELINE_OPTIONS },
    .run = cli_run_apply,
};
