#pragma once

// Trees that are walked on values. walk.ts describes the records.

#include <algorithm>

#include "kernels/kernels.h"

namespace boostwood {

constexpr uint32_t kSetSlot = 1U << 31;

struct Branch {
  double number;
  uint32_t slot, child;
};

struct Root {
  uint32_t node, depth, output;
};

// 1 unless the set of a split holds a level.
inline uint32_t outsideSet(const Branch& node, Indexes sets, double value) {
  require(node.number >= 0 && node.number < static_cast<double>(sets.size), "a set is out of range");
  const auto start = static_cast<uint32_t>(node.number);
  const uint32_t words = sets[start];
  const uint32_t bit = value >= 0 && value < 65535 ? static_cast<uint32_t>(value) + 1 : 0;
  require(words > 0, "a set is empty");
  // A level past the set is as likely as not, so it must not cost a branch.
  const uint32_t word = sets.slice(start + size_t{1}, words)[std::min(bit / 32, words - 1)];
  return (word >> bit % 32 & uint32_t{bit / 32 < words}) ^ 1;
}

}  // namespace boostwood
