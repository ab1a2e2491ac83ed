#include <algorithm>
#include <cmath>
#include <vector>

#include "kernels/descent.h"
#include "kernels/kernels.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

constexpr size_t kRunRows = 64;
constexpr size_t kLanes = 128;

struct Branch {
  uint32_t column, kind, children[2];
};

struct Root {
  uint32_t node, firstLeaf, output;
};

// A call may be for one row, so nodes are checked as they are reached, and not all of them beforehand.
class Walker {
 public:
  Walker(const Walk& walk, size_t columns, size_t rows)
      : walk_(walk),
        branches_(walk.branches.records<const Branch>()),
        roots_(walk.roots.records<const Root>()),
        columns_(columns) {
    require(walk.numbers.size >= branches_.size, "too few thresholds");
    require(walk.leaves.empty() || walk.leaves.size >= rows * roots_.size, "too few leaves");
  }

  // `valueOf` takes a column and a row's place in the run. The fewer the rows, the more trees go at once.
  template <class ValueOf>
  void walkRun(size_t first, size_t count, const ValueOf valueOf) const {
    const size_t together = kLanes / count;
    uint32_t rowOf[kLanes];
    uint32_t positions[kLanes];
    for (size_t firstTree = 0, ready = 0; firstTree < roots_.size; firstTree += together) {
      const size_t trees = std::min(together, roots_.size - firstTree);
      for (uint32_t row = 0; row < count; ++row) {
        for (size_t tree = 0; tree < trees; ++tree)
          positions[row * trees + tree] = roots_[firstTree + tree].node;
        if (trees != ready) std::fill_n(rowOf + row * trees, trees, row);
      }
      ready = trees;
      descend(count * trees, positions,
              [&, valueOf](size_t column, size_t lane) { return valueOf(column, rowOf[lane]); });
      for (size_t row = 0; row < count; ++row) record(first + row, firstTree, trees, positions + row * trees);
    }
  }

 private:
  template <class ValueOf>
  void descend(size_t lanes, uint32_t* positions, const ValueOf valueOf) const {
    descendRun(lanes, branches_.size, positions,
               [this, valueOf, branches = branches_.data, thresholds = walk_.numbers.data,
                columns = columns_](uint32_t position, size_t lane) {
                 const Branch& branch = branches[position];
                 require(branch.column < columns, "bad split rule");
                 const double value = valueOf(branch.column, lane);
                 const uint32_t right = __builtin_expect(branch.kind >= kSet, 0)
                                            ? outsideSet(branch.kind - kSet, value)
                                            : uint32_t{value >= thresholds[position]} |
                                                  (uint32_t{std::isnan(value)} & branch.kind);
                 require(branch.children[right] > position, "bad child");
                 return branch.children[right];
               });
  }

  [[nodiscard]] uint32_t outsideSet(size_t start, double value) const {
    const uint32_t words = walk_.sets.slice(start, 1)[0];
    const uint32_t bit = value >= 0 && value < 65535 ? static_cast<uint32_t>(value) + 1 : 0;
    require(words > 0, "a set is empty");
    // A level past the set is as likely as not, so it must not cost a branch.
    const uint32_t word = walk_.sets.slice(start + 1, words)[std::min(bit / 32, words - 1)];
    return (word >> bit % 32 & uint32_t{bit / 32 < words}) ^ 1;
  }

  // Keeps the leaves that one row reached in some trees, or adds their values.
  void record(size_t row, size_t firstTree, size_t trees, const uint32_t* reached) const {
    const Root* roots = roots_.data + firstTree;
    for (size_t tree = 0; tree < trees && !walk_.leaves.empty(); ++tree)
      walk_.leaves[row * roots_.size + firstTree + tree] = reached[tree] - roots[tree].firstLeaf;
    for (size_t tree = 0; tree < trees && walk_.leaves.empty();) {
      const uint32_t output = roots[tree].output;
      double& stored = walk_.scores.slice(output * walk_.stride + row, 1)[0];
      double score = stored;
      for (; tree < trees && roots[tree].output == output; ++tree) {
        require(reached[tree] < walk_.numbers.size, "too few values");
        score += walk_.numbers[reached[tree]];
      }
      stored = score;
    }
  }

  const Walk& walk_;
  Span<const Branch> branches_;
  Span<const Root> roots_;
  size_t columns_;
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

void walkRow(Numbers cells, Indexes branches, Indexes roots, Indexes sets, Numbers numbers,
             Span<double> scores) {
  const Walk walk{branches, roots, sets, numbers, scores, 1, {}};
  Walker(walk, cells.size, 1).walkRun(0, 1, [cells](size_t column, size_t) { return cells[column]; });
}

void walkBlock(Block block, Walk walk) {
  const Walker walker(walk, block.starts.size, block.rows);
  std::visit(
      [&](auto values) {
        for (size_t column = 0; column < block.starts.size; ++column) (void)block.column(values, column);
        // A task is worth about ten microseconds.
        const size_t runs = std::clamp<size_t>(64 / (walk.roots.size + 1), 1, 8);
        parallelRanges(block.rows, runs * kRunRows, [&](size_t begin, size_t end) {
          for (; begin < end; begin += kRunRows) {
            walker.walkRun(begin, std::min(kRunRows, end - begin),
                           [first = values.data + begin * block.stride, starts = block.starts.data,
                            stride = block.stride](size_t column, size_t row) {
                             return double{first[starts[column] + row * stride]};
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
