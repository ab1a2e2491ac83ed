#pragma once

// The best cut of one node of a classification or regression tree. Its twin is in cart.ts.

#include <algorithm>
#include <numeric>
#include <vector>

#include "kernels/cell_sort.h"
#include "kernels/impurity.h"
#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "support/gallop.h"

namespace boostwood {

struct CartNode {
  double begin, end, key, minWeight, gain, feature, code, operand, missing, middle, depth, callers[2];
};

struct NodeCut {
  double score = kNoScore, operand = 0;
  uint32_t feature = 0, tie = 0, code = 0, missing = 0;

  void offer(const NodeCut& other) {
    if (other.score > score || (other.score == score && other.tie < tie)) *this = other;
  }
};

inline size_t absentCode(const Column& column) { return size_t{column.firstCode} + column.absentBin; }

// The sorted cells that a bag keeps for some of its rows at a depth, feature by feature.
inline Cell* keptCells(const Bag& bag, size_t depth, size_t begin, size_t count, size_t width) {
  require(reinterpret_cast<uintptr_t>(bag.sorted.data) % sizeof(Cell) == 0, "the cells are not aligned");
  return bag.sorted.records<Cell>().slice((depth % 2 * bag.rows.size + begin) * width, count * width).data;
}

// A thread's buffers, which only grow.
struct NodeBuffers {
  std::vector<Item> items;
  std::vector<Cell> cells, spare, stored, storedSpare;
  std::vector<double> lefts, lanes;
  // Between two nodes, `order` lists the features in turn and none is `wanted`.
  std::vector<uint32_t> order, drawn, swaps;
  std::vector<uint8_t> wanted;

  template <class T>
  static T* reserve(std::vector<T>& buffer, size_t size) {
    if (buffer.size() < size) buffer.resize(size);
    return buffer.data();
  }
};

template <Criterion kCriterion>
class NodeSearch {
 public:
  NodeCut best;
  // Whether any feature that was tried has several values.
  bool varied = false;
  bool pure = true;
  double score = 0;

  NodeSearch(const Ranks& ranks, const Bag& bag, const CartNode& node, const CutLimits& limits,
             NodeBuffers& buffers)
      : ranks_(ranks),
        columns_(ranks.columns.records<const Column>()),
        limits_(limits),
        buffers_(buffers),
        rows_(bag.rows.slice(wholeNumber(node.begin), wholeNumber(node.end - node.begin))),
        key_(static_cast<uint32_t>(wholeNumber(node.key))),
        minWeight_(node.minWeight),
        root_(node.depth == 0),
        items_(NodeBuffers::reserve(buffers.items, rows_.size + limits.lanes)),
        cells_(NodeBuffers::reserve(buffers.cells, rows_.size + limits.lanes)),
        spare_(NodeBuffers::reserve(buffers.spare, rows_.size + limits.lanes)),
        lanes_(NodeBuffers::reserve(buffers.lanes, 6 * limits.lanes)),
        whole_(side(2)) {
    require(!rows_.empty(), "a node has no rows");
    requireBelow(rows_.data, rows_.size, sparse() ? ranks.starts.size - 1 : ranks.codes.size / columns_.size);
    if (!bag.sorted.empty())
      kept_ = keptCells(bag, wholeNumber(node.depth), wholeNumber(node.begin), rows_.size, columns_.size);
    const double* const targets = bag.targets.data + (rows_.data - bag.rows.data);
    const double* const weights = bag.weights.data + (rows_.data - bag.rows.data);
    const double origin = kCriterion == kSquared ? targets[0] : 0;
    const auto lanes = static_cast<double>(limits.lanes);
    Side<kCriterion> whole = whole_;
    double squares = 0;
    bool mixed = false;
    for (size_t at = 0; at < rows_.size; ++at) {
      const double target = targets[at];
      if constexpr (kCriterion >= kGini) require(target >= 0 && target < lanes, "a class is out of range");
      const Item item = {weights[at], kCriterion >= kGini ? target : weights[at] * (target - origin)};
      whole.add(items_[at] = item);
      squares += item.value * (target - origin);
      mixed |= target != targets[0];
    }
    whole_ = whole;
    score = whole.score();
    const double ceilings[] = {squares, -kNoScore, whole.weight, 0};
    pure = !mixed ||
           (limits.leastImpurity > 0 && ceilings[kCriterion] - score <= limits.leastImpurity * whole.weight);
  }

