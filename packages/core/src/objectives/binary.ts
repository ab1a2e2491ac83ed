import { LOSS_KIND } from "../kernels/losses.ts";
import { weightedMean } from "../numeric/mean.ts";
import { portableLog } from "../numeric/portable-math.ts";
import { sigmoid } from "./links.ts";
import type { Objective } from "./objective.ts";
import { pointwise } from "./pointwise.ts";

/** A class with no weight counts as this rare. */
export const RAREST = 1e-6;

/** Log loss of two classes, with one score: the log odds of the positive class. */
export const binary: Objective = {
  task: "binary",
  metric: "logLoss",
  link: sigmoid,
  forest: "mean",
  baseScores: ({ targets, weights }) =>
    targets.map((column) => {
      const logShare = (term: (target: number) => number) =>
        portableLog(Math.max(weightedMean(column, weights, term) || RAREST, 1e-300));
      return logShare((target) => target) - logShare((target) => 1 - target);
    }),
  derivatives: (engine, lesson) => pointwise(engine, lesson, { kind: LOSS_KIND.logistic }),
};

/** The same loss for soft labels. */
export const crossEntropy: Objective = {
  ...binary,
  task: "probability",
  domain: { words: "from 0 to 1", holds: (target) => target >= 0 && target <= 1 },
};

/** Log loss that discounts the rows which are already right. Its probabilities are not calibrated. */
export const focal: Objective = {
  ...binary,
  metric: "focal",
  shape: "focalGamma",
  forest: undefined,
  // Its best constant is near the log odds over one more than the power.
  baseScores: (lesson, settings) =>
    binary.baseScores(lesson, settings).map((odds) => odds / (1 + settings.focalGamma)),
  derivatives: (engine, lesson, { focalGamma }) =>
    pointwise(engine, lesson, { kind: LOSS_KIND.focal, shape: focalGamma }),
};
