import type { ThresholdMetric } from "@boostwood/core";
import { either, type ParamsOf, param } from "../contract/params.ts";
import { BoostwoodError, choice, type Kind, THRESHOLD_METRIC, ThresholdTally } from "../core.ts";
import { amountsOf, requireList, type Targets } from "../data/labels.ts";
import { flatten, nest, normalize } from "../data/lists.ts";
import { positivesOf } from "../metrics/curves.ts";
import { type MetricOptions, POSITIVE, readMetric } from "../metrics/inputs.ts";

/** Multiplies each class's probability by a factor, and scales each row to a sum of 1 again, in place. */
export function reweighShares(shares: Float64Array, factors: ArrayLike<number>): Float64Array {
  for (let at = 0; at < shares.length; at++) shares[at] *= factors[at % factors.length];
  return normalize(shares, factors.length);
}

/**
 * The probabilities of a classifier that learned from a sample, as they would be among the real rows. `sampled` and `real` are each
 * class's number or share of rows.
 *
 * @example
 * correctProbabilities(model.predictProba(X), { sampled: [100, 100], real: [9900, 100] });
 */
export function correctProbabilities(
  probabilities: ArrayLike<ArrayLike<number>>,
  { sampled, real }: Record<"sampled" | "real", ArrayLike<number>>,
): number[][] {
  const [before, after] = [
    amountsOf("real", requireList("real", real)),
    amountsOf("sampled", requireList("sampled", sampled)),
  ];
  const shares = flatten(probabilities);
  if (
    before.length !== after.length ||
    shares.length !== probabilities.length * before.length ||
    [...before, ...after].some((size) => size <= 0)
  )
    throw new BoostwoodError(
      `"sampled", "real" and each row of probabilities must have a number for every class, and the first two must be above 0.`,
    );
  return nest(
    reweighShares(
      shares,
      before.map((size, at) => size / after[at]),
    ),
    before.length,
  );
}

/** The options that choose a threshold. */
export const THRESHOLD_OPTIONS = {
  scoring: param(
    either(choice("balanced_accuracy"), THRESHOLD_METRIC as Kind<ThresholdMetric>),
    "balanced_accuracy",
  ),
  ...POSITIVE,
};

/** The best threshold of some scores for targets of 0 and 1. Rows above it are positive. */
export function bestThreshold(
  scores: ArrayLike<number>,
  positives: ArrayLike<number>,
  weights: ArrayLike<number> | undefined,
  { scoring }: ParamsOf<typeof THRESHOLD_OPTIONS>,
  usual?: number,
): { threshold: number; score: number } {
  const tally = new ThresholdTally();
  for (let row = 0; row < scores.length; row++) tally.add(scores[row], positives[row], weights?.[row] ?? 1);
  return tally.best(scoring === "balanced_accuracy" ? "balancedAccuracy" : scoring, usual);
}

/**
 * The threshold on some held-out scores that is best by a metric, and that metric's value.
 *
 * @example
 * const { threshold } = chooseThreshold(y, predictions, { scoring: "f1" });
 */
export function chooseThreshold(
  yTrue: Targets,
  yScore: ArrayLike<number>,
  options?: MetricOptions<typeof THRESHOLD_OPTIONS>,
): { threshold: number; score: number } {
  const params = readMetric(yTrue, options, THRESHOLD_OPTIONS);
  return bestThreshold(
    amountsOf("yScore", requireList("yScore", yScore, yTrue.length)),
    positivesOf(yTrue, params.posLabel),
    params.weights,
    params,
  );
}