  // Tries every `parts`-th of the drawn features, from the one at `part`.
  void tryDrawn(size_t part, size_t parts) {
    if (sparse() && limits_.drawn >= columns_.size) {
      eachStored(
          [=](uint32_t feature) { return parts == 1 || feature % parts == part; },
          [&](uint32_t feature, const Cell* cells, size_t count) { tryStored(feature, cells, count); });
      return;
    }
    const Span<uint32_t> drawn = draw();
    if (!sparse()) {
      for (size_t at = part; at < drawn.size; at += parts) tryDense(drawn[at]);
      return;
    }
    std::vector<uint8_t>& wanted = buffers_.wanted;
    NodeBuffers::reserve(wanted, columns_.size);
    for (size_t at = part; at < drawn.size; at += parts) wanted[drawn[at]] = 1;
    try {
      eachStored(
          [&](uint32_t feature) { return wanted[feature] != 0; },
          [&](uint32_t feature, const Cell* cells, size_t count) { tryStored(feature, cells, count); });
    } catch (...) {
      wanted.clear();
      throw;
    }
    for (const uint32_t feature : drawn) wanted[feature] = 0;
  }

  // Of all the features that vary, tries the one with the least hash.
  void tryAnother() {
    size_t found = columns_.size;
    const auto isEarlier = [&](size_t feature) {
      return found == columns_.size || tie(feature) < tie(found);
    };
    if (!sparse()) {
      for (size_t feature = 0; feature < columns_.size; ++feature) {
        const auto differs = [&](uint32_t row) {
          return denseCode(row, feature) != denseCode(rows_[0], feature);
        };
        if (isEarlier(feature) && std::any_of(rows_.begin(), rows_.end(), differs)) found = feature;
      }
      if (found < columns_.size) tryDense(found);
      return;
    }
    Span<const Cell> own;
    eachStored([](uint32_t) { return true; },
               [&](uint32_t feature, const Cell* cells, size_t count) {
                 if (!isEarlier(feature) || !varies(cells, count)) return;
                 found = feature;
                 own = {cells, count};
               });
    if (found < columns_.size) tryStored(found, own.data, own.size);
  }

 private:
  static constexpr size_t kFewMarks = 16;
  enum Stream : uint8_t { kDraws = 2, kTies, kThresholds, kSides };

  [[nodiscard]] bool sparse() const { return !ranks_.starts.empty(); }
  [[nodiscard]] uint32_t random(Stream stream, size_t index) const {
    return hash(hash(key_, stream), static_cast<uint32_t>(index));
  }
  [[nodiscard]] double share(Stream stream, size_t index) const { return random(stream, index) * 0x1p-32; }
  [[nodiscard]] uint32_t tie(size_t feature) const { return random(kTies, feature); }
  [[nodiscard]] uint32_t denseCode(size_t row, size_t feature) const {
    return ranks_.codes[row * columns_.size + feature];
  }
  [[nodiscard]] Side<kCriterion> side(size_t index) const {
    return {lanes_ + 2 * index * limits_.lanes, limits_.lanes};
  }
  [[nodiscard]] size_t rowsOf(Cell cell) const {
    return itemOf(cell) < rows_.size ? 1 : itemOf(cell) == rows_.size ? absentRows_ : 0;
  }
  [[nodiscard]] bool varies(const Cell* sorted, size_t count) const {
    return count < rows_.size || codeOf(sorted[0]) != codeOf(sorted[count - 1]);
  }

  Span<uint32_t> draw() {
    std::vector<uint32_t>& order = buffers_.order;
    while (order.size() < columns_.size) order.push_back(static_cast<uint32_t>(order.size()));
    if (limits_.drawn >= columns_.size) return {order.data(), columns_.size};
    uint32_t* const drawn = NodeBuffers::reserve(buffers_.drawn, limits_.drawn);
    uint32_t* const swaps = NodeBuffers::reserve(buffers_.swaps, limits_.drawn);
    for (size_t at = 0; at < limits_.drawn; ++at) {
      swaps[at] = static_cast<uint32_t>(at) +
                  static_cast<uint32_t>(share(kDraws, at) * static_cast<double>(columns_.size - at));
      drawn[at] = std::exchange(order[swaps[at]], order[at]);
    }
    for (size_t at = 0; at < limits_.drawn; ++at) order[swaps[at]] = swaps[at];
    return {drawn, limits_.drawn};
  }

  void tryDense(size_t feature) {
    // Every cut of two rows scores the same. A third of a full tree's nodes are such.
    if (rows_.size == 2 && !root_ && varied && tie(feature) > best.tie) return;
    if (kept_ != nullptr && !root_) return tryKept(feature);
    uint32_t low = UINT32_MAX;
    uint32_t high = 0;
    const size_t count = rows_.size;
    Cell* const cells = cells_;
    for (size_t at = 0; at < count; ++at) {
      const uint32_t code = denseCode(rows_[at], feature);
      low = std::min(low, code);
      high = std::max(high, code);
      cells[at] = cellOf(code, at);
    }
    Cell* const sorted = limits_.randomized ? cells : sortCells(cells, spare_, count, low, high);
    if (kept_ != nullptr) std::copy_n(sorted, count, kept_ + feature * count);
    if (low != high) cut(feature, sorted, count);
  }

