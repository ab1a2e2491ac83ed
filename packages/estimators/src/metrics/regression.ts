import type { MeasureOptions, MetricName } from "@boostwood/core";
import { param } from "../contract/params.ts";
import { between } from "../core.ts";
import { amountsOf, requireList, type Targets } from "../data/labels.ts";
import { greatest, tabulate } from "../data/lists.ts";
import { quantileOf } from "../data/quantiles.ts";
import { type MetricOptions, measured, readMetric } from "./inputs.ts";

/** A measure of how near some predictions are to their targets. */
export type RegressionMetric<Table = unknown> = (
  yTrue: Targets,
  yPred: Targets,
  options?: MetricOptions<Table>,
) => number;

function pairOf(yTrue: Targets, yPred: Targets): [Float64Array, Float64Array] {
  return [amountsOf("yTrue", yTrue), amountsOf("yPred", requireList("yPred", yPred, yTrue.length))];
}

function fromCore(name: MetricName, shape?: MeasureOptions): RegressionMetric {
  return (yTrue, yPred, options) => {
    const { weights } = readMetric(yTrue, options);
    return measured(name, ...pairOf(yTrue, yPred), weights, shape);
  };
}

function errorsOf(yTrue: Targets, yPred: Targets): Float64Array {
  const [targets, predictions] = pairOf(yTrue, yPred);
  return tabulate(targets.length, (row) => targets[row] - predictions[row]);
}

/** The share of the targets' variance that the predictions explain. */
export const r2Score = fromCore("r2");

/** The mean size of an error. */
export const meanAbsoluteError = fromCore("mae");

/** The same as a share of the target, which must not be 0. */
export const meanAbsolutePercentageError = fromCore("mape");

/** The root of the mean squared error. */
export const rootMeanSquaredError = fromCore("rmse");

/** The same, of `log(1 + value)`. */
export const rootMeanSquaredLogError = fromCore("rmsle");

/** The mean squared error. */
export const meanSquaredError: RegressionMetric = (...args) => rootMeanSquaredError(...args) ** 2;

/** The same, of `log(1 + value)`. */
export const meanSquaredLogError: RegressionMetric = (...args) => rootMeanSquaredLogError(...args) ** 2;

/** The mean deviance of counts. */
export const meanPoissonDeviance = fromCore("poisson");

/** The mean deviance of positive amounts. */
export const meanGammaDeviance = fromCore("gamma");

const POWER = { power: param(between(0, 2), 0) };

/** The mean Tweedie deviance, for a `power` of 0 or from 1 to 2. */
export const meanTweedieDeviance: RegressionMetric<typeof POWER> = (yTrue, yPred, options) => {
  const { power, weights } = readMetric(yTrue, options, POWER);
  const metric =
    [meanSquaredError, meanPoissonDeviance, meanGammaDeviance][power] ??
    fromCore("tweedie", { tweediePower: power });
  return metric(yTrue, yPred, { sampleWeight: weights });
};

const ALPHA = { alpha: param(between(0, 1), 0.5) };

/** The mean loss of predictions of the quantile `alpha`. */
export const meanPinballLoss: RegressionMetric<typeof ALPHA> = (yTrue, yPred, options) => {
  const { alpha, weights } = readMetric(yTrue, options, ALPHA);
  return measured("quantile", ...pairOf(yTrue, yPred), weights, { quantiles: alpha });
};

/** The median size of an error. */
export const medianAbsoluteError: RegressionMetric = (yTrue, yPred, options) => {
  const { weights } = readMetric(yTrue, options);
  const sizes = errorsOf(yTrue, yPred).map(Math.abs);
  if (!weights) return quantileOf(sizes, 0.5);
  return (
    (quantileOf(sizes, 0.5, weights) -
      quantileOf(
        sizes.map((size) => -size),
        0.5,
        weights,
      )) /
    2
  );
};

/** The greatest size of an error. */
export const maxError: RegressionMetric = (yTrue, yPred, options) => {
  const { weights } = readMetric(yTrue, options);
  return greatest(errorsOf(yTrue, yPred).map((error, row) => (weights?.[row] === 0 ? 0 : Math.abs(error))));
};
