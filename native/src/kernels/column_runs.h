#pragma once

#include <algorithm>

#include "kernels/layouts.h"
#include "simd/transpose.h"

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
  // Neighbours in a row-major matrix share their cache lines, so a square of them is taken at once.
  constexpr size_t kSide = simd::kSquare<T>;
  constexpr size_t kLength = kMostRows + 16;
  alignas(64) T group[kSide][kLength];
  for (size_t index = 0; index < columns;) {
    const size_t start = block.starts[index];
    const T* const source = block.column(values, index) + begin * stride;
    size_t end = index + 1;
    while (end < columns && block.starts[end] - start < kSide) ++end;
    size_t row = 0;
    // A square may take in cells that no column has, but none past the values.
    for (; end > index + 1 && row + kSide <= count &&
           source + (row + kSide - 1) * stride + kSide <= values.end();
         row += kSide)
      simd::transposeSquare(source + row * stride, stride, &group[0][row], kLength);
    for (; index < end; ++index) {
      T* const own = group[block.starts[index] - start];
      const T* const rest = block.column(values, index) + begin * stride;
      for (size_t at = row; at < count; ++at) own[at] = rest[at * stride];
      std::fill_n(own + count, 16, T{});
      body(index, own);
    }
  }
}

}  // namespace boostwood
