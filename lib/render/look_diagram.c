#include "render/look_diagram.h"

#include "pgn/commands.h"

void diagram_set(struct diagram *diagram, const struct diagram_board *board,
                 const struct game_look *look, const struct game_position *pos)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    const int count = diagram_used_squares(board, squares);
    const bool checks =
        look->is_checked && look_judge(look, pos, &(struct error){ 0 }) == STATUS_OK;
    diagram->board = board;
    diagram->black_to_move = game_is_blacks_ply(look->rules(), look->rules()->ply(pos));
    diagram->man_count = diagram->mark_count = 0;
    for (int i = 0; i < count; i++) {
        const struct look_man man = look->man_at(pos, squares[i]);
        if (man.kind == LOOK_EMPTY)
            continue;
        const struct look_face face = look->face(man);
        diagram->men[diagram->man_count++] =
            (struct diagram_man){ squares[i], face.shape, man.black, face.small, face.badge };
        if (checks && look->is_checked(pos, squares[i]))
            diagram_tint(diagram, squares[i], PAINT_CHECK);
    }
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

void diagram_set_game(struct diagram *diagram, const struct diagram_board *board,
                      const struct game_look *look, const struct pgn_game *game)
{
    struct game_position pos = game->start;
    struct game_position before = pos;
    pgn_index last = PGN_MAIN_LINE;
    while (game->nodes[last].next) {
        last = game->nodes[last].next;
        before = pos;
        game->rules->play(&pos, game->nodes[last].move);
    }
    diagram_set(diagram, board, look, &pos);
    /* A null move has no squares. */
    if (last != PGN_MAIN_LINE && game_is_legal(game->rules, &before, game->nodes[last].move)) {
        const struct diagram_mark arrow = look->arrow(&before, game->nodes[last].move);
        diagram_tint(diagram, arrow.from, PAINT_LAST_MOVE);
        diagram_tint(diagram, arrow.to, PAINT_LAST_MOVE);
    }
    diagram_add_noted_marks(diagram, game, last);
}
