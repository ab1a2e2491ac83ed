#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "kernels/branches.h"
#include "kernels/kernels.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

constexpr size_t kLanes = 128;
// Most rows get this deep, so no list of the unfinished ones is kept until then.
constexpr uint32_t kCommonDepth = 8;

// The slots of a run of rows. Each value stands twice, so that a missing one needs no test of its own.
class Slots {
 public:
  // `rows` is lowered until the run fits the cache.
  Slots(size_t columns, size_t rows)
      : width_(2 * columns + 1), rows_(std::min(rows, std::max<size_t>(8, 65536 / width_))) {
    thread_local std::vector<double> scratch;
    if (scratch.size() < rows_ * width_) scratch.resize(rows_ * width_);
    data_ = scratch.data();
    for (size_t row = 0; row < rows_; ++row) data_[row * width_] = std::numeric_limits<double>::quiet_NaN();
  }

  void set(size_t row, size_t column, double value) const {
    double* const pair = data_ + row * width_ + 1 + 2 * column;
    pair[0] = value;
    pair[1] = value < HUGE_VAL ? value : HUGE_VAL;
  }

  [[nodiscard]] size_t width() const { return width_; }
  [[nodiscard]] size_t rows() const { return rows_; }
  [[nodiscard]] const double* row(size_t index) const { return data_ + index * width_; }

 private:
  size_t width_, rows_;
  double* data_;
};

// A call may be for one row, so nodes are checked as they are reached, and not all of them beforehand.
class Walker {
 public:
  Walker(const Walk& walk, size_t rows)
      : walk_(walk), nodes_(walk.nodes.records<const Branch>()), roots_(walk.roots.records<const Root>()) {
    require(reinterpret_cast<uintptr_t>(nodes_.data) % alignof(Branch) == 0, "the nodes are not aligned");
    require(walk.leaves.empty() || walk.leaves.size >= rows * roots_.size, "too few leaves");
  }

  // Walks the first `count` rows of `slots`, which are those from `first` on. The fewer they are, the more
  // trees go at once: each pair of a row and a tree is a lane, and the lanes' cache misses overlap.
  void walkRun(const Slots& slots, size_t first, size_t count) const {
    const size_t together = kLanes / count;
    const double* cells[kLanes];
    uint32_t positions[kLanes];
    for (size_t firstTree = 0, ready = 0; firstTree < roots_.size; firstTree += together) {
      const size_t trees = std::min(together, roots_.size - firstTree);
      uint32_t depth = 0;
      for (size_t tree = 0; tree < trees; ++tree) {
        const Root& root = roots_[firstTree + tree];
        depth = std::max(depth, root.depth);
        for (size_t row = 0; row < count; ++row) positions[row * trees + tree] = root.node;
      }
      for (size_t row = 0; row < count && trees != ready; ++row)
        std::fill_n(cells + row * trees, trees, slots.row(row));
      ready = trees;
      descend(count * trees, depth, positions, cells, slots.width());
      for (size_t row = 0; row < count; ++row) record(first + row, firstTree, trees, positions + row * trees);
    }
  }

 private:
  void descend(size_t lanes, size_t depth, uint32_t* __restrict positions, const double* const* cells,
               size_t width) const {
    const auto childOf = [this, cells, width, nodes = nodes_](uint32_t position, size_t lane) {
      require(position < nodes.size, "bad child");
      const Branch& node = nodes[position];
      if (__builtin_expect(node.slot >= width, 0))
        return node.child +
               outsideSet(node, walk_.sets, Numbers{cells[lane], width}.slice(node.slot - kSetSlot, 1)[0]);
      return node.child + uint32_t{cells[lane][node.slot] >= node.number};
    };
    size_t level = 0;
    for (; level < std::min<size_t>(depth, kCommonDepth); ++level) {
#pragma GCC unroll 4
      for (size_t lane = 0; lane < lanes; ++lane) positions[lane] = childOf(positions[lane], lane);
    }
    if (level == depth) return;
    uint32_t active[kLanes];
    for (uint32_t lane = 0; lane < lanes; ++lane) active[lane] = lane;
    for (; level < depth && lanes > 0; ++level) {
      uint32_t children[kLanes];
#pragma GCC unroll 4
      for (size_t at = 0; at < lanes; ++at) children[at] = childOf(positions[active[at]], active[at]);
      size_t kept = 0;
      for (size_t at = 0; at < lanes; ++at) {
        const uint32_t lane = active[at];
        active[kept] = lane;
        kept += children[at] > positions[lane];
        positions[lane] = children[at];
      }
      lanes = kept;
    }
  }

