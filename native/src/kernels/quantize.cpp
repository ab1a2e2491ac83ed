#include <mutex>

#include "kernels/kernels.h"
#include "simd/vector.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {

void quantizeNarrow(Gradients in, Scales scales, size_t key, size_t firstRow, Span<int32_t> out,
                    Span<double> totals) {
  require(out.size == 2 * in.gradients.size && totals.size == 3, "an array has the wrong length");
  std::mutex mutex;
  parallelRanges(in.gradients.size, kRowsPerTask, [&](size_t begin, size_t end) {
    const double* __restrict hessians = in.hessians.data;
    const double* __restrict gradients = in.gradients.data;
    int32_t* __restrict pairs = out.data;
    const Scales scale = scales;
    const auto stream = static_cast<uint32_t>(key);
    auto position = static_cast<uint32_t>(firstRow + begin);
    // A task's rows are few enough for 32-bit sums.
    static_assert(kRowsPerTask << 18 <= INT32_MAX);
    uint32_t hessianSum = 0, gradientSum = 0, magnitudeSum = 0;
    for (size_t row = begin; row < end; ++row) {
      const uint32_t bits = hash(stream, position++);
      const auto noise = [](uint32_t half) { return (static_cast<int32_t>(half) - 32767.5) / 65536; };
      const auto hessian = static_cast<uint32_t>(
          bitCast<uint64_t>(hessians[row] * scale.hessian + noise(bits & 65535) + kRounder));
      const auto gradient = static_cast<uint32_t>(
          bitCast<uint64_t>(gradients[row] * scale.gradient + noise(bits >> 16) + kRounder));
      pairs[2 * row] = static_cast<int32_t>(hessian);
      pairs[2 * row + 1] = static_cast<int32_t>(gradient);
      hessianSum += hessian;
      gradientSum += gradient;
      magnitudeSum += static_cast<int32_t>(gradient) < 0 ? -gradient : gradient;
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
