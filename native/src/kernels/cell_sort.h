#pragma once

#include <algorithm>
#include <utility>

#include "simd/vector.h"

namespace boostwood {

// A code in the upper half, and the item that has it in the lower. No two cells are equal.
using Cell = uint64_t;

inline Cell cellOf(size_t code, size_t item) { return code << 32 | item; }
inline uint32_t codeOf(Cell cell) { return static_cast<uint32_t>(cell >> 32); }
inline uint32_t itemOf(Cell cell) { return static_cast<uint32_t>(cell); }

// Up to so many cells are sorted by counting those below each, which has no branch to mispredict.
constexpr size_t kFewCells = 64;

inline void sortFewCells(const Cell* cells, size_t count, uint32_t low, Cell* out) {
  using Keys = int32_t __attribute__((vector_size(simd::kBytes)));
  constexpr size_t kLanes = simd::kBytes / sizeof(int32_t);
  int32_t keys[kFewCells + kLanes];
  int32_t places[kFewCells];
  simd::store(keys + count / kLanes * kLanes, Keys{});
  for (size_t at = 0; at < count; ++at)
    keys[at] = static_cast<int32_t>((codeOf(cells[at]) - low) * kFewCells + at);
  for (size_t first = 0; first < count; first += kLanes) {
    const auto own = simd::load<Keys>(keys + first);
    Keys below{};
    for (size_t at = 0; at < count; ++at) below -= keys[at] < own;
    simd::store(places + first, below);
  }
  for (size_t at = 0; at < count; ++at) out[places[at]] = cells[at];
}

// Codes that span up to so many values may be sorted by marking each in a set of bits.
constexpr size_t kMarkedCodes = 1 << 13;

// Sorts in place, unless two cells have one code: then it changes nothing, and returns false.
inline bool sortDistinctCells(Cell* cells, size_t count, uint32_t low, uint32_t high) {
  uint64_t marks[kMarkedCodes / 64];
  uint32_t items[kMarkedCodes];
  const size_t words = (high - low) / 64 + 1;
  std::fill_n(marks, words, 0);
  for (size_t at = 0; at < count; ++at) {
    const uint32_t own = codeOf(cells[at]) - low;
    const uint64_t bit = uint64_t{1} << own % 64;
    if ((marks[own / 64] & bit) != 0) return false;
    marks[own / 64] |= bit;
    items[own] = itemOf(cells[at]);
  }
  for (size_t word = 0; word < words; ++word) {
    for (uint64_t left = marks[word]; left != 0; left &= left - 1) {
      const size_t own = 64 * word + __builtin_ctzll(left);
      *cells++ = cellOf(low + own, items[own]);
    }
  }
  return true;
}

// Sorts cells by their codes, which run from `low` to `high`, and keeps the order of equal ones. The result
// is in either array.
inline Cell* sortCells(Cell* cells, Cell* spare, size_t count, uint32_t low, uint32_t high) {
  if (low == high) return cells;
  const int bits = 32 - __builtin_clz(high - low);
  if (count <= kFewCells && bits <= 25) {
    sortFewCells(cells, count, low, spare);
    return spare;
  }
  if (high - low < std::min(kMarkedCodes, 12 * count) && sortDistinctCells(cells, count, low, high))
    return cells;
  // No more counters than cells, and few enough to stay in the cache.
  const int widest = std::clamp(64 - __builtin_clzll(count), 6, 11);
  const int passes = (bits + widest - 1) / widest;
  const int width = (bits + passes - 1) / passes;
  const uint32_t mask = (1U << width) - 1;
  uint32_t places[1 << 11];
  for (int shift = 0; shift < bits; shift += width) {
    const auto digit = [=](Cell cell) { return (codeOf(cell) - low) >> shift & mask; };
    std::fill_n(places, mask + 1, 0);
    for (size_t at = 0; at < count; ++at) ++places[digit(cells[at])];
    for (uint32_t own = 0, sum = 0; own <= mask; ++own) sum += std::exchange(places[own], sum);
    for (size_t at = 0; at < count; ++at) spare[places[digit(cells[at])]++] = cells[at];
    std::swap(cells, spare);
  }
  return cells;
}

}  // namespace boostwood
