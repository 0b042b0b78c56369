/* What the first bytes of a file give away. */
#ifndef TABIYA_IO_SNIFF_H
#define TABIYA_IO_SNIFF_H

#include "base/text.h"

/* For a kind of file that we cannot read: what it is and what to do. Otherwise NULL. */
const char *sniff_foreign(struct text start, const char *name);

#endif
