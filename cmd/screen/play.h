/* A game at the desk, as its files share it. */
#ifndef TABIYA_SCREEN_PLAY_H
#define TABIYA_SCREEN_PLAY_H

#include "screen/activities.h"

struct play {
    struct activity activity;
    struct contest contest;
    bool usual_start;
    bool builtin;
    struct random random;

    struct background *opponent;
    struct engine_config config;
    struct background_news news;
    uint64_t question; /* the contest's, that the opponent is answering */

    struct shelf shelf; /* the games so far, with this one at `place` once it has been kept */
    size_t place;
    struct pgn_game record;
    size_t filed;        /* the shelf's first so many games are in the activity's file */
    uint64_t filed_hash; /* of what was last read from it or written to it */
    bool inherited;      /* this game was there before, so no other takes its place */
    bool touched;        /* and has been changed since */
    bool kept_end;       /* the record has the game's end */
    bool unsaved;
};

static inline struct play *play_of(const struct desk *desk)
{
    return (struct play *)desk->activity;
}

extern const struct command play_commands[];

/* Puts the present game by, and starts another: on the `given` terms, and on from `game` if it is
 * not null.
 */
void play_start(struct desk *desk, const struct contest_terms *given, struct pgn_game *game);

/* Writes the games to `path`. */
MUST_USE enum status play_save(struct desk *desk, const char *path, struct error *err);

/* On leaving: sees to it that no game is lost. */
MUST_USE enum status play_put_away(struct desk *desk, struct error *err);

/* After any change to the game. */
void play_note_change(struct desk *desk);

void play_paste(struct desk *desk, struct text text);

/* Appends who has the side: "You", "White", "Stockfish 15.1, 1900". */
void play_add_player(struct buffer *out, const struct play *play, int side);

/* Appends the side's time as a clock shows it. */
void play_add_time(struct buffer *out, struct desk *desk, int side);
void play_draw_panel(struct desk *desk, struct canvas *canvas, struct rect rect);

#endif
