import { total, totalWeight, weightOf } from "../numeric/mean.ts";
import { weightedQuantile } from "../numeric/quantile.ts";
import type { Lesson, Objective } from "./objective.ts";
import { pinball } from "./pinball.ts";
import { eachOutput } from "./pointwise.ts";
import { absolute } from "./quantile.ts";

/** The reciprocal of each target's size, scaled so that the weights keep their sum. */
function relativeFactors({ rows, targets, weights }: Lesson, output: number): Float64Array {
  const factors = new Float64Array(targets[output]).map((target) => 1 / Math.abs(target));
  const scale =
    totalWeight(rows, weights) / total(factors.map((factor, row) => factor * weightOf(weights, row)));
  return factors.map((factor) => factor * scale);
}

function multiply(factors: Float64Array, weights: Float64Array): Float64Array {
  return weights.length === 0 ? factors : factors.map((factor, row) => factor * weights[row]);
}

/** The absolute error as a share of the target. */
export const mape: Objective = {
  ...absolute,
  metric: "mape",
  domain: { words: "that are not 0", holds: (target) => Math.abs(target) >= 1e-50 },
  baseScores: (lesson) =>
    lesson.targets.map((column, output) =>
      weightedQuantile(column, multiply(relativeFactors(lesson, output), lesson.weights), 0.5),
    ),
  derivatives(engine, lesson) {
    const factors = lesson.targets.map((_, output) => relativeFactors(lesson, output));
    const full = factors.map((own) => multiply(own, lesson.weights));
    const derives = full.map((weights) => pinball(engine, lesson.rows, weights));
    return eachOutput(lesson, (own) => {
      const weights =
        own.weights === lesson.weights ? full[own.output] : multiply(factors[own.output], own.weights);
      return derives[own.output](0.5, { ...own, weights });
    });
  },
};
