#include <algorithm>
#include <utility>
#include <vector>

#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "support/gallop.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

using simd::DoublePair;

Indexes codesOf(const CodedRows& table, size_t row) {
  const Indexes edges = table.starts.slice(row, 2);
  return table.codes.slice(edges[0], edges[1] - edges[0]);
}

template <class Input>
void sumCodes(const Entries& entries, Span<const Input> pairs, Numbers weights, size_t lanes, size_t begin,
              size_t end, double* __restrict cells) {
  const uint32_t* __restrict codes = entries.codes.data;
  const uint32_t* __restrict rows = entries.rows.data;
  const size_t size = entries.codes.size;
  require(weights.empty() || 2 * weights.size >= pairs.size, "too few weights");
  auto at = static_cast<size_t>(std::lower_bound(codes, codes + size, begin) - codes);
  const auto last = static_cast<size_t>(std::lower_bound(codes + at, codes + size, end) - codes);
  std::fill(cells + begin * lanes, cells + end * lanes, 0);
  using Sum = std::conditional_t<std::is_integral_v<Input>, int64_t, double>;
  const auto lastRow = static_cast<uint32_t>(pairs.size / 2 - 1);
  require(pairs.size >= 2, "too few gradients");
  while (at < last) {
    const uint32_t code = codes[at];
    require(code - begin < end - begin, "a code is out of range");
    // In a long run only the rows are read, which halves the traffic from memory.
    size_t next = at + 1;
    if (next < last && codes[next] == code)
      next = static_cast<size_t>(
          gallop(codes + next, codes + last, [=](uint32_t other) { return other == code; }) - codes);
    Sum hessian = 0, gradient = 0;
    if (lanes == 3) {
      cells[code * lanes + 2] = static_cast<double>(std::count_if(rows + at, rows + next, [=](uint32_t row) {
        return weights.empty() || weights[std::min(row, lastRow)] > 0;
      }));
    }
#pragma GCC unroll 4
    for (; at < next; ++at) {
      __builtin_prefetch(&pairs[size_t{2} * rows[std::min(at + 64, size - 1)]]);
      const Input* pair = &pairs[size_t{2} * std::min(rows[at], lastRow)];
      hessian += pair[0];
      gradient += pair[1];
    }
    simd::store(cells + code * lanes,
                DoublePair{static_cast<double>(hessian), static_cast<double>(gradient)});
  }
}

}  // namespace

void sumEntries(Entries entries, Quantized quantized, Numbers weights, size_t lanes, Span<double> cells) {
  require(lanes == 2 || lanes == 3, "a cell has two or three lanes");
  const size_t codes = cells.size / lanes;
  parallelRanges(codes, std::min(kRowsPerTask, 1 + codes / 64), [&](size_t begin, size_t end) {
    std::visit([&](auto pairs) { sumCodes(entries, pairs, weights, lanes, begin, end, cells.data); },
               quantized);
  });
}

void moveRows(CodedRows table, Indexes rows, Quantized quantized, size_t lanes, Span<double> from,
              Span<double> into) {
  require((lanes == 2 || lanes == 3) && (into.empty() || into.size == from.size), "bad cells");
  const size_t codes = from.size / lanes;
  // Threads share the codes, so that no two write one cell.
  parallelRanges(
      codes, divideUp(codes + 1, rows.size < 64 ? 1 : threadBudget()), [&](size_t begin, size_t end) {
        if (!into.empty()) std::fill(into.data + begin * lanes, into.data + end * lanes, 0);
        for (const uint32_t row : rows) {
          const DoublePair pair = pairOf(quantized, row);
          const Indexes own = codesOf(table, row);
          const uint32_t* code = begin == 0 ? own.data : std::lower_bound(own.begin(), own.end(), begin);
          for (; code != own.end() && *code - begin < end - begin; ++code) {
            const size_t cell = *code * lanes;
            simd::store(&from[cell], simd::load<DoublePair>(&from[cell]) - pair);
            if (lanes == 3) from[cell + 2] -= 1;
            if (into.empty()) continue;
            simd::store(&into[cell], simd::load<DoublePair>(&into[cell]) + pair);
            if (lanes == 3) into[cell + 2] += 1;
          }
        }
      });
}

size_t listEntries(CodedRows table, Indexes rows, Entries out) {
  constexpr size_t kDigitBits = 9;
  constexpr uint64_t kDigitMask = (1U << kDigitBits) - 1;
  thread_local std::vector<uint64_t> scratch[2];
  auto& [items, spare] = scratch;
  items.clear();
  uint64_t used = 0;
  for (const uint32_t row : rows) {
    for (const uint64_t code : codesOf(table, row)) used |= items.emplace_back(code << 32 | row);
  }
  require(items.size() <= out.rows.size, "an array is too short");
  spare.resize(items.size());
  for (size_t bit = 32; bit < 64 && used >> bit != 0; bit += kDigitBits) {
    uint32_t offsets[kDigitMask + 1] = {};
    for (const uint64_t item : items) ++offsets[item >> bit & kDigitMask];
    uint32_t total = 0;
    for (uint32_t& offset : offsets) total += std::exchange(offset, total);
    for (const uint64_t item : items) spare[offsets[item >> bit & kDigitMask]++] = item;
    items.swap(spare);
  }
  for (size_t at = 0; at < items.size(); ++at) {
    out.rows[at] = static_cast<uint32_t>(items[at]);
    out.codes[at] = static_cast<uint32_t>(items[at] >> 32);
  }
  return items.size();
}

}  // namespace boostwood
