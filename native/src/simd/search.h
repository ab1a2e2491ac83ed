#pragma once

// A binary search of up to 255 floats for 16 values at once. It needs permutes as wide as AVX-512's.

#include "simd/lookup.h"

namespace boostwood::simd {

#if defined(__AVX512BW__)
// Goes down one level of a search tree, whose `kKeys` keys start at `keys[kKeys]`, for `count` values rounded
// up to 16.
template <size_t kKeys>
void searchLevel(const float* keys, const float* __restrict values, size_t count,
                 uint32_t* __restrict ranks) {
#pragma GCC unroll 2
  for (size_t at = 0; at < count; at += 16) {
    const __m512i before = kKeys == 1 ? __m512i{} : load<__m512i>(ranks + at);
    const __mmask16 reached =
        _mm512_cmp_ps_mask(load<__m512>(values + at), lookUp<kKeys>(keys + kKeys, before), _CMP_GE_OQ);
    const __m512i doubled = _mm512_add_epi32(before, before);
    store(ranks + at, _mm512_mask_add_epi32(doubled, reached, doubled, _mm512_set1_epi32(1)));
  }
}
#else
template <size_t kKeys>
void searchLevel(const float* keys, const float* values, size_t count, uint32_t* ranks);
#endif

// Counts the keys at or below each value. They are the `2^levels - 1` from `keys[1]`, in breadth-first order,
// and are padded to 32. The values and ranks are padded to 16.
template <size_t kKeys = 1>
void searchLevels(const float* keys, size_t levels, const float* values, size_t count, uint32_t* ranks) {
  searchLevel<kKeys>(keys, values, count, ranks);
  if constexpr (kKeys < 128) {
    if (levels > 1) searchLevels<2 * kKeys>(keys, levels - 1, values, count, ranks);
  }
}

}  // namespace boostwood::simd
