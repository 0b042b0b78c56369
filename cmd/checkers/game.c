/* The table through which the shared verbs read, draw and change a position of checkers. */
#include "checkers/notation.h"
#include "checkers/verbs.h"
#include "render/checkers.h"

static int order(game_move move)
{
    const struct checkers_route route = checkers_route_of(move);
    return route.squares[0] * CHECKERS_SQUARES + route.squares[1];
}

static void put_move(struct buffer *out, const struct game_position *position, game_move move)
{
    struct checkers_position pos = *checkers_of(position);
    json_put_string(out, "piece", checkers_moves_man(&pos.board, move) ? "man" : "king");
    json_put_bool(out, "capture", checkers_captured(move));
    if (checkers_captured(move)) {
        json_add_key(out, "captured");
        buffer_add_char(out, '[');
        for (checkers_squares rest = checkers_captured(move); rest;) {
            json_add_comma(out);
            buffer_add_int(out, checkers_take(&rest) + 1);
        }
        buffer_add_char(out, ']');
    }
    if (checkers_crowns(&pos.board, move))
        json_put_string(out, "promotion", "king");
    checkers_play(&pos, move);
    const struct game_ending ending = checkers_ending(&pos, 1);
    if (ending.outcome != GAME_PLAYING)
        json_put_string(out, "ends", ending.status);
}

static void draw(struct buffer *out, const struct game_position *pos, struct render_style style,
                 const struct cli_args *args)
{
    (void)args;
    render_checkers(out, &checkers_of(pos)->board, style);
}

static void add_caption(struct buffer *out, const struct game_position *position,
                        const struct cli_args *args)
{
    (void)args;
    const struct checkers_position *pos = checkers_of(position);
    struct error ignored;
    const bool valid = checkers_validate(&pos->board, &ignored) == STATUS_OK;
    const struct game_ending ending =
        valid ? checkers_ending(pos, 1) : (struct game_ending){ .outcome = GAME_PLAYING };
    game_add_ending(out, checkers_rules(), pos->ply, ending);
    if (valid && ending.outcome == GAME_PLAYING && checkers_jumpers(&pos->board))
        buffer_add(out, ", and must capture");
    buffer_add(out, ".\n");
}

static void swap_colors(struct game_position *pos)
{
    *checkers_in(pos) = checkers_position_of(checkers_flipped(&checkers_of(pos)->board));
}

const struct cli_game checkers_game = {
    .rules = checkers_rules,
    .look = checkers_look,
    .square_example = "14",
    .put_example = "B14, WK7 or W21-24",
    .order = order,
    .put_move = put_move,
    .draw = draw,
    .add_caption = add_caption,
    .swap_colors = swap_colors,
    /* A man is worth a game. From a level position these are about 0.25, 0.5 and 0.8 of one. */
    .thresholds = "2.5,4.5,7",
};
