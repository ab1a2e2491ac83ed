#include <mutex>

#include "kernels/kernels.h"
#include "simd/vector.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

constexpr int kFractionBits = 12;
constexpr uint32_t kFractions = 1U << kFractionBits;

// `fine` is in fractions of a unit.
int32_t roundAtRandom(double fine, uint32_t bits) {
  return static_cast<int32_t>(static_cast<uint32_t>(static_cast<int32_t>(fine)) + bits % kFractions) >>
         kFractionBits;
}

}  // namespace

void quantizeNarrow(Gradients in, Scales scales, size_t key, size_t firstRow, Span<int32_t> out,
                    Span<double> totals) {
  require(out.size == 2 * in.gradients.size && totals.size == 3, "an array has the wrong length");
  std::mutex mutex;
  parallelRanges(in.gradients.size, kRowsPerTask, [&](size_t begin, size_t end) {
    const double* __restrict hessians = in.hessians.data;
    const double* __restrict gradients = in.gradients.data;
    int32_t* __restrict pairs = out.data;
    const Scales scale{scales.gradient * kFractions, scales.hessian * kFractions};
    const auto stream = static_cast<uint32_t>(key);
    auto position = static_cast<uint32_t>(firstRow + begin);
    // A task's rows are few enough for 32-bit sums.
    static_assert(kRowsPerTask << 18 <= INT32_MAX);
    uint32_t hessianSum = 0, gradientSum = 0, magnitudeSum = 0;
    for (size_t row = begin; row < end; ++row) {
      const uint32_t bits = hash(stream, position++);
      const int32_t hessian = roundAtRandom(hessians[row] * scale.hessian, bits);
      const int32_t gradient = roundAtRandom(gradients[row] * scale.gradient, bits >> 16);
      pairs[2 * row] = hessian;
      pairs[2 * row + 1] = gradient;
      hessianSum += static_cast<uint32_t>(hessian);
      gradientSum += static_cast<uint32_t>(gradient);
      magnitudeSum += static_cast<uint32_t>(gradient < 0 ? -gradient : gradient);
    }
    const std::lock_guard<std::mutex> lock(mutex);
    totals[0] += hessianSum;
    totals[1] += static_cast<int32_t>(gradientSum);
    totals[2] += magnitudeSum;
  });
}

void quantizeWide(Gradients in, Scales scales, Span<double> out, Span<double> totals) {
  require(out.size == 2 * in.gradients.size && totals.size >= 2, "an array has the wrong length");
  std::mutex mutex;
  parallelRanges(in.gradients.size, kRowsPerTask, [&](size_t begin, size_t end) {
    const simd::DoublePair scale{scales.hessian, scales.gradient};
    simd::DoublePair sum{};
    for (size_t row = begin; row < end; ++row) {
      const simd::DoublePair pair =
          roundToEven(simd::DoublePair{in.hessians[row], in.gradients[row]} * scale);
      simd::store(&out[2 * row], pair);
      sum += pair;
    }
    const std::lock_guard<std::mutex> lock(mutex);
    totals[0] += sum[0];
    totals[1] += sum[1];
  });
}

}  // namespace boostwood
