#pragma once

// Lookups in tables that are held in registers. They need permutes as wide as AVX-512's.

#include "simd/vector.h"

namespace boostwood::simd {

#if defined(__AVX512BW__)
constexpr bool kLooksUpInRegisters = true;

// Each lane's entry among `kEntries`, by the low bits of its index.
template <size_t kEntries>
__m512 lookUp(const float* table, __m512i indexes) {
  if constexpr (kEntries <= 16) {
    return _mm512_maskz_permutexvar_ps(0xffff, indexes, load<__m512>(table));
  } else if constexpr (kEntries == 32) {
    return _mm512_permutex2var_ps(load<__m512>(table), indexes, load<__m512>(table + 16));
  } else {
    return _mm512_mask_blend_ps(_mm512_test_epi32_mask(indexes, _mm512_set1_epi32(kEntries / 2)),
                                lookUp<kEntries / 2>(table, indexes),
                                lookUp<kEntries / 2>(table + kEntries / 2, indexes));
  }
}

// Adds `table[labels[row]]` to `count` sums, which is a multiple of 16. The table has 32 or 64 entries.
template <size_t kEntries>
void addEntries(const double* table, const uint8_t* __restrict labels, size_t count,
                double* __restrict sums) {
  // One permute reaches twice as many halves as it does doubles.
  alignas(64) float halves[2][kEntries];
  const __m512i evens = _mm512_set_epi32(30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0);
#pragma GCC unroll 4
  for (size_t at = 0; at < kEntries; at += 16) {
    const auto first = load<__m512>(table + at);
    const auto second = load<__m512>(table + at + 8);
    store(halves[0] + at, _mm512_permutex2var_ps(first, evens, second));
    store(halves[1] + at,
          _mm512_permutex2var_ps(first, _mm512_or_si512(evens, _mm512_set1_epi32(1)), second));
  }
  // Joining the halves takes lanes in this order.
  const __m128i order = _mm_setr_epi8(0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15);
  for (size_t row = 0; row < count; row += 16) {
    const __m512i indexes =
        _mm512_maskz_cvtepu8_epi32(0xffff, _mm_shuffle_epi8(load<__m128i>(labels + row), order));
    const __m512 low = lookUp<kEntries>(halves[0], indexes);
    const __m512 high = lookUp<kEntries>(halves[1], indexes);
    store(sums + row,
          load<__m512d>(sums + row) + _mm512_castps_pd(_mm512_maskz_unpacklo_ps(0xffff, low, high)));
    store(sums + row + 8,
          load<__m512d>(sums + row + 8) + _mm512_castps_pd(_mm512_maskz_unpackhi_ps(0xffff, low, high)));
  }
}
#else
constexpr bool kLooksUpInRegisters = false;

template <size_t kEntries>
void addEntries(const double* table, const uint8_t* labels, size_t count, double* sums);
#endif

}  // namespace boostwood::simd
