#include <algorithm>
#include <tuple>
#include <vector>

#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "support/radix_sort.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// Below this many values, clearing a radix sort's counters costs more than comparing.
constexpr size_t kFewValues = 96;

void sortColumn(Span<double> values, uint32_t* rows) {
  if (std::is_sorted(values.begin(), values.end())) return;
  thread_local std::vector<std::pair<double, uint32_t>> scratch;
  thread_local RadixSorter sorter;
  auto& sorted = scratch;
  sorted.clear();
  for (const double value : values) require(!std::isnan(value), "a value is missing");
  if (values.size < kFewValues) {
    for (size_t at = 0; at < values.size; ++at) sorted.emplace_back(values[at], rows[at]);
    std::sort(sorted.begin(), sorted.end());
  } else {
    for (const RadixSorter::Item& item : sorter.sort({values.data, values.size}))
      sorted.emplace_back(values[item.index], rows[item.index]);
  }
  for (size_t at = 0; at < values.size; ++at) std::tie(values[at], rows[at]) = sorted[at];
}

}  // namespace

void sortColumns(Indexes starts, Span<double> values, Span<uint32_t> rows) {
  require(!starts.empty() && values.size == rows.size && std::is_sorted(starts.begin(), starts.end()),
          "bad columns");
  parallelRanges(starts.size - 1, 1 + starts.size / 64, [&](size_t begin, size_t end) {
    for (size_t column = begin; column < end; ++column)
      sortColumn(values.slice(starts[column], starts[column + 1] - starts[column]),
                 rows.data + starts[column]);
  });
}

size_t selectEntries(Entries in, Numbers weights, Indexes recode, Entries out) {
  require(out.rows.size >= in.rows.size, "an array is too short");
  constexpr size_t kStep = 16 * kRowsPerTask;
  std::vector<size_t> targets(divideUp(in.rows.size, kStep) + 1);
  parallelRanges(in.rows.size, kStep, [&](size_t begin, size_t end) {
    size_t count = end - begin;
    if (!weights.empty()) {
      requireBelow(in.rows.data + begin, count, weights.size);
      for (size_t at = begin; at < end; ++at) count -= !(weights[in.rows[at]] > 0);
    }
    targets[begin / kStep + 1] = count;
  });
  for (size_t at = 1; at < targets.size(); ++at) targets[at] += targets[at - 1];
  parallelRanges(in.rows.size, kStep, [&](size_t begin, size_t end) {
    const size_t first = targets[begin / kStep];
    const size_t last = targets[begin / kStep + 1];
    if (weights.empty()) {
      std::copy(&in.rows[begin], in.rows.data + end, &out.rows[first]);
      std::copy(&in.codes[begin], in.codes.data + end, &out.codes[first]);
    } else {
      for (size_t at = begin, target = first; target < last; ++at) {
        out.rows[target] = in.rows[at];
        out.codes[target] = in.codes[at];
        target += weights[in.rows[at]] > 0;
      }
    }
    if (recode.empty()) return;
    requireBelow(out.codes.data + first, last - first, recode.size);
    for (size_t at = first; at < last; ++at) out.codes[at] = recode[out.codes[at]];
  });
  return targets.back();
}

}  // namespace boostwood
