/*
 * Counting the terms of the evaluation. The search wants their weighted sum and the trainer wants
 * the counts themselves, so this is inline, and each keeps only its own half of `tam_note`.
 */
#ifndef TABIYA_TAMERLANE_TERMS_H
#define TABIYA_TAMERLANE_TERMS_H

#include <stdlib.h>

#include "tamerlane/legal.h"
#include "tamerlane/weights.h"

/* All is for White. */
struct tam_tally {
    const struct tam_weights *weights;
    int32_t sums[TAM_STAGES];
    int16_t *counts; /* if set, it gets the count of each term, and the weights are not used */
};

ALWAYS_INLINE void tam_note(struct tam_tally *tally, enum tam_side side, int term, int count)
{
    count = side == TAM_WHITE ? count : -count;
    if (tally->counts) {
        tally->counts[term] = (int16_t)(tally->counts[term] + count);
        return;
    }
    tally->sums[TAM_EARLY] += count * tally->weights->terms[term][TAM_EARLY];
    tally->sums[TAM_LATE] += count * tally->weights->terms[term][TAM_LATE];
}

ALWAYS_INLINE enum tam_prospect tam_prospect_of(tam_piece pawn)
{
    static const uint8_t prospects[TAM_KINDS] = {
        [TAM_PAWN_OF_KNIGHTS] = TAM_MIDDLING, [TAM_PAWN_OF_CAMELS] = TAM_MIDDLING,
        [TAM_PAWN_OF_PICKETS] = TAM_MIDDLING, [TAM_PAWN_OF_ROOKS] = TAM_GREAT,
        [TAM_PAWN_OF_GIRAFFES] = TAM_GREAT,   [TAM_PAWN_OF_KINGS] = TAM_GREAT,
        [TAM_THIRD_RUN] = TAM_GREAT,          [TAM_PAWN_OF_PAWNS] = TAM_ENDLESS,
        [TAM_SECOND_RUN] = TAM_ENDLESS,
    };
    return (enum tam_prospect)prospects[tam_kind_of(pawn)];
}

/* A piece's share of the phase. The two armies start a little above TAM_FULL_PHASE. */
ALWAYS_INLINE int tam_force_of(tam_piece piece)
{
    static const uint8_t forces[TAM_KINDS] = {
        [TAM_GENERAL] = 1,  [TAM_VIZIER] = 1, [TAM_WAR_ENGINE] = 1,
        [TAM_ELEPHANT] = 1, [TAM_KNIGHT] = 3, [TAM_CAMEL] = 2,
        [TAM_ROOK] = 4,     [TAM_PICKET] = 2, [TAM_GIRAFFE] = 4,
    };
    return forces[tam_kind_of(piece)];
}

ALWAYS_INLINE int tam_distance(int a, int b)
{
    const int files = abs(tam_file(a) - tam_file(b));
    const int ranks = abs(tam_rank(a) - tam_rank(b));
    return files > ranks ? files : ranks;
}

/* The terms that depend on one piece and its square alone. */
ALWAYS_INLINE void tam_note_placement(struct tam_tally *tally, tam_piece piece, int square,
                                      int count)
{
    const enum tam_side side = tam_side_of(piece);
    const int gait = tam_gait_of(piece);
    tam_note(tally, side, TAM_TERM_MATERIAL + (int)tam_kind_of(piece), count);
    if (UNLIKELY(tam_is_citadel(square) || gait == TAM_AS_WAITING))
        return;
    const int rank = tam_rank(tam_seen_by(side, square));
    const int file = tam_file(square);
    const int ranks = gait == TAM_AS_PAWN
                          ? TAM_TERM_PAWN_RANK + (int)tam_prospect_of(piece) * TAM_RANKS
                          : TAM_TERM_PIECE_RANK + gait * TAM_RANKS;
    const int folded = file < TAM_FOLDED_FILES ? file : TAM_FILES - 1 - file;
    tam_note(tally, side, ranks + rank, count);
    tam_note(tally, side, TAM_TERM_FILE + gait * TAM_FOLDED_FILES + folded, count);
}

/* What the other terms need to know of one side. */
struct tam_army {
    tam_set pawns;
    tam_set pawn_attacks;
    tam_set pawn_paths; /* the squares ahead of the pawns */
    tam_set attacks;
    tam_set lesser_attacks; /* those of all but rooks and giraffes */
    tam_set court;          /* the squares at and around its only royal piece; else none */
    tam_set outskirts;      /* those within a leap of it */
    int royal;              /* the square of one of them */
};

