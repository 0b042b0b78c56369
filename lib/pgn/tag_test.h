/* A test of any one tag: "Event", "Site=Paris", "WhiteElo>=2500", "Round=1..3", "White~^Kas". */
#ifndef TABIYA_PGN_TAG_TEST_H
#define TABIYA_PGN_TAG_TEST_H

#include "base/pattern.h"
#include "base/range.h"
#include "pgn/tree.h"

enum tag_relation { TAG_IS_KNOWN, TAG_EQUALS, TAG_MATCHES, TAG_WITHIN };

struct tag_bound {
    struct buffer key; /* a natural key; empty if there is no bound on this side */
    bool strict;
};

/* Starts zeroed. It borrows from the text that it was parsed from. */
struct tag_test {
    struct text name;
    enum tag_relation relation;
    bool negated;
    struct buffer folded; /* for TAG_EQUALS */
    bool has_span;
    struct range span;
    struct pattern pattern; /* for TAG_MATCHES */
    struct tag_bound low;   /* for TAG_WITHIN */
    struct tag_bound high;
    bool numeric; /* the bounds are numbers, which only a number lies between */
    bool is_date; /* the tag holds dates, and the bounds are `days` */
    struct range days;
};

/* Release the test whether this works or not. */
MUST_USE enum status tag_test_parse(struct tag_test *test, const char *text, struct error *err);
void tag_test_release(struct tag_test *test);

/* Overwrites the game's scratch buffer, and `scratch`. */
bool tag_test_holds(const struct tag_test *test, struct pgn_game *game, struct buffer *scratch);

#endif
