/*
 * Choosing games. A game must meet every kind of criterion that is given; of several of one kind
 * it must meet one, except that every FILTER_TAG must hold.
 */
#ifndef TABIYA_PGN_FILTER_H
#define TABIYA_PGN_FILTER_H

#include "chess/material.h"
#include "pgn/openings.h"
#include "pgn/tag_test.h"

enum filter_kind {
    /* Decided by the tags */
    FILTER_TAG,
    FILTER_PLAYER,
    FILTER_WHITE,
    FILTER_BLACK,
    FILTER_ELO,
    FILTER_DATE,
    FILTER_TIME_CONTROL,
    /* By the tags where they say, else by the moves */
    FILTER_ECO,
    FILTER_OPENING,
    FILTER_RESULT,
    FILTER_OUTCOME, /* "won", "lost" or "drawn", for the player, or else White, or else Black */
    /* By the moves */
    FILTER_PLIES,
    FILTER_MOVES,
    FILTER_ENDING, /* "checkmate" or "stalemate" */
    FILTER_POSITION,
    FILTER_MATERIAL,
    FILTER_REPETITION, /* these three take any text */
    FILTER_FIFTY_MOVES,
    FILTER_UNDERPROMOTION,
    FILTER_KINDS,
};

struct criterion {
    enum filter_kind kind;
    struct buffer folded; /* a name or a part of one; an exact time control */
    struct range range;   /* numbers, days, codes, speeds, half points or statuses */
    bool any_turn;
    struct chess_position position;
    struct chess_material material;
    struct tag_test tag;
    struct criterion *next;
};

/* Starts zeroed. Once built it is only read, so threads may share it. */
struct filter {
    struct criterion *criteria[FILTER_KINDS]; /* a list for each kind */
    const struct openings *openings;          /* set it for FILTER_ECO and FILTER_OPENING */
    bool fixed_colors;                        /* the first side of a material is White */
};

/* `text` must outlive the filter. Codes, results and time controls may be lists with commas. */
MUST_USE enum status filter_add(struct filter *filter, enum filter_kind kind, const char *text,
                                struct error *err);
void filter_release(struct filter *filter);

/* Both overwrite the game's scratch buffer, and `scratch`. */

/* For a game of which only the tags have been read: false if it cannot match. */
bool filter_may_match(const struct filter *filter, struct pgn_game *game, struct buffer *scratch);

/* For a whole game that filter_may_match has let through. */
bool filter_matches(const struct filter *filter, struct pgn_game *game, struct buffer *scratch);

#endif
