#pragma once

// Moves one feature's accumulators into a slot, as running sums, and leaves them zero.

#include <algorithm>
#include <type_traits>

#include "kernels/histogram_cells.h"
#include "kernels/layouts.h"

namespace boostwood {

#if defined(__AVX2__)
// Four cells at a time, each lane as a 32-bit integer of its own.
template <bool kFresh>
void flushPacked(uint64_t* __restrict cells, size_t bins, double* __restrict sums) {
  const auto put = [](double* out, __m128i values) {
    const __m256d numbers = _mm256_cvtepi32_pd(values);
    simd::store(out, kFresh ? numbers : numbers + simd::load<__m256d>(out));
  };
  const __m256i zero = _mm256_setzero_si256();
  const __m256i byLane = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7);
  __m256i before = zero;
  for (size_t bin = 0; bin < bins; bin += 4) {
    auto own = simd::load<__m256i>(cells + bin);
    simd::store(cells + bin, zero);
    own += _mm256_slli_si256(own, 8);
    // The upper two cells take the sum of the lower two.
    const __m256i ends = _mm256_unpackhi_epi64(own, own);
    const __m256i swapped = _mm256_permute2x128_si256(ends, ends, 1);
    own += before + _mm256_blend_epi32(zero, swapped, 0xf0);
    before += ends + swapped;
    own = _mm256_permutevar8x32_epi32(own, byLane);
    put(sums + bin, _mm256_castsi256_si128(own));
    put(sums + bins + bin, _mm256_extracti128_si256(own, 1));
  }
}
#endif

// Running sums are taken while the lanes are still packed, where one add serves them all.
template <class Cell>
void flushCells(typename Cell::Value* __restrict cells, const Feature& feature, double* slot, bool fresh) {
  const size_t bins = feature.paddedBins();
  slot += feature.offset * Cell::kLanes;
#if defined(__AVX2__)
  if constexpr (std::is_same_v<Cell, PackedCell>)
    return (fresh ? flushPacked<true> : flushPacked<false>)(cells, bins, slot);
#endif
  typename Cell::Value running{};
  for (size_t first = 0; first < bins; first += 8) {
    for (size_t bin = first; bin < first + 8; ++bin) cells[bin] = running += cells[bin];
  }
  for (size_t lane = 0; lane < Cell::kLanes; ++lane) {
    double* __restrict sums = slot + lane * bins;
    if (fresh) {
      for (size_t bin = 0; bin < bins; ++bin) sums[bin] = Cell::lane(cells[bin], lane);
    } else {
      for (size_t bin = 0; bin < bins; ++bin) sums[bin] += Cell::lane(cells[bin], lane);
    }
  }
  std::fill_n(cells, bins, typename Cell::Value{});
}

}  // namespace boostwood
