#include <vector>

#include "kernels/kernels.h"
#include "support/thread_pool.h"

namespace boostwood {

size_t joinCodes(Span<uint8_t> codes, Span<const uint8_t> bins, Span<uint16_t> pairs) {
  require(codes.size == bins.size && pairs.size <= kByteBins, "an array has the wrong length");
  // Each pair's new code plus one.
  std::vector<uint16_t> known(kByteBins * kByteBins);
  size_t count = 0;
  for (size_t row = 0; row < codes.size; ++row) {
    const size_t pair = codes[row] << 8 | bins[row];
    if (known[pair] != 0) continue;
    if (count == pairs.size) return 0;
    pairs[count++] = static_cast<uint16_t>(pair);
    known[pair] = static_cast<uint16_t>(count);
  }
  parallelRanges(codes.size, 4 * kRowsPerTask, [=, table = known.data()](size_t begin, size_t end) {
    uint8_t* __restrict joined = codes.data;
    for (size_t row = begin; row < end; ++row)
      joined[row] = static_cast<uint8_t>(table[joined[row] << 8 | bins[row]] - 1);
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
