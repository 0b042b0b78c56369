/* A small number for every square, added up a whole set at a time. For count.hot.c. */
#ifndef TABIYA_CHESS_COUNT_CENSUS_H
#define TABIYA_CHESS_COUNT_CENSUS_H

#include "chess/attacks.h"

typedef uint64_t census_files __attribute__((vector_size(32)));

/*
 * A word for each file and in it a byte for each rank, so that one shift and one mask turn a set
 * into ones and zeros. A square's number must stay below 128.
 */
union census {
    census_files halves[2];
    uint8_t bytes[SQUARES];
};

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first rank is a word's first byte");

/* gcc would turn an initialiser into a string instruction, which is slow to start. */
ALWAYS_INLINE void census_clear(union census *census)
{
    census->halves[0] = census->halves[1] = (census_files){ 0 };
}

ALWAYS_INLINE void census_add(union census *census, bitboard squares)
{
    const census_files all = { squares, squares, squares, squares };
    census->halves[0] += all >> (census_files){ FILE_A, FILE_B, FILE_C, FILE_D } & BOARD_FILE_A;
    census->halves[1] += all >> (census_files){ FILE_E, FILE_F, FILE_G, FILE_H } & BOARD_FILE_A;
}

ALWAYS_INLINE int census_at(const union census *census, int square)
{
    return census->bytes[8 * square_file(square) + square_rank(square)];
}

/* The sum over all squares of `counts` times the difference of `gains` and `losses`. */
ALWAYS_INLINE int census_weigh(const union census *counts, const union census *gains,
                               const union census *losses)
{
#ifdef CPU_UNIT_FAST
    __m256i pairs = _mm256_setzero_si256();
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        const __m256i net = _mm256_sub_epi8((__m256i)gains->halves[i], (__m256i)losses->halves[i]);
        pairs = _mm256_add_epi16(pairs, _mm256_maddubs_epi16((__m256i)counts->halves[i], net));
    }
    __m128i sums = _mm_add_epi16(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
    sums = _mm_add_epi16(sums, _mm_srli_si128(sums, 8));
    sums = _mm_add_epi16(sums, _mm_srli_si128(sums, 4));
    return (int16_t)_mm_cvtsi128_si32(_mm_add_epi16(sums, _mm_srli_si128(sums, 2)));
#else
    int16_t sum = 0;
    for (int i = 0; i < SQUARES; i++)
        sum = (int16_t)(sum + counts->bytes[i] * (gains->bytes[i] - losses->bytes[i]));
    return sum;
#endif
}

#endif
