import { weightedMean } from "../numeric/mean.ts";
import { portableLog } from "../numeric/portable-math.ts";
import type { Metric } from "./metric.ts";

/** Keeps the loss of a certain but wrong prediction finite. */
const LEAST_PROBABILITY = 1e-16;

/** The mean negative logarithm of the probability given to the true class. */
export const logLoss: Metric = {
  tasks: ["binary", "multiclass"],
  higherIsBetter: false,
  measure: ({ predictions, outputs, targets, weights }) =>
    weightedMean(targets.length, weights, (row) => {
      const given =
        outputs > 1
          ? predictions[row * outputs + targets[row]]
          : Math.abs(1 - targets[row] - predictions[row]);
      return -portableLog(Math.max(given, LEAST_PROBABILITY));
    }),
};