  void tryKept(size_t feature) {
    const size_t count = rows_.size;
    const Cell* const kept = kept_ + feature * count;
    if (!varies(kept, count)) return;
    Cell* const cells = cells_;
    uint32_t last = 0;
    for (size_t at = 0; at < count; ++at) last = std::max(last, itemOf(cells[at] = kept[at]));
    require(last < count, "an item is out of range");
    cut(feature, cells, count);
  }

  // Calls `visit` with the sorted cells of each wanted feature that the node's rows store any of.
  template <class Wanted, class Visit>
  void eachStored(const Wanted& wanted, const Visit& visit) {
    size_t count = 0;
    for (size_t item = 0; item < rows_.size; ++item) {
      const size_t first = ranks_.starts[rows_[item]];
      const Indexes features = ranks_.features.slice(first, ranks_.starts[rows_[item] + 1] - first);
      requireBelow(features.data, features.size, columns_.size);
      if (buffers_.stored.size() < count + features.size) buffers_.stored.resize(2 * (count + features.size));
      for (size_t at = 0; at < features.size; ++at) {
        buffers_.stored[count] = cellOf(ranks_.codes[first + at], item);
        count += wanted(features[at]);
      }
    }
    if (count == 0) return;
    Cell* const stored = buffers_.stored.data();
    const auto [low, high] = std::minmax_element(stored, stored + count);
    const Cell* const sorted = sortCells(stored, NodeBuffers::reserve(buffers_.storedSpare, count), count,
                                         codeOf(*low), codeOf(*high));
    const Column* column = columns_.data;
    for (size_t at = 0; at < count;) {
      column = gallop(column, columns_.end(),
                      [&](const Column& own) { return own.endCode() <= codeOf(sorted[at]); });
      require(column != columns_.end(), "a code is out of range");
      const size_t first = at;
      while (at < count && codeOf(sorted[at]) < column->endCode()) ++at;
      require(at - first <= rows_.size, "a row repeats a feature");
      visit(static_cast<uint32_t>(column - columns_.data), sorted + first, at - first);
    }
  }

  void tryStored(size_t feature, const Cell* sorted, size_t count) {
    if (!varies(sorted, count)) return;
    if (count == rows_.size) {
      // A random cut sums them in the order of their rows.
      for (size_t at = 0; at < count; ++at) cells_[at] = sorted[at];
      if (limits_.randomized)
        std::sort(cells_, cells_ + count, [](Cell a, Cell b) { return itemOf(a) < itemOf(b); });
      return cut(feature, cells_, count);
    }
    Side<kCriterion> present = side(0);
    for (size_t at = 0; at < count; ++at) present.add(items_[itemOf(sorted[at])]);
    const size_t code = absentCode(columns_[feature]);
    const Cell* const above =
        std::partition_point(sorted, sorted + count, [&](Cell own) { return codeOf(own) <= code; });
    Cell* next = std::copy(sorted, above, cells_);
    for (size_t lane = 0; lane < limits_.lanes; ++lane) {
      const double rest = whole_.lane(lane) - present.lane(lane);
      items_[rows_.size + lane] = kCriterion >= kGini
                                      ? Item{std::max(0.0, rest), static_cast<double>(lane)}
                                      : Item{std::max(0.0, whole_.weight - present.weight), rest};
      *next++ = cellOf(code, rows_.size + lane);
    }
    std::copy(above, sorted + count, next);
    absentRows_ = rows_.size - count;
    cut(feature, cells_, count + limits_.lanes);
  }

  void cut(size_t feature, Cell* cells, size_t count) {
    const uint32_t none = columns_[feature].firstCode;
    NodeCut found;
    if (limits_.randomized) {
      found = cutAtRandom(feature, cells, count);
    } else {
      size_t missing = 0;
      while (missing < count && codeOf(cells[missing]) == none) ++missing;
      found = scan(cells, count, count, missing > 0 ? kGoesLeft : kNoneSeen);
      if (missing > 0) {
        std::rotate(cells, cells + missing, cells + count);
        const NodeCut second = scan(cells, count, count - missing, kGoesRight);
        if (second.score >= found.score) found = second;
      }
    }
    found.feature = static_cast<uint32_t>(feature);
    found.tie = tie(feature);
    varied = true;
    best.offer(found);
  }

