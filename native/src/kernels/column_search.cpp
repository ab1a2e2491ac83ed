#include <algorithm>
#include <vector>

#include "kernels/candidate_batch.h"
#include "kernels/kernels.h"
#include "kernels/level_list.h"
#include "kernels/row_checks.h"
#include "support/gallop.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

// A part of one job's range, and the best feature that starts in it.
struct Piece {
  size_t node, begin, end;
  Best best;
};

// `visit(job, begin, end, wanted, found, batch)` calls `found(position, lanes)` for each wanted feature that
// starts from `begin` to `end`, unless it can hand the feature to `batch`.
template <class Visit>
void searchPieces(const Searches& searches, size_t features, const SplitLimits& limits, size_t step,
                  const Visit& visit) {
  const auto nodes = searches.check(features, limits);
  std::vector<Piece> pieces;
  for (size_t node = 0; node < nodes.size; ++node) {
    const size_t end = wholeNumber(nodes[node].second);
    for (size_t begin = wholeNumber(nodes[node].first); begin < end; begin += step)
      pieces.push_back({node, begin, std::min(begin + step, end), {}});
  }
  parallelFor(pieces.size(), [&](size_t index) {
    Piece& piece = pieces[index];
    const SplitJob& job = nodes[piece.node];
    const auto wanted = [&](size_t feature) {
      return searches.allowed.empty() || searches.allowed[piece.node * features + feature] != 0;
    };
    CandidateBatch batch(job, limits, piece.best);
    visit(
        job, piece.begin, piece.end, wanted,
        [&](size_t position, const Lanes& lanes) {
          piece.best.offer(bestScore(lanes, job, limits, piece.best.score), position);
        },
        &batch);
    batch.flush();
  });

  std::vector<Best> winners(nodes.size);
  for (const Piece& piece : pieces) winners[piece.node].offer(piece.best.score, piece.best.position);
  parallelFor(nodes.size, [&](size_t node) {
    const Best& winner = winners[node];
    Split& split = searches.splits.records<Split>()[node] = {};
    if (winner.score == 0) return;
    const auto locate = [&](size_t /*position*/, const Lanes& lanes) {
      uint16_t* chosen = searches.chosen.data + node * limits.maxChosen;
      split = locateSplit(lanes, nodes[node], limits, winner.score, chosen);
      const Indexes bins = LevelList::local().bins();
      const auto operand = static_cast<size_t>(split.operand);
      if (lanes.categories > 0) {
        for (size_t at = 0; at < operand; ++at) chosen[at] = static_cast<uint16_t>(bins[chosen[at]]);
      } else {
        split.operand = bins[operand];
        split.next = bins.slice(operand + 1, 1)[0];
      }
    };
    visit(nodes[node], winner.position, winner.position + 1, [](size_t) { return true; }, locate, nullptr);
  });
}

// Gathers the entries from `begin` to `end`, which are those of one column.
LevelList& gatherRun(const Column& column, const Entries& entries, size_t begin, size_t end,
                     const Quantized& quantized, const Totals& total, bool counted, double epsilon) {
  LevelList& levels = LevelList::local();
  std::visit(
      [&](auto pairs) {
        requireBelow(entries.rows.data + begin, end - begin, pairs.size / 2);
        levels.gather(column, entries.rows.data + begin, entries.codes.data + begin, end - begin, pairs.data,
                      counted);
      },
      quantized);
  levels.addAbsent(column, total);
  if (column.categorical == 0) levels.thin(epsilon);
  return levels;
}

}  // namespace

void searchEntries(Entries entries, Indexes columns, Quantized quantized, double epsilon, Searches searches,
                   SplitLimits limits) {
  const auto table = columns.records<const Column>();
  const uint32_t* const codes = entries.codes.data;
  const auto visit = [&](const SplitJob& job, size_t begin, size_t end, const auto& wanted, const auto& found,
                         CandidateBatch* batch) {
    const size_t first = wholeNumber(job.first);
    const uint32_t* const last = entries.codes.slice(first, wholeNumber(job.second) - first).end();
    const Column* column = table.data;
    for (size_t at = begin; at < end;) {
      column = gallop(column, table.end(), [&](const Column& each) { return each.endCode() <= codes[at]; });
      require(column != table.end(), "a code is out of range");
      const auto next = static_cast<size_t>(
          gallop(codes + at + 1, last, [&](uint32_t code) { return code < column->endCode(); }) - codes);
      const auto feature = static_cast<size_t>(column - table.data);
      if ((at == first || codes[at - 1] < column->firstCode) && wanted(feature) &&
          !(batch != nullptr && next == at + 1 &&
            batch->takeEntry(*column, feature, at, codes[at], pairOf(quantized, entries.rows[at])))) {
        found(at, gatherRun(*column, entries, at, next, quantized, job.total, limits.minRows > 0, epsilon)
                      .finish(*column, feature));
      }
      at = next;
    }
  };
  searchPieces(searches, table.size, limits, kRowsPerTask, visit);
}

void searchCells(Numbers cells, Indexes columns, Searches searches, SplitLimits limits) {
  const auto table = columns.records<const Column>();
  const size_t lanes = limits.minRows > 0 ? 3 : 2;
  const auto visit = [&](const SplitJob& job, size_t begin, size_t end, const auto& wanted, const auto& found,
                         CandidateBatch* batch) {
    LevelList& levels = LevelList::local();
    for (const Column& column : table.slice(begin, end - begin)) {
      const auto feature = static_cast<size_t>(&column - table.data);
      if (!wanted(feature)) continue;
      require(column.absentBin < column.bins, "bad column");
      const double* own = cells.slice(column.firstCode * lanes, column.bins * lanes).data;
      if (batch != nullptr && batch->takeCells(column, feature, own, lanes)) continue;
      levels.gather(column, own, lanes);
      levels.addAbsent(column, job.total);
      found(feature, levels.finish(column, feature));
    }
  };
  searchPieces(searches, table.size, limits, 1 + table.size / 32, visit);
}

void proposeCuts(Entries entries, Indexes columns, Quantized quantized, double hessian, double epsilon,
                 Span<uint32_t> lastCodes) {
  const auto table = columns.records<const Column>();
  parallelRanges(table.size, 1 + table.size / 64, [&](size_t begin, size_t end) {
    for (const Column& column : table.slice(begin, end - begin)) {
      const auto edge = [&](size_t code) {
        return static_cast<size_t>(std::lower_bound(entries.codes.begin(), entries.codes.end(), code) -
                                   entries.codes.data);
      };
      const size_t first = edge(column.firstCode);
      const size_t last = std::max(first, edge(column.endCode()));
      const Indexes ends =
          gatherRun(column, entries, first, last, quantized, {hessian, 0, 0}, false, epsilon).bins();
      uint32_t* const own = lastCodes.slice(column.firstCode, column.bins).data;
      size_t done = 0;
      for (const uint32_t bin : ends) {
        require(bin >= done && bin < column.bins, "codes are out of order");
        std::fill(own + done, own + bin + 1, column.firstCode + bin);
        done = bin + size_t{1};
      }
      std::fill(own + done, own + column.bins, static_cast<uint32_t>(column.endCode() - 1));
    }
  });
}

}  // namespace boostwood
