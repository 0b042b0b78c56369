/* The CRC-32 of zlib, for gigabytes: several times as fast where the processor can help. */
#ifndef TABIYA_IO_CRC_H
#define TABIYA_IO_CRC_H

#include "base/text.h"

/* `crc` is that of what came before, or 0. */
uint32_t crc_add(uint32_t crc, struct text bytes);

#endif
