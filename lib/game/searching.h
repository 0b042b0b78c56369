/*
 * What a game adds to its rules so that it can be searched. The search keeps a stack of nodes, one
 * for each ply, and copies rather than unmakes: a node's parent stays as it is while the node is
 * in use, so a game may put off work and later catch up from the parent.
 */
#ifndef TABIYA_GAME_SEARCHING_H
#define TABIYA_GAME_SEARCHING_H

#include "game/game.h"

enum {
    GAME_PATHS = 1 << 15,
    GAME_ARRIVALS = 1 << 10,
    GAME_MOST_EVALUATION = 20000, /* either way; beyond it lie the proven results */
};

/* A move with what the search needs to order it. Moves may share a path or an arrival. */
struct game_choice {
    game_move move;
    uint16_t path;    /* below GAME_PATHS: the side, where from and where to */
    uint16_t arrival; /* below GAME_ARRIVALS: the side, the piece and where to */
    int16_t gain;     /* the material that it wins at once, in hundredths of a pawn */
    bool forcing; /* a quiet move that is known to check, so it is not passed over as others are */
};

/* The first member of each game's own node. `enter`, `descend` and `pass` set all of it. */
struct game_node {
    struct game_position pos;
    uint64_t key;              /* equal for repetitions; it need not be that of the rules */
    uint32_t shape;            /* a hash of what changes slowly, such as the pawns, or 0 */
    uint16_t reversible_plies; /* since the last move that no later position can come before */
    uint8_t pieces;            /* on the board, so that tables are asked only when they may know */
    uint8_t outcome;           /* a game_outcome, for the ends that show without listing moves */
    uint8_t fading;      /* in 256ths, how much of an advantage the want of progress has cost */
    bool in_check;       /* so it is searched deeper, and in full */
    bool must_capture;   /* all of its moves are loud, so its evaluation means little */
    bool loses_if_stuck; /* with no move it has lost; otherwise that is a draw */
    bool may_pass;       /* some move is almost surely better than none */
};

/* The first member of each game's own weights. */
struct game_evaluation {
    const char *name;
};

struct game_searching {
    size_t node_size; /* nodes are aligned to 64 bytes */
    /* The usual one first, ending in NULL. */
    const struct game_evaluation *const *evaluations;
    /*
     * Scales the margins by which the search trusts an evaluation enough to prune: 100 suits
     * chess, more prunes less, and 0 never prunes by the evaluation alone.
     */
    int margin_percent;
    /*
     * For a game without passes, which has no other way to see that a lead holds: the search takes
     * the evaluation's word for one so many plies deeper, and by this margin if it is not 0.
     */
    int lead_plies;
    int lead_margin_percent;
    int extra_reduction; /* of late moves, in 256ths of a ply */
    bool marks_forcing;  /* `generate` does, so quiescence starts with a look at those moves */

    /* Makes a root. Its descendants use the same evaluation, which must outlive them. */
    void (*enter)(struct game_node *node, const struct game_position *pos,
                  const struct game_evaluation *evaluation);
    /* False if the move turns out to be illegal, which spares `generate` that test. */
    bool (*descend)(struct game_node *child, struct game_node *parent, game_move move);
    /* Gives the turn away. Only for a node that `may_pass`, so it is NULL if none does. */
    void (*pass)(struct game_node *child, struct game_node *parent);

    /*
     * Fills `out`, which has room for GAME_MAX_MOVES, and returns how many. The loud moves, which
     * quiescence follows, come first and `loud` is set to their number; with `only_loud` they are
     * all. A position's moves always come in the same order.
     */
    int (*generate)(const struct game_node *node, bool only_loud, struct game_choice *out,
                    int *loud);
    /* Whether the exchange that the move starts nets at least `least`. NULL if all are sound. */
    bool (*nets)(const struct game_node *node, game_move move, int least);
    /* For the side to move, in hundredths of a pawn, within GAME_MOST_EVALUATION. */
    int (*evaluate)(struct game_node *node);
};

#endif
