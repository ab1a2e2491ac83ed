#include <vector>

#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

struct Job {
  uint32_t begin, end;
  Rule rule;
};

// A run of one node's rows, short enough to stay in the first-level cache while it is split.
struct Piece {
  size_t job, begin, count;
  size_t lefts = 0, leftTarget = 0, rightTarget = 0;
};
constexpr size_t kPieceRows = 2048;

// Writes each row to both sides and advances one, so there is no branch to mispredict.
template <class GoesRight>
size_t splitRows(const uint32_t* __restrict rows, size_t count, uint32_t* __restrict out,
                 GoesRight goesRight) {
  uint32_t rights[kPieceRows];
  size_t rightCount = 0;
#pragma GCC unroll 4
  for (size_t at = 0; at < count; ++at) {
    const uint32_t row = rows[at];
    out[at - rightCount] = rights[rightCount] = row;
    rightCount += goesRight(row);
  }
  std::copy_n(rights, rightCount, out + count - rightCount);
  return count - rightCount;
}

size_t splitPiece(const Planes planes, const Rule rule, Indexes sets, const uint32_t* rows, size_t count,
                  uint32_t* out) {
  requireBelow(rows, count, planes.rows);
  if (rule.wide) {
    return splitRows(rows, count, out,
                     [&](size_t row) { return rule.goesRight(rule.binOf(planes, row), sets.data); });
  }
  const uint8_t* bins = planes.plane(rule.plane);
  if (rule.kind == kSet) {
    const uint32_t* set = sets.data + rule.operand;
    return splitRows(rows, count, out,
                     [&](size_t row) { return ~set[bins[row] / 32] >> bins[row] % 32 & 1; });
  }
  return splitRows(rows, count, out, [&](size_t row) { return rule.goesRight(bins[row], sets.data); });
}

}  // namespace

void partition(Planes planes, Indexes jobs, Indexes sets, Span<uint32_t> rows, Span<uint32_t> scratch,
               Span<uint32_t> middles) {
  const auto nodes = jobs.records<const Job>();
  require(scratch.size >= rows.size && middles.size >= nodes.size, "an array is too short");
  std::vector<Piece> pieces;
  size_t total = 0;
  for (size_t node = 0; node < nodes.size; ++node) {
    const Job& job = nodes[node];
    require(job.begin <= job.end && job.end <= rows.size, "a node's rows are out of range");
    job.rule.check(planes, sets);
    for (size_t begin = job.begin; begin < job.end; begin += kPieceRows) {
      pieces.push_back({node, begin, std::min(kPieceRows, job.end - begin)});
    }
    total += job.end - job.begin;
    middles[node] = job.begin;
  }
  const auto forEachPiece = [&](const auto& body) {
    const size_t step = divideUp(pieces.size() * kRowsPerTask + 1, total + 1);
    parallelRanges(pieces.size(), step, [&](size_t begin, size_t end) {
      std::for_each(pieces.data() + begin, pieces.data() + end, body);
    });
  };

  forEachPiece([&](Piece& piece) {
    piece.lefts = splitPiece(planes, nodes[piece.job].rule, sets, &rows[piece.begin], piece.count,
                             &scratch[piece.begin]);
  });
  for (Piece& piece : pieces) {
    piece.leftTarget = middles[piece.job];
    middles[piece.job] += piece.lefts;
  }
  // The rows ahead of a piece that did not go left went right.
  for (Piece& piece : pieces) piece.rightTarget = middles[piece.job] + (piece.begin - piece.leftTarget);
  forEachPiece([&](const Piece& piece) {
    const uint32_t* split = scratch.data + piece.begin;
    std::copy(split, split + piece.lefts, rows.data + piece.leftTarget);
    std::copy(split + piece.lefts, split + piece.count, rows.data + piece.rightTarget);
  });
}

}  // namespace boostwood
