#pragma once

// Routes rows through a tree of at most 256 leaves without following any pointer: every split is tested
// on every row, a vector of rows at a time. A row is labelled with the leftmost leaf it can still reach.

#include <algorithm>

#include "kernels/layouts.h"
#include "simd/vector.h"
#include "support/portable_math.h"

namespace boostwood {

constexpr size_t kRunRows = kPlanePadding;

// One split. It relabels the rows marked `from` that go right. Each byte is repeated four times, because
// a 32-bit broadcast is a plain load.
struct Step {
  const uint8_t* bins;
  const uint8_t* set;
  uint32_t shift, limit, from, to;
  const uint8_t* upperBins;  // Null unless the feature is wide. A wide `set` has `limit` bytes.

  [[nodiscard]] bool isByteThreshold() const { return set == nullptr && upperBins == nullptr; }
};

template <class Vector>
Vector broadcast(uint32_t repeated) {
  using Words = uint32_t __attribute__((vector_size(simd::kBytes)));
  return bitCast<Vector>(Words{} + repeated);
}

// Applies steps up to the next of another kind, and returns that. It is kept apart so that the labels stay in
// registers.
__attribute__((noinline)) inline const Step* applyThresholds(const Step* begin, const Step* end, size_t first,
                                                             uint8_t* out) {
  using simd::Bytes;
  constexpr size_t kVectors = std::min<size_t>(8, kRunRows / simd::kBytes);
  const Step* step = begin;
  for (size_t done = 0; done < kRunRows; done += kVectors * simd::kBytes) {
    Bytes labels[kVectors];
#pragma GCC unroll 8
    for (size_t at = 0; at < kVectors; ++at) labels[at] = simd::load<Bytes>(out + done + at * simd::kBytes);
    for (step = begin; step != end && step->isByteThreshold(); ++step) {
      const uint8_t* bins = step->bins + first + done;
      const auto shift = broadcast<simd::UnsignedBytes>(step->shift);
      const auto limit = broadcast<Bytes>(step->limit);
      const auto from = broadcast<Bytes>(step->from);
      const auto to = broadcast<Bytes>(step->to);
#pragma GCC unroll 8
      for (size_t at = 0; at < kVectors; ++at) {
        const auto shifted =
            bitCast<Bytes>(simd::load<simd::UnsignedBytes>(bins + at * simd::kBytes) + shift);
        labels[at] = ((labels[at] == from) & (shifted > limit)) ? to : labels[at];
      }
    }
#pragma GCC unroll 8
    for (size_t at = 0; at < kVectors; ++at) simd::store(out + done + at * simd::kBytes, labels[at]);
  }
  return step;
}

// Applies one step that tests a set, and returns the next.
inline const Step* applySet(const Step* next, size_t first, uint8_t* __restrict out) {
  using simd::Bytes;
  static constexpr uint8_t kBits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
  const Step step = *next;
  for (size_t done = 0; done < kRunRows; done += simd::kBytes) {
    const auto bins = simd::load<simd::UnsignedBytes>(step.bins + first + done);
    const simd::UnsignedBytes index = bins >> 3 & 15;
    const auto byte =
        bitCast<Bytes>(bins) < 0 ? simd::lookup16(step.set + 16, index) : simd::lookup16(step.set, index);
    const auto labels = simd::load<Bytes>(out + done);
    const Bytes moves =
        (labels == broadcast<Bytes>(step.from)) & ((byte & simd::lookup16(kBits, bins & 7)) == 0);
    simd::store(out + done, moves ? broadcast<Bytes>(step.to) : labels);
  }
  return next + 1;
}

// Applies one step that tests a wide feature's threshold, and returns the next.
inline const Step* applyWideThreshold(const Step* next, size_t first, uint8_t* __restrict out) {
  const Step step = *next;
  for (size_t row = 0; row < kRunRows; ++row) {
    const auto bin =
        static_cast<uint16_t>((step.bins[first + row] | step.upperBins[first + row] << 8) - step.shift);
    const bool moves =
        (out[row] == static_cast<uint8_t>(step.from)) & (bin >= static_cast<uint16_t>(step.limit));
    out[row] = moves ? static_cast<uint8_t>(step.to) : out[row];
  }
  return next + 1;
}

// Applies one step that tests a wide feature's set, to the rows that reach it alone, and returns the next.
inline const Step* applyWideSet(const Step* next, size_t first, uint8_t* __restrict out) {
  const Step step = *next;
  const uint8_t sides[2] = {static_cast<uint8_t>(step.to), static_cast<uint8_t>(step.from)};
  for (size_t done = 0; done < kRunRows; done += 64) {
    const uint64_t reached = simd::equalBits(out + done, sides[1]);
    const uint8_t* low = step.bins + first + done;
    const uint8_t* high = step.upperBins + first + done;
    for (uint64_t bits = reached; bits != 0; bits &= bits - 1) {
      const auto row = static_cast<size_t>(__builtin_ctzll(bits));
      const uint32_t bin = low[row] | high[row] << 8;
      out[done + row] =
          sides[step.set[std::min(bin / 8, step.limit - 1)] >> bin % 8 & uint32_t{bin / 8 < step.limit}];
    }
  }
  return next + 1;
}

}  // namespace boostwood
