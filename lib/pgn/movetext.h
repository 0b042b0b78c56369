/* The moves of a game, with their comments, glyphs and variations. For read.c. */
#ifndef TABIYA_PGN_MOVETEXT_H
#define TABIYA_PGN_MOVETEXT_H

#include "pgn/read.h"

struct pgn_movetext {
    /* Given */
    struct pgn_game *game; /* with its start set, and no moves */
    struct text record;
    struct text rest; /* left after the result, or at the fault */
    struct pgn_read_options options;
    struct warnings *warnings;
    struct error *err;

    /* Found */
    struct game_position position; /* after the main line, as far as it is legal */
    pgn_index last;                /* its last node */
    bool has_result;               /* if so, it is the game's `result` */
    bool bad_move;                 /* the failure, if any, is a move and not the structure */
    bool named_pawn;               /* a move starts with "P", which is a knight in Dutch */
    bool spaced_moves;             /* a move had spaces in it */
    bool misnumbered;
    int cut_variations;

    /* The last place whose line was counted, so that many faults do not count it all again */
    size_t counted_size;
    long counted_lines;
};

MUST_USE enum status pgn_read_movetext(struct pgn_movetext *reader);

/* The line of the record that `place` is on. */
long pgn_line_of(struct pgn_movetext *reader, const char *place);

/* Gives the message in `err` its line, leaves `rest` at the fault, and returns its code. */
enum status pgn_fail_at(struct pgn_movetext *reader, const char *place, bool bad_move);

/* Keeps text that could not be read as a comment, so that nothing is lost. */
void pgn_keep_unread(struct pgn_game *game, pgn_index node, struct text unread);

#endif