ALWAYS_INLINE tam_set tam_all_ahead(tam_set set, const enum tam_side side)
{
    set = tam_forward(set, side);
#pragma GCC unroll 4
    for (int ranks = 1; ranks < TAM_RANKS; ranks *= 2)
        set |= side == TAM_WHITE ? set << TAM_FILES * ranks : set >> TAM_FILES * ranks;
    return set & TAM_MAIN_BOARD;
}

/* The square of the side's rearmost royal piece, by an order that is the same for both sides. */
ALWAYS_INLINE int tam_chief_of(const struct tam_sets *sets, enum tam_side side)
{
    const tam_set royals = tam_pieces(sets, side, TAM_AS_ROYAL);
    const tam_set chosen = royals & TAM_MAIN_BOARD ? royals & TAM_MAIN_BOARD : royals;
    return side == TAM_WHITE ? tam_first(chosen) : tam_last(chosen);
}

ALWAYS_INLINE struct tam_army tam_muster(const struct tam_sets *sets, const enum tam_side side)
{
    const tam_set royals = tam_pieces(sets, side, TAM_AS_ROYAL);
    struct tam_army army = { .pawns = tam_pieces(sets, side, TAM_AS_PAWN),
                             .royal = tam_chief_of(sets, side) };
    army.attacks = army.lesser_attacks = army.pawn_attacks = tam_pawn_attacks(army.pawns, side);
    army.pawn_paths = tam_all_ahead(army.pawns, side);
    if (!tam_has_several(royals)) {
        army.court = tam_reach(TAM_AS_ROYAL, army.royal) | royals;
        army.outskirts = tam_geometry[army.royal].leaps;
    }
    return army;
}

/* Also completes the army's attacks. */
ALWAYS_INLINE void tam_note_pieces(struct tam_tally *tally, const struct tam_sets *sets,
                                   struct tam_army *ours, const struct tam_army *theirs,
                                   const enum tam_side us)
{
    const tam_set safe = tam_open_to(sets, us) & ~theirs->pawn_attacks;
    int assailants = 0;
#pragma GCC unroll 10
    for (int gait = TAM_AS_ROYAL; gait < TAM_PIECE_GAITS; gait++) {
        for (tam_set pieces = tam_pieces(sets, us, (enum tam_gait)gait); pieces;) {
            const tam_set piece = pieces & -pieces;
            const tam_set attacks =
                tam_attacks((enum tam_gait)gait, tam_pop(&pieces), tam_occupied(sets));
            const int moves = tam_size(attacks & safe);
            ours->attacks |= attacks;
            if (gait != TAM_AS_ROOK && gait != TAM_AS_GIRAFFE)
                ours->lesser_attacks |= attacks;
            tam_note(tally, us, TAM_TERM_MOBILITY + gait, moves);
            tam_note(tally, us, TAM_TERM_HEMMED + gait, moves == 0);
            if (!((attacks & theirs->court) | (piece & (theirs->outskirts | theirs->pawn_attacks))))
                continue;
            tam_note(tally, us, TAM_TERM_NEARNESS + gait, (piece & theirs->outskirts) != 0);
            tam_note(tally, us, TAM_TERM_PRESSURE + gait, tam_size(attacks & theirs->court));
            tam_note(tally, tam_other(us), TAM_TERM_PAWN_THREAT + gait,
                     (piece & theirs->pawn_attacks) != 0);
            assailants += (attacks & theirs->court) != 0;
        }
    }
    tam_note(tally, us,
             TAM_TERM_ASSAILANTS +
                 (assailants < TAM_MOST_ASSAILANTS ? assailants : TAM_MOST_ASSAILANTS),
             1);
}

