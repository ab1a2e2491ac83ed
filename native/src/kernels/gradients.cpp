#include <algorithm>
#include <mutex>
#include <vector>

#include "kernels/kernels.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

constexpr double kMinHessian = 1e-16;
// The rows whose probabilities, for all classes, are worked on while they are in the cache.
constexpr size_t kRunRows = kExpRun;

struct Derivatives {
  double gradient, hessian;
};

double floored(double hessian) { return hessian > kMinHessian ? hessian : kMinHessian; }

void sigmoidRun(const double* scores, size_t count, double* __restrict out) {
  portableExp(count, [=](size_t row) { return -scores[row]; }, out);
  for (size_t row = 0; row < count; ++row) out[row] = 1 / (1 + out[row]);
}

// Weights and stores one output's derivatives, and raises that output's pair of peaks.
template <class Loss>
void storeRun(size_t begin, size_t end, const double* __restrict weights, double* __restrict gradients,
              double* __restrict hessians, double* peaks, const Loss loss) {
  // Magnitudes order as their bits do, and the compiler may vectorise a maximum of integers.
  auto hessianPeak = bitCast<int64_t>(peaks[0]);
  auto gradientPeak = bitCast<int64_t>(peaks[1]);
  const auto store = [&](size_t row, double weight) {
    const Derivatives own = loss(row);
    hessianPeak = std::max(hessianPeak, bitCast<int64_t>(hessians[row] = own.hessian * weight));
    gradientPeak =
        std::max(gradientPeak, bitCast<int64_t>(gradients[row] = own.gradient * weight) & INT64_MAX);
  };
  if (weights == nullptr) {
    for (size_t row = begin; row < end; ++row) store(row, 1);
  } else {
    for (size_t row = begin; row < end; ++row) store(row, weights[row]);
  }
  peaks[0] = bitCast<double>(hessianPeak);
  peaks[1] = bitCast<double>(gradientPeak);
}

// Calls `body(begin, end, weights, peaks)` on runs of rows, and merges the peaks.
template <class Body>
void forEachRun(Numbers scores, size_t rows, Numbers weights, const Gradients& out, Span<double> peaks,
                const Body& body) {
  require(peaks.size >= 2 && scores.size == rows * (peaks.size / 2) && out.gradients.size == scores.size &&
              (weights.empty() || weights.size == rows),
          "an array has the wrong length");
  std::mutex mutex;
  parallelRanges(rows, kRowsPerTask, [&](size_t begin, size_t end) {
    std::vector<double> own(peaks.size);
    for (size_t first = begin; first < end; first += kRunRows) {
      body(first, std::min(end, first + kRunRows), weights.empty() ? nullptr : weights.data, own.data());
    }
    const std::lock_guard<std::mutex> lock(mutex);
    for (size_t at = 0; at < peaks.size; ++at) peaks[at] = std::max(peaks[at], own[at]);
  });
}

// Returns class-major probabilities of up to `kRunRows` rows, valid until this thread's next call.
const double* softmaxRun(const double* scores, size_t rows, size_t classes, size_t count) {
  thread_local std::vector<double> scratch;
  scratch.resize(classes * kRunRows);
  double* __restrict out = scratch.data();
  double largest[kRunRows];
  double sums[kRunRows] = {};
  std::copy_n(scores, count, largest);
  for (size_t k = 1; k < classes; ++k) {
    for (size_t row = 0; row < count; ++row) largest[row] = std::max(largest[row], scores[k * rows + row]);
  }
  for (size_t k = 0; k < classes; ++k) {
    portableExp(count, [&](size_t row) { return scores[k * rows + row] - largest[row]; }, out + k * kRunRows);
    for (size_t row = 0; row < count; ++row) sums[row] += out[k * kRunRows + row];
  }
  for (size_t row = 0; row < count; ++row) sums[row] = 1 / sums[row];
  for (size_t k = 0; k < classes; ++k) {
    for (size_t row = 0; row < count; ++row) out[k * kRunRows + row] *= sums[row];
  }
  return out;
}

}  // namespace

void squaredGradients(Numbers scores, Numbers targets, Numbers weights, Gradients out, Span<double> peaks) {
  forEachRun(scores, targets.size, weights, out, peaks,
             [&](size_t begin, size_t end, const double* weight, double* own) {
               storeRun(begin, end, weight, out.gradients.data, out.hessians.data, own,
                        [=](size_t row) { return Derivatives{scores[row] - targets[row], 1}; });
             });
}

void logisticGradients(Numbers scores, Numbers targets, Numbers weights, Gradients out, Span<double> peaks) {
  const auto run = [&](size_t begin, size_t end, const double* weight, double* own) {
    double probabilities[kRunRows];
    sigmoidRun(scores.data + begin, end - begin, probabilities);
    storeRun(begin, end, weight, out.gradients.data, out.hessians.data, own, [=, &probabilities](size_t row) {
      const double p = probabilities[row - begin];
      return Derivatives{p - targets[row], floored(p * (1 - p))};
    });
  };
  forEachRun(scores, targets.size, weights, out, peaks, run);
}

void softmaxGradients(Numbers scores, Numbers targets, Numbers weights, Gradients out, Span<double> peaks) {
  const size_t rows = targets.size;
  const size_t classes = peaks.size / 2;
  const auto run = [&](size_t begin, size_t end, const double* weight, double* own) {
    const double* probabilities = softmaxRun(scores.data + begin, rows, classes, end - begin);
    for (size_t k = 0; k < classes; ++k) {
      const auto loss = [=, label = static_cast<double>(k)](size_t row) {
        const double p = probabilities[k * kRunRows + row - begin];
        return Derivatives{p - (targets[row] == label ? 1.0 : 0.0), floored(2 * p * (1 - p))};
      };
      storeRun(begin, end, weight, &out.gradients[k * rows], &out.hessians[k * rows], own + 2 * k, loss);
    }
  };
  forEachRun(scores, rows, weights, out, peaks, run);
}

void sigmoid(Numbers scores, Span<double> out) {
  require(out.size == scores.size, "an array has the wrong length");
  parallelRanges(scores.size, kRowsPerTask, [&](size_t begin, size_t end) {
    for (; begin < end; begin += kRunRows)
      sigmoidRun(&scores[begin], std::min(kRunRows, end - begin), &out[begin]);
  });
}

void softmax(Numbers scores, size_t classes, Span<double> out) {
  require(classes > 0 && scores.size % classes == 0 && out.size == scores.size,
          "an array has the wrong length");
  const size_t rows = scores.size / classes;
  parallelRanges(rows, kRunRows, [&](size_t begin, size_t end) {
    const double* probabilities = softmaxRun(scores.data + begin, rows, classes, end - begin);
    for (size_t row = begin; row < end; ++row) {
      for (size_t k = 0; k < classes; ++k) out[row * classes + k] = probabilities[k * kRunRows + row - begin];
    }
  });
}

}  // namespace boostwood
