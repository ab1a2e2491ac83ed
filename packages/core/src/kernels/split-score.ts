/** The sums of some rows, in quantised units. `count` is 0 if the rows are not counted. */
export interface Sums {
  hessian: number;
  gradient: number;
  count: number;
}

/** What a split must respect, in quantised units. */
export interface SplitLimits {
  lambda: number;
  alpha: number;
  minHessian: number;
  minRows: number;
  /** The variance of a sum of gradients, for each unit of its hessian. 0 takes every category at its word. */
  noise: number;
  /** With at most this many categories in a node, each is tried against the rest. */
  oneHotLevels: number;
  /** A feature with at most this many categories has too few to measure their noise by. */
  trustedLevels: number;
  /** The most categories that a split may list. */
  maxChosen: number;
  /** Whether leaf values are held within each job's bounds. A split's score is then its gain. */
  bounded: boolean;
  /** Whether each feature offers one random split instead of its best. */
  randomized: boolean;
  /** For each feature, 1 or -1 if leaf values must rise or fall with it, else 0. Empty if none must. */
  directions: Int32Array;
}

/** What a node's candidates are scored by. */
export interface Judge {
  total: Sums;
  lower: number;
  upper: number;
  score: number;
  limits: SplitLimits;
}

/** A sum of gradients after L1 regularisation has pulled it towards zero. */
export function shrink(gradient: number, alpha: number): number {
  if (alpha === 0) return gradient;
  return gradient > alpha ? gradient - alpha : gradient < -alpha ? gradient + alpha : 0;
}

/** The best leaf value between two bounds. `divisor` is the hessian plus `lambda`. */
export function boundedValue(
  gradient: number,
  divisor: number,
  alpha: number,
  lower: number,
  upper: number,
): number {
  return Math.min(Math.max(-shrink(gradient, alpha) / divisor, lower), upper);
}

/** Twice the regularised loss that a leaf value removes. */
export function scoreAt(gradient: number, divisor: number, alpha: number, value: number): number {
  return -(value * (2 * gradient + divisor * value) + 2 * alpha * Math.abs(value));
}

/** The score of the split whose left side has these sums, or 0 if it is not allowed. */
export function splitScore(
  hessian: number,
  gradient: number,
  count: number,
  judge: Judge,
  direction: number,
): number {
  const { total, limits } = judge;
  const { alpha } = limits;
  const rightHessian = total.hessian - hessian;
  if (hessian < limits.minHessian || rightHessian < limits.minHessian) return 0;
  if (limits.minRows > 0 && (count < limits.minRows || total.count - count < limits.minRows)) return 0;
  const rightGradient = total.gradient - gradient;
  const leftDivisor = hessian + limits.lambda;
  const rightDivisor = rightHessian + limits.lambda;
  if (limits.bounded) {
    const left = boundedValue(gradient, leftDivisor, alpha, judge.lower, judge.upper);
    const right = boundedValue(rightGradient, rightDivisor, alpha, judge.lower, judge.upper);
    if (direction * (right - left) < 0) return 0;
    return (
      scoreAt(gradient, leftDivisor, alpha, left) +
      scoreAt(rightGradient, rightDivisor, alpha, right) -
      judge.score
    );
  }
  const left = shrink(gradient, alpha);
  const right = shrink(rightGradient, alpha);
  return (left * left * rightDivisor + right * right * leftDivisor) / (leftDivisor * rightDivisor);
}
