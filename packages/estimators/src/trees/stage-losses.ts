// The losses of Friedman's gradient boosting.

import type { Lesson } from "../contract/lesson.ts";
import { type Engine, meanOf, portableExp, portableLog, sigmoid, softmax, total } from "../core.ts";
import { normalize, placesByCode, sumByCode, tabulate, take } from "../data/lists.ts";
import { quantileOf } from "../data/quantiles.ts";

/** Some rows as a stage finds them. Their scores are stored output by output, and a row outside the sample has no weight. */
export interface Stage {
  engine: Engine;
  targets: Float64Array;
  weights: Float64Array;
  scores: Float64Array;
}

/** One output's negative gradient, and the step for each leaf of a tree fitted to it, unless that is the leaf's mean. */
interface Descent {
  slopes: Float64Array;
  steps?(leaves: Uint32Array, count: number): Float64Array;
}

/** A loss, for one fit. */
export interface StageLoss {
  /** The best constant scores. */
  start(lesson: Pick<Lesson, "targets" | "weights" | "sampleWeight">): number[];
  /** The way down for each output. `all` are the weights before sampling. */
  descend(stage: Stage, all: Float64Array): Descent[];
  /** Each row's loss. */
  losses(stage: Stage): Float64Array;
}

function residualsOf({ targets, scores }: Stage): Float64Array {
  const residuals = new Float64Array(targets.length);
  for (let row = 0; row < targets.length; row++) residuals[row] = targets[row] - scores[row];
  return residuals;
}

/** Steps that are some middle of a leaf's residuals. */
function middles(
  residuals: Float64Array,
  { weights }: Stage,
  middle: (values: Float64Array, weights: Float64Array) => number,
): Descent["steps"] {
  return (leaves, count) => {
    const places = placesByCode(leaves, count).map((rows) => rows.filter((row) => weights[row] > 0));
    return tabulate(count, (leaf) => middle(take(residuals, places[leaf]), take(weights, places[leaf])));
  };
}

/** One Newton step for each leaf. A row's curvature is the size of its slope, times one less that for a log loss. */
function newton(slopes: Float64Array, { weights }: Stage, isLogLoss: boolean, factor: number): Descent {
  const steps = (leaves: Uint32Array, count: number) => {
    const sums = new Float64Array(3 * count);
    for (let row = 0; row < leaves.length; row++) {
      const [at, size] = [3 * leaves[row], Math.abs(slopes[row])];
      sums[at] += weights[row] * slopes[row];
      sums[at + 1] += weights[row] * (isLogLoss ? size * (1 - size) : size);
      sums[at + 2] += weights[row];
    }
    return tabulate(count, (leaf) =>
      sums[3 * leaf + 1] < 1e-150 * sums[3 * leaf + 2] ? 0 : (factor * sums[3 * leaf]) / sums[3 * leaf + 1],
    );
  };
  return { slopes, steps };
}

const squared: StageLoss = {
  start: ({ targets, weights }) => [meanOf(targets, weights)],
  descend: (stage) => [{ slopes: residualsOf(stage) }],
  losses: (stage) => residualsOf(stage).map((residual) => residual * residual),
};

/** The pinball loss of a quantile, times `scale`. */
function pinball(share: number, scale: number): StageLoss {
  const slopeOf = (residual: number) => scale * (residual >= 0 ? share : share - 1);
  return {
    start: ({ targets, sampleWeight }) => [quantileOf(targets, share, sampleWeight)],
    descend(stage) {
      const residuals = residualsOf(stage);
      return [
        {
          slopes: residuals.map(slopeOf),
          steps: middles(residuals, stage, (values, weights) => quantileOf(values, share, weights)),
        },
      ];
    },
    losses: (stage) => residualsOf(stage).map((residual) => residual * slopeOf(residual)),
  };
}

