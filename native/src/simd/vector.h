#pragma once

// Compiler vector types at the instruction set's width, and the few operations they lack.

#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace boostwood::simd {

#if defined(__AVX512BW__)
constexpr size_t kBytes = 64;
#elif defined(__AVX2__)
constexpr size_t kBytes = 32;
#else
constexpr size_t kBytes = 16;
#endif
constexpr size_t kDoubles = kBytes / sizeof(double);

using Bytes = int8_t __attribute__((vector_size(kBytes)));
using UnsignedBytes = uint8_t __attribute__((vector_size(kBytes)));
using Doubles = double __attribute__((vector_size(kBytes)));
using DoublePair = double __attribute__((vector_size(16)));

// Floating-point sums keep eight lanes on every instruction set, so that they round alike.
using Octet = double __attribute__((vector_size(64)));

inline double total(const Octet& lanes) {
  double sum = 0;
  for (size_t lane = 0; lane < 8; ++lane) sum += lanes[lane];
  return sum;
}

template <class Vector>
Vector load(const void* source) {
  Vector vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

template <class Vector>
void store(void* target, const Vector& vector) {
  std::memcpy(target, &vector, sizeof vector);
}

// What a comparison of doubles gives: all ones in each lane where it holds.
using Mask = decltype(Doubles{} > 0);

inline Doubles magnitude(Doubles values) {
  const Mask bits = load<Mask>(&values) & INT64_MAX;
  return load<Doubles>(&bits);
}

inline bool any(Mask mask) {
#if defined(__AVX512BW__)
  return _mm512_test_epi64_mask(load<__m512i>(&mask), load<__m512i>(&mask)) != 0;
#elif defined(__AVX2__)
  return _mm256_movemask_pd(load<__m256d>(&mask)) != 0;
#else
  return (mask[0] | mask[1]) != 0;
#endif
}

// Replaces each index, which must be below 16, by that entry of `table`.
inline UnsignedBytes lookup16(const uint8_t* table, UnsignedBytes indexes) {
  UnsignedBytes found;
#if defined(__AVX2__)
  const __m256i entries = _mm256_broadcastsi128_si256(load<__m128i>(table));
  for (size_t at = 0; at < kBytes; at += 32) {
    const auto part = load<__m256i>(reinterpret_cast<const char*>(&indexes) + at);
    store(reinterpret_cast<char*>(&found) + at, _mm256_shuffle_epi8(entries, part));
  }
#elif defined(__aarch64__)
  store(&found, vqtbl1q_u8(vld1q_u8(table), load<uint8x16_t>(&indexes)));
#else
  for (size_t lane = 0; lane < kBytes; ++lane) found[lane] = table[indexes[lane]];
#endif
  return found;
}

// A bit for each of 64 bytes that equals `wanted`.
inline uint64_t equalBits(const uint8_t* bytes, uint8_t wanted) {
  uint64_t bits = 0;
#if defined(__AVX512BW__)
  bits = _mm512_cmpeq_epi8_mask(load<__m512i>(bytes), _mm512_set1_epi8(static_cast<char>(wanted)));
#elif defined(__SSE2__)
  for (size_t at = 0; at < 64; at += 16) {
    const __m128i equal = _mm_cmpeq_epi8(load<__m128i>(bytes + at), _mm_set1_epi8(static_cast<char>(wanted)));
    bits |= static_cast<uint64_t>(_mm_movemask_epi8(equal)) << at;
  }
#else
  for (size_t at = 0; at < 64; ++at) bits |= uint64_t{bytes[at] == wanted} << at;
#endif
  return bits;
}

// How many of 16 values are at most `limit`. They rise, and end in at least one NaN.
template <class T>
size_t rankAmong16(const T* sorted, T limit) {
#if defined(__AVX512BW__)
  if constexpr (sizeof(T) == 4) {
    return static_cast<size_t>(
        __builtin_popcount(_mm512_cmp_ps_mask(_mm512_set1_ps(limit), load<__m512>(sorted), _CMP_GE_OQ)));
  } else {
    const auto atMost = [&](size_t at) {
      return _mm512_cmp_pd_mask(_mm512_set1_pd(limit), load<__m512d>(sorted + at), _CMP_GE_OQ);
    };
    return static_cast<size_t>(__builtin_popcount(_mm512_kunpackb(atMost(8), atMost(0))));
  }
#elif defined(__AVX2__)
  const auto atMost = [&](size_t at) {
    if constexpr (sizeof(T) == 4) {
      return _mm256_castps_si256(_mm256_cmp_ps(load<__m256>(sorted + at), _mm256_set1_ps(limit), _CMP_LE_OQ));
    } else {
      const __m256d bound = _mm256_set1_pd(limit);
      return _mm256_blend_epi32(
          _mm256_castpd_si256(_mm256_cmp_pd(load<__m256d>(sorted + at), bound, _CMP_LE_OQ)),
          _mm256_castpd_si256(_mm256_cmp_pd(load<__m256d>(sorted + at + 4), bound, _CMP_LE_OQ)), 0xaa);
    }
  };
  const auto mask = static_cast<uint32_t>(_mm256_movemask_epi8(_mm256_packs_epi32(atMost(0), atMost(8))));
  return static_cast<size_t>(__builtin_popcount(mask)) / 2;
#else
  size_t rank = 0;
  for (size_t step = 8; step > 0; step /= 2) rank += step * (sorted[rank + step - 1] <= limit);
  return rank;
#endif
}

}  // namespace boostwood::simd
