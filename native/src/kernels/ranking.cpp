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
    for (auto* list : {&scores_, &gains_, &odds_, &discounts_, &pulls_, &curves_})
      list->assign(roundUp(size_, 8), 0);
    rows_.resize(size_);
    sortRows(members, scores);
    for (size_t rank = 0; rank < size_; ++rank) {
      scores_[rank] = scores[rows_[rank]];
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
    const bool tied = scores_[0] == scores_[size_ - 1];
    const Doubles lanes = simd::laneNumbers();
    Doubles allPulls[kParts] = {};
    for (size_t high = 0; high < std::min(top, size_); ++high) {
      Doubles ownPulls[kParts] = {};
      Doubles ownCurves[kParts] = {};
      const double gain = gains_[high], discount = discounts_[high], score = scores_[high],
                   odds = odds_[high];
      for (size_t first = (high + 1) / 8 * 8; first < size_; first += 8) {
#pragma GCC unroll 4
        for (size_t part = 0; part < kParts; ++part) {
          const size_t low = first + part * simd::kDoubles;
          const auto at = [low](const std::vector<double>& list) { return simd::load<Doubles>(&list[low]); };
          const Doubles swap = (gain - at(gains_)) * (discount - at(discounts_));
          const Doubles both = odds + at(odds_);
          const Doubles gap = tied ? Doubles{} + 1 : score - at(scores_) + 0.01;
          const Doubles ranks = lanes + static_cast<double>(low);
          Doubles factor = ranks > static_cast<double>(high) ? swap / (both * both * gap) : Doubles{};
          factor = ranks < static_cast<double>(size_) ? factor : Doubles{};
          const Doubles pull = factor * both * (swap > 0 ? at(odds_) : Doubles{} + odds);
          const Doubles curve = (factor < 0 ? -factor : factor) * (2 * odds * at(odds_));
          simd::store(&pulls_[low], at(pulls_) + pull);
          simd::store(&curves_[low], at(curves_) + curve);
          ownPulls[part] += pull;
          ownCurves[part] += curve;
          allPulls[part] += pull < 0 ? -pull : pull;
        }
      }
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
    thread_local Ranking scratch;
    Ranking& ranking = scratch;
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
