#include "fen/verbs.h"

static void swap_colors(struct game_position *pos)
{
    chess_swap_colors(chess_in(pos));
}

static const struct cli_game game = {
    .rules = chess_rules,
    .look = chess_look,
    .square_example = "e2",
    .put_example = "Qd4 or pe5",
    .put_move = fen_put_move,
    .draw = fen_draw,
    .add_caption = fen_add_caption,
    .swap_colors = swap_colors,
    .edit_board = fen_edit_board,
    .edit_more = fen_edit_more,
};

int main(int argc, char **argv)
{
    static const struct cli_verb *const verbs[] = {
        &fen_check_verb, &fen_moves_verb, &fen_apply_verb, &fen_info_verb,
        &fen_show_verb,  &fen_edit_verb,  &fen_new_verb,   NULL,
    };
    static const struct cli_program program = {
        .name = "fen",
        .summary = "check, question, change and draw chess positions",
        .examples = "fen check positions.epd\n"
                    "fen moves --san startpos\n"
                    "fen apply --moves 'e4 e5 Nf3' startpos | fen show\n",
        .verbs = verbs,
        .game = &game,
    };
    return cli_main(&program, argc, argv);
}
