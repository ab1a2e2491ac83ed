#pragma once

// The search of one feature's running sums in one node, wherever those came from.

#include <cmath>

#include "kernels/layouts.h"
#include "simd/vector.h"

namespace boostwood {

struct SplitLimits {
  double lambda = 0, alpha = 0, minHessian = 0, minRows = 0, noise = 0;
  size_t oneHotLevels = 0, trustedLevels = 0, maxChosen = 1;
  bool bounded = false, randomized = false;
  Span<const int32_t> directions;

  template <class Read>
  void fields(Read read) {
    read("lambda", lambda), read("alpha", alpha), read("minHessian", minHessian), read("minRows", minRows);
    read("noise", noise), read("oneHotLevels", oneHotLevels), read("trustedLevels", trustedLevels),
        read("maxChosen", maxChosen);
    read("bounded", bounded), read("randomized", randomized), read("directions", directions);
    require(lambda >= 0 && maxChosen >= 1, "bad limits");
  }
};

template <class T>
struct Sums {
  T hessian, gradient, count;
};
using Totals = Sums<double>;

template <class T>
T shrink(T gradient, double alpha) {
  if (alpha > 0) return gradient > alpha ? gradient - alpha : gradient < -alpha ? gradient + alpha : T{};
  return gradient;
}

struct SplitJob {
  double first, second;
  Totals total;
  double lower, upper, score, key;
};

enum Missing { kNoneSeen, kGoesLeft, kGoesRight };

struct Split {
  double score, feature, operand, next, missing;
  Totals left;
};

// The nodes to search, and where their results go.
struct Searches {
  Numbers jobs;
  Span<const uint8_t> allowed;
  Span<double> splits;
  Span<uint16_t> chosen;

  template <class Read>
  void fields(Read read) {
    read("jobs", jobs), read("allowed", allowed), read("splits", splits), read("chosen", chosen);
  }

  [[nodiscard]] Span<const SplitJob> check(size_t features, const SplitLimits& limits) const {
    const auto nodes = jobs.records<const SplitJob>();
    require(splits.records<Split>().size >= nodes.size && chosen.size >= nodes.size * limits.maxChosen &&
                (allowed.empty() || allowed.size >= nodes.size * features) &&
                (limits.directions.empty() || limits.directions.size == features),
            "an array has the wrong length");
    return nodes;
  }
};

// One feature's running sums in one node. They can be read up to a multiple of eight bins.
struct Lanes {
  const double* sums;
  size_t stride, bins;
  bool counted;
  size_t feature, categories;

  template <class T>
  [[nodiscard]] Sums<T> through(size_t bin, const Totals& less = {}) const {
    return {simd::load<T>(sums + bin) - less.hessian, simd::load<T>(sums + stride + bin) - less.gradient,
            counted ? simd::load<T>(sums + 2 * stride + bin) - less.count : T{}};
  }
  [[nodiscard]] Totals only(size_t bin) const {
    return bin == 0 ? through<double>(0) : through<double>(bin, through<double>(bin - 1));
  }
  [[nodiscard]] bool hasMissing() const {
    const Totals missing = only(0);
    return missing.hessian != 0 || missing.gradient != 0 || missing.count != 0;
  }
};

// The score of the feature's best split, or 0. If that is below `floor`, it may give less.
double bestScore(const Lanes& lanes, const SplitJob& job, const SplitLimits& limits, double floor);

// The split that has that score. The bins of a category that go left are written to `chosen`.
Split locateSplit(const Lanes& lanes, const SplitJob& job, const SplitLimits& limits, double score,
                  uint16_t* chosen);

// A whole number that JavaScript passed in a table of doubles.
inline size_t wholeNumber(double value) {
  require(value >= 0 && value <= UINT32_MAX, "a number is out of range");
  return static_cast<size_t>(value);
}

}  // namespace boostwood
