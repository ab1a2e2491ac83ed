#pragma once

#include <cmath>
#include <limits>
#include <vector>

#include "kernels/layouts.h"
#include "simd/search.h"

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

// A feature's keys as a search tree, stored level by level and padded with NaN. The keys are -Infinity and
// then the cuts, so a bin is the number of keys at or below the value, which is 0 for NaN. The tree has 16
// branches, or 2 where whole levels fit in registers.
template <class T>
class CutTree {
 public:
  explicit CutTree(Numbers cuts) : binary_(kCanBeBinary && cuts.size < 255) {
    for (size_t at = 0; at < cuts.size; ++at)
      require(cuts[at] >= (at == 0 ? -HUGE_VAL : cuts[at - 1]), "cuts must rise");
    const size_t keys = cuts.size + 1;
    require(keys < 65536, "too many cuts");
    const auto keyAt = [&](size_t rank) { return ceiling<T>(rank == 1 ? -HUGE_VAL : cuts[rank - 2]); };
    while (keys >> ((binary_ ? 1 : 4) * depth_) != 0) ++depth_;
    if (binary_) {
      keys_.resize(std::max<size_t>(32, size_t{1} << depth_), kPadding);
      for (size_t rank = 1; rank <= keys; ++rank)
        keys_[((size_t{1} << depth_) + rank) >> (__builtin_ctzll(rank) + 1)] = keyAt(rank);
      return;
    }
    for (size_t level = 0; level < depth_; ++level) {
      const size_t step = size_t{1} << (4 * (depth_ - 1 - level));
      starts_[level] = keys_.size();
      keys_.resize(keys_.size() + roundUp(keys / step + 1, 16), kPadding);
      for (size_t at = 0; at < keys / step; ++at) {
        // Every sixteenth key belongs to the level above.
        if (at % 16 != 15) keys_[starts_[level] + at] = keyAt((at + 1) * step);
      }
    }
  }

  // Writes the bin of each value. Both arrays are padded to 16. It goes level by level over all of them, so
  // that no comparison waits for the one before it.
  void search(const T* values, size_t count, uint32_t* __restrict bins) const {
    const T* __restrict keys = keys_.data();
    if constexpr (kCanBeBinary) {
      if (binary_) return simd::searchLevels(keys, depth_, values, count, bins);
    }
#pragma GCC unroll 4
    for (size_t row = 0; row < count; ++row)
      bins[row] = static_cast<uint32_t>(simd::rankAmong16(keys, values[row]));
    for (size_t level = 1; level < depth_; ++level) {
      keys = keys_.data() + starts_[level];
#pragma GCC unroll 4
      for (size_t row = 0; row < count; ++row) {
        const size_t first = size_t{16} * bins[row];
        bins[row] = static_cast<uint32_t>(first + simd::rankAmong16(keys + first, values[row]));
      }
    }
  }

 private:
  static constexpr bool kCanBeBinary = simd::kLooksUpInRegisters && sizeof(T) == 4;
  static constexpr T kPadding = std::numeric_limits<T>::quiet_NaN();

  bool binary_;
  size_t depth_ = 1;
  size_t starts_[4] = {};
  std::vector<T> keys_;
};

}  // namespace boostwood
