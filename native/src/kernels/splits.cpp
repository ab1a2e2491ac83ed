#include <algorithm>
#include <cmath>
#include <vector>

#include "kernels/kernels.h"
#include "simd/vector.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

template <class T>
struct Sums {
  T hessian, gradient, count;
};
using Totals = Sums<double>;

struct Job {
  double slot, sibling;
  Totals total;
};

enum Missing { kNoneSeen, kGoesLeft, kGoesRight };

struct Split {
  double score, feature, operand, missing;
  Totals left;
};

// One feature's running sums in one node.
struct Lanes {
  const double* sums;
  size_t bins;
  bool counted;

  template <class T>
  [[nodiscard]] Sums<T> through(size_t bin, const Totals& less = {}) const {
    return {simd::load<T>(sums + bin) - less.hessian, simd::load<T>(sums + bins + bin) - less.gradient,
            counted ? simd::load<T>(sums + 2 * bins + bin) - less.count : T{}};
  }
  [[nodiscard]] Totals only(size_t bin) const {
    return bin == 0 ? through<double>(0) : through<double>(bin, through<double>(bin - 1));
  }
  [[nodiscard]] bool hasMissing() const {
    const Totals missing = only(0);
    return missing.hessian != 0 || missing.gradient != 0 || missing.count != 0;
  }
};

template <class T>
T shrunkSquare(T gradient, double alpha) {
  if (alpha > 0) {
    gradient = (gradient < 0 ? -gradient : gradient) - alpha;
    gradient = gradient > 0 ? gradient : T{};
  }
  return gradient * gradient;
}

// Written once for a single candidate and for a vector of them.
template <class T>
inline T splitScore(const Sums<T>& left, const Totals& total, const SplitLimits& limits) {
  const T rightHessian = total.hessian - left.hessian;
  const T leftDivisor = left.hessian + limits.lambda;
  const T rightDivisor = rightHessian + limits.lambda;
  T score = (shrunkSquare(left.gradient, limits.alpha) * rightDivisor +
             shrunkSquare(total.gradient - left.gradient, limits.alpha) * leftDivisor) /
            (leftDivisor * rightDivisor);
  score = (left.hessian < rightHessian ? left.hessian : rightHessian) >= limits.minHessian ? score : T{};
  if (limits.minRows > 0) {
    const T rightCount = total.count - left.count;
    score = (left.count < rightCount ? left.count : rightCount) >= limits.minRows ? score : T{};
  }
  return score;
}

// Only the best score is tracked here. The bin is looked up afterwards, for the winning feature alone.
double bestOrderedScore(const Lanes lanes, const Totals total, const SplitLimits limits) {
  simd::Doubles best{};
  const auto scan = [&](const Totals less) {
    for (size_t bin = 0; bin < lanes.bins; bin += simd::kDoubles) {
      const simd::Doubles score = splitScore(lanes.through<simd::Doubles>(bin, less), total, limits);
      best = score > best ? score : best;
    }
  };
  scan({});
  if (lanes.hasMissing()) scan(lanes.only(0));
  double score = 0;
  for (size_t lane = 0; lane < simd::kDoubles; ++lane) score = std::max(score, best[lane]);
  return score;
}

void locateOrdered(const Lanes& lanes, const Totals& total, const SplitLimits& limits, Split& split) {
  const bool hasMissing = lanes.hasMissing();
  for (size_t bin = 0; bin < lanes.bins; ++bin) {
    split.operand = static_cast<double>(bin);
    split.missing = hasMissing ? kGoesLeft : kNoneSeen;
    split.left = lanes.through<double>(bin);
    if (splitScore(split.left, total, limits) == split.score) return;
    if (!hasMissing) continue;
    split.missing = kGoesRight;
    split.left = lanes.through<double>(bin, lanes.only(0));
    if (splitScore(split.left, total, limits) == split.score) return;
  }
}

struct Level {
  double order;
  uint32_t bin;

  bool operator<(const Level& other) const {
    return order != other.order ? order < other.order : bin < other.bin;
  }
};

// Sorts the `reach` levels at each end; the search never looks at those between.
void sortEnds(std::vector<Level>& levels, size_t reach) {
  if (levels.size() <= 2 * reach) return std::sort(levels.begin(), levels.end());
  Level* const low = levels.data() + reach;
  Level* const end = levels.data() + levels.size();
  std::nth_element(levels.data(), low, end);
  std::nth_element(low, end - reach, end);
  std::sort(levels.data(), low);
  std::sort(end - reach, end);
}

