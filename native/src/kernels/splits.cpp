#include <algorithm>
#include <vector>

#include "kernels/kernels.h"
#include "kernels/slots.h"
#include "support/thread_pool.h"

namespace boostwood {
void findSplits(Histograms histograms, Searches searches, SplitLimits limits) {
  const auto features = histograms.features.records<const Feature>();
  const auto nodes = searches.check(features.size, limits);

  constexpr size_t kSumsPerTask = 8192;
  // The more features a task has, the more of them its best score rules out.
  const size_t threads = threadBudget();
  const size_t step = std::max<size_t>(
      1, divideUp(features.size,
                  threads == 1
                      ? 1
                      : threads * std::min<size_t>(4, histograms.slotSize / (threads * kSumsPerTask) + 1)));
  const size_t ranges = divideUp(features.size, step);
  // Each task's best split. A threshold is located afterwards; a category's search is too dear to repeat.
  std::vector<Split> bests(nodes.size * ranges);
  std::vector<std::vector<uint16_t>> choices(bests.size());
  parallelFor(bests.size(), [&](size_t task) {
    const size_t node = task % nodes.size;
    const SplitJob& job = nodes[node];
    const size_t first = task / nodes.size * step;
    thread_local std::vector<uint16_t> scratch;
    if (scratch.size() < limits.maxChosen) scratch.resize(limits.maxChosen);
    Split best{};
    for (size_t index = first; index < std::min(features.size, first + step); ++index) {
      const Lanes lanes = completeLanes(histograms, job, index);
      if (!searches.allowed.empty() && searches.allowed[node * features.size + index] == 0) continue;
      const Split own =
          lanes.categories > 0
              ? locateSplit(lanes, job, limits, INFINITY, scratch.data())
              : Split{bestScore(lanes, job, limits, best.score), static_cast<double>(index), 0, 0, 0, {}};
      if (!(own.score > best.score)) continue;
      best = own;
      choices[task].assign(scratch.data(), scratch.data() + static_cast<size_t>(own.operand));
    }
    bests[task] = best;
  });

  parallelRanges(nodes.size, 4, [&](size_t begin, size_t end) {
    for (size_t node = begin; node < end; ++node) {
      Split& split = searches.splits.records<Split>()[node] = {};
      size_t winner = 0;
      for (size_t task = node; task < bests.size(); task += nodes.size) {
        if (bests[task].score > split.score) split = bests[winner = task];
      }
      if (split.score == 0) continue;
      std::copy(choices[winner].begin(), choices[winner].end(),
                searches.chosen.data + node * limits.maxChosen);
      const Lanes lanes = lanesOf(histograms, nodes[node], static_cast<size_t>(split.feature));
      if (lanes.categories == 0) split = locateSplit(lanes, nodes[node], limits, split.score, nullptr);
    }
  });
}

}  // namespace boostwood
