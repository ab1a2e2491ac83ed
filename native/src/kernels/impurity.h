#pragma once

#include <algorithm>
#include <limits>

#include "support/portable_math.h"

namespace boostwood {

enum Criterion : uint8_t { kSquared, kPoisson, kGini, kEntropy };

constexpr double kNoScore = -std::numeric_limits<double>::infinity();

// One row of a node, or several pooled. `value` is a class, or a target times its weight.
struct Item {
  double weight, value;
};

inline double timesLog(double value) { return value * portableLog(std::max(value, 1e-300)); }

// Some of a node's items. It keeps two numbers for each class in `memory`, and all else in registers.
template <Criterion kCriterion>
class Side {
 public:
  double weight = 0;

  Side(double* memory, size_t lanes) : lanes_(memory) {
    if constexpr (kCriterion >= kGini) std::fill_n(memory, 2 * lanes, 0);
  }

  void add(const Item item) {
    weight += item.weight;
    if constexpr (kCriterion < kGini) {
      sum_ += item.value;
    } else {
      double* const lane = lanes_ + 2 * static_cast<ptrdiff_t>(item.value);
      if constexpr (kCriterion == kGini) sum_ += item.weight * (2 * lane[0] + item.weight);
      lane[0] += item.weight;
      if constexpr (kCriterion == kEntropy) {
        const double term = timesLog(lane[0]);
        sum_ += term - lane[1];
        lane[1] = term;
      }
    }
  }

  [[nodiscard]] double lane(size_t index) const { return kCriterion < kGini ? sum_ : lanes_[2 * index]; }

  [[nodiscard]] double score() const {
    if constexpr (kCriterion == kSquared) return sum_ * sum_ / weight;
    if constexpr (kCriterion == kPoisson) return sum_ > 0 ? weight * timesLog(sum_ / weight) : kNoScore;
    return kCriterion == kGini ? sum_ / weight : sum_ - timesLog(weight);
  }

  [[nodiscard]] double scoreWithin(double minWeight) const {
    const double own = score();
    return weight >= minWeight ? own : kNoScore;
  }

 private:
  double sum_ = 0;
  double* lanes_;
};

}  // namespace boostwood
