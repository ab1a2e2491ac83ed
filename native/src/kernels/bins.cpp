#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "kernels/kernels.h"
#include "simd/vector.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// A row-major matrix is read column by column, so a run of its rows must stay in the cache.
constexpr size_t kRunRows = 256;

// The smallest T that is not below `cut`. A value of that type reaches one exactly when it reaches the other.
template <class T>
T ceiling(double cut) {
  constexpr T kInfinity = std::numeric_limits<T>::infinity();
  if (cut > std::numeric_limits<T>::max()) return kInfinity;
  if (cut < std::numeric_limits<T>::lowest())
    return std::isinf(cut) ? -kInfinity : std::numeric_limits<T>::lowest();
  const T near = static_cast<T>(cut);
  return near < cut ? std::nextafter(near, kInfinity) : near;
}

// A feature's keys as a tree with 16 branches, stored level by level and padded with NaN. The keys are
// -Infinity and then the cuts, so a bin is the number of keys at or below the value, which is 0 for NaN.
template <class T>
class CutTree {
 public:
  explicit CutTree(Numbers cuts) {
    for (size_t at = 0; at < cuts.size; ++at)
      require(cuts[at] >= (at == 0 ? -HUGE_VAL : cuts[at - 1]), "cuts must rise");
    const size_t keys = cuts.size + 1;
    while (keys >> (4 * depth_) != 0) ++depth_;
    for (size_t level = 0; level < depth_; ++level) {
      const size_t step = size_t{1} << (4 * (depth_ - 1 - level));
      starts_[level] = keys_.size();
      keys_.resize(keys_.size() + roundUp(keys / step + 1, 16), std::numeric_limits<T>::quiet_NaN());
      for (size_t at = 0; at < keys / step; ++at) {
        const size_t key = (at + 1) * step - 1;
        // Every sixteenth key belongs to the level above.
        if (at % 16 != 15) keys_[starts_[level] + at] = ceiling<T>(key == 0 ? -HUGE_VAL : cuts[key - 1]);
      }
    }
  }

  // Writes each value's bin to `low`, and for a wide feature its upper byte to `high`.
  void assign(const T* values, size_t stride, size_t count, uint8_t* low, uint8_t* high) const {
    if (depth_ == 1) return search<1>(values, stride, count, low, high);
    if (depth_ == 2) return search<2>(values, stride, count, low, high);
    return depth_ == 3 ? search<3>(values, stride, count, low, high)
                       : search<4>(values, stride, count, low, high);
  }

 private:
  // Level by level over all the values, so that no comparison waits for the one before it.
  template <size_t kDepth>
  void search(const T* values, size_t stride, size_t count, uint8_t* __restrict low,
              uint8_t* __restrict high) const {
    uint32_t ranks[kRunRows];
#pragma GCC unroll 4
    for (size_t level = 0; level < kDepth; ++level) {
      const T* __restrict keys = keys_.data() + starts_[level];
#pragma GCC unroll 4
      for (size_t row = 0; row < count; ++row) {
        const size_t first = level == 0 ? 0 : size_t{16} * ranks[row];
        ranks[row] = static_cast<uint32_t>(first + simd::rankAmong16(keys + first, values[row * stride]));
      }
    }
    for (size_t row = 0; row < count; ++row) {
      low[row] = static_cast<uint8_t>(ranks[row]);
      if constexpr (kDepth > 2) high[row] = static_cast<uint8_t>(ranks[row] >> 8);
    }
  }

  size_t depth_ = 1;
  size_t starts_[4] = {};
  std::vector<T> keys_;
};

template <class T>
void assignTyped(const Block& block, Span<const T> values, Span<const Feature> features, Numbers cuts,
                 const Planes& planes, size_t firstRow) {
  std::vector<CutTree<T>> trees;
  trees.reserve(features.size);
  size_t firstCut = 0;
  for (const Feature& feature : features) {
    require(feature.bins >= 2 && feature.bins <= 65536, "bad number of bins");
    trees.emplace_back(cuts.slice(firstCut, feature.bins - 2));
    firstCut += feature.bins - 2;
  }
  parallelRanges(block.rows, kRunRows, [&](size_t begin, size_t end) {
    for (size_t index = 0; index < features.size; ++index) {
      const Feature& feature = features[index];
      uint8_t* high = feature.wide() ? planes.plane(feature.plane + size_t{1}) + firstRow + begin : nullptr;
      trees[index].assign(block.column(values, index) + begin * block.stride, block.stride, end - begin,
                          planes.plane(feature.plane) + firstRow + begin, high);
    }
  });
}

}  // namespace

void assignBins(Block block, Indexes features, Numbers cuts, Planes planes, size_t firstRow) {
  const auto table = features.records<const Feature>();
  require(block.starts.size == table.size && firstRow + block.rows <= planes.rows, "the block does not fit");
  std::visit([&](auto values) { assignTyped(block, values, table, cuts, planes, firstRow); }, block.values);
}

}  // namespace boostwood
