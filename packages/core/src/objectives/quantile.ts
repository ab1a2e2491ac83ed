import type { Engine, Steps } from "../kernels/engine.ts";
import { LOSS_KIND, SUM_ROWS } from "../kernels/losses.ts";
import { total, weightOf } from "../numeric/mean.ts";
import { weightedQuantile } from "../numeric/quantile.ts";
import { identity, rising } from "./links.ts";
import type { Lesson, Objective } from "./objective.ts";
import { deriveLoss, eachOutput, type OutputRows } from "./pointwise.ts";

/** The width over which the loss's corner is rounded, as a share of the typical error. */
const CORNER = Number(process.env.CORNER ?? 0.04);

/**
 * Derives the pinball loss in units of this round's typical error, so that neither steps nor penalties
 * depend on the target's scale. The squared mean root is a typical error that outliers hardly move.
 */
function* derivePinball(
  engine: Engine,
  quantile: number,
  weights: Float64Array,
  mass: number,
  own: OutputRows,
  corner = 0.04,
  size = 0.5,
): Steps<void> {
  const sums = new Float64Array(Math.ceil(own.scores.length / SUM_ROWS));
  yield* engine.run("sumRootErrors", own.scores.length, own.scores, own.targets, weights, sums);
  const root = total(sums) / mass;
  const error = Math.max(root * root, 1e-200);
  yield* deriveLoss(
    engine,
    { kind: LOSS_KIND.pinball, shape: quantile, scale: error * size, width: error * corner },
    own,
  );
}

function massOf({ rows, weights }: Lesson): number {
  return weights.length === 0 ? rows : total(weights);
}

/** The pinball loss of one quantile for each target, or of several for one target. */
export const quantile: Objective = {
  task: "regression",
  metric: "quantile",
  link: identity,
  shape: "quantiles",
  baseScores: ({ targets, weights }, { quantiles }) =>
    targets.flatMap((column) => [quantiles].flat().map((share) => weightedQuantile(column, weights, share))),
  derivatives(engine, lesson, { quantiles }) {
    const shares = [quantiles].flat();
    const mass = massOf(lesson);
    return eachOutput(lesson, (own) =>
      derivePinball(engine, shares[own.output % shares.length], lesson.weights, mass, own),
    );
  },
};

/** The same for several quantiles, whose predictions are sorted. */
export const quantiles: Objective = { ...quantile, link: rising };

/** The absolute error, which the median minimises. */
export const absolute: Objective = {
  task: "regression",
  metric: "mae",
  link: identity,
  baseScores: ({ targets, weights }) => targets.map((column) => weightedQuantile(column, weights, 0.5)),
  derivatives(engine, lesson) {
    const mass = massOf(lesson);
    return eachOutput(lesson, (own) =>
      derivePinball(engine, 0.5, lesson.weights, mass, own, CORNER, Number(process.env.SIZE ?? 0.5)),
    );
  },
};

/** The reciprocal of each target's size, scaled so that the weights keep their sum. */
function relativeFactors(lesson: Lesson, output: number): Float64Array {
  const factors = new Float64Array(lesson.targets[output]).map((target) => 1 / Math.abs(target));
  const scale = massOf(lesson) / total(factors.map((factor, row) => factor * weightOf(lesson.weights, row)));
  return factors.map((factor) => factor * scale);
}

function multiply(factors: Float64Array, weights: Float64Array): Float64Array {
  return weights.length === 0 ? factors : factors.map((factor, row) => factor * weights[row]);
}

/** The absolute error as a share of the target. */
export const mape: Objective = {
  task: "regression",
  metric: "mape",
  link: identity,
  domain: { words: "that are not 0", holds: (target) => Math.abs(target) >= 1e-50 },
  baseScores: (lesson) =>
    lesson.targets.map((column, output) =>
      weightedQuantile(column, multiply(relativeFactors(lesson, output), lesson.weights), 0.5),
    ),
  derivatives(engine, lesson) {
    const mass = massOf(lesson);
    const factors = lesson.targets.map((_, output) => relativeFactors(lesson, output));
    const full = factors.map((own) => multiply(own, lesson.weights));
    return eachOutput(lesson, (own) => {
      const weights =
        own.weights === lesson.weights ? full[own.output] : multiply(factors[own.output], own.weights);
      return derivePinball(
        engine,
        0.5,
        full[own.output],
        mass,
        { ...own, weights },
        CORNER,
        Number(process.env.SIZE ?? 0.5),
      );
    });
  },
};
