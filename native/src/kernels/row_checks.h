#pragma once

#include <algorithm>

#include "kernels/layouts.h"
#include "simd/vector.h"

namespace boostwood {

// Checks a run of indexes in one vector pass, so that the loop that follows need not.
inline void requireBelow(const uint32_t* indexes, size_t count, size_t limit) {
  uint32_t largest = 0;
  for (size_t at = 0; at < count; ++at) largest = std::max(largest, indexes[at]);
  require(count == 0 || largest < limit, "an index is out of range");
}

// A row's hessian and gradient.
inline simd::DoublePair pairOf(const Quantized& quantized, size_t row) {
  return std::visit(
      [=](auto pairs) {
        const auto own = pairs.slice(2 * row, 2);
        return simd::DoublePair{static_cast<double>(own[0]), static_cast<double>(own[1])};
      },
      quantized);
}

}  // namespace boostwood
