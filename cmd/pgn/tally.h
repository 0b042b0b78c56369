/* The figures of `pgn stats`, and their three forms. */
#ifndef TABIYA_PGN_TALLY_H
#define TABIYA_PGN_TALLY_H

#include "base/names.h"
#include "base/range.h"
#include "pgn/tree.h"

/* Games by result. For a player, PGN_WHITE_WINS counts their own wins with either colour. */
struct tally_row {
    struct text name;
    uint64_t games;
    uint64_t results[PGN_DRAWN + 1];
};

struct tally_list {
    struct names names;
    struct tally_row *rows; /* one for each name */
    size_t capacity;
};

/* Starts zeroed. */
struct tally {
    struct tally_row all;
    uint64_t plies;
    struct range days; /* zero while no game has a date */
    struct tally_list players;
    struct tally_list openings;
};

MUST_USE bool tally_count(struct tally_list *list, struct text name, enum pgn_result result);

/* Puts the busiest rows first. Nothing can be counted afterwards. */
void tally_rank(struct tally *tally);
void tally_release(struct tally *tally);

struct tally_style {
    size_t top; /* rows of each list */
    bool terminal;
    bool color;
};

void tally_add_json(struct buffer *out, const struct tally *tally, size_t top);
void tally_add_text(struct buffer *out, const struct tally *tally, struct tally_style style);

#endif
