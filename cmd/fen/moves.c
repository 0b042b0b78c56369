#include "chess/moves.h"
#include "chess/notation.h"
#include "cli/games.h"
#include "fen/verbs.h"

void fen_put_move(struct buffer *out, const struct game_position *position, game_move any)
{
    const struct chess_position *pos = chess_of(position);
    const chess_move move = (chess_move)any;
    const struct chess_move_name san = chess_move_name(pos, move, GAME_NOTATION_SHORT);
    const bool mate = text_ends(text_of(san.text), "#");
    json_put_string(out, "piece", piece_name(move_piece(move)));
    json_put_bool(out, "capture", chess_captured(pos, move) != NO_PIECE);
    json_put_bool(out, "check", mate || text_ends(text_of(san.text), "+"));
    if (chess_captured(pos, move) != NO_PIECE)
        json_put_string(out, "captured", piece_name(chess_captured(pos, move)));
    if (move_kind(move) == MOVE_PROMOTION)
        json_put_string(out, "promotion", piece_name(move_promotion(move)));
    if (move_kind(move) == MOVE_EN_PASSANT)
        json_put_bool(out, "en_passant", true);
    if (move_kind(move) == MOVE_CASTLING)
        json_put_string(out, "castling",
                        move_to(move) > move_from(move) ? "kingside" : "queenside");
    if (mate)
        json_put_bool(out, "checkmate", true);
}

const struct cli_verb fen_moves_verb = {
    .name = "moves",
    .operands = "[INPUT...]",
    .summary = "list the legal moves",
    .about = "One move a line, with an empty line between positions. In JSON the key `legal`\n"
             "lists them, each with its capture, check and promotion.\n",
    .examples = "fen moves --san startpos\n"
                "fen moves --from g1 --json startpos\n",
    .options = { cli_moves_options, cli_pieces_options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = cli_run_moves,
};
