#pragma once

#include <algorithm>

#include "kernels/layouts.h"

namespace boostwood {

// Checks a run of indexes in one vector pass, so that the loop that follows need not.
inline void requireBelow(const uint32_t* indexes, size_t count, size_t limit) {
  uint32_t largest = 0;
  for (size_t at = 0; at < count; ++at) largest = std::max(largest, indexes[at]);
  require(count == 0 || largest < limit, "an index is out of range");
}

}  // namespace boostwood
