#include <algorithm>
#include <vector>

#include "kernels/descent.h"
#include "kernels/kernels.h"
#include "kernels/routing_steps.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

struct Fork {
  size_t offset;
  uint32_t children[2], shift, limit;
};

class Router {
 public:
  Router(const Planes& planes, const Forest& forest, const TreeRecord& tree)
      : planes_(planes), sets_(forest.sets), nodes_(forest.checkedNodes(tree)) {
    for (const Node& node : nodes_) node.rule.check(planes, sets_);
    if (nodes_.size < 256) {
      compile();
    } else {
      compileForks();
    }
  }

  // Finds the leaf of each of the `kRunRows` rows from `first`.
  template <class Leaf>
  void route(size_t first, Leaf* leaves) const {
    if (!small()) return descend(first, leaves);
    if constexpr (sizeof(Leaf) == 1) {
      relabel(first, leaves);
    } else {
      uint8_t labels[kRunRows];
      relabel(first, labels);
      std::copy_n(labels, kRunRows, leaves);
    }
  }

  [[nodiscard]] bool small() const { return steps_.size() == nodes_.size; }

  // The planes that most runs of rows read.
  [[nodiscard]] std::vector<const uint8_t*> testedPlanes() const {
    std::vector<const uint8_t*> planes;
    for (const Node& node : nodes_.slice(0, std::min<size_t>(nodes_.size, 512))) {
      for (size_t upper = 0; upper <= node.rule.wide; ++upper)
        planes.push_back(planes_.plane(node.rule.plane + upper));
    }
    std::sort(planes.begin(), planes.end());
    planes.erase(std::unique(planes.begin(), planes.end()), planes.end());
    return planes;
  }

 private:
  void compile() {
    const size_t splits = static_cast<uint8_t>(nodes_.size);
    uint8_t leftmost[512] = {};
    for (size_t leaf = 0; leaf <= splits; ++leaf) leftmost[splits + leaf] = static_cast<uint8_t>(leaf);
    for (size_t index = splits; index-- > 0;) leftmost[index] = leftmost[nodes_[index].left];
    rootLabel_ = leftmost[0];
    const auto repeat = [](uint32_t byte) { return (byte & 255) * 0x01010101U; };
    steps_.reserve(splits);
    for (size_t index = 0; index < splits; ++index) {
      const Rule& rule = nodes_[index].rule;
      require(rule.kind != kMissingRight || rule.operand > 0, "a split sends no row left");
      const auto* set =
          rule.kind == kSet ? reinterpret_cast<const uint8_t*>(sets_.data + rule.operand) : nullptr;
      const uint32_t from = repeat(leftmost[index]);
      const uint32_t to = repeat(leftmost[nodes_[index].right]);
      if (rule.wide) {
        require(rule.kind == kSet || rule.operand < 65535, "a threshold is out of range");
        steps_.push_back({planes_.plane(rule.plane), set, rule.kind,
                          set == nullptr ? rule.operand + 1 - rule.kind : 4 * rule.words, from, to,
                          planes_.plane(rule.plane + size_t{1})});
        continue;
      }
      // Adding 128 turns the unsigned comparison into the signed one that every instruction set has.
      steps_.push_back({planes_.plane(rule.plane), set, repeat(128 - rule.kind),
                        repeat(128 + rule.operand - rule.kind), from, to, nullptr});
    }
  }

  // A large tree whose rules are all thresholds on bytes gets nodes that need no branch.
  void compileForks() {
    if (std::any_of(nodes_.begin(), nodes_.end(),
                    [](const Node& node) { return node.rule.wide || node.rule.kind == kSet; }))
      return;
    for (const auto& [rule, left, right] : nodes_)
      forks_.push_back({rule.plane * planes_.stride, {left, right}, rule.kind, rule.operand + 1 - rule.kind});
  }

  void relabel(size_t first, uint8_t* labels) const {
    std::fill_n(labels, kRunRows, rootLabel_);
    const Step* const end = steps_.data() + steps_.size();
    for (const Step* step = steps_.data(); step != end;) {
      if (step->upperBins != nullptr) {
        step = (step->set == nullptr ? applyWideThreshold : applyWideSet)(step, first, labels);
      } else {
        step =
            step->set == nullptr ? applyThresholds(step, end, first, labels) : applySet(step, first, labels);
      }
    }
  }

