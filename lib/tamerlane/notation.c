#include "tamerlane/notation.h"

#include "tamerlane/legal.h"
#include "tamerlane/moves.h"

static char *write_square(int square, char *out)
{
    const struct tam_word name = tam_square_name(square);
    for (const char *c = name.text; *c; c++)
        *out++ = *c;
    return out;
}

char *tam_write_move(game_move move, char *out)
{
    return write_square(tam_to(move), write_square(tam_from(move), out));
}

/* Whether the piece moves that way, be the move legal or not. */
static bool follows_pattern(const struct tam_position *pos, const struct tam_sets *sets, int from,
                            int to)
{
    const enum tam_side us = tam_turn(pos);
    return tam_has(tam_targets(pos, sets, from, us), to) ||
           (tam_has(tam_swap_partners(pos, sets, from), to) && tam_checkers(sets, us));
}

static bool is_legal(const struct tam_position *pos, const struct tam_sets *sets, int from, int to)
{
    return !tam_is_drawn(pos) && tam_has(sets->by_side[tam_turn(pos)], from) &&
           follows_pattern(pos, sets, from, to) &&
           !tam_leaves_check(pos, sets, tam_move(from, to), tam_turn(pos));
}

game_move tam_read_plain_move(const struct tam_position *pos, struct text text)
{
    const int from = tam_take_square(&text);
    const int to = tam_square_named(text);
    if (from == TAM_NO_SQUARE || to == TAM_NO_SQUARE)
        return GAME_NO_MOVE;
    const struct tam_sets sets = tam_sets_of(pos);
    return is_legal(pos, &sets, from, to) ? tam_move(from, to) : GAME_NO_MOVE;
}

static const char *why_no_swap(const struct tam_position *pos, const struct tam_sets *sets, int to)
{
    if (!tam_may_swap(pos, tam_turn(pos)))
        return "the king has swapped once already";
    if (!tam_checkers(sets, tam_turn(pos)))
        return "the king may swap only when in check";
    return tam_kind_of(pos->squares[to]) == TAM_WAITING
               ? "the king cannot swap with the waiting pawn"
               : "a king on its last rank cannot swap with a pawn";
}

static const char *why_no_entry(const struct tam_position *pos, tam_piece mover, int citadel)
{
    const bool own = citadel == tam_citadel_of(tam_turn(pos));
    if (tam_kind_of(mover) != (own ? TAM_ADVENTITIOUS : TAM_KING))
        return own ? "only an adventitious king may enter its own citadel"
                   : "only the king may enter the enemy's citadel";
    return pos->squares[citadel] ? "the citadel is occupied"
                                 : "a citadel is entered from one of its three doors";
}

/* The rule of its own that forbids the move, if there is one. */
static const char *special_reason(const struct tam_position *pos, const struct tam_sets *sets,
                                  int from, int to)
{
    const enum tam_side us = tam_turn(pos);
    const tam_piece mover = pos->squares[from];
    const tam_piece met = pos->squares[to];
    if (from == to)
        return "passing is not possible";
    if (tam_is_citadel(to))
        return why_no_entry(pos, mover, to);
    if (tam_kind_of(mover) == TAM_KING && met && tam_side_of(met) == us)
        return why_no_swap(pos, sets, to);
    if (tam_is_royal(mover) && met && tam_side_of(met) == us && tam_checkers(sets, us))
        return "a prince or an adventitious king cannot swap";
    if (tam_kind_of(mover) == TAM_WAITING)
        return tam_is_royal(met) || tam_kind_of(met) == TAM_WAITING
                   ? "a jump cannot land on a royal piece or a waiting pawn"
                   : "a jump must attack two pieces, or one that cannot move";
    if (tam_kind_of(met) == TAM_WAITING && tam_side_of(met) != us)
        return "a waiting pawn cannot be captured";
    if (tam_kind_of(mover) == TAM_SECOND_RUN && tam_has(tam_last_rank(us), to) &&
        tam_restart_is_barred(pos, us))
        return "a royal piece on the restart square bars the pawn from the last rank";
    return NULL;
}

