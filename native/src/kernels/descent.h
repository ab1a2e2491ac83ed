#pragma once

#include "kernels/layouts.h"

namespace boostwood {

// Finds the leaves of up to `kPlanePadding` rows, given `childOf(position, row)`. All unfinished rows move
// down one level at a time, so that their cache misses overlap.
template <class ChildOf>
void descendRun(size_t count, size_t splits, uint32_t* __restrict leaves, const ChildOf childOf) {
  uint32_t active[kPlanePadding];
  for (uint32_t row = 0; row < count; ++row) leaves[row] = 0;
  // Until some row reaches a leaf, no list of the others is needed.
  for (uint32_t furthest = 0; count > 0 && furthest < splits;) {
#pragma GCC unroll 4
    for (size_t row = 0; row < count; ++row) leaves[row] = childOf(leaves[row], row);
    for (size_t row = 0; row < count; ++row) furthest = std::max(furthest, leaves[row]);
  }
  size_t left = 0;
  for (uint32_t row = 0; row < count; ++row) {
    active[left] = row;
    left += leaves[row] < splits;
  }
  while (left > 0) {
#pragma GCC unroll 4
    for (size_t at = 0; at < left; ++at) leaves[active[at]] = childOf(leaves[active[at]], active[at]);
    size_t kept = 0;
    for (size_t at = 0; at < left; ++at) {
      const uint32_t row = active[at];
      active[kept] = row;
      kept += leaves[row] < splits;
    }
    left = kept;
  }
  for (size_t row = 0; row < count; ++row) leaves[row] -= static_cast<uint32_t>(splits);
}

}  // namespace boostwood
