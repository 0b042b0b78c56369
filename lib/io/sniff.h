/* What the first bytes of a file give away. */
#ifndef TABIYA_IO_SNIFF_H
#define TABIYA_IO_SNIFF_H

#include "base/text.h"

enum sniff_width { SNIFF_BYTES, SNIFF_UTF16_LITTLE, SNIFF_UTF16_BIG };

/* Whether the text is UTF-16, with or without a byte order mark. */
enum sniff_width sniff_width(struct text start);

/* For a kind of file that we cannot read: what it is and what to do. Otherwise NULL. */
const char *sniff_foreign(struct text start, const char *name);

#endif
