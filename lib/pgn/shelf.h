/* Games held in memory as they came, to be read one at a time and written back with few changed. */
#ifndef TABIYA_PGN_SHELF_H
#define TABIYA_PGN_SHELF_H

#include "pgn/cut.h"
#include "pgn/read.h"

enum { SHELF_MOST_MIB = 1024 };

struct shelf_item {
    struct text lead; /* what stood between it and the one before */
    struct text record;
    enum record_format format;
    bool unsaved; /* it was put there since shelf_mark_saved */
};

/* Starts zeroed, but for `reading`. */
struct shelf {
    struct pgn_read_options reading;
    struct shelf_item *items;
    size_t count;
    size_t capacity;
    struct text tail; /* what follows the last game */
    struct arena strings;
    struct buffer scratch;
};

/* Adds the games or positions of a text in any format, which is copied, or of a file. */
MUST_USE enum status shelf_add_text(struct shelf *shelf, struct text text, struct error *err);
MUST_USE enum status shelf_add_file(struct shelf *shelf, const char *path, struct error *err);
void shelf_release(struct shelf *shelf);

/* A position is a game without moves. The game borrows from the shelf. */
MUST_USE enum status shelf_read(struct shelf *shelf, size_t index, struct pgn_game *game,
                                struct error *err);

/* Puts the game in the place of another or, at `count`, after the last. */
MUST_USE enum status shelf_put(struct shelf *shelf, size_t index, const struct pgn_game *game,
                               struct error *err);

/* Whether every game is held as PGN, so that writing them loses no key or operation. */
bool shelf_is_all_pgn(const struct shelf *shelf);

/*
 * Its first `filed` games were those of a file, which now holds `text`: they become the games of
 * that. The later ones stay, and so does the one at `*place`, whose new index is set.
 */
MUST_USE enum status shelf_refile(struct shelf *shelf, struct text text, size_t filed,
                                  size_t *place, struct error *err);

/* As PGN. What came as PGN and was not replaced keeps its bytes, even if it cannot be read. */
MUST_USE enum status shelf_write(struct shelf *shelf, struct buffer *out, struct error *err);

/* Appends the games that were put there since they were last marked as saved. */
void shelf_add_unsaved(struct buffer *out, const struct shelf *shelf);
void shelf_mark_saved(struct shelf *shelf);

#endif
