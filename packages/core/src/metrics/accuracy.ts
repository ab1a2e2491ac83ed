import { weightedMean } from "../numeric/mean.ts";
import type { Metric } from "./metric.ts";

/** The likeliest class of a row, the first if several tie. With one output, 1 is the positive class. */
export function likeliest(predictions: Float64Array, outputs: number, row: number): number {
  if (outputs === 1) return Number(predictions[row] > 0.5);
  let best = 0;
  for (let k = 1; k < outputs; k++)
    if (predictions[row * outputs + k] > predictions[row * outputs + best]) best = k;
  return best;
}

/** The share of rows whose likeliest class is the true one. */
export const accuracy: Metric = {
  tasks: ["binary", "multiclass"],
  higherIsBetter: true,
  measure: ({ predictions, outputs, targets, weights }) =>
    weightedMean(targets.length, weights, (row) =>
      Number(likeliest(predictions, outputs, row) === targets[row]),
    ),
};
