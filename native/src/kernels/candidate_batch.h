#pragma once

// Most features of a sparse table offer a node only a few thresholds. Those of many features are gathered
// here and scored together, a vector at a time.

#include <algorithm>

#include "kernels/split_scan.h"

namespace boostwood {

// The highest score so far, and the first position that has it.
struct Best {
  double score = 0;
  size_t position = 0;

  void offer(double other, size_t at) {
    if (other > score || (other == score && at < position)) score = other, position = at;
  }
};

class CandidateBatch {
 public:
  CandidateBatch(const SplitJob& job, const SplitLimits& limits, Best& best)
      : job_(job), limits_(limits), best_(best) {
    sums_[0] = sums_[kStride] = sums_[2 * kStride] = 0;
  }

  // Takes a feature that has one entry in the node, or says that it cannot.
  bool takeEntry(const Column& column, size_t feature, size_t position, uint32_t code,
                 simd::DoublePair pair) {
    const uint32_t bin = code - column.firstCode;
    if (!isPlain(column, feature) || bin == 0 || bin == column.absentBin) return false;
    if (size_ >= kCapacity) flush();
    // A split scores the same whichever side is called the left.
    add(pair, 1, position);
    return true;
  }

  // Takes a feature's cells, or says that it cannot.
  bool takeCells(const Column& column, size_t feature, const double* __restrict cells, size_t lanes) {
    if (!isPlain(column, feature) || column.bins > kMostBins || cells[0] != 0 || cells[1] != 0 ||
        (lanes == 3 && cells[2] != 0))
      return false;
    if (size_ >= kCapacity) flush();
    // Each threshold is scored by its side that holds no absent row, summed from that end.
    const auto addSide = [&](const double* cell, ptrdiff_t step, size_t count) {
      simd::DoublePair running{};
      for (double rows = 0; count > 0; --count, cell += step) {
        running += simd::load<simd::DoublePair>(cell);
        add(running, lanes == 3 ? rows += cell[2] : 0, feature);
      }
    };
    const size_t absentBin = column.absentBin == 0 ? column.bins : column.absentBin;
    const auto step = static_cast<ptrdiff_t>(lanes);
    addSide(cells + lanes, step, absentBin - 1);
    // With absent rows missing, they may join either end.
    addSide(cells + (column.bins - 1) * lanes, -step, column.bins - 1 - column.absentBin);
    return true;
  }

  void flush() {
    for (size_t lane = 0; lane < 3; ++lane) std::fill_n(sums_ + lane * kStride + size_, 8, 0);
    const Lanes lanes{sums_, kStride, size_ + 1, limits_.minRows > 0, 0, 0};
    SplitLimits limits = limits_;
    limits.directions = {};
    const double score = bestScore(lanes, job_, limits, best_.score);
    if (score > 0 && score >= best_.score)
      best_.offer(score,
                  positions_[static_cast<size_t>(locateSplit(lanes, job_, limits, score, nullptr).operand)]);
    size_ = 1;
  }

 private:
  static constexpr size_t kCapacity = 512;
  static constexpr size_t kMostBins = 24;
  static constexpr size_t kStride = kCapacity + 2 * kMostBins + 8;

  [[nodiscard]] bool isPlain(const Column& column, size_t feature) const {
    return column.categorical == 0 && !limits_.randomized &&
           (limits_.directions.empty() || limits_.directions[feature] == 0);
  }

  void add(simd::DoublePair pair, double count, size_t position) {
    sums_[size_] = pair[0];
    sums_[kStride + size_] = pair[1];
    sums_[2 * kStride + size_] = count;
    positions_[size_++] = static_cast<uint32_t>(position);
  }

  const SplitJob& job_;
  const SplitLimits& limits_;
  Best& best_;
  // The first candidate stays empty, so that the scan sees no missing values.
  size_t size_ = 1;
  double sums_[3 * kStride];
  uint32_t positions_[kStride];
};

}  // namespace boostwood
