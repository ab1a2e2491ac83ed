#pragma once

#include <algorithm>

#include "kernels/layouts.h"

namespace boostwood {

// Calls `body(index, column)` with `count` rows of each of a block's columns, lying together and padded
// to 16.
template <size_t kMostRows, class T, class Body>
void forEachColumn(const Block& block, Span<const T> values, size_t begin, size_t count, const Body& body) {
  const size_t stride = block.stride;
  const size_t columns = block.starts.size;
  if (stride == 1 && count % 16 == 0) {
    for (size_t index = 0; index < columns; ++index) body(index, block.column(values, index) + begin);
    return;
  }
  // Neighbours in a row-major matrix share their cache lines, so several are taken from a row at once.
  constexpr size_t kGroup = 32 / sizeof(T);
  alignas(64) T group[kGroup][kMostRows + 16];
  for (size_t first = 0; first < columns; first += kGroup) {
    const T* sources[kGroup];
    for (size_t at = 0; at < kGroup; ++at)
      sources[at] = block.column(values, std::min(first + at, columns - 1)) + begin * stride;
    for (size_t row = 0, from = 0; row < count; ++row, from += stride) {
#pragma GCC unroll 8
      for (size_t at = 0; at < kGroup; ++at) group[at][row] = sources[at][from];
      // Vectorised, this loop spends more on putting lanes together than it saves.
      asm volatile("");
    }
    for (size_t at = 0; at < std::min(kGroup, columns - first); ++at) {
      std::fill_n(group[at] + count, 16, T{});
      body(first + at, group[at]);
    }
  }
}

}  // namespace boostwood
