#pragma once

#include <cmath>
#include <limits>
#include <vector>

#include "kernels/layouts.h"
#include "simd/vector.h"

namespace boostwood {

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
    require(keys < 65536, "too many cuts");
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

  // Writes the bin of each value. It goes level by level over all of them, so that no comparison waits for
  // the one before it.
  void search(const T* values, size_t stride, size_t count, uint32_t* __restrict bins) const {
    const T* __restrict keys = keys_.data();
#pragma GCC unroll 4
    for (size_t row = 0; row < count; ++row)
      bins[row] = static_cast<uint32_t>(simd::rankAmong16(keys, values[row * stride]));
    for (size_t level = 1; level < depth_; ++level) {
      keys = keys_.data() + starts_[level];
#pragma GCC unroll 4
      for (size_t row = 0; row < count; ++row) {
        const size_t first = size_t{16} * bins[row];
        bins[row] = static_cast<uint32_t>(first + simd::rankAmong16(keys + first, values[row * stride]));
      }
    }
  }

 private:
  size_t depth_ = 1;
  size_t starts_[4] = {};
  std::vector<T> keys_;
};

}  // namespace boostwood