// Writes the bins that go left to `chosen`, unless it is null.
Split bestCategorical(const Lanes& lanes, const Totals& total, const SplitLimits& limits, uint16_t* chosen) {
  thread_local std::vector<Level> scratch;
  std::vector<Level>& levels = scratch;
  levels.clear();
  for (uint32_t bin = 0; bin < lanes.bins; ++bin) {
    const Totals own = lanes.only(bin);
    if (own.hessian > 0) levels.push_back({own.gradient / (own.hessian + limits.lambda), bin});
  }
  Split best{};
  size_t bestFirst = 0;
  const auto consider = [&](const Totals& left, size_t first, size_t count) {
    const double score = splitScore(left, total, limits);
    if (!(score > best.score)) return;
    best = {score, 0, static_cast<double>(count), kNoneSeen, left};
    bestFirst = first;
  };
  if (levels.size() <= limits.oneHotLevels) {
    for (size_t at = 0; at < levels.size(); ++at) consider(lanes.only(levels[at].bin), at, 1);
  } else {
    // The chosen side is never the larger, so a partition is met from one end only.
    const size_t reach = std::min(limits.maxChosen, levels.size() / 2);
    sortEnds(levels, reach);
    for (const bool fromTop : {false, true}) {
      Totals left{};
      for (size_t count = 1; count <= reach; ++count) {
        const Totals own = lanes.only(levels[fromTop ? levels.size() - count : count - 1].bin);
        left = {left.hessian + own.hessian, left.gradient + own.gradient, left.count + own.count};
        consider(left, fromTop ? levels.size() - count : 0, count);
      }
    }
  }
  if (lanes.hasMissing()) best.missing = kGoesRight;
  for (size_t at = 0; chosen != nullptr && at < static_cast<size_t>(best.operand); ++at) {
    chosen[at] = static_cast<uint16_t>(levels[bestFirst + at].bin);
    if (chosen[at] == 0) best.missing = kGoesLeft;
  }
  return best;
}

double* slotAt(const Histograms& histograms, double index) {
  require(index >= 0 && index <= UINT32_MAX, "a slot is out of range");
  return histograms.slot(static_cast<size_t>(index));
}

void subtract(double* __restrict sums, const double* __restrict sibling, size_t count) {
  for (size_t at = 0; at < count; ++at) sums[at] -= sibling[at];
}

}  // namespace

void findSplits(Histograms histograms, Numbers jobs, Span<const uint8_t> allowed, SplitLimits limits,
                Span<double> splits, Span<uint16_t> chosen) {
  const auto features = histograms.features.records<const Feature>();
  const auto nodes = jobs.records<const Job>();
  const auto results = splits.records<Split>().slice(0, nodes.size);
  require(allowed.empty() || allowed.size >= nodes.size * features.size, "too few feature flags");
  require(limits.lambda >= 0 && limits.maxChosen >= 1 && chosen.size >= nodes.size * limits.maxChosen,
          "bad limits");
  const auto lanesOf = [&](const double* slot, const Feature& feature) {
    return Lanes{slot + feature.offset * histograms.lanes, feature.paddedBins(), histograms.lanes == 3};
  };

  std::vector<double> scores(nodes.size * features.size);
  constexpr size_t kSumsPerTask = 8192;
  const size_t threads = threadBudget();
  const size_t step =
      std::max<size_t>(1, divideUp(features.size, roundUp(histograms.slotSize / kSumsPerTask + 1, threads)));
  const size_t ranges = divideUp(features.size, step);
  parallelFor(nodes.size * ranges, [&](size_t task) {
    const size_t node = task % nodes.size;
    const Job& job = nodes[node];
    double* slot = slotAt(histograms, job.slot);
    const double* sibling = job.sibling < 0 ? nullptr : slotAt(histograms, job.sibling);
    const size_t first = task / nodes.size * step;
    for (size_t index = first; index < std::min(features.size, first + step); ++index) {
      const Feature& feature = features[index];
      const size_t offset = feature.offset * histograms.lanes;
      if (sibling != nullptr)
        subtract(slot + offset, sibling + offset, feature.paddedBins() * histograms.lanes);
      if (!allowed.empty() && allowed[node * features.size + index] == 0) continue;
      const Lanes lanes = lanesOf(slot, feature);
      scores[node * features.size + index] = feature.categorical
                                                 ? bestCategorical(lanes, job.total, limits, nullptr).score
                                                 : bestOrderedScore(lanes, job.total, limits);
    }
  });

  parallelRanges(nodes.size, 4, [&](size_t begin, size_t end) {
    for (size_t node = begin; node < end; ++node) {
      const double* own = scores.data() + node * features.size;
      const auto winner = static_cast<size_t>(std::max_element(own, own + features.size) - own);
      Split& split = results[node] = {};
      if (features.empty() || own[winner] == 0) continue;
      const Lanes lanes = lanesOf(slotAt(histograms, nodes[node].slot), features[winner]);
      split.score = own[winner];
      if (features[winner].categorical) {
        split = bestCategorical(lanes, nodes[node].total, limits, chosen.data + node * limits.maxChosen);
      } else {
        locateOrdered(lanes, nodes[node].total, limits, split);
      }
      split.feature = static_cast<double>(winner);
    }
  });
}

}  // namespace boostwood
