import { meanOf, weightedMean } from "../numeric/mean.ts";
import { portableLog } from "../numeric/portable-math.ts";
import { OBJECTIVES } from "../objectives/index.ts";
import { type Metric, meanOver, type Outcomes } from "./metric.ts";

const NUMERIC: Metric["tasks"] = ["regression", "binary", "multilabel", "probability"];

function meanSquare(outcomes: Outcomes): number {
  return meanOver(
    outcomes,
    ({ predictions, targets }) =>
      (row) =>
        (predictions[row] - targets[row]) * (predictions[row] - targets[row]),
  );
}

/** Root mean squared error. */
export const rmse: Metric = { tasks: NUMERIC, measure: (outcomes) => Math.sqrt(meanSquare(outcomes)) };

/** Mean absolute error. */
export const mae: Metric = {
  tasks: NUMERIC,
  measure: (outcomes) =>
    meanOver(
      outcomes,
      ({ predictions, targets }) =>
        (row) =>
          Math.abs(predictions[row] - targets[row]),
    ),
};

/** Mean absolute error as a share of the target. */
export const mape: Metric = {
  tasks: ["regression"],
  domain: OBJECTIVES.mape.domain,
  measure: (outcomes) =>
    meanOver(
      outcomes,
      ({ predictions, targets }) =>
        (row) =>
          Math.abs((predictions[row] - targets[row]) / targets[row]),
    ),
};

/** Root mean squared error of `log(1 + value)`. A prediction counts as at least -0.999999. */
export const rmsle: Metric = {
  tasks: ["regression"],
  domain: OBJECTIVES.squaredLog.domain,
  measure: (outcomes) =>
    Math.sqrt(
      meanOver(outcomes, ({ predictions, targets }) => (row) => {
        const error = portableLog(Math.max(1 + predictions[row], 1e-6)) - portableLog(1 + targets[row]);
        return error * error;
      }),
    ),
};

/** The share of the variance that is explained. For a constant target it is 1 if that is hit, else 0. */
export const r2: Metric = {
  tasks: NUMERIC,
  higherIsBetter: true,
  measure(outcomes) {
    const { targets, weights } = outcomes;
    const mean = meanOf(targets, weights);
    const variance = weightedMean(targets, weights, (target) => (mean - target) * (mean - target));
    return variance > 0 ? 1 - meanSquare(outcomes) / variance : Number(meanSquare(outcomes) === 0);
  },
};

/** Mean pseudo-Huber loss. */
export const huber: Metric = {
  tasks: ["regression"],
  measure: (outcomes) =>
    meanOver(outcomes, ({ predictions, targets }) => (row) => {
      const { huberDelta } = outcomes.loss;
      const square = (predictions[row] - targets[row]) * (predictions[row] - targets[row]);
      return (square * huberDelta) / (huberDelta + Math.sqrt(huberDelta * huberDelta + square));
    }),
};

/** Mean pinball loss, over all the quantiles. */
export const quantile: Metric = {
  tasks: ["regression"],
  takesQuantiles: true,
  measure(outcomes) {
    const { outputs, loss } = outcomes;
    const shares = [loss.quantiles].flat();
    return meanOver(outcomes, ({ predictions, targets }) => (row) => {
      let sum = 0;
      for (let at = 0; at < shares.length; at++) {
        const error = targets[row] - predictions[row * outputs + (at % outputs)];
        sum += error * (shares[at] - Number(error < 0));
      }
      return sum / shares.length;
    });
  },
};
