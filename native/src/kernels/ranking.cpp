#include <algorithm>
#include <cmath>
#include <mutex>
#include <vector>

#include "kernels/gradient_runs.h"
#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "simd/rank.h"

namespace boostwood {
namespace {

using simd::Doubles;

// One query's rows in order of rank, padded to whole runs of eight.
class Ranking {
 public:
  void load(Indexes members, Numbers scores, const Worth& worth) {
    size_ = members.size;
    for (auto* list : {&scores_, &gains_, &odds_, &discounts_, &pulls_, &curves_, &ranks_})
      list->assign(roundUp(size_, 8), 0);
    rows_.resize(size_);
    sortRows(members, scores);
    for (size_t rank = 0; rank < size_; ++rank) {
      scores_[rank] = scores[rows_[rank]];
      ranks_[rank] = static_cast<double>(rank);
      gains_[rank] = worth.gains[rows_[rank]];
    }
    std::copy_n(worth.discounts.slice(0, size_).data, size_, discounts_.data());
    for (size_t first = 0; first < size_; first += kExpRun) {
      portableExp(
          std::min(kExpRun, size_ - first),
          [&](size_t at) { return std::max(scores_[first + at] - scores_[0], -150.0); }, &odds_[first]);
    }
  }

  // Returns the sum of the pairs' pulls.
  double pullPairs(size_t top) {
    constexpr size_t kParts = 8 / simd::kDoubles;
    const double least = scores_[0] == scores_[size_ - 1] ? 1 : 0.01;
    Doubles allPulls[kParts] = {};
    for (size_t high = 0; high < std::min(top, size_); ++high) {
      Doubles ownPulls[kParts], ownCurves[kParts];
      // One part of the eight lanes at a time, so that its sums stay in registers.
      for (size_t part = 0; part < kParts; ++part)
        pullPart(high, part, least, ownPulls[part], ownCurves[part], allPulls[part]);
      pulls_[high] -= simd::total(simd::load<simd::Octet>(ownPulls));
      curves_[high] += simd::total(simd::load<simd::Octet>(ownCurves));
    }
    return 2 * simd::total(simd::load<simd::Octet>(allPulls));
  }

  void store(double scale, Numbers weights, const Gradients& out, Derivatives& peak) const {
    for (size_t rank = 0; rank < size_; ++rank) {
      const size_t row = rows_[rank];
      const double weight = weights.empty() ? 1 : weights[row];
      peak.gradient = std::max(peak.gradient, std::abs(out.gradients[row] = pulls_[rank] * scale * weight));
      peak.hessian = std::max(peak.hessian, out.hessians[row] = floored(curves_[rank] * scale) * weight);
    }
  }

 private:
  void pullPart(size_t high, size_t part, double least, Doubles& ownPulls, Doubles& ownCurves,
                Doubles& allPulls) {
    using simd::load;
    const double *gains = gains_.data(), *discounts = discounts_.data(), *scores = scores_.data(),
                 *allOdds = odds_.data(), *ranks = ranks_.data();
    double *pulls = pulls_.data(), *curves = curves_.data();
    const double gain = gains[high], discount = discounts[high], score = scores[high], odds = allOdds[high];
    const double rank = ranks[high];
    Doubles pullSum{}, curveSum{}, sizeSum = allPulls;
    size_t low = (high + 1) / 8 * 8 + part * simd::kDoubles;
    if (low + simd::kDoubles <= high + 1) low += 8;
    for (const size_t end = size_; low < end; low += 8) {
      const auto others = load<Doubles>(allOdds + low);
      const Doubles swap = (gain - load<Doubles>(gains + low)) * (discount - load<Doubles>(discounts + low));
      const Doubles both = odds + others;
      const Doubles gap = score - load<Doubles>(scores + low) + least;
      const Doubles factor = load<Doubles>(ranks + low) > rank ? swap / (both * both * gap) : Doubles{};
      const Doubles pull = factor * both * (swap > 0 ? others : Doubles{} + odds);
      const Doubles curve = simd::magnitude(factor) * (2 * odds * others);
      simd::store(pulls + low, load<Doubles>(pulls + low) + pull);
      simd::store(curves + low, load<Doubles>(curves + low) + curve);
      pullSum += pull;
      curveSum += curve;
      sizeSum += simd::magnitude(pull);
    }
    ownPulls = pullSum;
    ownCurves = curveSum;
    allPulls = sizeSum;
  }

  void sortRows(Indexes members, Numbers scores) {
    double* __restrict own = scores_.data();
    for (size_t at = 0; at < size_; ++at)
      require(!std::isnan(own[at] = scores[members[at]]), "a score is NaN");
    if (size_ > 48 * simd::kDoubles) {
      std::copy(members.begin(), members.end(), rows_.begin());
      std::stable_sort(rows_.begin(), rows_.end(),
                       [&](uint32_t a, uint32_t b) { return scores[a] > scores[b]; });
      return;
    }
    ahead_.resize(roundUp(size_, 8));
    simd::rankFalling(own, size_, ahead_.data());
    for (size_t at = 0; at < size_; ++at) rows_[ahead_[at]] = members[at];
  }

  size_t size_ = 0;
  std::vector<uint32_t> rows_;
  std::vector<uint64_t> ahead_;
  std::vector<double> scores_, gains_, odds_, discounts_, pulls_, curves_;
  std::vector<double> ranks_;  // The padding has rank 0, which is below no row.
};

}  // namespace

void rankGradients(Queries queries, Worth worth, Numbers scores, Numbers weights, Gradients out,
                   Span<double> peaks) {
  require(!queries.starts.empty() && worth.gains.size == scores.size && out.gradients.size == scores.size &&
              (weights.empty() || weights.size == scores.size) && peaks.size == 2,
          "an array has the wrong length");
  constexpr double kLog2E = 1.4426950408889634;
  std::mutex mutex;
  parallelRanges(queries.starts.size - 1, 1 + queries.starts.size / 128, [&](size_t begin, size_t end) {
    Ranking ranking;
    Derivatives peak{};
    for (size_t query = begin; query < end; ++query) {
      const Indexes members =
          queries.rows.slice(queries.starts[query], queries.starts[query + 1] - queries.starts[query]);
      if (members.empty()) continue;
      requireBelow(members.data, members.size, scores.size);
      ranking.load(members, scores, worth);
      const double sum = ranking.pullPairs(worth.top);
      ranking.store(sum > 1e-9 ? portableLog(1 + sum) * kLog2E / sum : kLog2E, weights, out, peak);
    }
    const std::lock_guard<std::mutex> lock(mutex);
    peaks[0] = std::max(peaks[0], peak.hessian);
    peaks[1] = std::max(peaks[1], peak.gradient);
  });
}

}  // namespace boostwood
