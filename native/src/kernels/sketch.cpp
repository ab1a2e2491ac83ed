#include <algorithm>
#include <cmath>
#include <vector>

#include "kernels/kernels.h"
#include "support/radix_sort.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

struct Entry {
  double value, weight;
};

Span<Entry> columnOf(const Summaries& summaries, size_t column) {
  return summaries.entries.records<Entry>().slice(column * summaries.capacity, summaries.capacity);
}

// Appends to a rising list, joining equal values.
void append(Entry* entries, size_t& size, Entry entry) {
  if (size > 0 && entries[size - 1].value == entry.value) {
    entries[size - 1].weight += entry.weight;
  } else {
    entries[size++] = entry;
  }
}

double bucketWeight(Span<const Entry> entries, size_t capacity) {
  double limit = INFINITY;
  for (int pass = 0; pass < 8; ++pass) {
    double capped = 0;
    size_t heavy = 0;
    for (const Entry& entry : entries) {
      capped += std::min(entry.weight, limit);
      heavy += entry.weight > limit;
    }
    if (pass > 0 && heavy == 0) break;
    limit = 2 * capped / static_cast<double>(capacity - 1);
  }
  return limit;
}

size_t prune(Span<const Entry> entries, Span<Entry> out) {
  if (entries.size <= out.size) {
    std::copy(entries.begin(), entries.end(), out.data);
    return entries.size;
  }
  require(out.size >= 2, "a summary is too small");
  const double limit = bucketWeight(entries, out.size);
  size_t size = 0;
  for (size_t begin = 0; begin < entries.size;) {
    const bool last = size + 1 == out.size;
    double weight = entries[begin].weight;
    size_t end = begin + 1;
    for (; end < entries.size && (last || weight + entries[end].weight <= limit); ++end)
      weight += entries[end].weight;
    size_t median = begin;
    for (double below = entries[begin].weight; 2 * below < weight && median + 1 < end;)
      below += entries[++median].weight;
    out[size++] = {entries[median].value, weight};
    begin = end;
  }
  return size;
}

struct Scratch {
  std::vector<double> values;
  std::vector<double> weights;
  std::vector<Entry> entries;
  RadixSorter sorter;
};
thread_local Scratch threadScratch;

}  // namespace

void summarize(Block block, Numbers weights, Summaries out, Span<uint8_t> hasMissing) {
  const size_t columns = block.starts.size;
  require(out.sizes.size == columns && hasMissing.size == columns &&
              (weights.empty() || weights.size == block.rows),
          "an array has the wrong length");
  parallelFor(columns, [&](size_t column) {
    Scratch& scratch = threadScratch;
    scratch.values.resize(block.rows);
    scratch.weights.resize(weights.size);
    scratch.entries.resize(std::max(scratch.entries.size(), block.rows));
    size_t present = 0;
    std::visit(
        [&](auto typed) {
          const auto* source = block.column(typed, column);
          for (size_t row = 0; row < block.rows; ++row) {
            // Adding zero turns -0 into 0.
            const double value = scratch.values[present] = source[row * block.stride] + 0.0;
            if (!weights.empty()) scratch.weights[present] = weights[row];
            present += !std::isnan(value);
          }
        },
        block.values);
    if (present < block.rows) hasMissing[column] = 1;

    size_t size = 0;
    for (const RadixSorter::Item& item : scratch.sorter.sort({scratch.values.data(), present})) {
      append(scratch.entries.data(), size,
             {scratch.values[item.index], weights.empty() ? 1 : scratch.weights[item.index]});
    }
    out.sizes[column] = static_cast<uint32_t>(prune({scratch.entries.data(), size}, columnOf(out, column)));
  });
}

void mergeSummaries(Summaries first, Summaries second, Summaries out) {
  require(first.sizes.size == out.sizes.size && second.sizes.size == out.sizes.size,
          "summaries differ in width");
  parallelFor(out.sizes.size, [&](size_t column) {
    const Span<Entry> a = columnOf(first, column).slice(0, first.sizes[column]);
    const Span<Entry> b = columnOf(second, column).slice(0, second.sizes[column]);
    std::vector<Entry>& merged = threadScratch.entries;
    merged.resize(std::max(merged.size(), a.size + b.size));
    size_t size = 0;
    for (size_t i = 0, j = 0; i < a.size || j < b.size;) {
      const bool fromFirst = j == b.size || (i < a.size && a[i].value <= b[j].value);
      append(merged.data(), size, *(fromFirst ? a.data + i : b.data + j));
      i += fromFirst;
      j += !fromFirst;
    }
    out.sizes[column] = static_cast<uint32_t>(prune({merged.data(), size}, columnOf(out, column)));
  });
}

}  // namespace boostwood
