import { weightedMean } from "../numeric/mean.ts";
import { identity, type Objective } from "./objective.ts";

/** Half the squared error. */
export const squared: Objective = {
  task: "regression",
  metric: "rmse",
  gradients: "squaredGradients",
  baseScores(targets, weights) {
    // Measured from one of the targets, the mean of a constant is exactly that constant.
    const origin =
      targets[
        Math.max(
          0,
          weights.findIndex((weight) => weight > 0),
        )
      ];
    return [origin + weightedMean(targets.length, weights, (row) => targets[row] - origin)];
  },
  link: identity,
};
