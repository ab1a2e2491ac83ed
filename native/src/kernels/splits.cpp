#include <algorithm>
#include <vector>

#include "kernels/kernels.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

void subtract(double* __restrict sums, const double* __restrict sibling, size_t count) {
  for (size_t at = 0; at < count; ++at) sums[at] -= sibling[at];
}

}  // namespace

void findSplits(Histograms histograms, Searches searches, SplitLimits limits) {
  const auto features = histograms.features.records<const Feature>();
  const auto nodes = searches.check(features.size, limits);
  const auto lanesOf = [&](const double* slot, size_t index) {
    const Feature& feature = features[index];
    return Lanes{slot + feature.offset * histograms.lanes,
                 feature.paddedBins(),
                 feature.bins,
                 histograms.lanes == 3,
                 index,
                 feature.categorical != 0 ? feature.bins - 1 : 0};
  };

  std::vector<double> scores(nodes.size * features.size);
  constexpr size_t kSumsPerTask = 8192;
  const size_t threads = threadBudget();
  const size_t step =
      std::max<size_t>(1, divideUp(features.size, roundUp(histograms.slotSize / kSumsPerTask + 1, threads)));
  const size_t ranges = divideUp(features.size, step);
  parallelFor(nodes.size * ranges, [&](size_t task) {
    const size_t node = task % nodes.size;
    const SplitJob& job = nodes[node];
    double* slot = histograms.slot(wholeNumber(job.first));
    const double* sibling = job.second < 0 ? nullptr : histograms.slot(wholeNumber(job.second));
    const size_t first = task / nodes.size * step;
    for (size_t index = first; index < std::min(features.size, first + step); ++index) {
      const size_t offset = features[index].offset * histograms.lanes;
      if (sibling != nullptr)
        subtract(slot + offset, sibling + offset, features[index].paddedBins() * histograms.lanes);
      if (searches.allowed.empty() || searches.allowed[node * features.size + index] != 0)
        scores[node * features.size + index] = bestScore(lanesOf(slot, index), job, limits);
    }
  });

  parallelRanges(nodes.size, 4, [&](size_t begin, size_t end) {
    for (size_t node = begin; node < end; ++node) {
      const double* own = scores.data() + node * features.size;
      const auto winner = static_cast<size_t>(std::max_element(own, own + features.size) - own);
      Split& split = searches.splits.records<Split>()[node] = {};
      if (features.empty() || own[winner] == 0) continue;
      split = locateSplit(lanesOf(histograms.slot(wholeNumber(nodes[node].first)), winner), nodes[node],
                          limits, own[winner], searches.chosen.data + node * limits.maxChosen);
    }
  });
}

}  // namespace boostwood
