#pragma once

// The products of one vector with many. Each value is used once, so copying it into a tile would cost more
// than its product.

#include <algorithm>
#include <vector>

#include "kernels/kernels.h"
#include "simd/vector.h"
#include "support/thread_pool.h"

namespace boostwood {

// For vectors that lie side by side, a term at a time. The sums of `kWidth` of them stay in registers.
template <size_t kWidth, class T>
void addAcross(const double* own, size_t terms, const T* values, size_t step, const double* centers,
               double* out) {
  double sums[kWidth], middles[kWidth] = {};
  std::copy_n(out, kWidth, sums);
  if (centers != nullptr) std::copy_n(centers, kWidth, middles);
  for (size_t term = 0; term < terms; ++term, values += step) {
    for (size_t at = 0; at < kWidth; ++at) sums[at] += own[term] * (values[at] - middles[at]);
  }
  std::copy_n(sums, kWidth, out);
}

// For vectors that lie anywhere. Several at once keep one add from waiting for the last.
template <size_t kWidth, class T>
void addAlong(const double* own, size_t terms, const T* values, size_t stride, size_t step,
              const double* centers, double* out) {
  double sums[kWidth];
  std::copy_n(out, kWidth, sums);
  for (size_t term = 0; term < terms; ++term, values += step) {
#pragma GCC unroll 8
    for (size_t at = 0; at < kWidth; ++at)
      sums[at] += own[term] * (centers == nullptr ? values[at * stride] : values[at * stride] - centers[at]);
  }
  std::copy_n(sums, kWidth, out);
}

// Adds the products of the one vector of `first` with those of `second` from `begin` to `end`.
inline void addSingleProducts(const Vectors& first, const Vectors& second, const Pairing& pairing,
                              size_t begin, size_t end, double* out) {
  constexpr size_t kRunTerms = 256;
  double own[kRunTerms];
  const double center = first.centers.empty() ? 0 : first.centers[0];
  for (size_t done = 0; done < pairing.terms; done += kRunTerms) {
    const size_t terms = std::min(kRunTerms, pairing.terms - done);
    std::visit(
        [&](auto values) {
          for (size_t term = 0; term < terms; ++term) own[term] = values[(done + term) * first.step] - center;
        },
        first.values);
    for (size_t term = 0; term < terms && !pairing.weights.empty(); ++term)
      own[term] *= pairing.weights[done + term];
    std::visit(
        [&](auto values) {
          size_t at = begin;
          const auto from = [&] { return values.data + at * second.stride + done * second.step; };
          const auto centers = [&] { return second.centers.empty() ? nullptr : &second.centers[at]; };
          if (second.stride == 1) {
            for (; at + 16 <= end; at += 16)
              addAcross<16>(own, terms, from(), second.step, centers(), out + at);
            for (; at + 4 <= end; at += 4) addAcross<4>(own, terms, from(), second.step, centers(), out + at);
          }
          for (; at + 8 <= end; at += 8)
            addAlong<8>(own, terms, from(), second.stride, second.step, centers(), out + at);
          for (; at < end; ++at)
            addAlong<1>(own, terms, from(), second.stride, second.step, centers(), out + at);
        },
        second.values);
  }
}

}  // namespace boostwood
