/* Text that stays text in XML and HTML. */
#ifndef TABIYA_IO_XML_H
#define TABIYA_IO_XML_H

#include "base/buffer.h"

/*
 * For an element's content or an attribute in double quotes. `text` is UTF-8, and what XML forbids
 * in it becomes U+FFFD.
 */
void xml_add_text(struct buffer *out, struct text text);

#endif
