import { logClassWeights } from "./class-weights.ts";
import type { Objective } from "./objective.ts";

/** Log loss of a softmax, with one score for each class. */
export const multiclass: Objective = {
  task: "multiclass",
  metric: "logLoss",
  gradients: "softmaxGradients",
  baseScores(targets, weights, outputs) {
    const logs = logClassWeights(targets, weights, outputs);
    const centre = logs.reduce((sum, log) => sum + log) / outputs;
    return logs.map((log) => log - centre);
  },
  link: (engine, scores, outputs, out) => engine.call("softmax", scores, outputs, out),
};
