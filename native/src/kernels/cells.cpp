#include <algorithm>
#include <utility>
#include <vector>

#include "kernels/histogram_cells.h"
#include "kernels/kernels.h"
#include "kernels/row_checks.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

using simd::DoublePair;

Indexes codesOf(const CodedRows& table, size_t row) {
  const Indexes edges = table.starts.slice(row, 2);
  return table.codes.slice(edges[0], edges[1] - edges[0]);
}

// A node's rows are far apart, so each is asked for well before it is read.
void prefetchRow(const CodedRows& table, Indexes rows, size_t at) {
  if (at + 16 < rows.size) __builtin_prefetch(table.starts.data + rows[at + 16]);
  if (at + 6 >= rows.size) return;
  const Indexes codes = codesOf(table, rows[at + 6]);
  for (size_t ahead = 0; ahead < std::min<size_t>(codes.size, 128); ahead += 16)
    __builtin_prefetch(&codes[ahead]);
}

template <class Input>
void sumCodes(Indexes starts, Indexes rows, Span<const Input> pairs, size_t lanes, double* __restrict cells) {
  using Cell = std::conditional_t<std::is_integral_v<Input>, PackedCell, WideCell>;
  for (size_t code = 0; code + 1 < starts.size; ++code) {
    const Indexes own = rows.slice(starts[code], starts[code + 1] - starts[code]);
    requireBelow(own.data, own.size, pairs.size / 2);
    DoublePair sum{};
    for (size_t first = 0; first < own.size; first += kNarrowRows) {
      typename Cell::Value run{};
#pragma GCC unroll 4
      for (const size_t row : own.slice(first, std::min(kNarrowRows, own.size - first)))
        run += Cell::read(pairs.data + 2 * row);
      sum += DoublePair{Cell::lane(run, 0), Cell::lane(run, 1)};
    }
    simd::store(cells + code * lanes, sum);
  }
}

}  // namespace

void sumEntries(Indexes starts, Indexes rows, Quantized quantized, Numbers weights, size_t lanes,
                Span<double> cells) {
  require((lanes == 2 || lanes == 3) && !starts.empty() && cells.size == (starts.size - 1) * lanes,
          "bad cells");
  parallelRanges(
      starts.size - 1, std::min(kRowsPerTask, 1 + starts.size / 256), [&](size_t begin, size_t end) {
        std::visit(
            [&](auto pairs) {
              sumCodes(starts.slice(begin, end + 1 - begin), rows, pairs, lanes, &cells[begin * lanes]);
            },
            quantized);
        for (size_t code = begin; lanes == 3 && code < end; ++code) {
          const auto takesPart = [&](uint32_t row) {
            return weights.empty() || weights.slice(row, 1)[0] > 0;
          };
          cells[code * lanes + 2] = static_cast<double>(
              std::count_if(rows.data + starts[code], rows.data + starts[code + 1], takesPart));
        }
      });
}

void moveRows(CodedRows table, Indexes rows, Quantized quantized, size_t lanes, Span<double> from,
              Span<double> into) {
  require((lanes == 2 || lanes == 3) && (into.empty() || into.size == from.size), "bad cells");
  const size_t codes = from.size / lanes;
  const double sign = into.empty() ? -1 : 1;
  double* const cells = into.empty() ? from.data : into.data;
  // Threads share the codes, so that no two write one cell.
  parallelRanges(
      codes, divideUp(codes + 1, rows.size < 64 ? 1 : threadBudget()), [&](size_t begin, size_t end) {
        if (!into.empty()) std::fill(cells + begin * lanes, cells + end * lanes, 0);
        for (size_t at = 0; at < rows.size; ++at) {
          prefetchRow(table, rows, at);
          const DoublePair pair = pairOf(quantized, rows[at]) * sign;
          const Indexes own = codesOf(table, rows[at]);
          const uint32_t* code = begin == 0 ? own.data : std::lower_bound(own.begin(), own.end(), begin);
          for (; code != own.end() && *code - begin < end - begin; ++code) {
            double* cell = cells + *code * lanes;
            simd::store(cell, simd::load<DoublePair>(cell) + pair);
            if (lanes == 3) cell[2] += sign;
          }
        }
        for (size_t at = begin * lanes; !into.empty() && at < end * lanes; ++at) from[at] -= into[at];
      });
}

size_t listEntries(CodedRows table, Indexes rows, Entries out) {
  constexpr size_t kDigitBits = 10;
  constexpr uint64_t kDigitMask = (1U << kDigitBits) - 1;
  thread_local std::vector<uint64_t> scratch[2];
  auto& [items, spare] = scratch;
  size_t count = 0;
  for (const uint32_t row : rows) count += codesOf(table, row).size;
  require(count <= out.rows.size, "an array is too short");
  items.resize(count);
  uint64_t used = 0;
  uint64_t* next = items.data();
  for (size_t at = 0; at < rows.size; ++at) {
    prefetchRow(table, rows, at);
    for (const uint64_t code : codesOf(table, rows[at])) used |= * next++ = code << 32 | rows[at];
  }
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
