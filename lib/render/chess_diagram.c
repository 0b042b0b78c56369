#include "render/chess_diagram.h"

#include "chess/notation.h"
#include "chess/rules.h"
#include "pgn/commands.h"
#include "render/assets.h"

struct diagram_board chess_diagram_board(void)
{
    return (struct diagram_board){ .files = 8, .ranks = 8, .pieces = asset_chess_pieces_svg() };
}

static struct diagram_square place_of(int square)
{
    return (struct diagram_square){ (int8_t)square_file(square), (int8_t)square_rank(square) };
}

void chess_diagram_set(struct diagram *diagram, const struct diagram_board *board,
                       const struct chess_position *pos)
{
    static const char *const shapes[PIECES] = { "chess-pawn", "chess-knight", "chess-bishop",
                                                "chess-rook", "chess-queen",  "chess-king" };
    diagram->board = board;
    diagram->black_to_move = pos->turn == BLACK;
    diagram->man_count = diagram->mark_count = 0;
    for (bitboard men = chess_occupied(pos); men;) {
        const int square = board_pop(&men);
        diagram->men[diagram->man_count++] =
            (struct diagram_man){ .square = place_of(square),
                                  .shape = shapes[chess_piece_at(pos, square)],
                                  .black = chess_color_at(pos, square) == BLACK };
    }
    if (board_count(chess_pieces(pos, pos->turn, KING)) == 1 && chess_checkers(pos))
        diagram_tint(diagram, place_of(chess_king(pos, pos->turn)), PAINT_CHECK);
}

struct diagram_mark chess_diagram_arrow(const struct chess_position *pos, chess_move move,
                                        enum render_paint paint)
{
    return (struct diagram_mark){ place_of(move_from(move)),
                                  place_of(chess_spoken_target(pos, move)), paint };
}

void diagram_add_noted_marks(struct diagram *diagram, const struct pgn_game *game, pgn_index node)
{
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        struct text rest =
            game->notes[i].kind == PGN_COMMENT ? game->notes[i].comment : text_of("");
        struct error ignored;
        for (struct pgn_command command; pgn_next_command(&rest, &command);) {
            const bool arrows = text_is(command.name, "cal");
            if (arrows || text_is(command.name, "csl"))
                diagram_add_marks(diagram, command.argument, arrows, &ignored);
        }
    }
}

void chess_diagram_set_game(struct diagram *diagram, const struct diagram_board *board,
                            const struct pgn_game *game)
{
    pgn_index last = PGN_MAIN_LINE;
    while (game->nodes[last].next)
        last = game->nodes[last].next;
    struct game_position pos;
    pgn_final_position(game, &pos);
    chess_diagram_set(diagram, board, chess_of(&pos));
    const chess_move move = (chess_move)game->nodes[last].move;
    if (last != PGN_MAIN_LINE && move != CHESS_NULL_MOVE) {
        const struct diagram_mark arrow =
            chess_diagram_arrow(chess_of(&pos), move, PAINT_LAST_MOVE);
        diagram_tint(diagram, arrow.from, PAINT_LAST_MOVE);
        diagram_tint(diagram, arrow.to, PAINT_LAST_MOVE);
    }
    diagram_add_noted_marks(diagram, game, last);
}
