#include "io/crc.h"

#include <zlib.h>

#include "base/cpu.h"

static uint32_t add_plainly(uint32_t crc, const void *bytes, size_t size)
{
    return size > 0 ? (uint32_t)crc32_z(crc, bytes, size) : crc;
}

#ifdef CPU_HAS_TWINS
#include <wmmintrin.h>

enum { PIECE = sizeof(__m128i) };

/*
 * Only the remainder counts, so 16 bytes can be folded into the next 16: their halves are
 * multiplied by x^160 and x^96, modulo the polynomial and with the bits reversed. zlib finishes
 * what is left.
 */
__attribute__((target("pclmul"))) static uint32_t add_by_folding(uint32_t crc, struct text bytes)
{
    const __m128i powers = _mm_set_epi64x(0x0ccaa009e, 0x1751997d0);
    __m128i folded = _mm_loadu_si128((const void *)bytes.data) ^ _mm_cvtsi32_si128((int)~crc);
    size_t at = PIECE;
    for (; at + PIECE <= bytes.size; at += PIECE)
        folded = _mm_clmulepi64_si128(folded, powers, 0x00) ^
                 _mm_clmulepi64_si128(folded, powers, 0x11) ^
                 _mm_loadu_si128((const void *)(bytes.data + at));
    return add_plainly(add_plainly(UINT32_MAX, &folded, PIECE), bytes.data + at, bytes.size - at);
}
#endif

uint32_t crc_add(uint32_t crc, struct text bytes)
{
#ifdef CPU_HAS_TWINS
    if (bytes.size >= PIECE && cpu_is_fast() && __builtin_cpu_supports("pclmul"))
        return add_by_folding(crc, bytes);
#endif
    return add_plainly(crc, bytes.data, bytes.size);
}
