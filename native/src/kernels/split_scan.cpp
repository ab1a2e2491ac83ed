#include "kernels/split_scan.h"

#include <algorithm>
#include <vector>

#include "kernels/split_score.h"
#include "simd/rank.h"

namespace boostwood {
namespace {

// The bin in which a random share of the present hessian is reached, or the one before if it is the last.
size_t drawBin(const Lanes& lanes, const SplitJob& job) {
  const double* const begin = lanes.sums;
  const double* const end = begin + lanes.bins;
  const double reached = *begin + drawShare(lanes, job) * (end[-1] - *begin);
  const double* bin = std::min(std::upper_bound(begin, end, reached), end - 1);
  if (*bin == end[-1]) {
    const double* last = std::lower_bound(begin, end, end[-1]);
    bin = last == begin ? begin : std::lower_bound(begin, last, last[-1]);
  }
  return static_cast<size_t>(bin - begin);
}

// Tries the thresholds from `begin` to `end` one by one, and stops at the first that scores `goal`.
template <bool kBounded>
Split tryThresholds(const Lanes& lanes, const Judge& judge, double direction, size_t begin, size_t end,
                    double goal) {
  const bool hasMissing = lanes.hasMissing();
  Split best{};
  for (size_t bin = begin; bin < end && best.score < goal; ++bin) {
    for (int side = 0; side <= int{hasMissing}; ++side) {
      const Totals left = lanes.through<double>(bin, side == 0 ? Totals{} : lanes.only(0));
      // Missing values are neither below nor above the others.
      const double score = judge.score<kBounded>(left, bin == 0 ? 0 : direction);
      if (!(score > best.score)) continue;
      const Missing missing = !hasMissing ? kNoneSeen : side == 0 ? kGoesLeft : kGoesRight;
      best = {score, 0, static_cast<double>(bin), 0, static_cast<double>(missing), left};
    }
  }
  return best;
}

// The thresholds that are screened together.
constexpr size_t kRunBins = 32;

// Whether any threshold of the run that starts at `first` may reach what the screen is aimed at.
template <bool kHasMissing>
__attribute__((always_inline)) inline bool screenRun(const Lanes& lanes, const Screen& screen, size_t first) {
  simd::Mask passed{};
  const auto screenVector = [&](size_t bin) {
    passed |= screen.passes(lanes.through<simd::Doubles>(bin));
    if (kHasMissing) passed |= screen.passes(lanes.through<simd::Doubles>(bin, lanes.only(0)));
  };
  if (first + kRunBins <= roundUp(lanes.bins, 8)) {
    for (size_t bin = 0; bin < kRunBins; bin += simd::kDoubles) screenVector(first + bin);
  } else {
    for (size_t bin = first; bin < lanes.bins; bin += simd::kDoubles) screenVector(bin);
  }
  return simd::any(passed);
}

// Only the best score is tracked here. The bin is looked up afterwards, for the winning feature alone.
template <bool kBounded, bool kHasMissing>
double scanThresholds(const Lanes lanes, const Judge judge, double direction, double floor) {
  double score = direction == 0 ? 0 : std::max(0.0, judge.score<kBounded>(lanes.only(0), 0));
  const auto scanRun = [&](size_t first) __attribute__((always_inline)) {
    simd::Doubles best{};
    for (size_t bin = first; bin < std::min(lanes.bins, first + kRunBins); bin += simd::kDoubles) {
      for (int side = 0; side <= int{kHasMissing}; ++side) {
        const auto left = lanes.through<simd::Doubles>(bin, side == 0 ? Totals{} : lanes.only(0));
        const simd::Doubles own = judge.score<kBounded>(left, direction);
        best = own > best ? own : best;
      }
    }
    for (size_t lane = 0; lane < simd::kDoubles; ++lane) score = std::max(score, best[lane]);
  };
  if (lanes.bins <= kRunBins) return scanRun(0), score;
  Screen screen(judge, kBounded ? judge.parentScore : 0);
  screen.aim(floor);
  for (size_t first = 0; first < lanes.bins; first += kRunBins) {
    if (!screenRun<kHasMissing>(lanes, screen, first)) continue;
    scanRun(first);
    screen.aim(std::max(score, floor));
  }
  return score;
}

// The first threshold that scores `goal`, which none exceeds.
template <bool kBounded>
Split findThreshold(const Lanes& lanes, const Judge& judge, double direction, double goal) {
  Screen screen(judge, kBounded ? judge.parentScore : 0);
  screen.aim(goal);
  Split best{};
  for (size_t first = 0; first < lanes.bins && best.score < goal; first += kRunBins) {
    if (!(lanes.hasMissing() ? screenRun<true>(lanes, screen, first)
                             : screenRun<false>(lanes, screen, first)))
      continue;
    best = tryThresholds<kBounded>(lanes, judge, direction, first, std::min(lanes.bins - 1, first + kRunBins),
                                   goal);
  }
  return best;
}

struct Level {
  double order;
  uint32_t bin;

