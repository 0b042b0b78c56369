/* File names made from other people's text. */
#ifndef TABIYA_PGN_FILE_NAME_H
#define TABIYA_PGN_FILE_NAME_H

#include "base/buffer.h"

/*
 * Appends a name that stays in its folder, is not hidden, is no option and needs no quotes:
 * letters of any script, digits, and dots, dashes and underscores between them.
 */
void file_name_add(struct buffer *out, struct text value);

#endif
