/* What the usual tags say, once they are understood. */
#ifndef TABIYA_PGN_FACTS_H
#define TABIYA_PGN_FACTS_H

#include "base/range.h"
#include "pgn/tree.h"

/* Whether a tag's value says nothing: empty, "?", "-" or "????.??.??". */
bool pgn_is_unknown(struct text value);

/*
 * The days that a date covers, as YYYYMMDD: a month or a year where the rest is missing or "??".
 * The year comes first; dots, dashes or slashes may follow it.
 */
bool pgn_parse_date(struct text text, struct range *days);

/* From the first day of one date to the last of another. Either may be empty, for no bound. */
bool pgn_parse_days(struct text first, struct text last, struct range *days);

/* A tag's value, or for "Plies" and "Result" what the moves say if the game has no such tag. */
struct text pgn_column(struct pgn_game *game, struct text name);

/* How often the last position of a game of chess has stood on the board. */
int pgn_final_occurrences(const struct pgn_game *game);

/* What a tag such as WhiteElo says, which may be provisional, as in "1500?"; 0 if nothing. */
int64_t pgn_rating_in(const struct pgn_game *game, const char *tag);

/* From Date, or else UTCDate. */
bool pgn_date_of(const struct pgn_game *game, struct range *days);

/* From "A00" as 0 to "E99" as 499; -1 for anything else. Extensions such as "B90a" are ignored. */
int pgn_parse_eco(struct text text);

/* The first period of a TimeControl, and what each move adds, in whole seconds. */
struct pgn_time_control {
    int64_t seconds;
    int64_t increment;
};

bool pgn_time_control_of(const struct pgn_game *game, struct pgn_time_control *control);

enum pgn_speed {
    SPEED_BULLET,
    SPEED_BLITZ,
    SPEED_RAPID,
    SPEED_CLASSICAL,
    SPEED_CORRESPONDENCE,
    SPEED_UNKNOWN
};
extern const char *const pgn_speed_names[]; /* ending in NULL */

/* From TimeControl, by the time for 40 moves: under 3, 8 and 25 minutes, and under 6 hours. */
enum pgn_speed pgn_speed_of(const struct pgn_game *game);

#endif
