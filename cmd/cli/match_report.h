/* Keeping the score of a match, and wording it. */
#ifndef TABIYA_CLI_MATCH_REPORT_H
#define TABIYA_CLI_MATCH_REPORT_H

#include "play/match.h"
#include "play/standing.h"

enum { FORFEIT_KINDS = DUEL_BY_FAILURE - DUEL_BY_TIME + 1 };

/* Starts zeroed, but for the first two. */
struct match_report {
    const struct match *match;
    const struct sprt *sprt; /* may be null */
    struct standing all;
    struct standing played; /* without the forfeits */
    int64_t forfeits[2][FORFEIT_KINDS];
};

void match_report_count(struct match_report *report, const struct match_game *game);

static inline bool match_report_has_forfeits(const struct match_report *report)
{
    return standing_games(&report->all) > standing_games(&report->played);
}

/* A line for a game that has just been counted. */
void match_report_add_game(struct buffer *out, const struct match_report *report,
                           const struct match_game *game);

void match_report_add_text(struct buffer *out, const struct match_report *report);
void match_report_add_json(struct buffer *out, const struct match_report *report);

#endif
