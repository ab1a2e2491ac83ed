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

// Up to `kRunRows` rows, and the peaks that their task has seen so far.
struct Run {
  size_t begin, count;
  size_t rows;  // In the whole page, which is how far apart two outputs are.
  const double* targets;
  const double* weights;
  const Gradients& out;
  double* peaks;

  // Weights and stores one output's derivatives. `loss` takes a row's place in the run.
  template <class Loss>
  void store(size_t output, const Loss loss) const {
    double* __restrict gradients = &out.gradients[output * rows + begin];
    double* __restrict hessians = &out.hessians[output * rows + begin];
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
                const Body& body) {
  const size_t rows = std::visit([](auto typed) { return typed.size; }, targets);
  require(peaks.size >= 2 && scores.size == rows * (peaks.size / 2) && out.gradients.size == scores.size &&
              (weights.empty() || weights.size == rows),
          "an array has the wrong length");
  std::mutex mutex;
  parallelRanges(rows, kRowsPerTask, [&](size_t begin, size_t end) {
    std::vector<double> own(peaks.size);
    double widened[kRunRows];
    for (; begin < end; begin += kRunRows) {
      const size_t count = std::min(kRunRows, end - begin);
      std::visit([&](auto typed) { std::copy_n(&typed[begin], count, widened); }, targets);
      body(Run{begin, count, rows, widened, weights.empty() ? nullptr : &weights[begin], out, own.data()});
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

void squaredGradients(Numbers scores, Floats targets, Numbers weights, Gradients out, Span<double> peaks) {
  forEachRun(scores, targets, weights, out, peaks, [&](const Run& run) {
    const double* own = &scores[run.begin];
    run.store(0, [=](size_t at) { return Derivatives{own[at] - run.targets[at], 1}; });
  });
}

void logisticGradients(Numbers scores, Floats targets, Numbers weights, Gradients out, Span<double> peaks) {
  forEachRun(scores, targets, weights, out, peaks, [&](const Run& run) {
    double p[kRunRows];
    sigmoidRun(&scores[run.begin], run.count, p);
    run.store(0, [run, &p](size_t at) {
      return Derivatives{p[at] - run.targets[at], floored(p[at] * (1 - p[at]))};
    });
  });
}

void softmaxGradients(Numbers scores, Floats targets, Numbers weights, Gradients out, Span<double> peaks) {
  const size_t classes = peaks.size / 2;
  forEachRun(scores, targets, weights, out, peaks, [&](const Run& run) {
    const double* probabilities = softmaxRun(&scores[run.begin], run.rows, classes, run.count);
    for (size_t k = 0; k < classes; ++k) {
      run.store(k, [run, p = probabilities + k * kRunRows, label = static_cast<double>(k)](size_t at) {
        return Derivatives{p[at] - (run.targets[at] == label ? 1.0 : 0.0), floored(2 * p[at] * (1 - p[at]))};
      });
    }
  });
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
