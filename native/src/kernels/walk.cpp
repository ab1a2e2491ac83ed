#include <algorithm>
#include <cmath>
#include <vector>

#include "kernels/descent.h"
#include "kernels/kernels.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

constexpr size_t kRunRows = 64;

class Walker {
 public:
  Walker(const Walk& walk, size_t columns, size_t rows)
      : walk_(walk), trees_(walk.forest.trees.records<const TreeRecord>()) {
    require(walk.leaves.empty() || walk.leaves.size >= rows * trees_.size, "too few leaves");
    for (const TreeRecord& tree : trees_) {
      for (const Node& node : walk.forest.checkedNodes(tree)) {
        const Rule& rule = node.rule;
        require(rule.plane < columns &&
                    (rule.kind == kSet
                         ? rule.words > 0 && size_t{rule.operand} + rule.words <= walk.forest.sets.size
                         : rule.operand < walk.thresholds.size),
                "bad split rule");
      }
      require(!walk.leaves.empty() || (size_t{tree.firstLeaf} + tree.splits < walk.values.size &&
                                       tree.output * walk.stride + rows <= walk.scores.size),
              "too few values or scores");
    }
  }

  // `valueOf` takes a column and a row's place in the run.
  template <class ValueOf>
  void walkRun(size_t first, size_t count, const ValueOf valueOf) const {
    for (size_t index = 0; index < trees_.size; ++index) {
      const TreeRecord& tree = trees_[index];
      const Node* nodes = walk_.forest.nodes.records<const Node>().data + tree.firstNode;
      uint32_t leaves[kRunRows];
      descendRun(count, tree.splits, leaves, [&](uint32_t position, size_t row) {
        const Node& node = nodes[position];
        return node.child(goesRight(node.rule, valueOf(node.rule.plane, row)));
      });
      for (size_t row = 0; row < count; ++row) {
        const uint32_t leaf = leaves[row];
        if (walk_.leaves.empty()) {
          walk_.scores[tree.output * walk_.stride + first + row] +=
              walk_.values[size_t{tree.firstLeaf} + leaf];
        } else {
          walk_.leaves[(first + row) * trees_.size + index] = leaf;
        }
      }
    }
  }

 private:
  [[nodiscard]] uint32_t goesRight(const Rule& rule, double value) const {
    if (rule.kind == kSet)
      return rule.goesRight(value >= 0 && value < 65535 ? static_cast<uint32_t>(value) + 1 : 0,
                            walk_.forest.sets.data);
    return uint32_t{value >= walk_.thresholds[rule.operand]} | (uint32_t{std::isnan(value)} & rule.kind);
  }

  const Walk& walk_;
  Span<const TreeRecord> trees_;
};

// Spreads a few rows at a time over a dense buffer, and afterwards takes out only what it put in.
template <class T>
void walkEntries(const SparseRows& table, Span<const T> values, Indexes places, size_t columns,
                 const Walker& walker, size_t begin, size_t end) {
  const size_t step = std::clamp<size_t>(65536 / (columns + 1), 8, kRunRows);
  std::vector<double> dense(step * columns, table.absent);
  std::vector<size_t> written;
  for (; begin < end; begin += step) {
    const size_t count = std::min(step, end - begin);
    for (size_t row = 0; row < count; ++row) {
      const size_t first = table.starts[begin + row];
      const Indexes own = table.columns.slice(first, table.starts[begin + row + 1] - first);
      for (size_t at = 0; at < own.size; ++at) {
        const size_t place = own[at] < places.size ? places[own[at]] : 0;
        if (place - 1 < columns) dense[written.emplace_back(row * columns + place - 1)] = values[first + at];
      }
    }
    walker.walkRun(begin, count, [&](size_t column, size_t row) { return dense[row * columns + column]; });
    for (const size_t cell : written) dense[cell] = table.absent;
    written.clear();
  }
}

}  // namespace

void walkBlock(Block block, Walk walk) {
  const Walker walker(walk, block.starts.size, block.rows);
  std::visit(
      [&](auto values) {
        for (size_t column = 0; column < block.starts.size; ++column) (void)block.column(values, column);
        parallelRanges(block.rows, 8 * kRunRows, [&](size_t begin, size_t end) {
          for (; begin < end; begin += kRunRows) {
            walker.walkRun(begin, std::min(kRunRows, end - begin), [=](size_t column, size_t row) {
              return double{values[block.starts[column] + (begin + row) * block.stride]};
            });
          }
        });
      },
      block.values);
}

void walkSparse(SparseRows table, Indexes places, size_t columns, Walk walk) {
  require(!table.starts.empty(), "an array is too short");
  const size_t rows = table.starts.size - 1;
  const Walker walker(walk, columns, rows);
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
