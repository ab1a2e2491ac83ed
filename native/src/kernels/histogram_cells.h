#pragma once

// The accumulators a histogram can be built in. Each reads a row's quantised (hessian, gradient) pair
// into one value that a single instruction adds.

#include "kernels/layouts.h"
#include "simd/vector.h"
#include "support/portable_math.h"

namespace boostwood {

// Narrow values are at most 2^18 in magnitude, so this many of them fit in 32 bits.
constexpr size_t kNarrowRows = 8160;

// Both narrow values in one integer. The hessian is the low half and is never negative, so it never
// borrows from the gradient.
struct PackedCell {
  using Input = int32_t;
  using Value = uint64_t;
  static constexpr size_t kLanes = 2;

  static Value read(const Input* pair) { return simd::load<Value>(pair); }
  // Placing 32 bits under the exponent of 2^52 converts them without leaving their vector lane.
  static double lane(Value value, size_t index) {
    constexpr uint64_t kTwoTo52 = 0x4330000000000000;
    if (index == 0) return bitCast<double>((value & UINT32_MAX) | kTwoTo52) - 0x1p52;
    return bitCast<double>((value >> 32) ^ (kTwoTo52 | 0x80000000)) - (0x1p52 + 0x1p31);
  }
};

struct CountedCell {
  using Input = int32_t;
  using Value = uint32_t __attribute__((vector_size(16)));
  static constexpr size_t kLanes = 3;

  static Value read(const Input* pair) {
    using Halves = uint64_t __attribute__((vector_size(16)));
    return bitCast<Value>(Halves{simd::load<uint64_t>(pair), 1});
  }
  static double lane(Value value, size_t index) { return static_cast<int32_t>(value[index]); }
};

struct WideCell {
  using Input = double;
  using Value = simd::DoublePair;
  static constexpr size_t kLanes = 2;

  static Value read(const Input* pair) { return simd::load<Value>(pair); }
  static double lane(Value value, size_t index) { return value[index]; }
};

struct WideCountedCell {
  using Input = double;
  using Value = double __attribute__((vector_size(32)));
  static constexpr size_t kLanes = 3;

  static Value read(const Input* pair) { return Value{pair[0], pair[1], 1, 0}; }
  static double lane(Value value, size_t index) { return value[index]; }
};

}  // namespace boostwood
