#include "tamerlane/sets.h"
#include "tamerlane/text.h"

static const char refusal[] = "invalid position";

static void judge_pawns(const struct tam_position *pos, tam_set misplaced, const char *where,
                        struct error *err)
{
    if (!misplaced)
        return;
    const int square = tam_first(misplaced);
    const tam_piece pawn = pos->squares[square];
    error_add_reason(err, refusal, "%s's %s on %s is %s its last rank",
                     tam_side_name(tam_side_of(pawn)), tam_piece_name(pawn),
                     tam_square_name(square).text, where);
    if (tam_has_several(misplaced))
        error_append(err, ", like %d more", tam_size(misplaced) - 1);
}

static void judge_side(const struct tam_position *pos, const struct tam_sets *sets,
                       enum tam_side side, struct error *err)
{
    int kings = 0;
    for (int square = 0; square < TAM_SQUARES; square++)
        kings += pos->squares[square] == tam_piece_of(side, TAM_KING);
    if (!tam_pieces(sets, side, TAM_AS_ROYAL))
        error_add_reason(err, refusal, "%s has no royal piece", tam_side_name(side));
    if (kings > 1)
        error_add_reason(err, refusal, "%s has %d kings", tam_side_name(side), kings);
    judge_pawns(pos, tam_pieces(sets, side, TAM_AS_WAITING) & ~tam_last_rank(side), "off", err);
    judge_pawns(pos, tam_pieces(sets, side, TAM_AS_PAWN) & tam_last_rank(side), "on", err);
}

enum status tam_validate(const struct tam_position *pos, struct error *err)
{
    const struct tam_sets sets = tam_sets_of(pos);
    err->code = STATUS_OK;
    judge_side(pos, &sets, TAM_WHITE, err);
    judge_side(pos, &sets, TAM_BLACK, err);
    if (tam_kind_of(pos->squares[TAM_L2]) == TAM_KING &&
        tam_kind_of(pos->squares[TAM_Z9]) == TAM_KING)
        error_add_reason(err, refusal, "both kings are in citadels");
    const enum tam_side waiter = tam_other(tam_turn(pos));
    const tam_set checkers = tam_checkers(&sets, waiter);
    if (checkers)
        error_add_reason(err, refusal, "%s is not to move, but is in check from the %s on %s",
                         tam_side_name(waiter), tam_piece_name(pos->squares[tam_first(checkers)]),
                         tam_square_name(tam_first(checkers)).text);
    return err->code;
}
