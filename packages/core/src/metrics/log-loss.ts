import { portableExp, portableLog } from "../numeric/portable-math.ts";
import { type Metric, meanOver } from "./metric.ts";

/** Keeps the loss of a certain but wrong prediction finite. */
const LEAST_PROBABILITY = 1e-16;

function surprise(probability: number): number {
  return -portableLog(Math.max(probability, LEAST_PROBABILITY));
}

/** The mean negative logarithm of the probability given to the true class. A soft label shares it between two. */
export const logLoss: Metric = {
  tasks: ["binary", "multiclass", "multilabel", "probability"],
  measure: (outcomes) =>
    meanOver(outcomes, ({ predictions, targets }) => (row) => {
      const { outputs } = outcomes;
      const target = targets[row];
      if (outputs > 1) return surprise(predictions[row * outputs + target]);
      if (Number.isInteger(target)) return surprise(Math.abs(1 - target - predictions[row]));
      return target * surprise(predictions[row]) + (1 - target) * surprise(1 - predictions[row]);
    }),
};

/** Mean focal loss. */
export const focal: Metric = {
  tasks: ["binary", "multilabel"],
  measure: (outcomes) =>
    meanOver(outcomes, ({ predictions, targets }) => (row) => {
      const right = Math.abs(1 - targets[row] - predictions[row]);
      return portableExp(-outcomes.loss.focalGamma * surprise(1 - right)) * surprise(right);
    }),
};
