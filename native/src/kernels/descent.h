#pragma once

#include "kernels/layouts.h"

namespace boostwood {

// Moves up to `kPlanePadding` lanes from their positions down to leaves, given `childOf(position, lane)`.
// All unfinished lanes move one level at a time, so that their cache misses overlap.
template <class ChildOf>
void descendRun(size_t count, size_t splits, uint32_t* __restrict positions, const ChildOf childOf) {
  // Until some lane reaches a leaf, no list of the others is needed.
  for (uint32_t furthest = 0; count > 0;) {
    for (size_t lane = 0; lane < count; ++lane) furthest = std::max(furthest, positions[lane]);
    if (furthest >= splits) break;
#pragma GCC unroll 4
    for (size_t lane = 0; lane < count; ++lane) positions[lane] = childOf(positions[lane], lane);
  }
  uint32_t active[kPlanePadding];
  size_t left = 0;
  for (uint32_t lane = 0; lane < count; ++lane) {
    active[left] = lane;
    left += positions[lane] < splits;
  }
  while (left > 0) {
#pragma GCC unroll 4
    for (size_t at = 0; at < left; ++at) positions[active[at]] = childOf(positions[active[at]], active[at]);
    size_t kept = 0;
    for (size_t at = 0; at < left; ++at) {
      const uint32_t lane = active[at];
      active[kept] = lane;
      kept += positions[lane] < splits;
    }
    left = kept;
  }
}

}  // namespace boostwood