ALWAYS_INLINE void tam_note_pawns(struct tam_tally *tally, const struct tam_position *pos,
                                  const struct tam_sets *sets, const struct tam_army *ours,
                                  const struct tam_army *theirs, const enum tam_side us)
{
    const tam_set pawns = ours->pawns;
    const tam_set behind = tam_all_ahead(pawns, tam_other(us));
    const tam_set files = pawns | ours->pawn_paths | behind;
    tam_note(tally, us, TAM_TERM_SUPPORTED, tam_size(pawns & ours->pawn_attacks));
    tam_note(tally, us, TAM_TERM_ABREAST, tam_size(pawns & tam_east(pawns)));
    tam_note(tally, us, TAM_TERM_DOUBLED, tam_size(pawns & ours->pawn_paths));
    tam_note(tally, us, TAM_TERM_ISOLATED, tam_size(pawns & ~(tam_west(files) | tam_east(files))));
    tam_note(tally, us, TAM_TERM_BLOCKED, tam_size(tam_forward(pawns, us) & tam_occupied(sets)));

    const tam_set rooks = tam_pieces(sets, us, TAM_AS_ROOK) & ~behind;
    tam_note(tally, us, TAM_TERM_OPEN_FILE, tam_size(rooks));
    tam_note(tally, us, TAM_TERM_OPEN_FILE + 1, tam_size(rooks & ~theirs->pawn_paths));

    const tam_set held =
        theirs->pawn_paths | tam_west(theirs->pawn_paths) | tam_east(theirs->pawn_paths);
    const tam_set free =
        tam_forward(TAM_MAIN_BOARD & ~(tam_occupied(sets) | theirs->attacks), tam_other(us));
    for (tam_set passed = pawns & ~held; passed;) {
        const int square = tam_pop(&passed);
        const int rank = tam_rank(tam_seen_by(us, square));
        const int ranks = TAM_TERM_PASSED + (int)tam_prospect_of(pos->squares[square]) * TAM_RANKS;
        const int urgency = rank / 3;
        tam_note(tally, us, ranks + rank, 1);
        tam_note(tally, us, TAM_TERM_PASSED_FREE + rank, tam_has(free, square));
        tam_note(tally, us, TAM_TERM_ESCORT, urgency * tam_distance(square, ours->royal));
        tam_note(tally, us, TAM_TERM_ESCORT + 1, urgency * tam_distance(square, theirs->royal));
    }
}

ALWAYS_INLINE void tam_note_command(struct tam_tally *tally, const struct tam_position *pos,
                                    const struct tam_sets *sets, const struct tam_army *ours,
                                    const struct tam_army *theirs, const enum tam_side us)
{
    const tam_set prey = tam_prey(sets, us);
    const tam_set ruled = ours->attacks & ~theirs->attacks;
    const tam_set great = sets->by_gait[TAM_AS_ROOK] | sets->by_gait[TAM_AS_GIRAFFE];
    const tam_set far_half = us == TAM_WHITE ? TAM_MAIN_BOARD << TAM_MAIN_SQUARES / 2
                                             : TAM_MAIN_BOARD >> TAM_MAIN_SQUARES / 2;
    const tam_set guards = ours->court & sets->by_side[us] & ~sets->by_gait[TAM_AS_ROYAL];
    tam_note(tally, us, TAM_TERM_LOOSE, tam_size(ruled & theirs->pawns));
    tam_note(tally, us, TAM_TERM_LOOSE + 1, tam_size(ruled & prey & ~theirs->pawns));
    tam_note(tally, us, TAM_TERM_HARRIED, tam_size(ours->lesser_attacks & prey & great));
    tam_note(tally, us, TAM_TERM_SPACE, tam_size(ruled & far_half));
    tam_note(tally, us, TAM_TERM_SHELTER, tam_size(guards & ours->pawns));
    tam_note(tally, us, TAM_TERM_SHELTER + 1, tam_size(guards & ~ours->pawns));
    tam_note(tally, us, TAM_TERM_HEIR, !ours->court);
    tam_note(tally, us, TAM_TERM_SWAP,
             ours->court && tam_may_swap(pos, us) &&
                 tam_kind_of(pos->squares[ours->royal]) == TAM_KING);
}

/* All terms but those of placement. */
ALWAYS_INLINE void tam_note_relations(struct tam_tally *tally, const struct tam_position *pos,
                                      const struct tam_sets *sets)
{
    struct tam_army white = tam_muster(sets, TAM_WHITE);
    struct tam_army black = tam_muster(sets, TAM_BLACK);
    tam_note_pieces(tally, sets, &white, &black, TAM_WHITE);
    tam_note_pieces(tally, sets, &black, &white, TAM_BLACK);
    tam_note_pawns(tally, pos, sets, &white, &black, TAM_WHITE);
    tam_note_pawns(tally, pos, sets, &black, &white, TAM_BLACK);
    tam_note_command(tally, pos, sets, &white, &black, TAM_WHITE);
    tam_note_command(tally, pos, sets, &black, &white, TAM_BLACK);
    tam_note(tally, tam_turn(pos), TAM_TERM_TEMPO, 1);
}

#endif
