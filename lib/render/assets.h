/* The files of this folder that are not C, which the Makefile embeds. */
#ifndef TABIYA_RENDER_ASSETS_H
#define TABIYA_RENDER_ASSETS_H

#include "base/text.h"

/* For the file NAME.SUFFIX, defines asset_NAME_SUFFIX(), which gives its text. */
#define RENDER_ASSET(name)                                                         \
    extern const unsigned char render_##name[];                                    \
    extern const size_t render_##name##_size;                                      \
    static inline struct text asset_##name(void)                                   \
    {                                                                              \
        return (struct text){ (const char *)render_##name, render_##name##_size }; \
    }

RENDER_ASSET(themes_yaml)
RENDER_ASSET(chess_pieces_svg)
RENDER_ASSET(checkers_pieces_svg)
RENDER_ASSET(tamerlane_pieces_svg)

/* Each of these is all the files of its kind in page/, joined. */
RENDER_ASSET(page_html)
RENDER_ASSET(page_css)
RENDER_ASSET(page_js)

#endif
