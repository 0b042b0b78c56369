#include "tamerlane/position.h"

const char *const tam_setup_names[] = { "masculine", "feminine", "third", NULL };

void tam_start(struct tam_position *pos, enum tam_setup setup)
{
    /* White's first three ranks, with a dot for an empty square. Black's are turned half round. */
    static const char *const arrays[TAM_SETUPS] = {
        "E.C.W.W.C.E"
        "RNTGFKVGTNR"
        "PPPWPCPEPFPKPVPGPTPNPR",

        "E.C.FKV.C.E"
        "RNTGWPKWGTNR"
        "PPPWPCPEPF.PVPGPTPNPR",

        "E.C.FKV.C.E"
        "RNWTGPKGTWNR"
        "PPPWPCPEPF.PVPGPTPNPR",
    };
    memset(pos, 0, sizeof *pos);
    pos->swaps = TAM_BOTH_MAY_SWAP;
    pos->setup = (uint8_t)setup;
    struct text rest = text_of(arrays[setup]);
    for (int square = 0; rest.size > 0; square++) {
        if (text_take(&rest, "."))
            continue;
        pos->squares[square] = tam_take_piece(&rest);
        pos->squares[tam_turned(square)] =
            tam_piece_of(TAM_BLACK, tam_kind_of(pos->squares[square]));
    }
}

void tam_swap_colors(struct tam_position *pos)
{
    const struct tam_position old = *pos;
    for (int square = 0; square < TAM_SQUARES; square++) {
        const tam_piece piece = old.squares[square];
        pos->squares[tam_turned(square)] =
            piece ? tam_piece_of(tam_other(tam_side_of(piece)), tam_kind_of(piece)) : TAM_NONE;
    }
    pos->swaps = (uint8_t)(tam_may_swap(&old, TAM_WHITE) << TAM_BLACK |
                           tam_may_swap(&old, TAM_BLACK) << TAM_WHITE);
    pos->ply ^= 1;
}

enum tam_move_kind tam_move_kind(const struct tam_position *pos, game_move move)
{
    const struct tam_changes changes = tam_changes_of(pos, move);
    const tam_piece mover = pos->squares[tam_from(move)];
    if (changes.swaps)
        return TAM_SWAP;
    if (tam_is_citadel(tam_from(move)) || tam_is_citadel(tam_to(move)))
        return TAM_CITADEL;
    if (changes.pieces[1] != mover)
        return tam_kind_of(mover) == TAM_WAITING      ? TAM_JUMP
               : tam_kind_of(mover) == TAM_SECOND_RUN ? TAM_RESTART
                                                      : TAM_PROMOTION;
    return pos->squares[tam_to(move)] ? TAM_CAPTURE : TAM_QUIET;
}

const char *tam_move_kind_name(enum tam_move_kind kind)
{
    static const char *const names[] = { "quiet",   "capture", "promotion", "jump",
                                         "restart", "swap",    "citadel" };
    return names[kind];
}

void tam_play(struct tam_position *pos, game_move move)
{
    const struct tam_changes changes = tam_changes_of(pos, move);
    for (int i = 0; i < changes.count; i++)
        pos->squares[changes.squares[i]] = changes.pieces[i];
    tam_end_turn(pos, &changes);
}

uint64_t tam_key(const struct tam_position *pos)
{
    uint64_t key = tam_state_key(pos);
    for (int square = 0; square < TAM_SQUARES; square++)
        if (pos->squares[square])
            key ^= tam_piece_key(pos->squares[square], square);
    return key;
}
