#pragma once

// Takes rows through a loss a short run at a time, and stores their weighted derivatives.

#include <algorithm>
#include <mutex>
#include <vector>

#include "kernels/layouts.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {

constexpr double kMinHessian = 1e-16;
// The rows whose probabilities, for all classes, are worked on while they are in the cache.
constexpr size_t kRunRows = kExpRun;

struct Derivatives {
  double gradient, hessian;
};

inline double floored(double hessian) { return hessian > kMinHessian ? hessian : kMinHessian; }

inline void sigmoidRun(const double* scores, size_t count, double* __restrict out) {
  portableExp(count, [=](size_t row) { return -scores[row]; }, out);
  for (size_t row = 0; row < count; ++row) out[row] = 1 / (1 + out[row]);
}

// Up to `kRunRows` rows, and the peaks that their task has seen so far.
struct Run {
  size_t begin, count;
  size_t stride;  // How far apart two outputs are.
  const double* targets;
  const double* weights;
  const Gradients& out;
  double* peaks;

  // Weights and stores one output's derivatives. `loss` takes a row's place in the run.
  template <class Loss>
  void store(size_t output, const Loss loss) const {
    double* __restrict gradients = &out.gradients[output * stride + begin];
    double* __restrict hessians = &out.hessians[output * stride + begin];
    // Magnitudes order as their bits do, and the compiler may vectorise a maximum of integers.
    auto hessianPeak = bitCast<int64_t>(peaks[2 * output]);
    auto gradientPeak = bitCast<int64_t>(peaks[2 * output + 1]);
    const auto storeRow = [&](size_t at, double weight) {
      const Derivatives own = loss(at);
      hessianPeak = std::max(hessianPeak, bitCast<int64_t>(hessians[at] = own.hessian * weight));
      gradientPeak =
          std::max(gradientPeak, bitCast<int64_t>(gradients[at] = own.gradient * weight) & INT64_MAX);
    };
    if (weights == nullptr) {
      for (size_t at = 0; at < count; ++at) storeRow(at, 1);
    } else {
      for (size_t at = 0; at < count; ++at) storeRow(at, weights[at]);
    }
    peaks[2 * output] = bitCast<double>(hessianPeak);
    peaks[2 * output + 1] = bitCast<double>(gradientPeak);
  }
};

template <class Body>
void forEachRun(Numbers scores, Floats targets, Numbers weights, const Gradients& out, Span<double> peaks,
                size_t stride, const Body& body) {
  const size_t rows = std::visit([](auto typed) { return typed.size; }, targets);
  require(peaks.size >= 2 && scores.size >= rows + stride * (peaks.size / 2 - 1) &&
              out.gradients.size == scores.size && (weights.empty() || weights.size == rows),
          "an array has the wrong length");
  std::mutex mutex;
  parallelRanges(rows, kRowsPerTask, [&](size_t begin, size_t end) {
    std::vector<double> own(peaks.size);
    double widened[kRunRows];
    for (; begin < end; begin += kRunRows) {
      const size_t count = std::min(kRunRows, end - begin);
      std::visit([&](auto typed) { std::copy_n(&typed[begin], count, widened); }, targets);
      body(Run{begin, count, stride, widened, weights.empty() ? nullptr : &weights[begin], out, own.data()});
    }
    const std::lock_guard<std::mutex> lock(mutex);
    for (size_t at = 0; at < peaks.size; ++at) peaks[at] = std::max(peaks[at], own[at]);
  });
}

}  // namespace boostwood
