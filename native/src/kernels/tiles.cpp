#include <vector>

#include "kernels/kernels.h"
#include "simd/vector.h"
#include "support/thread_pool.h"

namespace boostwood {

size_t joinCodes(Span<uint8_t> codes, Span<const uint8_t> bins, Span<uint16_t> pairs) {
  require(codes.size == bins.size && pairs.size <= kByteBins, "an array has the wrong length");
  constexpr size_t kPairs = kByteBins * kByteBins;
  // Each thread marks the pairs of its rows, with no branch. The first table then holds each pair's new code.
  const size_t step = std::max(16 * kRowsPerTask, divideUp(codes.size, threadBudget()));
  std::vector<uint8_t> tables(kPairs * std::max<size_t>(1, divideUp(codes.size, step)));
  parallelRanges(codes.size, step, [=, all = tables.data()](size_t begin, size_t end) {
    uint8_t* __restrict seen = all + begin / step * kPairs;
    const uint8_t *earlier = codes.data, *own = bins.data;
#pragma GCC unroll 4
    for (size_t row = begin; row < end; ++row) seen[earlier[row] << 8 | own[row]] = 1;
  });
  for (size_t first = kPairs; first < tables.size(); first += kPairs) {
    uint8_t* __restrict seen = tables.data();
    for (size_t pair = 0; pair < kPairs; ++pair) seen[pair] |= seen[first + pair];
  }
  size_t count = 0;
  for (size_t first = 0; first < kPairs; first += 64) {
    for (uint64_t bits = simd::equalBits(&tables[first], 1); bits != 0; bits &= bits - 1) {
      if (count == pairs.size) return 0;
      const size_t pair = first + static_cast<size_t>(__builtin_ctzll(bits));
      tables[pair] = static_cast<uint8_t>(count);
      pairs[count++] = static_cast<uint16_t>(pair);
    }
  }
  parallelRanges(codes.size, 4 * kRowsPerTask, [=, all = tables.data()](size_t begin, size_t end) {
    uint8_t* __restrict joined = codes.data;
    const uint8_t *table = all, *own = bins.data;
#pragma GCC unroll 4
    for (size_t row = begin; row < end; ++row) joined[row] = table[joined[row] << 8 | own[row]];
  });
  return count;
}

void fillTiles(Planes planes, Indexes sources, size_t firstGroup, Tiles tiles) {
  // A run of a tile stays in the first-level cache while its columns are written one by one.
  constexpr size_t kRunRows = 512;
  parallelRanges(planes.rows, kRunRows, [&](size_t begin, size_t end) {
    const size_t width = tiles.width;
    for (size_t at = 0; at < sources.size; ++at) {
      const size_t group = firstGroup + at;
      const uint8_t* __restrict source = planes.plane(sources[at]);
      uint8_t* __restrict target = tiles.tile(group / tiles.groups, planes.rows) + group % tiles.groups;
#pragma GCC unroll 8
      for (size_t row = begin; row < end; ++row) target[row * width] = source[row];
    }
  });
}

}  // namespace boostwood
