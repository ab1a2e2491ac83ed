#include <algorithm>
#include <array>
#include <cmath>

#include "kernels/gradient_runs.h"
#include "kernels/kernels.h"

namespace boostwood {
namespace {

constexpr double kMaxExponent = 230;

double held(double exponent) {
  exponent = exponent < -kMaxExponent ? -kMaxExponent : exponent;
  return exponent > kMaxExponent ? kMaxExponent : exponent;
}

void squared(const Run run, const double* scores, Loss /*loss*/) {
  run.store(0, [=](size_t at) { return Derivatives{scores[at] - run.targets[at], 1}; });
}

void logistic(const Run run, const double* scores, Loss /*loss*/) {
  double p[kRunRows];
  sigmoidRun(scores, run.count, p);
  run.store(
      0, [run, &p](size_t at) { return Derivatives{p[at] - run.targets[at], floored(p[at] * (1 - p[at]))}; });
}

void pinball(const Run run, const double* scores, Loss loss) {
  const double near = 4 * loss.shape * (1 - loss.shape) * loss.scale;
  run.store(0, [=](size_t at) {
    const double error = scores[at] - run.targets[at];
    const double square = error * error;
    const double side = error > 0 ? 2 - 2 * loss.shape : 2 * loss.shape;
    return Derivatives{
        loss.scale * (error / std::sqrt(loss.width * loss.width + square) + (1 - 2 * loss.shape)),
        side * loss.scale / std::sqrt(near * near + square)};
  });
}

void tweedie(const Run run, const double* scores, Loss loss) {
  double rising[kRunRows];
  double falling[kRunRows];
  portableExp(run.count, [=](size_t at) { return (2 - loss.shape) * held(scores[at]); }, rising);
  portableExp(run.count, [=](size_t at) { return (1 - loss.shape) * held(scores[at]); }, falling);
  run.store(0, [=, &rising, &falling](size_t at) {
    const double observed = run.targets[at] * falling[at];
    const double hessian = (2 - loss.shape) * rising[at] + (loss.shape - 1) * observed;
    return Derivatives{rising[at] - observed,
                       loss.scale * (hessian > rising[at] / 16 ? hessian : rising[at] / 16)};
  });
}

void focal(const Run run, const double* scores, Loss loss) {
  double odds[kRunRows];
  double focus[kRunRows];
  portableExp(run.count, [=](size_t at) { return (1 - 2 * run.targets[at]) * held(scores[at]); }, odds);
  portableExp(
      run.count, [&](size_t at) { return loss.shape * portableLog(odds[at] / (1 + odds[at])); }, focus);
  run.store(0, [=, &odds, &focus](size_t at) {
    const double right = 1 / (1 + odds[at]);
    const double wrong = odds[at] * right;
    const double entropy = loss.shape * right * portableLog(right);
    const double extra = entropy * (wrong - loss.shape * right) + 2 * loss.shape * right * wrong;
    return Derivatives{(2 * run.targets[at] - 1) * focus[at] * (entropy - wrong),
                       floored(focus[at] * (right * wrong + (extra > 0 ? extra : 0)))};
  });
}

}  // namespace

void pointGradients(Loss loss, Numbers scores, Floats targets, Numbers weights, Gradients out,
                    Span<double> peaks) {
  static constexpr std::array kLosses{squared, logistic, pinball, tweedie, focal};
  require(loss.kind < kLosses.size() && peaks.size == 2, "bad loss");
  forEachRun(scores, targets, weights, out, peaks, 0,
             [&](const Run& run) { kLosses[loss.kind](run, &scores[run.begin], loss); });
}

void sumRootErrors(Numbers scores, Floats targets, Numbers weights, Span<double> sums) {
  constexpr size_t kSumRows = 1024;
  require(sums.size == divideUp(scores.size, kSumRows) && (weights.empty() || weights.size == scores.size),
          "an array has the wrong length");
  std::visit(
      [&](auto typed) {
        require(typed.size == scores.size, "an array has the wrong length");
        parallelRanges(scores.size, kSumRows, [&](size_t begin, size_t end) {
          double roots[kSumRows] = {};
          for (size_t row = begin; row < end; ++row)
            roots[row - begin] = std::sqrt(std::abs(scores[row] - typed[row]));
          for (size_t row = begin; row < end && !weights.empty(); ++row) roots[row - begin] *= weights[row];
          simd::Octet lanes{};
          for (size_t at = 0; at < kSumRows; at += 8) lanes += simd::load<simd::Octet>(roots + at);
          sums[begin / kSumRows] = simd::total(lanes);
        });
      },
      targets);
}

}  // namespace boostwood
