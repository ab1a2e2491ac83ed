#pragma once

#include "kernels/split_scan.h"
#include "support/portable_math.h"

namespace boostwood {

// What a candidate is scored by. It is copied, so that a scan keeps it in registers.
struct Judge {
  Totals total;
  double lambda, alpha, minHessian, minRows, lower, upper, parentScore;

  Judge(const SplitJob& job, const SplitLimits& limits)
      : total(job.total),
        lambda(limits.lambda),
        alpha(limits.alpha),
        minHessian(limits.minHessian),
        minRows(limits.minRows),
        lower(job.lower),
        upper(job.upper),
        parentScore(job.score) {}

  template <class T>
  [[nodiscard]] T boundedValue(T gradient, T divisor) const {
    T value = -shrink(gradient, alpha) / divisor;
    value = value < lower ? T{} + lower : value;
    return value > upper ? T{} + upper : value;
  }

  template <class T>
  [[nodiscard]] T scoreAt(T gradient, T divisor, T value) const {
    return -(value * (2 * gradient + divisor * value) + 2 * alpha * (value < 0 ? -value : value));
  }

  // Written once for a single candidate and for a vector of them.
  template <bool kBounded, class T>
  [[nodiscard]] T score(const Sums<T>& left, double direction) const {
    const T rightHessian = total.hessian - left.hessian;
    const T rightGradient = total.gradient - left.gradient;
    const T leftDivisor = left.hessian + lambda;
    const T rightDivisor = rightHessian + lambda;
    T found;
    if constexpr (kBounded) {
      const T leftValue = boundedValue(left.gradient, leftDivisor);
      const T rightValue = boundedValue(rightGradient, rightDivisor);
      found = scoreAt(left.gradient, leftDivisor, leftValue) +
              scoreAt(rightGradient, rightDivisor, rightValue) - parentScore;
      found = direction * (rightValue - leftValue) < 0 ? T{} : found;
    } else {
      const T a = shrink(left.gradient, alpha);
      const T b = shrink(rightGradient, alpha);
      found = (a * a * rightDivisor + b * b * leftDivisor) / (leftDivisor * rightDivisor);
    }
    found = (left.hessian < rightHessian ? left.hessian : rightHessian) >= minHessian ? found : T{};
    if (minRows > 0) {
      const T rightCount = total.count - left.count;
      found = (left.count < rightCount ? left.count : rightCount) >= minRows ? found : T{};
    }
    return found;
  }
};

// Tells without a division that thresholds cannot reach a score. With no penalty on leaves' sizes and no
// bound on them, which can only lower a score, that is the node's own share plus a square over the two
// divisors.
class Screen {
 public:
  // `base` is what a judge's scores leave out.
  Screen(const Judge& judge, double base)
      : hessian_(judge.total.hessian),
        lambda_(judge.lambda),
        minHessian_(judge.minHessian),
        share_(1 / (hessian_ + 2 * lambda_)),
        mean_(judge.total.gradient * share_),
        own_(judge.total.gradient * mean_),
        base_(base) {}

  // The margin is far more than rounding can move either form of the score.
  void aim(double score) { bar_ = ((score + base_) * (1 - 1e-6) - own_) * share_; }

  [[nodiscard]] simd::Mask passes(const Sums<simd::Doubles>& left) const {
    const simd::Doubles right = hessian_ - left.hessian;
    const simd::Doubles divisor = left.hessian + lambda_;
    const simd::Doubles excess = left.gradient - mean_ * divisor;
    return (excess * excess >= bar_ * divisor * (right + lambda_)) &
           ((left.hessian < right ? left.hessian : right) >= minHessian_);
  }

 private:
  double hessian_, lambda_, minHessian_, share_, mean_, own_, base_;
  double bar_ = 0;
};

// A share from 0 to 1 that is drawn for this node and feature.
inline double drawShare(const Lanes& lanes, const SplitJob& job) {
  return hash(static_cast<uint32_t>(wholeNumber(job.key)), static_cast<uint32_t>(lanes.feature)) * 0x1p-32;
}

inline double directionOf(const Lanes& lanes, const SplitLimits& limits) {
  return limits.directions.empty() ? 0 : limits.directions[lanes.feature];
}

}  // namespace boostwood
