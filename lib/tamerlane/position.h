/* A position of Tamerlane chess, and what a move does to it. */
#ifndef TABIYA_TAMERLANE_POSITION_H
#define TABIYA_TAMERLANE_POSITION_H

#include "base/hash.h"
#include "game/game.h"
#include "tamerlane/piece.h"

enum tam_setup { TAM_MASCULINE, TAM_FEMININE, TAM_THIRD, TAM_SETUPS };

/* In the order of the enum, ending in NULL. */
extern const char *const tam_setup_names[];

enum { TAM_BOTH_MAY_SWAP = 1 << TAM_WHITE | 1 << TAM_BLACK };

/* It is kept in the bytes of a game_position, and copied as one. */
struct __attribute__((may_alias)) tam_position {
    tam_piece squares[TAM_SQUARES];
    uint32_t ply;  /* its text has no move number, so this is 0 or 1 when it is read */
    uint8_t swaps; /* a bit for each side that has not swapped yet */
    uint8_t setup;
};

_Static_assert(sizeof(struct tam_position) <= sizeof(struct game_position), "it must fit");

/* The position that a game_position holds. */
static inline struct tam_position *tam_in(struct game_position *pos)
{
    return (struct tam_position *)pos->bytes;
}

static inline const struct tam_position *tam_of(const struct game_position *pos)
{
    return (const struct tam_position *)pos->bytes;
}

static inline enum tam_side tam_turn(const struct tam_position *pos)
{
    return (enum tam_side)(pos->ply & 1);
}

static inline bool tam_may_swap(const struct tam_position *pos, enum tam_side side)
{
    return pos->swaps >> side & 1;
}

static inline int tam_restart_square(const struct tam_position *pos, enum tam_side side)
{
    return tam_seen_by(side, tam_square_at(TAM_FILES / 2, pos->setup == TAM_MASCULINE ? 2 : 1));
}

/* Whether a royal piece on the restart square keeps a second-run pawn off the last rank. */
static inline bool tam_restart_is_barred(const struct tam_position *pos, enum tam_side side)
{
    return tam_is_royal(pos->squares[tam_restart_square(pos, side)]);
}

/* Whether a king stands in the enemy's citadel. */
static inline bool tam_is_drawn(const struct tam_position *pos)
{
    return pos->squares[TAM_Z9] == tam_piece_of(TAM_WHITE, TAM_KING) ||
           pos->squares[TAM_L2] == tam_piece_of(TAM_BLACK, TAM_KING);
}

void tam_start(struct tam_position *pos, enum tam_setup setup);

/* Turns the board half round, and exchanges the armies, their swaps and the turn. */
void tam_swap_colors(struct tam_position *pos);

/* A move is its two squares. All else follows from the position. */

static inline game_move tam_move(int from, int to)
{
    return (game_move)(from | to << 8);
}

static inline int tam_from(game_move move)
{
    return (int)(move & 0xff);
}

static inline int tam_to(game_move move)
{
    return (int)(move >> 8);
}

/* Any of the last five but the swap may capture as well. */
enum tam_move_kind {
    TAM_QUIET,
    TAM_CAPTURE,
    TAM_PROMOTION,
    TAM_JUMP,
    TAM_RESTART,
    TAM_SWAP,
    TAM_CITADEL, /* into one, or out of it */
};

enum tam_move_kind tam_move_kind(const struct tam_position *pos, game_move move);
const char *tam_move_kind_name(enum tam_move_kind kind);

/* The enemy piece on the move's second square, or 0. A restart may remove one more. */
static inline tam_piece tam_captured(const struct tam_position *pos, game_move move)
{
    const tam_piece met = pos->squares[tam_to(move)];
    return tam_side_of(met) != tam_turn(pos) ? met : TAM_NONE;
}

/* The squares that a move alters, with what stands there afterwards. The mover's comes last. */
struct tam_changes {
    int count;
    int squares[3];
    tam_piece pieces[3];
    bool swaps;
};

ALWAYS_INLINE struct tam_changes tam_changes_of(const struct tam_position *pos, game_move move)
{
    const int from = tam_from(move);
    const int to = tam_to(move);
    const tam_piece mover = pos->squares[from];
    const tam_piece met = pos->squares[to];
    const enum tam_side us = tam_side_of(mover);
    const enum tam_kind kind = tam_kind_of(mover);
    struct tam_changes changes = { 2, { from, to }, { TAM_NONE, mover }, false };
    const bool arrives = us == TAM_WHITE ? to >= TAM_MAIN_SQUARES - TAM_FILES : to < TAM_FILES;
    if (UNLIKELY((arrives && tam_is_pawn(mover)) || kind == TAM_WAITING)) {
        const tam_piece changed = tam_piece_of(us, tam_traits[kind].becomes);
        changes.pieces[1] = changed;
        if (kind == TAM_SECOND_RUN)
            changes = (struct tam_changes){
                3, { from, to, tam_restart_square(pos, us) }, { TAM_NONE, TAM_NONE, changed }, false
            };
    } else if (UNLIKELY(kind == TAM_KING && met && tam_side_of(met) == us)) {
        changes.pieces[0] = met;
        changes.swaps = true;
    }
    return changes;
}

/* Whether the move does more than shift a piece and perhaps capture one. */
ALWAYS_INLINE bool tam_is_special(const struct tam_position *pos, game_move move)
{
    const struct tam_changes changes = tam_changes_of(pos, move);
    return changes.swaps || changes.pieces[1] != pos->squares[tam_from(move)];
}

/* What is left of a move once its squares have been changed. */
static inline void tam_end_turn(struct tam_position *pos, const struct tam_changes *changes)
{
    pos->swaps &= (uint8_t) ~(changes->swaps << tam_turn(pos));
    pos->ply++;
}

void tam_play(struct tam_position *pos, game_move move);

/* A key is the exclusive or of these parts: one for each piece, and one for the rest. */
static inline uint64_t tam_piece_key(tam_piece piece, int square)
{
    return hash_scramble((uint64_t)(piece << 8 | square) * 0x9e3779b97f4a7c15);
}

static inline uint64_t tam_state_key(const struct tam_position *pos)
{
    return tam_piece_key(TAM_NONE, (int)tam_turn(pos) | pos->swaps << 1 | pos->setup << 3);
}

uint64_t tam_key(const struct tam_position *pos);

#endif