  // Scores the cut after each cell, and gives the best score. Inlined, its maximum would be kept in an
  // integer register.
  [[gnu::noinline]] double scoreCuts(const Cell* cells, size_t count, size_t first, size_t last,
                                     double* scores) const {
    const Item* const items = items_;
    const double minWeight = minWeight_;
    Side<kCriterion> left = side(0);
    for (size_t at = 0; at < last; ++at) {
      left.add(items[itemOf(cells[at])]);
      // Adding, where a branch would be mispredicted on a column with ties.
      static constexpr double kBars[] = {0, kNoScore};
      scores[at] = left.scoreWithin(minWeight) + kBars[codeOf(cells[at]) == codeOf(cells[at + 1])];
    }
    Side<kCriterion> right = side(1);
    for (size_t at = count - 1; at > last; --at) right.add(items[itemOf(cells[at])]);
    double most = kNoScore;
    for (size_t at = last; at >= first; --at) {
      right.add(items[itemOf(cells[at])]);
      const double own = scores[at - 1] += right.scoreWithin(minWeight);
      most = own > most ? own : most;
    }
    return most;
  }

  NodeCut scan(const Cell* cells, size_t count, size_t cuttable, uint32_t missing) {
    // The right side may start at any cell from `first` to `last`.
    size_t first = 0;
    size_t last = count;
    for (size_t rows = 0; first < count && (rows < limits_.minRows || first == 0);)
      rows += rowsOf(cells[first++]);
    for (size_t rows = 0; last > 0 && (rows < limits_.minRows || last >= cuttable);)
      rows += rowsOf(cells[--last]);
    if (first > last) return {};
    double* const lefts = NodeBuffers::reserve(buffers_.lefts, count);
    const double most = scoreCuts(cells, count, first, last, lefts);
    // Most features lose, and are spared the search for their cut.
    if (most == kNoScore || most < best.score) return {};
    const Cell* const before = cells + (std::find(lefts + first - 1, lefts + last, most) - lefts);
    return {most, static_cast<double>(codeOf(before[1])), 0, 0, codeOf(before[0]), missing};
  }

  NodeCut cutAtRandom(size_t feature, const Cell* cells, size_t count) {
    const uint32_t none = columns_[feature].firstCode;
    uint32_t low = UINT32_MAX;
    uint32_t high = 0;
    bool anyMissing = false;
    for (size_t at = 0; at < count; ++at) {
      const uint32_t own = codeOf(cells[at]);
      low = std::min(low, own == none ? UINT32_MAX : own);
      high = std::max(high, own);
      anyMissing |= own == none;
    }
    require(low <= high && high < ranks_.marks.size, "a code is out of range");
    const double* const marks = ranks_.marks.data;
    const double part = share(kThresholds, feature);
    const double drawn = marks[low] * part + marks[high] * (1 - part);
    const double operand = drawn > marks[low] && drawn <= marks[high] ? drawn : marks[high];
    // Many cells are compared by their codes, and few by their values: both read few of the marks.
    const size_t limit =
        count > kFewMarks ? static_cast<size_t>(std::lower_bound(marks + low, marks + high, operand) - marks)
                          : 0;
    const bool missingLeft = low == high || random(kSides, feature) % 2 == 1;
    Side<kCriterion> sides[] = {side(0), side(1)};
    size_t leftRows = 0;
    uint32_t code = none;
    for (size_t at = 0; at < count; ++at) {
      const uint32_t own = codeOf(cells[at]);
      const uint32_t goesLeft = own == none         ? missingLeft
                                : count > kFewMarks ? own < limit
                                                    : marks[own] < operand;
      sides[1 - goesLeft].add(items_[itemOf(cells[at])]);
      leftRows += goesLeft * rowsOf(cells[at]);
      code = std::max(code, goesLeft * own);
    }
    if (std::min(leftRows, rows_.size - leftRows) < limits_.minRows) return {};
    const double both = sides[0].scoreWithin(minWeight_) + sides[1].scoreWithin(minWeight_);
    return {both, operand, 0, 0, code, anyMissing ? (missingLeft ? kGoesLeft : kGoesRight) : kNoneSeen};
  }

  const Ranks& ranks_;
  Span<const Column> columns_;
  const CutLimits& limits_;
  NodeBuffers& buffers_;
  Span<uint32_t> rows_;
  uint32_t key_;
  double minWeight_;
  bool root_;
  Cell* kept_ = nullptr;
  Item* items_;
  Cell* cells_;
  Cell* spare_;
  double* lanes_;
  Side<kCriterion> whole_;
  size_t absentRows_ = 0;
};

}  // namespace boostwood
