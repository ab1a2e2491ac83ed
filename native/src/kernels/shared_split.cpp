#include <algorithm>
#include <vector>

#include "kernels/kernels.h"
#include "kernels/slots.h"
#include "kernels/split_score.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// A threshold for all the nodes. A `side` of 1 sends missing values right.
struct Choice {
  double gain = 0;
  size_t bin = 0, side = 0;
};

// One feature in every node. A category's levels are put in one order, and are then cut as a number's bins
// are.
class SharedFeature {
 public:
  SharedFeature(const Searches& searches, Span<const SplitJob> nodes, const SplitLimits& limits)
      : searches_(searches), nodes_(nodes), limits_(limits), lanes_(nodes.size) {}

  template <class Open>
  void open(const Open& lanesOfNode) {
    for (size_t node = 0; node < nodes_.size; ++node) lanes_[node] = lanesOfNode(nodes_[node]);
    if (lanes_[0].categories > 0) orderLevels();
  }

  Choice choose() {
    const bool hasMissing =
        std::any_of(lanes_.begin(), lanes_.end(), [](const Lanes& lanes) { return lanes.hasMissing(); });
    size_t begin = hasMissing ? 0 : 1;
    size_t end = lanes_[0].bins - 1;
    if (begin >= end) return {};
    if (limits_.randomized) {
      begin += static_cast<size_t>(drawShare(lanes_[0], nodes_[0]) * static_cast<double>(end - begin));
      end = begin + 1;
    }
    Choice best;
    for (size_t side = 0; side <= size_t{hasMissing}; ++side) {
      (this->*(limits_.bounded ? &SharedFeature::sumGains<true> : &SharedFeature::sumGains<false>))(
          begin, end, side);
      for (size_t bin = begin; bin < end; ++bin) {
        const bool fits =
            lanes_[0].categories == 0 || std::min(bin, levels_.size() - bin) <= limits_.maxChosen;
        if (fits && gains_[bin - begin] > best.gain) best = {gains_[bin - begin], bin, side};
      }
    }
    return best;
  }

  // What the choice comes to in one node.
  [[nodiscard]] Split splitOf(size_t node, const Choice& choice, uint16_t* chosen) const {
    const Lanes& lanes = lanes_[node];
    const Judge judge(nodes_[node], limits_);
    const Totals left = lanes.through<double>(choice.bin, choice.side == 0 ? Totals{} : lanes.only(0));
    const double direction = choice.bin == 0 ? 0 : directionOf(lanes, limits_);
    const double score = limits_.bounded ? judge.score<true>(left, direction) : judge.score<false>(left, 0);
    if (!allows(node) || !(score > 0)) return {};
    const Missing missing = !lanes.hasMissing() ? kNoneSeen : choice.side == 0 ? kGoesLeft : kGoesRight;
    Split split{score, static_cast<double>(lanes.feature), static_cast<double>(choice.bin),
                0,     static_cast<double>(missing),       left};
    if (lanes.categories == 0) return split;
    // The side with fewer levels is listed, and goes left.
    const bool fromTop = 2 * choice.bin > levels_.size();
    const size_t count = fromTop ? levels_.size() - choice.bin : choice.bin;
    if (fromTop) split.left = lanes.through<double>(levels_.size(), left);
    std::copy_n(levels_.data() + (fromTop ? choice.bin : 0), count, chosen);
    split.operand = static_cast<double>(count);
    if (std::count(levels_.begin(), levels_.end(), 0) > 0)
      split.missing = std::count(chosen, chosen + count, 0) > 0 ? kGoesLeft : kGoesRight;
    return split;
  }

 private:
  [[nodiscard]] bool allows(size_t node) const {
    const size_t features = searches_.allowed.size / nodes_.size;
    return searches_.allowed.empty() || searches_.allowed[node * features + lanes_[0].feature] != 0;
  }