  // Keeps the values of the leaves that one row reached in some trees, or adds them.
  void record(size_t row, size_t firstTree, size_t trees, const uint32_t* reached) const {
    const Root* const roots = roots_.data + firstTree;
    const auto valueOf = [&](size_t tree) {
      require(reached[tree] < nodes_.size, "bad child");
      return nodes_[reached[tree]].number;
    };
    if (!walk_.leaves.empty()) {
      for (size_t tree = 0; tree < trees; ++tree) {
        const double leaf = valueOf(tree);
        require(leaf >= 0 && leaf <= UINT32_MAX, "a leaf is not numbered");
        walk_.leaves[row * roots_.size + firstTree + tree] = static_cast<uint32_t>(leaf);
      }
      return;
    }
    for (size_t tree = 0; tree < trees;) {
      const uint32_t output = roots[tree].output;
      double& stored = walk_.scores.slice(output * walk_.stride + row, 1)[0];
      double score = stored;
      for (; tree < trees && roots[tree].output == output; ++tree) score += valueOf(tree);
      stored = score;
    }
  }

  const Walk& walk_;
  Span<const Branch> nodes_;
  Span<const Root> roots_;
};

// Spreads a few rows at a time over the slots, and afterwards takes out only what it put in.
template <class T>
void walkEntries(const SparseRows& table, Span<const T> values, Indexes places, size_t columns,
                 const Walker& walker, size_t begin, size_t end) {
  const Slots slots(columns, std::min(end - begin, kLanes / 2));
  for (size_t row = 0; row < slots.rows(); ++row) {
    for (size_t column = 0; column < columns; ++column) slots.set(row, column, table.absent);
  }
  std::vector<std::pair<uint32_t, uint32_t>> written;
  for (; begin < end; begin += slots.rows()) {
    const size_t count = std::min(slots.rows(), end - begin);
    for (uint32_t row = 0; row < count; ++row) {
      const size_t first = table.starts[begin + row];
      const Indexes own = table.columns.slice(first, table.starts[begin + row + 1] - first);
      for (size_t at = 0; at < own.size; ++at) {
        const uint32_t column = (own[at] < places.size ? places[own[at]] : 0) - 1;
        if (column >= columns) continue;
        slots.set(row, column, values[first + at]);
        written.emplace_back(row, column);
      }
    }
    walker.walkRun(slots, begin, count);
    for (const auto& [row, column] : written) slots.set(row, column, table.absent);
    written.clear();
  }
}

template <class T>
void walkValues(const Block& block, Span<const T> values, const Walker& walker, size_t begin, size_t end) {
  const Slots slots(block.starts.size, std::min(end - begin, kLanes / 2));
  for (; begin < end; begin += slots.rows()) {
    const size_t count = std::min(slots.rows(), end - begin);
    for (size_t column = 0; column < block.starts.size; ++column) {
      const T* const own = block.column(values, column) + begin * block.stride;
      for (size_t row = 0; row < count; ++row) slots.set(row, column, own[row * block.stride]);
    }
    walker.walkRun(slots, begin, count);
  }
}

}  // namespace

void walkRow(Numbers cells, Indexes nodes, Indexes roots, Indexes sets, Span<double> scores) {
  const Walk walk{nodes, roots, sets, scores, 1, {}};
  const Slots slots(cells.size, 1);
  for (size_t column = 0; column < cells.size; ++column) slots.set(0, column, cells[column]);
  Walker(walk, 1).walkRun(slots, 0, 1);
}

void walkBlock(Block block, Walk walk) {
  const Walker walker(walk, block.rows);
  // The more trees, the fewer rows are worth a task.
  const size_t step = std::clamp<size_t>(256 / (walk.roots.size + 1), 1, 8) * 64;
  std::visit(
      [&](auto values) {
        parallelRanges(block.rows, step,
                       [&](size_t begin, size_t end) { walkValues(block, values, walker, begin, end); });
      },
      block.values);
}

void walkSparse(SparseRows table, Indexes places, size_t columns, Walk walk) {
  require(!table.starts.empty(), "an array is too short");
  const size_t rows = table.starts.size - 1;
  const Walker walker(walk, rows);
  std::visit(
      [&](auto values) {
        require(values.size == table.columns.size, "an array has the wrong length");
        parallelRanges(rows, kRowsPerTask / 2, [&](size_t begin, size_t end) {
          walkEntries(table, values, places, columns, walker, begin, end);
        });
      },
      table.values);
}

}  // namespace boostwood
