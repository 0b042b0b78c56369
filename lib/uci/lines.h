/* Cuts what a child prints into lines, in whatever pieces it arrives. A zeroed struct is empty. */
#ifndef TABIYA_UCI_LINES_H
#define TABIYA_UCI_LINES_H

#include "base/buffer.h"

/* An endless line is cut into pieces of about this size, so that it cannot fill the memory. */
enum { UCI_LONGEST_LINE = 1 << 20 };

struct uci_lines {
    struct buffer bytes;
    size_t used;
    char last[120]; /* the start of the last line taken that was not blank */
};

/* Drops the lines taken, and appends `piece`. False if memory ran out. */
bool uci_lines_add(struct uci_lines *lines, struct text piece);

/* The next line, trimmed; valid until more is added. Once `ended`, it needs no line feed. */
bool uci_lines_take(struct uci_lines *lines, bool ended, struct text *line);

static inline size_t uci_lines_unread(const struct uci_lines *lines)
{
    return lines->bytes.size - lines->used;
}

void uci_lines_release(struct uci_lines *lines);

#endif
