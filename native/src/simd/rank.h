#pragma once

#include <algorithm>

#include "simd/vector.h"

namespace boostwood::simd {

// 0, 1, 2 and so on.
inline Doubles laneNumbers() {
  Doubles lanes;
  for (size_t lane = 0; lane < kDoubles; ++lane) lanes[lane] = static_cast<double>(lane);
  return lanes;
}

// Gives each value its place in falling order, equal ones keeping theirs, by counting those ahead of it.
// That is quadratic, but has no branch to mispredict. Both arrays are padded to a whole vector.
inline void rankFalling(const double* __restrict values, size_t count, uint64_t* __restrict ranks) {
  for (size_t first = 0; first < count; first += kDoubles) {
    const auto these = load<Doubles>(values + first);
    decltype(these > 0) ahead{};
    size_t other = 0;
#pragma GCC unroll 4
    for (; other < first; ++other) ahead -= values[other] >= these;
    for (; other < std::min(count, first + kDoubles); ++other)
      ahead -=
          laneNumbers() > static_cast<double>(other - first) ? values[other] >= these : values[other] > these;
#pragma GCC unroll 4
    for (; other < count; ++other) ahead -= values[other] > these;
    store(ranks + first, ahead);
  }
}

}  // namespace boostwood::simd
