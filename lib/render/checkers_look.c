#include "checkers/notation.h"
#include "checkers/rules.h"
#include "render/assets.h"
#include "render/look.h"

enum { MAN, KING_MAN };

/* Seen from White's side, as diagrams are, square 1 is the second of the top row. */
static int index_of(struct diagram_square square)
{
    return (7 - square.rank) * 4 + square.file / 2;
}

static int number(struct diagram_square square)
{
    return (square.file + square.rank) % 2 == 0 ? index_of(square) + 1 : 0;
}

static struct diagram_square place_of(int square)
{
    const int rank = 7 - square / 4;
    return (struct diagram_square){ (int8_t)(square % 4 * 2 + rank % 2), (int8_t)rank };
}

static struct diagram_board board(void)
{
    return (struct diagram_board){
        .files = 8, .ranks = 8, .number = number, .pieces = asset_checkers_pieces_svg()
    };
}

static struct look_face face(struct look_man man)
{
    static const struct look_face faces[2][2] = {
        { { "man", "w", "○", "●", .shape = "checkers-man" },
          { "king", "W", "♔", "♚", .shape = "checkers-king" } },
        { { "man", "b", "●", "●", .shape = "checkers-man" },
          { "king", "B", "♚", "♚", .shape = "checkers-king" } },
    };
    return faces[man.black][man.kind];
}

static struct look_man man_at(const struct game_position *pos, struct diagram_square square)
{
    const struct checkers_board *men = &checkers_of(pos)->board;
    const checkers_squares bit = checkers_bit(index_of(square));
    return (struct look_man){ !((men->own | men->other) & bit) ? LOOK_EMPTY
                              : men->kings & bit               ? KING_MAN
                                                               : MAN,
                              ((men->own & bit) != 0) == (men->turn == CHECKERS_BLACK) };
}

static bool put(struct game_position *pos, struct diagram_square square, struct look_man man)
{
    struct checkers_board *men = &checkers_in(pos)->board;
    const checkers_squares bit = checkers_bit(index_of(square));
    men->own &= ~bit;
    men->other &= ~bit;
    men->kings = man.kind == KING_MAN ? men->kings | bit : men->kings & ~bit;
    if (man.kind != LOOK_EMPTY)
        *(man.black == (men->turn == CHECKERS_BLACK) ? &men->own : &men->other) |= bit;
    return true;
}

static void set_turn(struct game_position *pos, bool black)
{
    const struct checkers_board *men = &checkers_of(pos)->board;
    if (black != (men->turn == CHECKERS_BLACK))
        *checkers_in(pos) = checkers_position_of(checkers_passed(men));
}

static enum status parse_any(struct game_position *pos, struct text text, struct error *err)
{
    return checkers_parse(checkers_in(pos), text, NULL, err);
}

static struct diagram_mark arrow(const struct game_position *pos, game_move move)
{
    (void)pos;
    return (struct diagram_mark){ place_of(checkers_from(move)), place_of(checkers_to(move)),
                                  PAINT_LAST_MOVE };
}

static int stops(game_move move, struct diagram_square out[LOOK_MOST_STOPS])
{
    _Static_assert((int)CHECKERS_MOST_JUMPS <= LOOK_MOST_STOPS, "a route must fit");
    const struct checkers_route route = checkers_route_of(move);
    for (int i = 1; i < route.count; i++)
        out[i - 1] = place_of(route.squares[i]);
    return route.count - 1;
}

static bool must_capture(const struct game_position *pos)
{
    return checkers_jumpers(&checkers_of(pos)->board);
}

const struct game_look *checkers_look(void)
{
    static const struct game_look look = {
        .rules = checkers_rules,
        .board = board,
        .kinds = 2,
        .face = face,
        .man_at = man_at,
        .put = put,
        .set_turn = set_turn,
        .parse_any = parse_any,
        .arrow = arrow,
        .stops = stops,
        .must_capture = must_capture,
    };
    return &look;
}
