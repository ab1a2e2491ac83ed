// Training and test scores against the number of rows, or against a parameter.

import type { Estimator } from "../contract/estimator.ts";
import type { Settable } from "../contract/nesting.ts";
import { countOrShare, listOf, param, SEED, type Spelled } from "../contract/params.ts";
import { BoostwoodError, type Table, toggle } from "../core.ts";
import type { Targets } from "../data/labels.ts";
import { linspace } from "../random/distributions.ts";
import { RandomState } from "../random/generator.ts";
import { choices, parameterName, withParams } from "./candidates.ts";
import { type CrossOptions, ONE_SCORE, readCross } from "./cross-validation.ts";
import { type ScoredTrial, scoreTrials } from "./scoring.ts";

/** For each point of a curve, a value for every split. */
export type Curve = Record<"trainScores" | "testScores" | "fitTimes", number[][]>;

function curveOf(points: ScoredTrial[][]): Curve {
  const each = (read: (trial: ScoredTrial) => number) => points.map((trials) => trials.map(read));
  return {
    trainScores: each(({ train }) => train[0]),
    testScores: each(({ test }) => test[0]),
    fitTimes: each(({ fitTime }) => fitTime),
  };
}

const LEARNING = {
  ...ONE_SCORE,
  ...SEED,
  trainSizes: param(listOf(countOrShare), linspace(0.1, 1, 5)),
  shuffle: param(toggle, false),
};

/** The scores of fits on the first rows of each split. `trainSizes` are numbers of rows, or shares if none is above 1. */
export async function learningCurve(
  estimator: Estimator,
  X: Table,
  y: Targets,
  options?: CrossOptions<typeof LEARNING>,
): Promise<Curve & { trainSizes: number[] }> {
  const { params, examples, splits } = readCross(LEARNING, [estimator, X, y, options]);
  const [wanted, most] = [Array.from(params.trainSizes), splits[0].train.length];
  const areShares = wanted.every((size) => size <= 1);
  const sizes = wanted.map((size) => (areShares ? Math.max(1, Math.floor(size * most)) : size));
  if (sizes.some((size) => size < 1 || size > most))
    throw new BoostwoodError(
      `Option "trainSizes" must be all shares, or all numbers of rows up to the ${most} that a split trains on.`,
    );
  const trainSizes = [...new Set(sizes)].sort((a, b) => a - b);
  const random = new RandomState(params.randomState);
  const cut = splits.flatMap(({ train, test }) => {
    const order = params.shuffle ? random.shuffle(train.slice()) : train;
    return trainSizes.map((size) => ({ train: order.slice(0, size), test }));
  });
  const [trials] = await scoreTrials([estimator.clone()], examples, cut, {
    ...params,
    returnTrainScore: true,
  });
  return {
    trainSizes,
    ...curveOf(trainSizes.map((_, size) => trials.filter((_, at) => at % trainSizes.length === size))),
  };
}

const VALIDATION = { ...ONE_SCORE, paramName: parameterName, paramRange: choices };

/** The scores for each value of one parameter. */
export async function validationCurve<Own extends Estimator, Name extends keyof Settable<Own> & string>(
  estimator: Own,
  X: Table,
  y: Targets,
  options: CrossOptions<typeof ONE_SCORE> & {
    paramName: Name;
    paramRange: ArrayLike<Spelled<Settable<Own>[NoInfer<Name>]>>;
  },
): Promise<Curve & { paramName: string; paramRange: unknown[] }> {
  const { params, examples, splits } = readCross(VALIDATION, [estimator, X, y, options]);
  const estimators = Array.from(params.paramRange, (value) =>
    withParams(estimator, { [params.paramName]: value }),
  );
  const trials = await scoreTrials(estimators, examples, splits, { ...params, returnTrainScore: true });
  return { paramName: params.paramName, paramRange: Array.from(params.paramRange), ...curveOf(trials) };
}
