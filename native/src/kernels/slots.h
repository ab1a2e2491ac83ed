#pragma once

// Opens a split job's histogram, one feature at a time.

#include "kernels/split_scan.h"

namespace boostwood {

// One feature's sums in the job's `first` slot.
inline Lanes lanesOf(const Histograms& histograms, const SplitJob& job, size_t index) {
  const Feature& feature = histograms.features.records<const Feature>()[index];
  return {histograms.slot(wholeNumber(job.first)) + feature.offset * histograms.lanes,
          feature.paddedBins(),
          feature.bins,
          histograms.lanes == 3,
          index,
          feature.categorical != 0 ? feature.bins - 1 : 0};
}

// The same, after taking out those of its `second` slot if it has one.
inline Lanes completeLanes(const Histograms& histograms, const SplitJob& job, size_t index) {
  const Lanes lanes = lanesOf(histograms, job, index);
  if (job.second < 0) return lanes;
  const size_t offset = histograms.features.records<const Feature>()[index].offset * histograms.lanes;
  double* __restrict sums = histograms.slot(wholeNumber(job.first)) + offset;
  const double* __restrict sibling = histograms.slot(wholeNumber(job.second)) + offset;
  for (size_t at = 0; at < lanes.stride * histograms.lanes; ++at) sums[at] -= sibling[at];
  return lanes;
}

}  // namespace boostwood