/* To follow "it". The waiting pawn has its own reasons. */
static const char *const patterns[TAM_GAITS] = {
    [TAM_AS_ROYAL] = "steps one square in any direction",
    [TAM_AS_GENERAL] = "steps one square diagonally",
    [TAM_AS_VIZIER] = "steps one square along a rank or a file",
    [TAM_AS_WAR_ENGINE] = "leaps two squares along a rank or a file",
    [TAM_AS_ELEPHANT] = "leaps two squares diagonally",
    [TAM_AS_KNIGHT] = "leaps two squares one way and one the other",
    [TAM_AS_CAMEL] = "leaps three squares one way and one the other",
    [TAM_AS_ROOK] = "goes along a rank or a file",
    [TAM_AS_PICKET] = "goes two or more squares diagonally",
    [TAM_AS_GIRAFFE] = "goes one square diagonally and then three or more straight on",
    [TAM_AS_PAWN] = "steps one square forwards if that is empty, and captures diagonally",
};

static enum status explain(const struct tam_position *pos, const struct tam_sets *sets, int from,
                           int to, struct error *err)
{
    const enum tam_side us = tam_turn(pos);
    const char *mover = tam_piece_name(pos->squares[from]);
    const struct game_ending ending = tam_ending(pos);
    if (ending.outcome == GAME_DRAWN)
        return error_append(err, "a king is in the citadel, so the game is over");
    if (ending.outcome == GAME_LOST)
        return error_append(err, "%s has lost by %s, so the game is over", tam_side_name(us),
                            ending.status);
    if (!tam_has(sets->by_side[us], from))
        return error_append(err, "%s has no piece on %s", tam_side_name(us),
                            tam_square_name(from).text);
    if (follows_pattern(pos, sets, from, to))
        return error_append(err, "%s would %s in check", tam_side_name(us),
                            tam_checkers(sets, us) ? "still be" : "be");
    const char *reason = special_reason(pos, sets, from, to);
    if (reason)
        return error_append(err, "%s", reason);
    if (tam_has(sets->by_side[us], to))
        return error_append(err, "%s's own %s is on %s", tam_side_name(us),
                            tam_piece_name(pos->squares[to]), tam_square_name(to).text);
    const enum tam_gait gait = tam_gait_of(pos->squares[from]);
    if (gait >= TAM_AS_ROOK && gait <= TAM_AS_GIRAFFE && tam_has(tam_reach(gait, from), to))
        return error_append(err, "the %s's way is blocked on %s", mover,
                            tam_square_name(tam_first(tam_slide(from, tam_route_between[from][to],
                                                                tam_occupied(sets)) &
                                                      tam_occupied(sets)))
                                .text);
    return error_append(err, "the %s on %s cannot go to %s: it %s", mover,
                        tam_square_name(from).text, tam_square_name(to).text, patterns[gait]);
}

static bool read_squares(struct text text, int *from, int *to)
{
    *from = tam_take_square(&text);
    if (!text_take(&text, "-") && !text_take(&text, "x") && !text_take(&text, "–"))
        text_take(&text, "×");
    *to = tam_square_named(text);
    return *from != TAM_NO_SQUARE && *to != TAM_NO_SQUARE;
}

enum status tam_parse_move(const struct tam_position *pos, struct text text, game_move *move,
                           struct error *err)
{
    struct text bare = text_trim(text);
    while (text_drop(&bare, "+") || text_drop(&bare, "#"))
        continue;
    if (text_is(bare, "--") || text_is(bare, "0000") || text_is(bare, "Z0"))
        return error_set(err, STATUS_INVALID, "'%.*s' is a null move, but passing is not possible",
                         TEXT_SHOWN(text));
    int from;
    int to;
    tam_piece named = TAM_NONE;
    if (!read_squares(bare, &from, &to) &&
        !((named = tam_take_piece(&bare)) && read_squares(bare, &from, &to)))
        return error_set(err, STATUS_INVALID, "'%.*s' is not a move: write two squares, as in f3f4",
                         TEXT_SHOWN(text));
    const struct tam_sets sets = tam_sets_of(pos);
    const bool misnamed = named && tam_kind_of(named) != tam_kind_of(pos->squares[from]);
    *move = tam_move(from, to);
    if (!misnamed && is_legal(pos, &sets, from, to))
        return STATUS_OK;
    game_refuse_move(err, false, (int)pos->ply, text);
    if (misnamed)
        return error_append(err, "there is no %s on %s", tam_piece_name(named),
                            tam_square_name(from).text);
    return explain(pos, &sets, from, to, err);
}