  // A node that a threshold does not help stays whole, and adds nothing.
  template <bool kBounded>
  void sumGains(size_t begin, size_t end, size_t side) {
    gains_.assign(end - begin, 0);
    for (size_t node = 0; node < nodes_.size; ++node) {
      if (!allows(node)) continue;
      const Lanes lanes = lanes_[node];
      const Judge judge(nodes_[node], limits_);
      const Totals less = side == 0 ? Totals{} : lanes.only(0);
      const double own = kBounded ? 0 : nodes_[node].score;
      const auto add = [&](auto zero, size_t bin) {
        using T = decltype(zero);
        const double direction = bin == 0 ? 0 : directionOf(lanes, limits_);
        const T gain = judge.score<kBounded>(lanes.through<T>(bin, less), direction) - own;
        double* sum = &gains_[bin - begin];
        simd::store(sum, simd::load<T>(sum) + (gain > 0 ? gain : zero));
      };
      size_t bin = begin;
      if (bin == 0) add(0.0, bin++);
      for (; bin + simd::kDoubles <= end; bin += simd::kDoubles) add(simd::Doubles{}, bin);
      for (; bin < end; ++bin) add(0.0, bin);
    }
  }

  // By how far their gradients lie from those of their nodes. The first bin of the new sums is empty.
  void orderLevels() {
    const size_t bins = lanes_[0].bins;
    std::vector<double> hessians(bins), orders(bins);
    for (size_t node = 0; node < nodes_.size; ++node) {
      const double mean = nodes_[node].total.gradient / std::max(1.0, nodes_[node].total.hessian);
      for (size_t bin = 0; bin < bins; ++bin) {
        const Totals own = lanes_[node].only(bin);
        hessians[bin] += own.hessian;
        orders[bin] += own.gradient - own.hessian * mean;
      }
    }
    levels_.clear();
    for (size_t bin = 0; bin < bins; ++bin) {
      if (!(hessians[bin] > 0)) continue;
      orders[bin] /= hessians[bin] + limits_.lambda;
      require(!std::isnan(orders[bin]), "bad sums");
      levels_.push_back(static_cast<uint16_t>(bin));
    }
    std::sort(levels_.begin(), levels_.end(),
              [&](uint16_t a, uint16_t b) { return orders[a] != orders[b] ? orders[a] < orders[b] : a < b; });
    const size_t stride = levels_.size() + 1;
    ordered_.assign(3 * stride * nodes_.size, 0);
    for (size_t node = 0; node < nodes_.size; ++node) {
      Lanes& lanes = lanes_[node];
      double* sums = &ordered_[3 * stride * node];
      for (size_t at = 1; at < stride; ++at) {
        const Totals own = lanes.only(levels_[at - 1]);
        sums[at] = sums[at - 1] + own.hessian;
        sums[stride + at] = sums[stride + at - 1] + own.gradient;
        sums[2 * stride + at] = sums[2 * stride + at - 1] + own.count;
      }
      lanes = {sums, stride, stride, lanes.counted, lanes.feature, lanes.categories};
    }
  }

  const Searches& searches_;
  Span<const SplitJob> nodes_;
  const SplitLimits& limits_;
  std::vector<Lanes> lanes_;
  std::vector<uint16_t> levels_;
  std::vector<double> gains_, ordered_;
};

}  // namespace

void findSharedSplit(Histograms histograms, Searches searches, SplitLimits limits) {
  const size_t features = histograms.features.records<const Feature>().size;
  const auto nodes = searches.check(features, limits);
  if (nodes.empty() || features == 0) return;
  constexpr size_t kSumsPerTask = 32768;
  std::vector<Choice> choices(features);
  const size_t step = divideUp(features, histograms.slotSize * nodes.size / kSumsPerTask + 1);
  parallelRanges(features, step, [&](size_t begin, size_t end) {
    SharedFeature feature(searches, nodes, limits);
    for (size_t index = begin; index < end; ++index) {
      feature.open([&](const SplitJob& job) { return completeLanes(histograms, job, index); });
      choices[index] = feature.choose();
    }
  });
  const auto best = std::max_element(choices.begin(), choices.end(),
                                     [](const Choice& a, const Choice& b) { return a.gain < b.gain; });
  SharedFeature feature(searches, nodes, limits);
  feature.open([&](const SplitJob& job) { return lanesOf(histograms, job, best - choices.begin()); });
  for (size_t node = 0; node < nodes.size; ++node) {
    searches.splits.records<Split>()[node] =
        best->gain > 0 ? feature.splitOf(node, *best, searches.chosen.data + node * limits.maxChosen)
                       : Split{};
  }
}

}  // namespace boostwood
