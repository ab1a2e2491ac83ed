#pragma once

#include <array>

#include "simd/vector.h"

namespace boostwood::simd {

// For each byte, the positions of its set bits, one in each byte of the entry.
constexpr std::array<uint64_t, 256> kSetBits = [] {
  std::array<uint64_t, 256> table{};
  for (size_t byte = 0; byte < 256; ++byte) {
    for (uint64_t bit = 8; bit-- > 0;) {
      if (byte >> bit & 1) table[byte] = table[byte] << 8 | bit;
    }
  }
  return table;
}();

// Copies the first `count` values whose bit, xored with `flip`, is set. Nothing else is written.
inline void compress(const uint32_t* values, const uint64_t* bits, uint64_t flip, uint32_t* out,
                     size_t count) {
  uint32_t* const end = out + count;
  for (; out != end; values += 64) {
    uint64_t word = *bits++ ^ flip;
#if defined(__AVX2__)
    // A vector store writes eight values, and the surplus is overwritten by those still to come.
    if (end - out >= __builtin_popcountll(word) + 8) {
#pragma GCC unroll 8
      for (size_t at = 0; at < 64; at += 8) {
        const auto byte = static_cast<uint8_t>(word >> at);
        const __m256i order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(static_cast<int64_t>(kSetBits[byte])));
        store(out, _mm256_permutevar8x32_epi32(load<__m256i>(values + at), order));
        out += __builtin_popcount(byte);
      }
      continue;
    }
#endif
    for (; word != 0 && out != end; word &= word - 1) *out++ = values[__builtin_ctzll(word)];
  }
}

}  // namespace boostwood::simd
