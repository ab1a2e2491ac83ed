#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "kernels/kernels.h"
#include "simd/vector.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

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

// A feature's cuts as a tree with 16 branches, stored level by level and padded with NaN.
template <class T>
class CutTree {
 public:
  explicit CutTree(Numbers cuts) {
    while (cuts.size >> (4 * depth_) != 0) ++depth_;
    for (size_t level = 0; level < depth_; ++level) {
      const size_t step = size_t{1} << (4 * (depth_ - 1 - level));
      starts_[level] = keys_.size();
      keys_.resize(keys_.size() + roundUp(cuts.size / step + 1, 16), std::numeric_limits<T>::quiet_NaN());
      for (size_t at = 0; at < cuts.size / step; ++at)
        keys_[starts_[level] + at] = ceiling<T>(cuts[(at + 1) * step - 1]);
    }
    require(std::is_sorted(cuts.begin(), cuts.end()) &&
                std::none_of(cuts.begin(), cuts.end(), [](double cut) { return std::isnan(cut); }),
            "cuts must rise");
  }

  // Writes each value's bin to `low`, and its upper byte to `high` unless that is null.
  void assign(const T* values, size_t stride, size_t count, uint8_t* low, uint8_t* high) const {
    if (depth_ == 1) return search<1>(values, stride, count, low, high);
    if (depth_ == 2) return search<2>(values, stride, count, low, high);
    return depth_ == 3 ? search<3>(values, stride, count, low, high)
                       : search<4>(values, stride, count, low, high);
  }

 private:
  template <size_t kDepth>
  void search(const T* values, size_t stride, size_t count, uint8_t* __restrict low,
              uint8_t* __restrict high) const {
    const T* levels[kDepth];
    for (size_t level = 0; level < kDepth; ++level) levels[level] = keys_.data() + starts_[level];
    for (size_t row = 0; row < count; ++row) {
      const T value = values[row * stride];
      size_t rank = 0;
      for (const T* level : levels) rank = rank * 16 + simd::rankAmong16(level + rank * 16, value);
      const size_t bin = rank + !std::isnan(value);
      low[row] = static_cast<uint8_t>(bin);
      if (high != nullptr) high[row] = static_cast<uint8_t>(bin >> 8);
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
  // A row-major matrix is read column by column, so a run of its rows must stay in the cache.
  constexpr size_t kRunRows = 256;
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
