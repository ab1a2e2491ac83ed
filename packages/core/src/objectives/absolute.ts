import type { Engine, Steps } from "../kernels/engine.ts";
import { LOSS_KIND } from "../kernels/losses.ts";
import { total, weightOf } from "../numeric/mean.ts";
import { weightedQuantile } from "../numeric/quantile.ts";
import { identity } from "./links.ts";
import type { Lesson, Objective } from "./objective.ts";
import { deriveLoss, eachOutput, type OutputRows } from "./pointwise.ts";
import { countRows, errorGauge } from "./typical-error.ts";

/** The width over which the loss's corner is rounded, as a share of the typical error. A narrower one would make steps swing. */
const CORNER = 0.12;

function* deriveAbsolute(engine: Engine, gauge: ReturnType<typeof errorGauge>, own: OutputRows): Steps<void> {
  const error = yield* gauge(own);
  yield* deriveLoss(
    engine,
    {
      kind: LOSS_KIND.huber,
      scale: error,
      width: error * CORNER,
    },
    own,
  );
}

/** The absolute error, which the median minimises. */
export const absolute: Objective = {
  task: "regression",
  metric: "mae",
  link: identity,
  baseScores: ({ targets, weights }) => targets.map((column) => weightedQuantile(column, weights, 0.5)),
  derivatives(engine, lesson) {
    const gauge = errorGauge(engine, lesson.rows, lesson.weights);
    return eachOutput(lesson, (own) => deriveAbsolute(engine, gauge, own));
  },
  adapt: countRows,
};

/** The reciprocal of each target's size, scaled so that the weights keep their sum. */
function relativeFactors({ rows, targets, weights }: Lesson, output: number): Float64Array {
  const factors = new Float64Array(targets[output]).map((target) => 1 / Math.abs(target));
  const scale =
    (weights.length === 0 ? rows : total(weights)) /
    total(factors.map((factor, row) => factor * weightOf(weights, row)));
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
    const gauges = full.map((weights) => errorGauge(engine, lesson.rows, weights));
    return eachOutput(lesson, (own) => {
      const weights =
        own.weights === lesson.weights ? full[own.output] : multiply(factors[own.output], own.weights);
      return deriveAbsolute(engine, gauges[own.output], { ...own, weights });
    });
  },
};
