#pragma once

#include "simd/vector.h"

namespace boostwood::simd {

// The side of a square whose rows take 32 bytes.
template <class T>
constexpr size_t kSquare = 32 / sizeof(T);

// Writes the columns of such a square as rows.
template <class T>
void transposeSquare(const T* in, size_t inStride, T* out, size_t outStride) {
#if defined(__AVX2__)
  constexpr size_t kHalf = kSquare<T> / 2;
#pragma GCC unroll 2
  for (size_t first = 0; first < kSquare<T>; first += kHalf) {
    // Loading the halves into place leaves only moves within 16 bytes.
    __m256i lines[kHalf];
#pragma GCC unroll 4
    for (size_t at = 0; at < kHalf; ++at) {
      const T* const upper = in + at * inStride + first;
      lines[at] = _mm256_set_m128i(load<__m128i>(upper + kHalf * inStride), load<__m128i>(upper));
    }
    if constexpr (sizeof(T) == 4) {
      const __m256i second = lines[1];
      const __m256i third = lines[2];
      lines[2] = _mm256_unpackhi_epi32(lines[0], second);
      lines[0] = _mm256_unpacklo_epi32(lines[0], second);
      lines[1] = _mm256_unpacklo_epi32(third, lines[3]);
      lines[3] = _mm256_unpackhi_epi32(third, lines[3]);
    }
#pragma GCC unroll 2
    for (size_t at = 0; at < kHalf; at += 2) {
      store(out + (first + at) * outStride, _mm256_unpacklo_epi64(lines[at], lines[at + 1]));
      store(out + (first + at + 1) * outStride, _mm256_unpackhi_epi64(lines[at], lines[at + 1]));
    }
  }
#else
  for (size_t row = 0; row < kSquare<T>; ++row) {
#pragma GCC unroll 8
    for (size_t column = 0; column < kSquare<T>; ++column)
      out[column * outStride + row] = in[row * inStride + column];
  }
#endif
}

}  // namespace boostwood::simd
