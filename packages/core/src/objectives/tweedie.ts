import { LOSS_KIND } from "../kernels/losses.ts";
import { meanOf } from "../numeric/mean.ts";
import { portableExp, portableLog } from "../numeric/portable-math.ts";
import type { Settings } from "../options/settings.ts";
import { exponential } from "./links.ts";
import type { Lesson, Objective } from "./objective.ts";
import { pointwise } from "./pointwise.ts";

/** The logarithm of each target's mean. That of all zeros is far below any other. */
function logMeans({ targets, weights }: Lesson): number[] {
  return targets.map((column) => portableLog(Math.max(meanOf(column, weights), 1e-100)));
}

/** A deviance whose variance is a power of the mean, with a score that is the mean's logarithm. */
function family(
  metric: Objective["metric"],
  powerOf: (settings: Settings) => number,
  caution = (_: Settings) => 1,
): Objective {
  return {
    task: "regression",
    metric,
    link: exponential,
    domain: { words: "of 0 or more", holds: (target) => target >= 0 },
    forest: "mean",
    baseScores: logMeans,
    derivatives: (engine, lesson, settings) =>
      pointwise(engine, lesson, {
        kind: LOSS_KIND.tweedie,
        shape: powerOf(settings),
        scale: caution(settings),
      }),
    adapt: (lesson, settings) => ({
      hessian: Math.min(1, portableExp((2 - powerOf(settings)) * Math.min(...logMeans(lesson)))),
    }),
  };
}

/** For counts. Its hessian is the largest within one step, so that no step overshoots. */
export const poisson: Objective = {
  ...family(
    "poisson",
    () => 1,
    ({ maxDeltaStep }) => portableExp(Math.min(maxDeltaStep, 10)),
  ),
  defaults: { maxDeltaStep: 0.7 },
};

/** For positive amounts whose spread grows with their size. */
export const gamma: Objective = {
  ...family("gamma", () => 2),
  domain: { words: "above 0", holds: (target) => target > 0 },
};

/** For amounts that are often exactly zero. */
export const tweedie: Objective = {
  ...family("tweedie", ({ tweediePower }) => tweediePower),
  shape: "tweediePower",
};
