import { weightedMean } from "../numeric/mean.ts";
import type { Metric } from "./metric.ts";

/** Root mean squared error. */
export const rmse: Metric = {
  tasks: ["regression", "binary"],
  higherIsBetter: false,
  measure: ({ predictions, targets, weights }) =>
    Math.sqrt(
      weightedMean(
        targets.length,
        weights,
        (row) => (predictions[row] - targets[row]) * (predictions[row] - targets[row]),
      ),
    ),
};

/** Mean absolute error. */
export const mae: Metric = {
  tasks: ["regression", "binary"],
  higherIsBetter: false,
  measure: ({ predictions, targets, weights }) =>
    weightedMean(targets.length, weights, (row) => Math.abs(predictions[row] - targets[row])),
};