  bool operator<(const Level& other) const {
    return order != other.order ? order < other.order : bin < other.bin;
  }
};

// Equal levels must already be in order of bin.
void sortLevels(Span<Level> levels) {
  constexpr size_t kFewLevels = 32 * simd::kDoubles;
  if (levels.size > kFewLevels) return std::sort(levels.begin(), levels.end());
  double orders[kFewLevels] = {};
  Level copy[kFewLevels];
  uint64_t ranks[kFewLevels];
  for (size_t at = 0; at < levels.size; ++at)
    require(!std::isnan(orders[at] = -(copy[at] = levels[at]).order), "bad sums");
  simd::rankFalling(orders, levels.size, ranks);
  for (size_t at = 0; at < levels.size; ++at) levels[ranks[at]] = copy[at];
}

// Sorts the `reach` levels at each end; the search never looks at those between. The levels are dealt into
// twice that many sets, and the median of the sets' extremes is a bound that few others pass.
void sortEnds(Span<Level> levels, size_t reach) {
  const size_t sets = 2 * reach;
  if (levels.size <= 2 * sets) return sortLevels(levels);
  thread_local std::vector<double> scratch;
  thread_local std::vector<Level> spare;
  scratch.assign(2 * sets, INFINITY);
  double* __restrict lows = scratch.data();
  double* __restrict highs = lows + sets;
  for (size_t first = 0; first < levels.size; first += sets) {
    for (size_t set = 0; set < std::min(sets, levels.size - first); ++set) {
      const double order = levels[first + set].order;
      lows[set] = order < lows[set] ? order : lows[set];
      highs[set] = -order < highs[set] ? -order : highs[set];
    }
  }
  std::nth_element(lows, lows + reach, lows + sets);
  std::nth_element(highs, highs + reach, highs + sets);
  if (spare.size() < levels.size) spare.resize(levels.size);
  Span<Level> bottom{levels.data, 0}, top{spare.data(), 0};
  const double low = lows[reach], high = -highs[reach];
  for (const Level level : levels) {
    bottom[bottom.size] = top[top.size] = level;
    bottom.size += level.order <= low;
    top.size += level.order >= high;
  }
  sortLevels(bottom);
  sortLevels(top);
  std::copy(top.end() - reach, top.end(), levels.end() - reach);
}

Span<Level> listLevels(const Lanes& lanes) {
  thread_local std::vector<Level> scratch;
  if (scratch.size() < lanes.bins) scratch.resize(lanes.bins);
  Span<Level> levels{scratch.data(), 0};
  double before = 0;
  for (uint32_t bin = 0; bin < lanes.bins; ++bin) {
    levels[levels.size].bin = bin;
    levels.size += lanes.sums[bin] > before;
    before = lanes.sums[bin];
  }
  return levels;
}

// The hessian at which a level's own mean and the node's deserve equal trust. Infinite if the levels
// differ no more than noise would make them.
double estimatePrior(const Lanes& lanes, Span<Level> levels, const Totals& total, double noise) {
  const double mean = total.gradient / total.hessian;
  double excess = noise - noise * static_cast<double>(levels.size);
  for (const Level& level : levels) {
    const Totals own = lanes.only(level.bin);
    const double deviation = own.gradient - own.hessian * mean;
    excess += deviation * deviation / own.hessian;
  }
  return excess > 2.5 * noise * std::sqrt(2 * static_cast<double>(levels.size))
             ? noise * total.hessian / excess
             : INFINITY;
}

// Writes the bins that go left to `chosen`, unless it is null.
template <bool kBounded>
Split searchCategories(const Lanes& lanes, const SplitJob& job, const SplitLimits& limits, uint16_t* chosen) {
  const Judge judge(job, limits);
  const Span<Level> levels = listLevels(lanes);
  const bool oneHot = levels.size <= limits.oneHotLevels;
  const double prior = oneHot || limits.noise == 0 || lanes.categories <= limits.trustedLevels
                           ? 0
                           : estimatePrior(lanes, levels, job.total, limits.noise);
  if (std::isinf(prior)) return {};
  const double mean = prior == 0 ? 0 : job.total.gradient / job.total.hessian;
  for (Level& level : levels) {
    const Totals own = lanes.only(level.bin);
    level.order = (own.gradient - own.hessian * mean) / (own.hessian + (prior == 0 ? limits.lambda : prior));
  }
  // The chosen side is never the larger, so a partition is met from one end only.
  const size_t reach = oneHot ? levels.size : std::min(limits.maxChosen, levels.size / 2);
  const size_t candidates = oneHot ? reach : 2 * reach;
  const auto drawn =
      static_cast<size_t>(limits.randomized ? drawShare(lanes, job) * static_cast<double>(candidates) : 0);
  if (!oneHot && reach > 0) sortEnds(levels, reach);

  Split best{};
  size_t bestFirst = 0;
  Totals left{};
  double trusted = 0;
  for (size_t candidate = 0; candidate < candidates; ++candidate) {
    const bool fromTop = candidate >= reach;
    const size_t count = oneHot ? 1 : candidate + 1 - (fromTop ? reach : 0);
    const size_t at = fromTop ? levels.size - count : candidate;
    if (count == 1) left = {}, trusted = 0;
    const Totals own = lanes.only(levels[at].bin);
    left = {left.hessian + own.hessian, left.gradient + own.gradient, left.count + own.count};
    trusted += prior == 0 ? own.gradient : own.hessian * (mean + levels[at].order);
    if (limits.randomized && candidate != drawn) continue;
    const double score = judge.score<kBounded>(Totals{left.hessian, trusted, left.count}, 0);
    if (!(score > best.score)) continue;
    best = {score, 0, static_cast<double>(count), 0, kNoneSeen, left};
    bestFirst = oneHot || fromTop ? at : 0;
  }
  if (lanes.hasMissing()) best.missing = kGoesRight;
  for (size_t at = 0; chosen != nullptr && at < static_cast<size_t>(best.operand); ++at) {
    chosen[at] = static_cast<uint16_t>(levels[bestFirst + at].bin);
    if (chosen[at] == 0) best.missing = kGoesLeft;
  }
  return best;
}

template <bool kBounded>
Split searchBins(const Lanes& lanes, const SplitJob& job, const SplitLimits& limits, double goal,
                 uint16_t* chosen) {
  if (lanes.categories > 0) return searchCategories<kBounded>(lanes, job, limits, chosen);
  if (!limits.randomized && lanes.bins > kRunBins && goal < INFINITY)
    return findThreshold<kBounded>(lanes, Judge(job, limits), directionOf(lanes, limits), goal);
  const size_t first = limits.randomized ? drawBin(lanes, job) : 0;
  return tryThresholds<kBounded>(lanes, Judge(job, limits), directionOf(lanes, limits), first,
                                 limits.randomized ? first + 1 : lanes.bins - 1, goal);
}

}  // namespace

double bestScore(const Lanes& lanes, const SplitJob& job, const SplitLimits& limits, double floor) {
  constexpr size_t kFewBins = 4;
  if (lanes.categories > 0 || limits.randomized || lanes.bins <= kFewBins)
    return (limits.bounded ? searchBins<true> : searchBins<false>)(lanes, job, limits, INFINITY, nullptr)
        .score;
  const Judge judge(job, limits);
  const bool hasMissing = lanes.hasMissing();
  if (!limits.bounded)
    return (hasMissing ? scanThresholds<false, true> : scanThresholds<false, false>)(lanes, judge, 0, floor);
  return (hasMissing ? scanThresholds<true, true>
                     : scanThresholds<true, false>)(lanes, judge, directionOf(lanes, limits), floor);
}

Split locateSplit(const Lanes& lanes, const SplitJob& job, const SplitLimits& limits, double score,
                  uint16_t* chosen) {
  Split split = (limits.bounded ? searchBins<true> : searchBins<false>)(lanes, job, limits, score, chosen);
  split.feature = static_cast<double>(lanes.feature);
  return split;
}

}  // namespace boostwood
