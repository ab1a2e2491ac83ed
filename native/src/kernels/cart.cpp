#include <algorithm>
#include <vector>

#include "kernels/kernels.h"
#include "kernels/node_search.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// A run of small nodes, or some of the features of a large one.
struct Task {
  size_t begin, end, part, parts;
  NodeCut best;
  double score = 0;
  bool settled = false;
};

size_t rowCount(const CartNode& node) { return wholeNumber(node.end - node.begin); }

// `width` is the work for each row. A node of over a thread's share is cut into at most `mostParts`.
std::vector<Task> planTasks(Span<CartNode> nodes, Indexes chosen, size_t width, size_t mostParts) {
  requireBelow(chosen.data, chosen.size, nodes.size);
  size_t rows = 0;
  for (const uint32_t index : chosen) rows += rowCount(nodes[index]);
  const size_t least = divideUp(kRowsPerTask, width);
  const size_t share = threadBudget() == 1 ? SIZE_MAX : std::max(least, rows / (3 * threadBudget()));
  std::vector<Task> tasks;
  size_t filled = least;
  for (size_t at = 0; at < chosen.size; ++at) {
    const size_t own = rowCount(nodes[chosen[at]]);
    const size_t parts = std::clamp<size_t>(own / share * 2, 1, mostParts);
    if (parts > 1 || filled >= least) {
      for (size_t part = 0; part < parts; ++part) tasks.push_back({at, at, part, parts, {}});
      filled = 0;
    }
    for (size_t part = 1; part <= parts; ++part) tasks[tasks.size() - part].end = at + 1;
    filled += parts > 1 ? least : own;
  }
  return tasks;
}

void record(CartNode& node, const NodeCut& cut, double score) {
  node.gain = -1;
  if (cut.score == kNoScore) return;
  node.gain = std::max(0.0, cut.score - score);
  node.feature = cut.feature;
  node.code = cut.code;
  node.operand = cut.operand;
  node.missing = cut.missing;
}

NodeBuffers& localBuffers() {
  thread_local NodeBuffers buffers;
  return buffers;
}

template <Criterion kCriterion>
void search(const Ranks& ranks, const Bag& bag, Span<CartNode> nodes, Indexes chosen,
            const CutLimits& limits) {
  const size_t width = ranks.columns.records<const Column>().size;
  require(width > 0, "there are no features");
  const size_t drawn = std::min(limits.drawn, width);
  // Every part of a sparse node reads all of its cells.
  std::vector<Task> tasks = planTasks(nodes, chosen, drawn, ranks.starts.empty() ? drawn : threadBudget());
  parallelFor(tasks.size(), [&](size_t index) {
    Task& task = tasks[index];
    NodeBuffers& buffers = localBuffers();
    for (size_t at = task.begin; at < task.end; ++at) {
      CartNode& node = nodes[chosen[at]];
      NodeSearch<kCriterion> own(ranks, bag, node, limits, buffers);
      if (!own.pure) own.tryDrawn(task.part, task.parts);
      const bool settled = own.pure || own.varied || drawn == width;
      if (task.parts > 1) {
        task = {at, at + 1, task.part, task.parts, own.best, own.score, settled};
        return;
      }
      if (!settled) own.tryAnother();
      record(node, own.best, own.score);
    }
  });
  for (size_t first = 0; first < tasks.size(); first += tasks[first].parts) {
    Task& task = tasks[first];
    if (task.parts == 1) continue;
    for (size_t part = 1; part < task.parts; ++part) {
      task.best.offer(tasks[first + part].best);
      task.settled |= tasks[first + part].settled;
    }
    CartNode& node = nodes[chosen[task.begin]];
    if (!task.settled) {
      NodeSearch<kCriterion> own(ranks, bag, node, limits, localBuffers());
      own.tryAnother();
      task.best = own.best;
    }
    record(node, task.best, task.score);
  }
}

size_t storedCode(const Ranks& ranks, size_t row, size_t feature, size_t absent) {
  const Indexes own = ranks.features.slice(ranks.starts[row], ranks.starts[row + 1] - ranks.starts[row]);
  const uint32_t* const found = std::lower_bound(own.begin(), own.end(), feature);
  return found != own.end() && *found == feature ? ranks.codes[found - ranks.features.data] : absent;
}

struct BagRow {
  double target, weight;
  uint32_t row;
};

constexpr uint32_t kRightSide = 1U << 31;

