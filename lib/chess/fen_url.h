/* The position in the address of an analysis board. For fen_read.c. */
#ifndef TABIYA_CHESS_FEN_URL_H
#define TABIYA_CHESS_FEN_URL_H

#include "base/text.h"

struct fen_url_room {
    char text[128];
};

/*
 * The position in Lichess's path or in any site's `fen` parameter, or else `text` itself. The
 * result borrows from `text`, or is decoded into `room` and then starts there.
 */
struct text fen_in_url(struct text text, struct fen_url_room *room);

#endif
