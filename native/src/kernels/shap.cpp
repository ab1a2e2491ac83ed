#include <algorithm>
#include <vector>

#include "kernels/branches.h"
#include "kernels/kernels.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// So many rows go through a tree together, and every inner loop is over them.
constexpr size_t kRows = 32;

struct Point {
  alignas(64) double products[kRows], below[kRows], changes[kRows];
  double inverse;
};

struct Level {
  // For each row, 1 or 0: whether it passes the column's tests so far, and whether this node sends it right.
  alignas(64) double ones[kRows], rights[kRows];
  double zero;
  uint32_t node, visited, column;
  Point* points;
};

class Explainer {
 public:
  Explainer(Numbers values, size_t rows, const Attribution& job, size_t first, size_t count)
      : job_(job),
        nodes_(job.nodes.records<const Branch>()),
        values_(values),
        rows_(rows),
        columns_(values.size / rows),
        first_(first),
        count_(count) {}

  void explain(const Root& root) {
    points_ = (std::min<size_t>(root.depth, columns_) + 1) / 2;
    if (points_ == 0) return;
    require(root.node < nodes_.size && root.depth < nodes_.size, "bad root");
    rule_ = job_.rules.slice(points_ * (points_ - 1), 2 * points_).data;
    const size_t runs = job_.pairs ? pairPlace(0, columns_) : columns_;
    sums_ = job_.sums.slice(root.output * runs * rows_, runs * rows_).data + first_;
    start(root);
    for (size_t depth = 0;;) {
      const Level& level = path_[depth];
      if (nodes_[level.node].slot != 0 && level.visited < 2) {
        require(depth < root.depth, "a tree is too deep");
        enter(++depth);
      } else if (depth == 0) {
        return;
      } else {
        leave(depth--);
      }
    }
  }

 private:
  [[nodiscard]] size_t pairPlace(size_t first, size_t second) const {
    const size_t high = std::max(first, second);
    return columns_ + high * (high - 1) / 2 + std::min(first, second);
  }

  void start(const Root& root) {
    const size_t levels = size_t{root.depth} + 1;
    if (path_.size() < levels) path_.resize(levels);
    if (store_.size() < levels * points_) store_.resize(levels * points_);
    for (size_t depth = 0; depth < levels; ++depth) path_[depth].points = &store_[depth * points_];
    Level& top = path_[0];
    top.node = root.node, top.visited = 0, top.zero = 1;
    std::fill_n(top.ones, kRows, 1);
    for (size_t at = 0; at < points_; ++at) {
      top.points[at].inverse = 1;
      std::fill_n(top.points[at].products, kRows, rule_[points_ + at]);
    }
  }

  void route(const Branch& split, size_t column, double* __restrict rights) const {
    const double* const values = values_.slice(column * rows_, rows_).data + first_;
    const double threshold = split.number;
    if (split.slot > kSetSlot) {
      for (size_t row = 0; row < count_; ++row) rights[row] = outsideSet(split, job_.sets, values[row]);
    } else if (split.slot % 2 == 1) {
      for (size_t row = 0; row < count_; ++row) rights[row] = values[row] >= threshold ? 1 : 0;
    } else {
      for (size_t row = 0; row < count_; ++row) rights[row] = values[row] < threshold ? 0 : 1;
    }
  }

  void enter(size_t depth) {
    Level& parent = path_[depth - 1];
    Level& own = path_[depth];
    const Branch& split = nodes_[parent.node];
    const uint32_t side = parent.visited++;
    own.column = (split.slot % kSetSlot - 1) / 2;
    own.node = split.child + side;
    own.visited = 0;
    require(own.node > parent.node && own.node < nodes_.size, "bad child");
    if (side == 0) route(split, own.column, parent.rights);
    const Level* earlier = &parent;
    while (earlier != path_.data() && earlier->column != own.column) --earlier;
    const double share = job_.shares[own.node];
    const double value = nodes_[own.node].slot == 0 ? nodes_[own.node].number : 0;
    const double zero = own.zero = earlier->zero * share;
    alignas(64) double before[kRows];
    alignas(64) double now[kRows];
    std::copy_n(earlier->ones, kRows, before);
    const double wanted = side;
    for (size_t row = 0; row < kRows; ++row) now[row] = parent.rights[row] == wanted ? before[row] : 0;
    std::copy_n(now, kRows, own.ones);
    for (size_t at = 0; at < points_; ++at) {
      Point* __restrict const out = own.points + at;
      const double* __restrict const products = parent.points[at].products;
      const double point = rule_[at];
      const double inverse = earlier->points[at].inverse;
      const double kept = zero + (1 - zero) * point;
      const double past = (1 - earlier->zero) * inverse;
      out->inverse = 1 / kept;
      const double passes = kept * inverse;
      const double fails = zero * (1 - point) * inverse;
      const double onPassing = (1 - zero) * out->inverse - past;
      const double onFailing = -1 / (1 - point) - past;
      for (size_t row = 0; row < kRows; ++row) {
        const double otherFactor = before[row] > 0 ? fails : share;
        const double otherChange = before[row] > 0 ? onFailing : 0;
        const double product = products[row] * (now[row] > 0 ? passes : otherFactor);
        out->changes[row] = now[row] > 0 ? onPassing : otherChange;
        out->products[row] = product;
        out->below[row] = product * value;
      }
    }
  }

  void leave(size_t depth) {
    const Level& own = path_[depth];
    for (size_t at = 0; at < points_; ++at) {
      const Point& point = own.points[at];
      double* __restrict const above = path_[depth - 1].points[at].below;
      alignas(64) double terms[kRows];
      for (size_t row = 0; row < kRows; ++row) {
        terms[row] = point.below[row] * point.changes[row];
        above[row] += point.below[row];
      }
      add(own.column, [&](size_t row) { return terms[row]; });
      for (size_t level = 1; job_.pairs && level < depth; ++level) {
        const double* const changes = path_[level].points[at].changes;
        if (path_[level].column != own.column)
          add(pairPlace(own.column, path_[level].column),
              [&](size_t row) { return terms[row] * changes[row]; });
      }
    }
  }

  template <class Term>
  void add(size_t run, const Term& term) const {
    double* __restrict const sums = sums_ + run * rows_;
    if (count_ == kRows) {
      for (size_t row = 0; row < kRows; ++row) sums[row] += term(row);
    } else {
      for (size_t row = 0; row < count_; ++row) sums[row] += term(row);
    }
  }

  const Attribution& job_;
  Span<const Branch> nodes_;
  Numbers values_;
  size_t rows_, columns_, first_, count_;
  size_t points_ = 0;
  const double* rule_ = nullptr;
  double* sums_ = nullptr;
  std::vector<Level> path_;
  std::vector<Point> store_;
};

}  // namespace

void attribute(Numbers values, size_t rows, Attribution job) {
  require(rows > 0 && values.size % rows == 0, "an array has the wrong length");
  require(reinterpret_cast<uintptr_t>(job.nodes.data) % alignof(Branch) == 0, "the nodes are not aligned");
  require(job.shares.size == job.nodes.records<const Branch>().size, "an array has the wrong length");
  // A thread keeps to neighbouring rows, so that no two write to one cache line again and again.
  const size_t step = roundUp(divideUp(rows, threadBudget()), kRows);
  parallelRanges(rows, step, [&](size_t begin, size_t end) {
    for (; begin < end; begin += kRows) {
      Explainer explainer(values, rows, job, begin, std::min(kRows, end - begin));
      for (const Root& root : job.roots.records<const Root>()) explainer.explain(root);
    }
  });
}

}  // namespace boostwood
