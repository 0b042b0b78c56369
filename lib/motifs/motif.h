/* A motif: something that one move does, or that stands on the board. */
#ifndef TABIYA_MOTIFS_MOTIF_H
#define TABIYA_MOTIFS_MOTIF_H

#include "chess/position.h"

/* Each comment gives the order of the motif's squares. */
enum motif_kind {
    /* The notation of a move already shows these. */
    MOTIF_CAPTURE,    /* where the taker came from, the victim */
    MOTIF_EN_PASSANT, /* the same */
    MOTIF_PROMOTION,  /* the new piece */
    MOTIF_CASTLING,   /* the king, the rook */
    MOTIF_CHECK,      /* each checker, the king */

    /* Of these, the more telling come first. */
    MOTIF_CHECKMATE,         /* each checker, the king */
    MOTIF_DOUBLE_CHECK,      /* the same */
    MOTIF_FORK,              /* the forker, each target from the greatest down */
    MOTIF_SKEWER,            /* the attacker, the piece in front, the piece behind */
    MOTIF_DISCOVERED_CHECK,  /* the checker, the king */
    MOTIF_DISCOVERED_ATTACK, /* the attacker, the target */
    MOTIF_TRAPPED,           /* the attacker, the trapped piece */
    MOTIF_MATERIAL_WON,      /* where the taker came from, the victim */
    MOTIF_PIN,               /* the attacker, the pinned piece, the king */
    MOTIF_RELATIVE_PIN,      /* the attacker, the pinned piece, the piece behind */
    MOTIF_MATE_THREAT,       /* from, to */
    MOTIF_HANGING,           /* the attacker, the hanging piece */

    /* Only on a bare board. */
    MOTIF_BATTERY,        /* the rear piece, the front piece */
    MOTIF_OVERLOADED,     /* the defender, each man that depends on it */
    MOTIF_WEAK_BACK_RANK, /* the king */
    MOTIF_KINDS,
};

/* No piece attacks more than eight others. */
enum { MOTIF_MOST_SQUARES = 9 };

struct motif {
    enum motif_kind kind;
    int ply; /* 1 for a line's first move; 0 for what stands on the board */
    int count;
    uint8_t squares[MOTIF_MOST_SQUARES];
    union {
        chess_move threat; /* of MOTIF_MATE_THREAT */
        int gain;          /* of MOTIF_MATERIAL_WON, in pawns */
        bool offered;      /* of MOTIF_HANGING: the rest of the line shows it to be a sacrifice */
    };
};

/* Starts zeroed. A motif that finds no memory is dropped, and `failed` is set. */
struct motif_list {
    struct motif *items;
    size_t count;
    size_t capacity;
    bool failed;
};

void motif_list_add(struct motif_list *list, struct motif motif);
void motif_list_release(struct motif_list *list);

/* Appends the squares of these men to the motif's, the most valuable first. */
void motif_add_men(struct motif *motif, const struct chess_position *pos, bitboard men);

static inline struct motif motif_of_pair(enum motif_kind kind, int ply, int first, int second)
{
    return (struct motif){
        .kind = kind, .ply = ply, .count = 2, .squares = { (uint8_t)first, (uint8_t)second }
    };
}

/* `first`, and then the men of a set. */
static inline struct motif motif_of_group(enum motif_kind kind, int ply, int first,
                                          const struct chess_position *pos, bitboard men)
{
    struct motif motif = { .kind = kind, .ply = ply, .count = 1, .squares = { (uint8_t)first } };
    motif_add_men(&motif, pos, men);
    return motif;
}

/* Whether one of a list says more than the notation does, and more than its neighbours. */
bool motif_is_worth_telling(const struct motif *motifs, size_t count, size_t index);

#endif
