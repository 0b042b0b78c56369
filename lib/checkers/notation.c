#include "checkers/notation.h"

struct move_list {
    int count;
    game_move moves[CHECKERS_MAX_MOVES];
};

struct checkers_route checkers_route_of(game_move move)
{
    static const int leaps[CHECKERS_DIRECTIONS] = { 7, 9, -9, -7 };
    const int jumps = checkers_count_of(checkers_captured(move));
    struct checkers_route route = { jumps > 0 ? jumps + 1 : 2,
                                    { checkers_from(move), checkers_to(move) } };
    for (int i = 0; i < jumps; i++)
        route.squares[i + 1] = route.squares[i] + leaps[move >> (CHECKERS_ROUTE_SHIFT + 2 * i) & 3];
    return route;
}

static bool has_own_ends(const struct checkers_board *board, game_move move)
{
    game_move moves[CHECKERS_MAX_MOVES];
    const int count = checkers_generate(board, moves);
    for (int i = 0; i < count; i++)
        if (moves[i] != move && checkers_from(moves[i]) == checkers_from(move) &&
            checkers_to(moves[i]) == checkers_to(move))
            return false;
    return true;
}

char *checkers_write_move(const struct checkers_board *board, game_move move,
                          enum game_notation notation, char *out)
{
    const struct checkers_route route = checkers_route_of(move);
    const bool only_ends =
        notation == GAME_NOTATION_SHORT && route.count > 2 && has_own_ends(board, move);
    out = digits_write(out, (uint64_t)route.squares[0] + 1);
    for (int i = only_ends ? route.count - 1 : 1; i < route.count; i++) {
        *out++ = checkers_captured(move) ? 'x' : '-';
        out = digits_write(out, (uint64_t)route.squares[i] + 1);
    }
    return out;
}

bool checkers_take_separator(struct text *rest)
{
    static const char *const separators[] = { "-", "x", "X", ":", "×", "–", "—", "−" };
    for (size_t i = 0; i < COUNT_OF(separators); i++)
        if (text_take(rest, separators[i]))
            return true;
    return false;
}

/* The squares may lie off the board. */
static bool read_route(struct text rest, struct checkers_route *route)
{
    route->count = 0;
    do {
        rest = text_skip_blanks(rest);
        uint64_t number;
        if (route->count > CHECKERS_MOST_JUMPS || !text_to_uint(text_take_digits(&rest), &number) ||
            number > INT16_MAX)
            return false;
        route->squares[route->count++] = (int)number - 1;
        rest = text_skip_blanks(rest);
    } while (checkers_take_separator(&rest));
    return rest.size == 0 && route->count >= 2;
}

/* Its place in the route, or -1. */
static int first_off_board(const struct checkers_route *route)
{
    for (int i = 0; i < route->count; i++)
        if (route->squares[i] < 0 || route->squares[i] >= CHECKERS_SQUARES)
            return i;
    return -1;
}

bool checkers_is_move_like(struct text text)
{
    struct checkers_route route;
    return read_route(text, &route) && first_off_board(&route) < 0 &&
           route.squares[0] != route.squares[1];
}

/* Whether `route` has the ends of `given`, and passes its other squares in their order. */
static bool fits(const struct checkers_route *route, const struct checkers_route *given)
{
    if (route->squares[0] != given->squares[0] ||
        route->squares[route->count - 1] != given->squares[given->count - 1])
        return false;
    int next = 1;
    for (int i = 1; i < route->count - 1 && next < given->count - 1; i++)
        next += route->squares[i] == given->squares[next];
    return next == given->count - 1;
}

static bool starts_with(const struct checkers_route *route, const struct checkers_route *given)
{
    return route->count > given->count &&
           memcmp(route->squares, given->squares, sizeof(int) * (size_t)given->count) == 0;
}

static bool same_piece(const struct checkers_route *route, const struct checkers_route *given)
{
    return route->squares[0] == given->squares[0];
}

static bool is_whole(const struct checkers_route *route, const struct checkers_route *given)
{
    return route->count == given->count && fits(route, given);
}

typedef bool route_test(const struct checkers_route *route, const struct checkers_route *given);

static int select_moves(const struct move_list *legal, route_test *test,
                        const struct checkers_route *given, struct move_list *chosen)
{
    chosen->count = 0;
    for (int i = 0; i < legal->count; i++) {
        if (checkers_from(legal->moves[i]) != given->squares[0])
            continue;
        const struct checkers_route route = checkers_route_of(legal->moves[i]);
        if (test(&route, given))
            chosen->moves[chosen->count++] = legal->moves[i];
    }
    return chosen->count;
}

