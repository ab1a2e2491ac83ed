import { weightedMean } from "../numeric/mean.ts";
import { weightedQuantile } from "../numeric/quantile.ts";
import type { Values } from "../storage/values.ts";
import { reweigh } from "./lesson.ts";
import type { Lesson, Objective } from "./objective.ts";
import { pinball } from "./pinball.ts";
import { eachOutput } from "./pointwise.ts";
import { absolute } from "./quantile.ts";

/** Divides weights by each target's size, scaled so that the lesson's own keep their sum. */
function relativeWeights(lesson: Lesson, output: number): (weights: Values) => Values {
  const column = lesson.targets[output];
  const mean = weightedMean(column, lesson.weights, (target) => 1 / Math.abs(target));
  return (weights) => reweigh({ ...lesson, weights }, column, (target) => 1 / Math.abs(target) / mean);
}

/** The absolute error as a share of the target. */
export const mape: Objective = {
  ...absolute,
  metric: "mape",
  domain: { words: "that are not 0", holds: (target) => Math.abs(target) >= 1e-50 },
  baseScores: (lesson) =>
    lesson.targets.map((column, output) =>
      weightedQuantile(column, relativeWeights(lesson, output)(lesson.weights), 0.5),
    ),
  derivatives(engine, lesson) {
    const relative = lesson.targets.map((_, output) => relativeWeights(lesson, output));
    const full = relative.map((divide) => divide(lesson.weights));
    const derives = full.map((weights) => pinball(engine, { ...lesson, weights }));
    return eachOutput(lesson, function* (own) {
      const endScope = lesson.store.scope();
      const weights = own.weights === lesson.weights ? full[own.output] : relative[own.output](own.weights);
      yield* derives[own.output](0.5, { ...own, weights });
      endScope()();
    });
  },
};
