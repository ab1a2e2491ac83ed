#include <numeric>

#include "kernels/kernels.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {

void sampleWeights(size_t key, size_t firstRow, double rate, Numbers weights, Span<double> sampled) {
  require(weights.empty() || weights.size == sampled.size, "an array has the wrong length");
  parallelRanges(sampled.size, kRowsPerTask, [=](size_t begin, size_t end) {
    for (size_t row = begin; row < end; ++row) {
      const auto draw =
          static_cast<int32_t>(hash(static_cast<uint32_t>(key), static_cast<uint32_t>(firstRow + row)) >> 1);
      sampled[row] = draw < rate * 0x1p31 ? 1 : 0;
    }
    if (weights.empty()) return;
    for (size_t row = begin; row < end; ++row) sampled[row] *= weights[row];
  });
}

size_t listRows(Numbers weights, Span<uint32_t> rows) {
  if (weights.empty()) {
    parallelRanges(rows.size, 8 * kRowsPerTask, [&](size_t begin, size_t end) {
      std::iota(rows.data + begin, rows.data + end, static_cast<uint32_t>(begin));
    });
    return rows.size;
  }
  require(weights.size == rows.size, "an array has the wrong length");
  size_t count = 0;
  for (size_t row = 0; row < rows.size; ++row) {
    rows[count] = static_cast<uint32_t>(row);
    count += weights[row] > 0;
  }
  std::fill(rows.data + count, rows.end(), 0);
  return count;
}

}  // namespace boostwood