/** Squared within a bound and absolute beyond it. Each stage sets the bound to a quantile of the errors' sizes. */
function huber(share: number): StageLoss {
  let bound = 0.5;
  const clip = (residual: number) => Math.min(bound, Math.max(-bound, residual));
  const middle = (values: Float64Array, weights: Float64Array) => {
    const median = quantileOf(values, 0.5, weights);
    return (
      median +
      meanOf(
        values.map((value) => clip(value - median)),
        weights,
      )
    );
  };
  return {
    start: pinball(0.5, 1).start,
    descend(stage, all) {
      const residuals = residualsOf(stage);
      bound = quantileOf(residuals.map(Math.abs), share, all);
      return [{ slopes: residuals.map(clip), steps: middles(residuals, stage, middle) }];
    },
    losses: (stage) => residualsOf(stage).map((residual) => clip(residual) * (residual - clip(residual) / 2)),
  };
}

function logPriors({ targets, weights }: Pick<Lesson, "targets" | "weights">, classes: number): number[] {
  const shares = normalize(sumByCode(targets, classes, weights));
  return Array.from(shares, (share) =>
    portableLog(Math.min(Math.max(share, Number.EPSILON), 1 - Number.EPSILON)),
  );
}

function logOdds(lesson: Pick<Lesson, "targets" | "weights">): number {
  const [against, behind] = logPriors(lesson, 2);
  return behind - against;
}

/** Each row's score, with its sign turned if the row is positive. */
function marginsAgainst({ targets, scores }: Stage): Float64Array {
  const margins = new Float64Array(targets.length);
  for (let row = 0; row < targets.length; row++) margins[row] = scores[row] * (1 - 2 * targets[row]);
  return margins;
}

const binomial: StageLoss = {
  start: (lesson) => [logOdds(lesson)],
  descend(stage) {
    const { engine, targets, scores } = stage;
    const slopes = sigmoid(engine, scores, 1);
    for (let row = 0; row < slopes.length; row++) slopes[row] = targets[row] - slopes[row];
    return [newton(slopes, stage, true, 1)];
  },
  losses(stage) {
    const losses = marginsAgainst(stage);
    const right = sigmoid(
      stage.engine,
      losses.map((margin) => -margin),
      1,
      true,
    );
    for (let row = 0; row < losses.length; row++)
      losses[row] = 2 * (losses[row] > 40 ? losses[row] : -portableLog(right[row]));
    return losses;
  },
};

const exponential: StageLoss = {
  start: (lesson) => [logOdds(lesson) / 2],
  descend: (stage) => [
    newton(
      exponential.losses(stage).map((loss, row) => loss * (2 * stage.targets[row] - 1)),
      stage,
      false,
      1,
    ),
  ],
  losses: (stage) => marginsAgainst(stage).map(portableExp),
};

function multinomial(classes: number): StageLoss {
  return {
    start(lesson) {
      const logs = logPriors(lesson, classes);
      return logs.map((log) => log - total(logs) / classes);
    },
    descend(stage) {
      const { engine, targets, scores } = stage;
      const shares = softmax(engine, scores, classes);
      return Array.from({ length: classes }, (_, own) => {
        const slopes = new Float64Array(targets.length);
        for (let row = 0; row < slopes.length; row++)
          slopes[row] = Number(targets[row] === own) - shares[row * classes + own];
        return newton(slopes, stage, true, (classes - 1) / classes);
      });
    },
    losses({ engine, targets, scores }) {
      const shares = softmax(engine, scores, classes);
      return targets.map((own, row) => -portableLog(Math.max(shares[row * classes + own], 1e-300)));
    },
  };
}

/** The losses by name, for a quantile `alpha` and so many classes. */
export const STAGE_LOSSES = {
  squared_error: () => squared,
  absolute_error: () => pinball(0.5, 2),
  quantile: (alpha) => pinball(alpha, 1),
  huber,
  log_loss: (_, classes) => (classes === 2 ? binomial : multinomial(classes)),
  exponential: () => exponential,
} satisfies Record<string, (alpha: number, classes: number) => StageLoss>;
