#include "cli/board_pictures.h"

#include "cli/board.h"
#include "cli/board_verbs.h"
#include "cli/games.h"
#include "render/chess_diagram.h"

static void set_diagram(struct diagram *diagram, const struct diagram_board *board,
                        const struct game_look *look, const struct game_position *pos, bool valid)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    const int count = diagram_squares(board, squares);
    diagram->board = board;
    diagram->black_to_move = game_is_blacks_ply(look->rules(), look->rules()->ply(pos));
    diagram->man_count = diagram->mark_count = 0;
    for (int i = 0; i < count; i++) {
        if (!diagram_square_name(board, squares[i]).text[0] ||
            look->man_at(pos, squares[i]).kind == LOOK_EMPTY)
            continue;
        const struct look_man man = look->man_at(pos, squares[i]);
        const struct look_face face = look->face(man);
        diagram->men[diagram->man_count++] =
            (struct diagram_man){ squares[i], face.shape, man.black, face.small, face.badge };
        if (valid && look->is_checked && look->is_checked(pos, squares[i]))
            diagram_tint(diagram, squares[i], PAINT_CHECK);
    }
}

static void mark_last_move(struct diagram *diagram, const struct game_look *look,
                           const struct pgn_game *game)
{
    struct game_position pos = game->start;
    pgn_index last = game->nodes[PGN_MAIN_LINE].next;
    for (; last && game->nodes[last].next; last = game->nodes[last].next)
        game->rules->play(&pos, game->nodes[last].move);
    if (last && game_is_legal(game->rules, &pos, game->nodes[last].move)) {
        diagram_tint(diagram, look->arrow(&pos, game->nodes[last].move).from, PAINT_LAST_MOVE);
        diagram_tint(diagram, look->arrow(&pos, game->nodes[last].move).to, PAINT_LAST_MOVE);
    }
    diagram_add_noted_marks(diagram, game, last);
}

static void mark_best_move(struct diagram *diagram, const struct game_look *look,
                           const struct cli_board *board, struct buffer *scratch)
{
    const struct json best = json_get(board->object, "best");
    struct error ignored;
    game_move move;
    if (json_type(best) != JSON_STRING ||
        board->rules->parse_move(&board->pos, json_string(best, scratch), &move, &ignored) !=
            STATUS_OK)
        return;
    struct diagram_mark arrow = look->arrow(&board->pos, move);
    arrow.paint = PAINT_BLUE;
    diagram_add_mark(diagram, arrow);
}

static bool describe(struct cli_record *record, const struct cli_pictures *pictures, bool json,
                     struct diagram *diagram, struct buffer *title)
{
    static const char *const replaced[] = { "diagram", NULL };
    const struct game_look *look = record->args->program->game->look();
    struct cli_board board = { .rules = look->rules(), .operations = text_of("") };
    const struct pgn_game *game =
        record->is_game ? cli_read_game(record, cli_read_options(record->args)) : NULL;
    if (game)
        pgn_final_position(game, &board.pos);
    else if (record->is_game || !cli_read_any_board(record, &board))
        return false;
    const bool valid = look_judge(look, &board.pos, &(struct error){ 0 }) == STATUS_OK;
    set_diagram(diagram, pictures->board, look, &board.pos, valid);
    if (game)
        mark_last_move(diagram, look, game);
    else if (valid)
        mark_best_move(diagram, look, &board, &record->scratch->text);
    board.rules->format(&board.pos, title);
    if (json)
        cli_begin_board(record->out, &board, replaced);
    return true;
}

enum cli_exit cli_show_board_pictures(const struct cli_args *args, bool flipped)
{
    const struct cli_game *game = args->program->game;
    struct diagram_board board = game->look()->board();
    board.plain &= !(game->checkered && cli_has(args, game->checkered));
    return cli_show_pictures(args, &(struct cli_pictures){ &board, flipped, NULL, describe });
}