  template <class Leaf>
  void descend(size_t first, Leaf* leaves) const {
    uint32_t found[kRunRows];
    if (forks_.empty()) {
      descendRun(kRunRows, nodes_.size, found, [&](uint32_t position, size_t row) {
        const Node& node = nodes_[position];
        return node.child(node.rule.goesRight(node.rule.binOf(planes_, first + row), sets_.data));
      });
    } else {
      descendRun(kRunRows, nodes_.size, found,
                 [forks = forks_.data(), bins = planes_.bytes.data + first](uint32_t position, size_t row) {
                   const Fork& fork = forks[position];
                   return fork.children[bins[fork.offset + row] - fork.shift >= fork.limit];
                 });
    }
    std::copy_n(found, kRunRows, leaves);
  }

  Planes planes_;
  Indexes sets_;
  Span<const Node> nodes_;
  std::vector<Step> steps_;
  std::vector<Fork> forks_;
  uint8_t rootLabel_ = 0;
};

struct ScoredTree {
  Router router;
  const double* values;
};

// Adds several trees between one load and store of a score, still in their order.
template <size_t kTrees, class Leaf>
void addTrees(const ScoredTree* trees, size_t first, size_t count, double* __restrict scores) {
  Leaf leaves[kTrees][kRunRows];
  const double* values[kTrees];
  for (size_t tree = 0; tree < kTrees; ++tree) {
    trees[tree].router.route(first, leaves[tree]);
    values[tree] = trees[tree].values;
  }
#pragma GCC unroll 4
  for (size_t row = 0; row < count; ++row) {
    double score = scores[row];
    for (size_t tree = 0; tree < kTrees; ++tree) score += values[tree][leaves[tree][row]];
    scores[row] = score;
  }
}

void scoreRun(const std::vector<ScoredTree>& trees, size_t first, size_t count, double* scores) {
  constexpr size_t kTogether = 4;
  const auto small = [](const ScoredTree& tree) { return tree.router.small(); };
  for (size_t at = 0; at < trees.size();) {
    const ScoredTree* next = &trees[at];
    const bool together = at + kTogether <= trees.size() && std::all_of(next, next + kTogether, small);
    (together ? addTrees<kTogether, uint8_t> : addTrees<1, uint32_t>)(next, first, count, scores);
    at += together ? kTogether : 1;
  }
}

}  // namespace

void findLeaves(Planes planes, Forest forest, Span<uint32_t> leaves) {
  const Router router(planes, forest, forest.trees.records<const TreeRecord>().slice(0, 1)[0]);
  require(leaves.size >= planes.rows, "an array is too short");
  const std::vector<const uint8_t*> tested = router.testedPlanes();
  parallelRanges(planes.rows, kRowsPerTask, [&](size_t begin, size_t end) {
    for (; begin + kRunRows <= end; begin += kRunRows) {
      // A tree reads more planes at once than the hardware prefetcher follows.
      for (size_t ahead = begin + kRunRows; ahead < std::min(planes.rows, begin + 2 * kRunRows);
           ahead += 64) {
        for (const uint8_t* plane : tested) __builtin_prefetch(plane + ahead);
      }
      router.route(begin, leaves.data + begin);
    }
    if (begin == end) return;
    uint32_t last[kRunRows];
    router.route(begin, last);
    std::copy_n(last, end - begin, leaves.data + begin);
  });
}

void scoreRows(Planes planes, Forest forest, Numbers values, Span<double> scores, size_t stride) {
  if (planes.rows == 0) return;
  require(stride >= planes.rows, "outputs overlap");
  std::vector<std::vector<ScoredTree>> outputs((scores.size + stride - planes.rows) / stride);
  for (const TreeRecord& tree : forest.trees.records<const TreeRecord>()) {
    require(tree.output < outputs.size(), "a tree's output is out of range");
    outputs[tree.output].push_back(
        {Router(planes, forest, tree), values.slice(tree.firstLeaf, tree.splits + size_t{1}).data});
  }
  parallelRanges(planes.rows, kRunRows, [&](size_t begin, size_t end) {
    for (size_t output = 0; output < outputs.size(); ++output) {
      scoreRun(outputs[output], begin, end - begin, scores.data + output * stride + begin);
    }
  });
}

}  // namespace boostwood
