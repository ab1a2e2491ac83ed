import { logClassWeights } from "./class-weights.ts";
import type { Objective } from "./objective.ts";

/** Log loss of two classes, with one score: the log odds of the positive class. */
export const binary: Objective = {
  task: "binary",
  metric: "logLoss",
  gradients: "logisticGradients",
  baseScores(targets, weights) {
    const [negative, positive] = logClassWeights(targets, weights, 2);
    return [positive - negative];
  },
  link: (engine, scores, _outputs, out) => engine.call("sigmoid", scores, out),
};
