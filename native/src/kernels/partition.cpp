#include <vector>

#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "simd/compress.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

struct Job {
  uint32_t begin, end, target;
  Rule rule;
};

constexpr size_t kPieceRows = 2048;

// A run of one node's rows, with a bit for each that goes right.
struct Piece {
  size_t job, begin, count;
  size_t lefts, leftTarget;
  uint64_t rights[kPieceRows / 64];
};

// Nothing here waits for a bin, so the cache misses of many rows overlap.
template <class GoesRight>
void markRows(const uint32_t* rows, Piece& piece, const GoesRight goesRight) {
  piece.lefts = piece.count;
  for (size_t first = 0; first < piece.count; first += 64) {
    uint64_t word = 0;
    if (first + 64 <= piece.count) {
      for (size_t eight = 0; eight < 64; eight += 8) {
        uint32_t byte = 0;
#pragma GCC unroll 8
        for (size_t at = 0; at < 8; ++at) byte = 2 * byte + goesRight(rows[first + eight + 7 - at]);
        word |= uint64_t{byte} << eight;
      }
    } else {
      for (size_t at = piece.count; at-- > first;) word = 2 * word + goesRight(rows[at]);
    }
    piece.rights[first / 64] = word;
    piece.lefts -= static_cast<size_t>(__builtin_popcountll(word));
  }
}

void markPiece(const Planes planes, const Rule rule, Indexes sets, const uint32_t* rows, Piece& piece) {
  requireBelow(rows, piece.count, planes.rows);
  const uint8_t* bins = planes.plane(rule.plane);
  if (rule.wide && rule.kind == kSet) {
    markRows(rows, piece,
             [bins, upper = bins + planes.stride, set = &sets[rule.operand], words = rule.words](size_t row) {
               return Rule{0, 1, kSet, 0, words}.goesRight(bins[row] | upper[row] << 8, set);
             });
  } else if (rule.wide) {
    markRows(rows, piece, [=](size_t row) { return rule.goesRight(rule.binOf(planes, row), sets.data); });
  } else if (rule.kind == kMissingLeft) {
    markRows(rows, piece,
             [bins, last = static_cast<uint8_t>(rule.operand)](size_t row) { return bins[row] > last; });
  } else if (piece.count < kByteBins) {
    markRows(rows, piece, [=](size_t row) { return rule.goesRight(bins[row], sets.data); });
  } else {
    uint8_t sides[kByteBins];
    for (uint32_t bin = 0; bin < kByteBins; ++bin) sides[bin] = rule.goesRight(bin, sets.data);
    markRows(rows, piece, [bins, &sides](size_t row) { return sides[bins[row]]; });
  }
}

}  // namespace

// Counting first tells every piece where its rows belong, so each row is moved once and in parallel.
void partition(Planes planes, Indexes jobs, Indexes sets, Span<uint32_t> rows, Span<uint32_t> codes,
               Span<uint32_t> middles) {
  const auto nodes = jobs.records<const Job>();
  require(middles.size >= nodes.size && (codes.empty() || codes.size == rows.size), "an array is too short");
  std::vector<Piece> pieces;
  size_t total = 0;
  for (const Job& job : nodes) total += rows.slice(job.begin, job.end - job.begin).size;
  pieces.reserve(total / kPieceRows + nodes.size);
  for (size_t node = 0; node < nodes.size; ++node) {
    const Job& job = nodes[node];
    require(size_t{job.target} + (job.end - job.begin) <= rows.size, "a node's rows are out of range");
    job.rule.check(planes, sets);
    for (size_t begin = job.begin; begin < job.end; begin += kPieceRows) {
      pieces.push_back({node, begin, std::min(kPieceRows, job.end - begin), 0, 0, {}});
    }
    middles[node] = job.target;
  }
  const auto forEachPiece = [&](const auto& body) {
    const size_t step = divideUp(pieces.size() * kPieceRows + 1, total + 1);
    parallelRanges(pieces.size(), step, [&](size_t begin, size_t end) {
      std::for_each(pieces.data() + begin, pieces.data() + end, body);
    });
  };

  forEachPiece(
      [&](Piece& piece) { markPiece(planes, nodes[piece.job].rule, sets, &rows[piece.begin], piece); });
  for (Piece& piece : pieces) {
    piece.leftTarget = middles[piece.job];
    middles[piece.job] += piece.lefts;
  }
  forEachPiece([&](const Piece& piece) {
    // The rows ahead of a piece that did not go left went right.
    const Job& job = nodes[piece.job];
    const size_t rightTarget =
        middles[piece.job] + (piece.begin - job.begin) - (piece.leftTarget - job.target);
    for (const Span<uint32_t>& list : {rows, codes}) {
      if (list.empty()) continue;
      simd::compress(&list[piece.begin], piece.rights, UINT64_MAX, list.data + piece.leftTarget, piece.lefts);
      simd::compress(&list[piece.begin], piece.rights, 0, list.data + rightTarget, piece.count - piece.lefts);
    }
  });
}

}  // namespace boostwood
