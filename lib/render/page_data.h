/*
 * A game as the page's scripts read it, which know no rules of chess. It is two lines of JSON, so
 * that the index need not parse any moves: an object with the tags and the summary, and the main
 * line.
 *
 * A line is a list: the notes before its first move, then each move followed by its notes, if it
 * has any. A move is a string of words: its SAN, then what changes on the board. There "g1f3"
 * carries a man, "-d5" removes one, "=Q" is what the first man becomes, and ":KQ:e3" gives new
 * castling and en passant fields. Notes are an object, in which `after` lists comments and
 * variations in their order.
 */
#ifndef TABIYA_RENDER_PAGE_DATA_H
#define TABIYA_RENDER_PAGE_DATA_H

#include "render/page.h"

void page_data_add(struct buffer *out, const struct page_game *game, enum pgn_pieces pieces);

#endif
