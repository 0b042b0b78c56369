/* Opening names by position, so that any move order finds them. */
#ifndef TABIYA_PGN_OPENINGS_H
#define TABIYA_PGN_OPENINGS_H

#include "base/names.h"
#include "chess/position.h"
#include "pgn/tree.h"

struct opening {
    struct text eco;
    struct text name;
};

/* Starts zeroed. Once loaded it is only read, so threads may share it. */
struct openings {
    struct names keys; /* the bytes of each position's chess_key */
    struct opening *items;
    size_t capacity;
    struct arena strings;
    int fewest_men; /* no named position has fewer, so a game need not be followed past that */
};

/* Lichess's names, which are built in. */
MUST_USE enum status openings_load_builtin(struct openings *openings, struct error *err);

/*
 * `text` is UTF-8: tab-separated `eco`, `name` and `pgn` or `epd`, or games with ECO and Opening
 * tags, as in eco.pgn. Of two names for one position the first stays.
 */
MUST_USE enum status openings_load(struct openings *openings, struct text text, struct error *err);
void openings_release(struct openings *openings);

/* NULL if the position has no name. */
const struct opening *openings_find(const struct openings *openings,
                                    const struct chess_position *pos);

/* The last named position of the main line, and its ply if `ply` is not null. */
const struct opening *openings_classify(const struct openings *openings,
                                        const struct pgn_game *game, int *ply);

/*
 * The name to count a game under: its opening's family or, with `variation`, its whole name. Tags
 * name one opening in many ways, so the moves decide where they can.
 */
struct text openings_group_of(const struct openings *openings, const struct pgn_game *game,
                              bool variation);

/* Sets the ECO and Opening tags or, with `keep`, those of the two that the game lacks. */
void opening_set_tags(struct pgn_game *game, const struct opening *opening, bool keep);

/* Appends a game record's key `opening`, for one that was reached at `ply`. */
void opening_put_json(struct buffer *out, const struct opening *opening, int ply);

/* Appends {"eco":...,"name":... and leaves the object open. */
void opening_begin_json(struct buffer *out, const struct opening *opening);

#endif
