#pragma once

// Turns one feature's entries or cells into running sums that the split scan can read.

#include <algorithm>
#include <vector>

#include "kernels/split_scan.h"

namespace boostwood {

class LevelList {
 public:
  static LevelList& local() {
    thread_local LevelList list;
    return list;
  }

  // From `count` entries of one column. Equal codes make one level.
  template <class Input>
  void gather(const Column& column, const uint32_t* __restrict rows, const uint32_t* __restrict codes,
              size_t count, const Input* __restrict pairs, bool counted) {
    reserve(count + 2, counted);
    double* __restrict sums = sums_.data();
    uint32_t* __restrict bins = bins_.data();
    const size_t stride = stride_;
    const uint32_t firstCode = column.firstCode;
    sums[0] = sums[stride] = sums[2 * stride] = 0;
    bins[0] = 0;
    simd::DoublePair running{};
    size_t level = 0;
    uint32_t previous = 0;
    for (size_t at = 0; at < count; ++at) {
      const Input* pair = pairs + size_t{2} * rows[at];
      running += simd::DoublePair{static_cast<double>(pair[0]), static_cast<double>(pair[1])};
      const uint32_t bin = codes[at] - firstCode;
      level += bin != previous;
      bins[level] = previous = bin;
      sums[level] = running[0];
      sums[stride + level] = running[1];
      if (counted) sums[2 * stride + level] = static_cast<double>(at + 1);
    }
    size_ = level + 1;
  }

  // From a cell for each of the column's bins.
  void gather(const Column& column, const double* __restrict cells, size_t lanes) {
    reserve(column.bins, lanes == 3);
    double* __restrict sums = sums_.data();
    uint32_t* __restrict bins = bins_.data();
    const size_t stride = stride_;
    size_ = column.bins;
    simd::DoublePair running{};
    double count = 0;
    for (uint32_t bin = 0; bin < column.bins; ++bin, cells += lanes) {
      running += simd::load<simd::DoublePair>(cells);
      bins[bin] = bin;
      sums[bin] = running[0];
      sums[stride + bin] = running[1];
      if (lanes == 3) sums[2 * stride + bin] = count += cells[2];
    }
  }

  // Gives the rows that have no entry to the column's absent bin.
  void addAbsent(const Column& column, const Totals& total) {
    const double rest[3] = {total.hessian - lane(0)[size_ - 1], total.gradient - lane(1)[size_ - 1],
                            counted_ ? total.count - lane(2)[size_ - 1] : 0};
    if (rest[0] == 0 && rest[1] == 0 && rest[2] == 0) return;
    size_t place = 0;
    while (place < size_ && bins_[place] < column.absentBin) ++place;
    const size_t added = place == size_ || bins_[place] != column.absentBin;
    size_ += added;
    for (size_t index = 0; index < lanes(); ++index) {
      double* sums = lane(index);
      for (size_t level = size_; level-- > place;) sums[level] = sums[level - added] + rest[index];
    }
    for (size_t level = size_ - 1; added == 1 && level > place; --level) bins_[level] = bins_[level - 1];
    bins_[place] = column.absentBin;
  }

  // Joins levels until each holds about `epsilon` of the present hessian.
  void thin(double epsilon) {
    if (epsilon == 0 || static_cast<double>(size_ - 1) * epsilon <= 1) return;
    const double* hessians = lane(0);
    const double step = epsilon * (hessians[size_ - 1] - hessians[0]);
    size_t kept = 1;
    double goal = hessians[0] + step;
    for (size_t level = 1; level < size_; ++level) {
      const double through = hessians[level];
      if (level + 1 < size_ && through <= goal && hessians[level + 1] - through <= 2 * step) continue;
      goal = through + step;
      for (size_t index = 0; index < lanes(); ++index) lane(index)[kept] = lane(index)[level];
      bins_[kept++] = bins_[level];
    }
    size_ = kept;
  }

  Lanes finish(const Column& column, size_t feature) {
    for (size_t index = 0; index < lanes(); ++index)
      std::fill_n(lane(index) + size_, 7, lane(index)[size_ - 1]);
    return {sums_.data(), stride_, size_, counted_, feature, column.categorical != 0 ? column.bins - 1 : 0};
  }

  // The column's own number for each level.
  [[nodiscard]] Indexes bins() const { return {bins_.data(), size_}; }

 private:
  void reserve(size_t levels, bool counted) {
    counted_ = counted;
    // The odd cache line keeps the lanes out of each other's cache sets.
    stride_ = roundUp(levels + 8, 8) | 8;
    if (bins_.size() >= stride_) return;
    bins_.resize(stride_);
    sums_.resize(3 * stride_);
  }

  [[nodiscard]] size_t lanes() const { return counted_ ? 3 : 2; }
  double* lane(size_t index) { return sums_.data() + index * stride_; }

  std::vector<double> sums_;
  std::vector<uint32_t> bins_;
  size_t stride_ = 0, size_ = 0;
  bool counted_ = false;
};

}  // namespace boostwood
