#pragma once

#include <algorithm>
#include <cstddef>

namespace boostwood {

// The first item that is not `before`, found in steps that double: it is usually near.
template <class Item, class Before>
const Item* gallop(const Item* begin, const Item* end, const Before before) {
  for (ptrdiff_t step = 1; begin != end && before(*begin); step *= 2) {
    if (step >= end - begin || !before(begin[step]))
      return std::partition_point(begin + 1, begin + std::min(step, end - begin), before);
    begin += step;
  }
  return begin;
}

}  // namespace boostwood
