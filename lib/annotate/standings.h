/* Scorecards added up by player, and each player's by opening. */
#ifndef TABIYA_ANNOTATE_STANDINGS_H
#define TABIYA_ANNOTATE_STANDINGS_H

#include "annotate/scorecard.h"
#include "base/names.h"

struct standings_opening {
    size_t player; /* in the order of first sight */
    enum color color;
    struct text name;
    struct scorecard_row row;
};

struct standings_player {
    struct text name;
    struct scorecard card;
    /* Set by standings_rank. */
    const struct standings_opening *openings;
    size_t opening_count;
};

/* Starts zeroed. */
struct standings {
    struct names player_names;
    struct standings_player *players; /* one for each name */
    size_t player_capacity;
    struct names opening_keys;
    struct standings_opening *openings; /* one for each key */
    size_t opening_capacity;
    struct buffer key;
};

/* `card` is for one game. An empty `opening` is not counted as one. */
MUST_USE enum status standings_add(struct standings *standings, struct text player,
                                   struct text opening, const struct scorecard *card,
                                   struct error *err);

/* Puts the players and openings with the most games first. Nothing can be added afterwards. */
void standings_rank(struct standings *standings);
void standings_release(struct standings *standings);

/* Appends a player's JSON record and a line end, with at most `top` openings. */
void standings_add_record(struct buffer *out, const struct standings_player *player, size_t top);

#endif
