#include <mutex>
#include <vector>

#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "simd/vector.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {

void sumLeaves(Indexes leaves, Gradients in, Scales scales, Span<double> sums) {
  struct Sums {
    simd::DoublePair pair;
    uint64_t count;
  };
  require(in.gradients.size == leaves.size, "too few gradients");
  const size_t leafCount = sums.size / 3;
  std::mutex mutex;
  parallelRanges(leaves.size, 4 * std::max(kRowsPerTask, leafCount), [&](size_t begin, size_t end) {
    requireBelow(leaves.data + begin, end - begin, leafCount);
    // Neighbouring rows often share a leaf. Several sets of sums keep one add from waiting for the last.
    constexpr size_t kSets = 4;
    std::vector<Sums> own(kSets * leafCount);
    const simd::DoublePair scale{scales.hessian, scales.gradient};
    const double* __restrict hessians = in.hessians.data;
    const double* __restrict gradients = in.gradients.data;
    const uint32_t* __restrict leafOf = leaves.data;
#pragma GCC unroll 4
    for (size_t row = begin; row < end; ++row) {
      Sums& leaf = own[kSets * leafOf[row] + row % kSets];
      leaf.pair += roundToEven(simd::DoublePair{hessians[row], gradients[row]} * scale);
      leaf.count += hessians[row] > 0;
    }
    const std::lock_guard<std::mutex> lock(mutex);
    for (size_t at = 0; at < own.size(); ++at) {
      double* leaf = &sums[at / kSets * 3];
      leaf[0] += own[at].pair[0];
      leaf[1] += own[at].pair[1];
      leaf[2] += static_cast<double>(own[at].count);
    }
  });
}

void labelRows(Indexes rows, Indexes ranges, Span<uint32_t> leaves) {
  // One thread does it all: two would write to the same cache lines.
  for (uint32_t leaf = 0; leaf < ranges.size / 2; ++leaf) {
    const uint32_t* range = &ranges[size_t{2} * leaf];
    const Indexes own = rows.slice(range[0], range[1] - range[0]);
    requireBelow(own.data, own.size, leaves.size);
    for (const uint32_t row : own) leaves[row] = leaf;
  }
}

void addLeaves(Indexes leaves, Numbers values, Span<double> scores) {
  require(scores.size == leaves.size, "too few scores");
  parallelRanges(leaves.size, kRowsPerTask, [&](size_t begin, size_t end) {
    requireBelow(leaves.data + begin, end - begin, values.size);
    double* __restrict own = scores.data;
#pragma GCC unroll 4
    for (size_t row = begin; row < end; ++row) own[row] += values[leaves[row]];
  });
}

}  // namespace boostwood
