#pragma once

#include <vector>

#include "support/span.h"

namespace boostwood {

// A stable sort of doubles that keeps its buffers between calls.
class RadixSorter {
 public:
  struct Item {
    uint32_t key, index;
  };

  // The positions of `values`, which hold no NaN or -0, in rising order. Valid until the next call.
  Span<const Item> sort(Span<const double> values);

 private:
  std::vector<Item> items_;
  std::vector<Item> spare_;
  std::vector<uint32_t> ranks_;
};

}  // namespace boostwood
