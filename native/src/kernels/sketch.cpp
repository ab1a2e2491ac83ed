#include <algorithm>
#include <cmath>
#include <vector>

#include "kernels/kernels.h"
#include "support/portable_math.h"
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
    double heaviest = 0;
    for (const Entry& entry : entries) {
      capped += std::min(entry.weight, limit);
      heaviest = std::max(heaviest, entry.weight);
    }
    limit = 2 * capped / static_cast<double>(capacity - 1);
    if (heaviest <= limit) break;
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

// Sums the weights of each distinct value in a small table, which needs no sort of the rows. It gives up,
// and returns 0, once they are many.
size_t tallyFew(Span<const double> values, const double* weights, Entry* entries) {
  constexpr size_t kSlots = 4096;
  uint16_t slots[kSlots] = {};
  size_t size = 0;
  for (size_t row = 0; row < values.size; ++row) {
    const double value = values[row];
    size_t slot = bitCast<uint64_t>(value) * 0x9e3779b97f4a7c15U >> 52;
    while (slots[slot] != 0 && entries[slots[slot] - 1].value != value) slot = (slot + 1) % kSlots;
    if (slots[slot] == 0) {
      if (size == kSlots / 4 || (size == 128 && row < 132)) return 0;
      entries[size] = {value, 0};
      slots[slot] = static_cast<uint16_t>(++size);
    }
    entries[slots[slot] - 1].weight += weights == nullptr ? 1 : weights[row];
  }
  std::sort(entries, entries + size, [](const Entry& a, const Entry& b) { return a.value < b.value; });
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
          double* __restrict kept = scratch.values.data();
          double* __restrict masses = weights.empty() ? nullptr : scratch.weights.data();
          size_t count = 0;
          for (size_t row = 0, rows = block.rows, stride = block.stride; row < rows; ++row) {
            // Adding zero turns -0 into 0.
            const double value = kept[count] = source[row * stride] + 0.0;
            if (masses != nullptr) masses[count] = weights[row];
            count += !std::isnan(value);
          }
          present = count;
        },
        block.values);
    if (present < block.rows) hasMissing[column] = 1;

    const Span<const double> values{scratch.values.data(), present};
    const double* const own = weights.empty() ? nullptr : scratch.weights.data();
    Entry* const entries = scratch.entries.data();
    size_t size = tallyFew(values, own, entries);
    if (size == 0) {
      for (const RadixSorter::Item& item : scratch.sorter.sort(values))
        append(entries, size, {values[item.index], own == nullptr ? 1 : own[item.index]});
    }
    out.sizes[column] = static_cast<uint32_t>(prune({entries, size}, columnOf(out, column)));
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
