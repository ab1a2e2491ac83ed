#pragma once

// The hot loop: adds a run of rows to the accumulators of one tile.

#include <algorithm>
#include <array>
#include <utility>

#include "kernels/histogram_cells.h"

namespace boostwood {

// A little over 256, so that the same bin of neighbouring groups falls in different cache sets.
constexpr size_t kGroupCells = 264;
// Packed accumulators of this many groups about fill a 32 KB first-level cache.
constexpr size_t kPassGroups = 16;
constexpr size_t kPrefetchRows = 32;

template <class Cell>
struct RowRun {
  const uint8_t* tile;
  size_t width;
  const typename Cell::Input* quantized;
  const uint32_t* rows;
  size_t count;
  size_t readable;  // Rows that may be looked at for prefetching; at least `count`.

  __attribute__((always_inline)) void prefetch(size_t at) const {
    if (at + kPrefetchRows >= readable) return;
    const size_t ahead = rows[at + kPrefetchRows];
    __builtin_prefetch(tile + ahead * width);
    __builtin_prefetch(quantized + ahead * 2);
  }
};

// What the first pass over a wide tile leaves for the others, so that only one of them misses the cache.
template <class Cell>
struct StagedRows {
  typename Cell::Value values[kNarrowRows];
  uint8_t codes[kNarrowRows * 2 * kPassGroups];
};

// Codes are loaded two at a time: the loop is bound by loads and stores, and has arithmetic to spare.
template <size_t kGroups, class Value>
inline void addRow(Value* __restrict cells, const uint8_t* __restrict codes, Value value) {
#pragma GCC unroll 8
  for (size_t group = 0; group + 1 < kGroups; group += 2) {
    const size_t two = simd::load<uint16_t>(codes + group);
    (cells + group * kGroupCells)[two & 255] += value;
    (cells + (group + 1) * kGroupCells)[two >> 8] += value;
  }
  if (kGroups % 2 == 1) (cells + (kGroups - 1) * kGroupCells)[codes[kGroups - 1]] += value;
}

// The groups of the next pass: an even number, and about as many as in each later one.
template <class Cell>
constexpr size_t nextPass(size_t groups) {
  constexpr size_t kMost = std::max<size_t>(8, kPassGroups * 8 / sizeof(typename Cell::Value));
  const size_t passes = (groups + kMost - 1) / kMost;
  return passes == 1 ? groups : (groups + passes) / (2 * passes) * 2;
}

template <class Cell, size_t kDone, size_t kGroups, size_t kStaged>
void addStagedRows(size_t count, typename Cell::Value* cells, const StagedRows<Cell>* staged) {
  if constexpr (kDone < kGroups) {
    constexpr size_t kNow = nextPass<Cell>(kGroups - kDone);
    const uint8_t* codes = staged->codes + kStaged - (kGroups - kDone);
    for (size_t at = 0; at < count; ++at)
      addRow<kNow>(cells + kDone * kGroupCells, codes + at * kStaged, staged->values[at]);
    addStagedRows<Cell, kDone + kNow, kGroups, kStaged>(count, cells, staged);
  }
}

template <class Cell, size_t kGroups>
void addRows(const RowRun<Cell> run, typename Cell::Value* cells, StagedRows<Cell>* staged) {
  constexpr size_t kFirst = nextPass<Cell>(kGroups);
  // The last codes of each row are kept, in whole words.
  constexpr size_t kStaged = std::min(kGroups, (kGroups - kFirst + 7) / 8 * 8);
  for (size_t at = 0; at < run.count; ++at) {
    run.prefetch(at);
    const size_t row = run.rows[at];
    const uint8_t* codes = run.tile + row * run.width;
    const auto value = Cell::read(run.quantized + row * 2);
    if constexpr (kFirst < kGroups) {
      staged->values[at] = value;
      std::memcpy(staged->codes + at * kStaged, codes + kGroups - kStaged, kStaged);
    }
    addRow<kFirst>(cells, codes, value);
  }
  addStagedRows<Cell, kFirst, kGroups, kStaged>(run.count, cells, staged);
}

// Copies 1 to 32 bytes in moves that may overlap.
inline void copyCodes(const uint8_t* from, size_t count, uint8_t* to) {
  const auto copy = [&](auto size) {
    std::memcpy(to, from, size);
    std::memcpy(to + count - size, from + count - size, size);
  };
  if (count >= 16) return copy(std::integral_constant<size_t, 16>{});
  if (count >= 8) return copy(std::integral_constant<size_t, 8>{});
  if (count >= 4) return copy(std::integral_constant<size_t, 4>{});
  to[0] = from[0], to[count / 2] = from[count / 2], to[count - 1] = from[count - 1];
}

// Adds staged rows to a few of their groups, whose places stay in registers.
template <class Cell, size_t kCount>
void addPicked(const uint8_t* picks, size_t count, typename Cell::Value* __restrict cells,
               const StagedRows<Cell>* __restrict staged) {
  size_t places[kCount];
  typename Cell::Value* groups[kCount];
  for (size_t at = 0; at < kCount; ++at) groups[at] = cells + (places[at] = picks[at]) * kGroupCells;
  const uint8_t* codes = staged->codes;
  for (size_t row = 0; row < count; ++row, codes += 2 * kPassGroups) {
    const auto value = staged->values[row];
#pragma GCC unroll 4
    for (size_t at = 0; at < kCount; ++at) groups[at][codes[places[at]]] += value;
  }
}

// The same as `addRows` for only some of a tile's `groups`.
template <class Cell>
void addPickedRows(const std::array<uint8_t, 32>& picks, size_t picked, size_t groups, const RowRun<Cell> run,
                   typename Cell::Value* cells, StagedRows<Cell>* staged) {
  static constexpr std::array kLoops{&addPicked<Cell, 1>, &addPicked<Cell, 2>, &addPicked<Cell, 3>,
                                     &addPicked<Cell, 4>};
  for (size_t at = 0; at < run.count; ++at) {
    run.prefetch(at);
    const size_t row = run.rows[at];
    staged->values[at] = Cell::read(run.quantized + row * 2);
    copyCodes(run.tile + row * run.width, groups, staged->codes + at * 2 * kPassGroups);
  }
  for (size_t done = 0; done < picked; done += 4)
    kLoops[std::min<size_t>(4, picked - done) - 1](picks.data() + done, run.count, cells, staged);
}

template <class Cell, size_t... kIndexes>
constexpr auto unrolledLoops(std::index_sequence<kIndexes...> /*unused*/) {
  return std::array{&addRows<Cell, kIndexes + 1>...};
}

// Runs the loop that is unrolled for this number of groups, from 1 to 32.
template <class Cell>
void addTileRows(size_t groups, const RowRun<Cell>& run, typename Cell::Value* cells,
                 StagedRows<Cell>* staged) {
  static constexpr auto kLoops = unrolledLoops<Cell>(std::make_index_sequence<2 * kPassGroups>());
  kLoops[groups - 1](run, cells, staged);
}

}  // namespace boostwood
