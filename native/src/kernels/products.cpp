#include <algorithm>
#include <vector>

#include "kernels/kernels.h"
#include "kernels/single_products.h"
#include "simd/vector.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

using simd::Doubles;
using simd::kDoubles;

enum Kind : uint8_t { kProduct, kSquaredDifference, kAbsoluteDifference };

// A task pairs a block of each side, a run of terms at a time. Both are first copied as doubles, term by
// term, and stay in the first-level cache.
constexpr size_t kBlock = 64;
constexpr size_t kRun = 32;
// A tile's sums stay in registers.
constexpr size_t kTileRows = 4;
constexpr size_t kTileWidth = 2 * kDoubles;
using Packed = double[kRun][kBlock];

void pack(const Vectors& vectors, size_t begin, size_t count, size_t firstTerm, size_t terms, Packed& out) {
  double centers[kBlock] = {};
  if (!vectors.centers.empty()) std::copy_n(&vectors.centers[begin], count, centers);
  const size_t stride = vectors.stride;
  const size_t step = vectors.step;
  std::visit(
      [&](auto values) {
        const auto* const first = values.data + begin * stride + firstTerm * step;
        for (size_t term = 0; term < terms; ++term) {
          const auto* const source = first + term * step;
          if (stride == 1) {
            for (size_t at = 0; at < count; ++at) out[term][at] = source[at] - centers[at];
          } else {
            for (size_t at = 0; at < count; ++at) out[term][at] = source[at * stride] - centers[at];
          }
        }
      },
      vectors.values);
}

template <Kind kKind, size_t kRows>
void addTile(const Packed& first, size_t row, const Packed& second, size_t column, size_t terms,
             double (*out)[kBlock]) {
  Doubles sums[kRows][2];
  for (size_t a = 0; a < kRows; ++a)
    for (size_t b = 0; b < 2; ++b) sums[a][b] = simd::load<Doubles>(&out[row + a][column + b * kDoubles]);
  for (size_t term = 0; term < terms; ++term) {
    for (size_t b = 0; b < 2; ++b) {
      const auto other = simd::load<Doubles>(&second[term][column + b * kDoubles]);
      for (size_t a = 0; a < kRows; ++a) {
        const Doubles difference = first[term][row + a] - other;
        if constexpr (kKind == kProduct) sums[a][b] += first[term][row + a] * other;
        if constexpr (kKind == kSquaredDifference) sums[a][b] += difference * difference;
        if constexpr (kKind == kAbsoluteDifference) sums[a][b] += difference < 0 ? -difference : difference;
      }
    }
  }
  for (size_t a = 0; a < kRows; ++a)
    for (size_t b = 0; b < 2; ++b) simd::store(&out[row + a][column + b * kDoubles], sums[a][b]);
}

template <Kind kKind>
void addBlock(const Packed& first, size_t rows, const Packed& second, size_t columns, size_t terms,
              double (*out)[kBlock]) {
  for (size_t column = 0; column < columns; column += kTileWidth) {
    size_t row = 0;
    for (; row + kTileRows <= rows; row += kTileRows)
      addTile<kKind, kTileRows>(first, row, second, column, terms, out);
    for (; row < rows; ++row) addTile<kKind, 1>(first, row, second, column, terms, out);
  }
}

void requireTerms(const Vectors& vectors, size_t terms) {
  const size_t size = std::visit([](auto values) { return values.size; }, vectors.values);
  const size_t last = (vectors.count - 1) * vectors.stride;
  require(terms == 0 || (last < size && (terms - 1) * vectors.step < size - last), "an array is too short");
}

}  // namespace

void pairVectors(Vectors first, Vectors second, Pairing pairing, Span<double> out) {
  require(out.size >= first.count * second.count, "an array is too short");
  if (first.count == 0 || second.count == 0) return;
  requireTerms(first, pairing.terms);
  requireTerms(second, pairing.terms);
  if (first.count == 1 && pairing.kind == kProduct && pairing.decay == 0) {
    const size_t step = roundUp(std::max<size_t>(64, 16 * kRowsPerTask / (pairing.terms + 1)), 16);
    return parallelRanges(second.count, step, [&](size_t begin, size_t end) {
      addSingleProducts(first, second, pairing, begin, end, out.data);
    });
  }
  const auto add = pairing.kind == kProduct             ? addBlock<kProduct>
                   : pairing.kind == kSquaredDifference ? addBlock<kSquaredDifference>
                                                        : addBlock<kAbsoluteDifference>;
  // Narrower blocks give every thread a part of a small result, and a task takes several that are cheap.
  const size_t width = std::min(kBlock, roundUp(divideUp(second.count, threadBudget()), kTileWidth));
  const size_t across = divideUp(second.count, width);
  const size_t cost = (std::min(kBlock, first.count) + 8) * width * (pairing.terms + 1) / 8;
  const size_t blocks = divideUp(first.count, kBlock) * across;
  parallelRanges(blocks, 1 + 4 * kRowsPerTask / cost, [&](size_t begin, size_t end) {
    alignas(64) Packed own;
    alignas(64) Packed other = {};
    alignas(64) double sums[kBlock][kBlock];
    for (size_t block = begin; block < end; ++block) {
      const size_t top = block / across * kBlock;
      const size_t left = block % across * width;
      const size_t rows = std::min(kBlock, first.count - top);
      const size_t columns = std::min(width, second.count - left);
      double* const target = &out[top * second.count + left];
      for (size_t row = 0; row < rows; ++row)
        std::fill(std::copy_n(target + row * second.count, columns, sums[row]), sums[row] + kBlock, 0);
      for (size_t term = 0; term < pairing.terms; term += kRun) {
        const size_t terms = std::min(kRun, pairing.terms - term);
        pack(first, top, rows, term, terms, own);
        pack(second, left, columns, term, terms, other);
        for (size_t at = 0; at < terms && !pairing.weights.empty(); ++at)
          for (size_t row = 0; row < rows; ++row) own[at][row] *= pairing.weights[term + at];
        add(own, rows, other, columns, terms, sums);
      }
      for (size_t row = 0; row < rows; ++row) {
        const auto exponent = [&](size_t at) { return -pairing.decay * sums[row][at]; };
        if (pairing.decay == 0)
          std::copy_n(sums[row], columns, target + row * second.count);
        else
          portableExp(columns, exponent, target + row * second.count);
      }
    }
  });
}

}  // namespace boostwood
