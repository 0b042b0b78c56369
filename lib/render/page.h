/*
 * Games as one HTML page that needs no other file. The page's own markup, styles and scripts are
 * in render/page/. A page is page_begin, then page_add_game for each game, then page_end.
 */
#ifndef TABIYA_RENDER_PAGE_H
#define TABIYA_RENDER_PAGE_H

#include "pgn/openings.h"
#include "pgn/write.h"
#include "render/theme.h"

struct page_style {
    struct render_theme theme;
    enum render_mode mode;
    bool flipped;
    struct pgn_style pgn;
};

/* A game with what is known about it. */
struct page_game {
    const struct pgn_game *game;
    const struct opening *opening; /* may be null */
    struct text summary;           /* as records have it; empty for a game that was not analysed */
    bool pictured;                 /* a reader without scripts gets a diagram, too */
};

/* `title` is UTF-8. */
void page_begin(struct buffer *out, const struct page_style *style, struct text title);
void page_end(struct buffer *out);

/* `scratch` is overwritten. */
void page_add_game(struct buffer *out, const struct page_style *style, const struct page_game *game,
                   struct buffer *scratch);

/* Appends "White – Black", or else the event, or else nothing. */
void page_add_game_title(struct buffer *out, const struct pgn_game *game);

#endif