// Unless `places` is null, it is given each row's place in its child, plus `kRightSide` if it goes right.
void divide(const Ranks& ranks, const Bag& bag, CartNode& node, uint32_t* places) {
  thread_local std::vector<BagRow> buffer;
  const auto columns = ranks.columns.records<const Column>();
  const size_t feature = wholeNumber(node.feature);
  const Column column = columns.slice(feature, 1)[0];
  const size_t begin = wholeNumber(node.begin);
  const Span<uint32_t> rows = bag.rows.slice(begin, rowCount(node));
  const bool dense = ranks.starts.empty();
  requireBelow(rows.data, rows.size, dense ? ranks.codes.size / columns.size : ranks.starts.size - 1);
  double* const targets = bag.targets.data + begin;
  double* const weights = bag.weights.data + begin;
  // Subtracting one more wraps the code for missing values round to the top.
  const size_t origin = size_t{column.firstCode} + (node.missing != kGoesLeft);
  const size_t leftCodes = wholeNumber(node.code) + 1 - origin;
  BagRow* const rights = NodeBuffers::reserve(buffer, rows.size);
  // The codes are fetched apart from the moves, so that their cache misses overlap.
  constexpr size_t kRun = 64;
  uint8_t goesLeft[kRun];
  size_t left = 0;
  for (size_t first = 0; first < rows.size; first += kRun) {
    const size_t count = std::min(kRun, rows.size - first);
    for (size_t at = 0; at < count; ++at) {
      const size_t row = rows[first + at];
      const size_t code = dense ? ranks.codes[row * columns.size + feature]
                                : storedCode(ranks, row, feature, absentCode(column));
      goesLeft[at] = code - origin < leftCodes;
    }
    for (size_t at = first; at < first + count; ++at) {
      const BagRow own = rights[at - left] = {targets[at], weights[at], rows[at]};
      targets[left] = own.target, weights[left] = own.weight, rows[left] = own.row;
      if (places != nullptr)
        places[begin + at] = static_cast<uint32_t>(goesLeft[at - first] != 0 ? left : kRightSide + at - left);
      left += goesLeft[at - first];
    }
  }
  for (size_t at = left; at < rows.size; ++at) {
    const BagRow& own = rights[at - left];
    targets[at] = own.target, weights[at] = own.weight, rows[at] = own.row;
  }
  node.middle = static_cast<double>(begin + left);
}

// Passes every `parts`-th feature's sorted cells on to a divided node's children.
void handDown(const Bag& bag, const CartNode& node, size_t width, const uint32_t* allPlaces,
              const Task& task) {
  const size_t begin = wholeNumber(node.begin);
  const size_t count = rowCount(node);
  const size_t left = wholeNumber(node.middle) - begin;
  const Cell* const from = keptCells(bag, wholeNumber(node.depth), begin, count, width);
  Cell* const to = keptCells(bag, wholeNumber(node.depth) + 1, begin, count, width);
  const uint32_t* const places = allPlaces + begin;
  for (size_t feature = task.part; feature < width; feature += task.parts) {
    size_t lefts = feature * left;
    size_t rights = width * left + feature * (count - left);
    for (const Cell cell : Span<const Cell>{from + feature * count, count}) {
      require(itemOf(cell) < count, "an item is out of range");
      const uint32_t place = places[itemOf(cell)];
      const size_t right = place / kRightSide;
      const size_t at = lefts + ((rights - lefts) & (0 - right));
      require(at < count * width, "an item repeats");
      to[at] = cellOf(codeOf(cell), place % kRightSide);
      lefts += 1 - right;
      rights += right;
    }
  }
}

}  // namespace

void searchNodes(Ranks ranks, Bag bag, Span<double> nodes, Indexes chosen, CutLimits limits) {
  constexpr decltype(&search<kSquared>) kSearches[] = {search<kSquared>, search<kPoisson>, search<kGini>,
                                                       search<kEntropy>};
  require(limits.criterion >= kGini || limits.lanes == 1, "bad limits");
  kSearches[limits.criterion](ranks, bag, nodes.records<CartNode>(), chosen, limits);
}

void divideNodes(Ranks ranks, Bag bag, Span<double> nodes, Indexes chosen) {
  const auto records = nodes.records<CartNode>();
  const auto eachNode = [&](size_t width, const auto& visit) {
    const std::vector<Task> tasks = planTasks(records, chosen, width, width);
    parallelFor(tasks.size(), [&](size_t index) {
      for (size_t at = tasks[index].begin; at < tasks[index].end; ++at)
        visit(records[chosen[at]], tasks[index]);
    });
  };
  thread_local std::vector<uint32_t> buffer;
  uint32_t* const places = bag.sorted.empty() ? nullptr : NodeBuffers::reserve(buffer, bag.rows.size);
  eachNode(1, [&](CartNode& node, const Task&) { divide(ranks, bag, node, places); });
  if (places == nullptr) return;
  const size_t width = ranks.columns.records<const Column>().size;
  require(width > 0, "there are no features");
  eachNode(width, [&](const CartNode& node, const Task& task) { handDown(bag, node, width, places, task); });
}

}  // namespace boostwood
