import { total, weightOf } from "../numeric/mean.ts";
import { portableExp, portableLog } from "../numeric/portable-math.ts";
import { MIN_HESSIAN, weigh } from "./gradients.ts";
import type { FloatArray, Gradients } from "./layouts.ts";

/** The losses that take one score and one target. */
export const LOSS_KIND = { squared: 0, logistic: 1, pinball: 2, tweedie: 3, focal: 4 } as const;

/** One of them. Each formula below says what the numbers mean to it. */
export interface Loss {
  kind: number;
  shape: number;
  scale: number;
  width: number;
}

type Formula = (score: number, target: number, loss: Loss, out: Gradients, row: number) => void;

/** Keeps an exponential within 1e100, so that its products with targets and weights are finite. */
function held(exponent: number): number {
  return Math.max(-230, Math.min(exponent, 230));
}

const squared: Formula = (score, target, _loss, out, row) => {
  out.gradients[row] = score - target;
  out.hessians[row] = 1;
};

const logistic: Formula = (score, target, _loss, out, row) => {
  const p = 1 / (1 + portableExp(-score));
  out.gradients[row] = p - target;
  out.hessians[row] = Math.max(p * (1 - p), MIN_HESSIAN);
};

// The loss of the quantile `shape` times twice `scale`, with its corner rounded over `width`. For the median,
// with the two equal, that is pseudo-Huber. The true hessian vanishes away from the corner. This one takes
// a far row just to its target, and over many rows it averages to about the true one.
const pinball: Formula = (score, target, { shape, scale, width }, out, row) => {
  const error = score - target;
  const square = error * error;
  const near = 4 * shape * (1 - shape) * scale;
  const side = error > 0 ? 2 - 2 * shape : 2 * shape;
  out.gradients[row] = scale * (error / Math.sqrt(width * width + square) + (1 - 2 * shape));
  out.hessians[row] = (side * scale) / Math.sqrt(near * near + square);
};

// The deviance of the power `shape` for a score that is a logarithm. `scale` multiplies the hessian.
// Near gamma, a target far below its prediction has almost none, and would never get a leaf without the floor.
const tweedie: Formula = (score, target, { shape, scale }, out, row) => {
  const rising = portableExp((2 - shape) * held(score));
  const observed = target * portableExp((1 - shape) * held(score));
  out.gradients[row] = rising - observed;
  out.hessians[row] = scale * Math.max((2 - shape) * rising + (shape - 1) * observed, rising / 16);
};

// The log loss times the chance of error to the power `shape`. It is not convex, so the hessian is kept
// at or above that of the log loss with the same factor.
const focal: Formula = (score, target, { shape }, out, row) => {
  const odds = portableExp((1 - 2 * target) * held(score));
  const focus = portableExp(shape * portableLog(odds / (1 + odds)));
  const right = 1 / (1 + odds);
  const wrong = odds * right;
  const entropy = shape * right * portableLog(right);
  const extra = entropy * (wrong - shape * right) + 2 * shape * right * wrong;
  out.gradients[row] = (2 * target - 1) * focus * (entropy - wrong);
  out.hessians[row] = Math.max(focus * (right * wrong + Math.max(extra, 0)), MIN_HESSIAN);
};

const FORMULAS = [squared, logistic, pinball, tweedie, focal];

/** Writes one output's weighted derivatives, and raises its `peaks`. */
export function pointGradients(
  loss: Loss,
  scores: Float64Array,
  targets: FloatArray,
  weights: Float64Array,
  out: Gradients,
  peaks: Float64Array,
): void {
  const formula = FORMULAS[loss.kind];
  for (let row = 0; row < targets.length; row++) formula(scores[row], targets[row], loss, out, row);
  weigh(targets.length, 0, weights, out, peaks);
}

/** The rows in each sum of `sumRootErrors`. */
export const SUM_ROWS = 1024;

/** Sums the weighted square roots of the absolute errors over each run of rows, in eight lanes. */
export function sumRootErrors(
  scores: Float64Array,
  targets: FloatArray,
  weights: Float64Array,
  sums: Float64Array,
): void {
  const lanes = new Float64Array(8);
  for (let run = 0; run < sums.length; run++) {
    lanes.fill(0);
    for (let row = run * SUM_ROWS; row < Math.min(scores.length, (run + 1) * SUM_ROWS); row++)
      lanes[row & 7] += Math.sqrt(Math.abs(scores[row] - targets[row])) * weightOf(weights, row);
    sums[run] = total(lanes);
  }
}
