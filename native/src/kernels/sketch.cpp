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

// For rows without weights. If the first few show a handful of values, a vector pass counts each, and that is
// all unless some rows are left over.
size_t countHandful(Span<const double> values, Entry* entries) {
  constexpr size_t kFirst = 512, kHandful = 6;
  if (values.size < 4 * kFirst) return 0;
  const size_t size = tallyFew(values.slice(0, kFirst), nullptr, entries);
  double counted = 0;
  for (size_t at = 0; size <= kHandful && at < size; ++at) {
    int64_t count = 0;
    for (const double value : values) count += value == entries[at].value;
    counted += entries[at].weight = static_cast<double>(count);
  }
  return counted == static_cast<double>(values.size) ? size : 0;
}

struct Scratch {
  std::vector<double> cells;
  std::vector<double> weights;
  std::vector<Entry> entries;
  RadixSorter sorter;
};
thread_local Scratch threadScratch;

// Neighbouring columns of a row-major matrix share their cache lines, so a task copies a few in one pass.
constexpr size_t kTogether = 4;

template <class T>
void copyColumns(const Block& block, Span<const T> values, size_t first, size_t count, double* __restrict out,
                 size_t length) {
  constexpr size_t kAhead = 16;
  const T* sources[kTogether];
  for (size_t at = 0; at < kTogether; ++at)
    sources[at] = block.column(values, first + std::min(at, count - 1));
  for (size_t row = 0, rows = block.rows, stride = block.stride; row < rows; ++row) {
    __builtin_prefetch(sources[0] + std::min(row + kAhead, rows - 1) * stride);
    // Adding zero turns -0 into 0.
    for (size_t at = 0; at < kTogether; ++at) out[at * length + row] = sources[at][row * stride] + 0.0;
  }
}

// Moves the cells that are present to the front, with their weights, and returns how many they are.
size_t dropMissing(Span<double> cells, Numbers weights, double* masses) {
  int64_t missing = 0;
  for (const double value : cells) missing += std::isnan(value);
  if (missing == 0 && masses == nullptr) return cells.size;
  size_t present = 0;
  for (size_t row = 0; row < cells.size; ++row) {
    const double value = cells[present] = cells[row];
    if (masses != nullptr) masses[present] = weights[row];
    present += !std::isnan(value);
  }
  return present;
}

// Lists each distinct value with its weight, in rising order, and returns how many there are.
size_t listValues(Span<const double> values, const double* masses, Entry* entries) {
  size_t size = masses == nullptr ? countHandful(values, entries) : 0;
  if (size == 0) size = tallyFew(values, masses, entries);
  if (size > 0) return size;
  for (const RadixSorter::Item& item : threadScratch.sorter.sort(values))
    append(entries, size, {values[item.index], masses == nullptr ? 1 : masses[item.index]});
  return size;
}

}  // namespace

void summarize(Block block, Numbers weights, Summaries out, Span<uint8_t> hasMissing) {
  const size_t columns = block.starts.size;
  require(out.sizes.size == columns && hasMissing.size == columns &&
              (weights.empty() || weights.size == block.rows),
          "an array has the wrong length");
  const size_t step = std::clamp<size_t>(divideUp(columns, threadBudget()), 1, kTogether);
  // The odd cache line keeps the copies out of one cache set.
  const size_t length = block.rows + 8;
  parallelRanges(columns, step, [&](size_t begin, size_t end) {
    Scratch& scratch = threadScratch;
    scratch.cells.resize(kTogether * length);
    scratch.weights.resize(weights.size);
    scratch.entries.resize(std::max(scratch.entries.size(), block.rows));
    double* const masses = weights.empty() ? nullptr : scratch.weights.data();
    std::visit(
        [&](auto typed) { copyColumns(block, typed, begin, end - begin, scratch.cells.data(), length); },
        block.values);
    for (size_t column = begin; column < end; ++column) {
      double* const cells = &scratch.cells[(column - begin) * length];
      const size_t present = dropMissing({cells, block.rows}, weights, masses);
      if (present < block.rows) hasMissing[column] = 1;
      const size_t size = listValues({cells, present}, masses, scratch.entries.data());
      out.sizes[column] = static_cast<uint32_t>(prune({scratch.entries.data(), size}, columnOf(out, column)));
    }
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
