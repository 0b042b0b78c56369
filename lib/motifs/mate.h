/* A checkmate as the rules for the named mates see it. For mates_classic.c and mates_newer.c. */
#ifndef TABIYA_MOTIFS_MATE_H
#define TABIYA_MOTIFS_MATE_H

#include "motifs/geometry.h"
#include "motifs/theme.h"

struct mate {
    const struct chess_position *pos;
    enum color winner;
    int king;
    bitboard ring; /* the squares next to the king */
    bitboard own;  /* the men of the king's side */
    bitboard checkers;
    int landed; /* where the last move ended */
    enum piece mover;
};

struct mate_rule {
    enum theme theme;
    bool (*holds)(const struct mate *mate);
};

/* Adds the first of the eight classic names that fits, if any does. */
void mate_add_classic_name(struct theme_set *themes, const struct mate *mate);

/* Adds each of the eleven newer names that fits. */
void mate_add_newer_names(struct theme_set *themes, const struct mate *mate);

static inline bitboard mate_winners(const struct mate *mate, enum piece piece)
{
    return chess_pieces(mate->pos, mate->winner, piece);
}

/* The winner's men that attack `square`. */
static inline bitboard mate_covering(const struct mate *mate, int square)
{
    return chess_attackers(mate->pos, mate->winner, square, chess_occupied(mate->pos));
}

static inline bool mate_is_on_edge(const struct mate *mate)
{
    return board_has(BOARD_SIDES | BOARD_ENDS, mate->king);
}

#endif
