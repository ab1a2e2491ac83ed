#include <algorithm>
#include <vector>

#include "kernels/gradient_runs.h"
#include "kernels/kernels.h"
#include "support/portable_math.h"
#include "support/thread_pool.h"

namespace boostwood {
namespace {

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

void softmaxGradients(Numbers scores, Floats targets, Numbers weights, Gradients out, Span<double> peaks,
                      size_t stride) {
  const size_t classes = peaks.size / 2;
  forEachRun(scores, targets, weights, out, peaks, stride, [&](const Run& run) {
    const double* probabilities = softmaxRun(&scores[run.begin], run.stride, classes, run.count);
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
    for (; begin < end; begin += kRunRows) {
      const size_t count = std::min(kRunRows, end - begin);
      double run[kRunRows];
      sigmoidRun(&scores[begin], count, run);
      std::copy_n(run, count, &out[begin]);
    }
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