/* A single jump has no longer spelling, so a whole route wins over the chains that share its ends.
 */
static int select_meant(const struct move_list *legal, const struct checkers_route *given,
                        struct move_list *meant)
{
    return select_moves(legal, is_whole, given, meant) ? 1
                                                       : select_moves(legal, fits, given, meant);
}

game_move checkers_find_move(const struct checkers_board *board, struct text text)
{
    struct checkers_route given;
    struct move_list legal, meant;
    if (!read_route(text, &given))
        return GAME_NO_MOVE;
    legal.count = checkers_generate(board, legal.moves);
    return select_meant(&legal, &given, &meant) == 1 ? meant.moves[0] : GAME_NO_MOVE;
}

static enum status append_moves(struct error *err, const char *lead,
                                const struct checkers_board *board, const struct move_list *list)
{
    error_append(err, "%s", lead);
    for (int i = 0; i < list->count; i++) {
        char text[GAME_MOVE_SIZE];
        *checkers_write_move(board, list->moves[i], GAME_NOTATION_LONG, text) = '\0';
        error_append(err, "%s%s", i == 0 ? "" : i == list->count - 1 ? " or " : ", ", text);
    }
    return err->code;
}

/* For a piece of the mover's, when no capture is due. */
static enum status explain_step(const struct checkers_board *board, const struct move_list *legal,
                                const struct checkers_route *given, struct error *err)
{
    const int from = given->squares[0], to = given->squares[given->count - 1];
    const bool king = board->kings & checkers_bit(from);
    const bool backwards = board->turn == CHECKERS_BLACK ? to / 4 < from / 4 : to / 4 > from / 4;
    struct move_list others;
    if (!(checkers_empty(board) & checkers_bit(to)))
        return error_append(err, "square %d is occupied", to + 1);
    if (!king && backwards)
        return error_append(err, "a man cannot move backwards");
    error_append(err, "the %s on %d ", king ? "king" : "man", from + 1);
    if (select_moves(legal, same_piece, given, &others) == 0)
        return error_append(err, "cannot move");
    return append_moves(err, "can only play ", board, &others);
}

static enum status explain(const struct checkers_board *board, const struct move_list *legal,
                           const struct checkers_route *given, struct error *err)
{
    const int stray = first_off_board(given);
    if (stray >= 0)
        return error_append(err, "there is no square %d", given->squares[stray] + 1);
    const int from = given->squares[0];
    const char *mover = checkers_side_name(board->turn);
    struct move_list longer;
    if (legal->count == 0)
        return error_append(err, "the game is over, as %s cannot move", mover);
    if (board->other & checkers_bit(from))
        return error_append(err, "the piece on %d is %s's, and %s is to move", from + 1,
                            checkers_side_name(checkers_opponent(board->turn)), mover);
    if (!(board->own & checkers_bit(from)))
        return error_append(err, "there is no piece on %d", from + 1);
    if (select_moves(legal, starts_with, given, &longer) > 0)
        return append_moves(err, "the jump must be finished: ", board, &longer);
    for (int i = 0; i < legal->count; i++) {
        const struct checkers_route route = checkers_route_of(legal->moves[i]);
        if (checkers_crowns(board, legal->moves[i]) && starts_with(given, &route))
            return error_append(err, "being crowned on %d ends the move",
                                checkers_to(legal->moves[i]) + 1);
    }
    if (checkers_captured(legal->moves[0]))
        return append_moves(err, "a capture is compulsory: ", board, legal);
    return explain_step(board, legal, given, err);
}

enum status checkers_parse_move(const struct checkers_position *pos, struct text text,
                                game_move *move, struct error *err)
{
    struct checkers_route given;
    if (text_is(text, "2-0") || text_is(text, "0-2") || text_is(text, "1-1"))
        return error_set(
            err, STATUS_INVALID,
            "%.*s is a result of the 10x10 game; those of checkers are 1-0, 0-1 and 1/2-1/2",
            TEXT_SHOWN(text));
    if (!read_route(text, &given))
        return error_set(err, STATUS_INVALID, "'%.*s' is not a move such as 11-15 or 15x24",
                         TEXT_SHOWN(text));
    const struct checkers_board *board = &pos->board;
    struct move_list legal, meant;
    legal.count = checkers_generate(board, legal.moves);
    const int count = select_meant(&legal, &given, &meant);
    if (count == 1) {
        *move = meant.moves[0];
        return STATUS_OK;
    }
    game_refuse_move(err, count > 1, pos->ply, text);
    return count > 1 ? append_moves(err, "it could be ", board, &meant)
                     : explain(board, &legal, &given, err);
}
