import { checkOptions } from "@boostwood/core";
import { anEstimator, type Estimator, RESPONSES, response, typeOf } from "../contract/estimator.ts";
import {
  either,
  type Given,
  optional,
  type Param,
  type ParamsOf,
  type ParamTable,
  param,
  readParams,
  type Spelled,
} from "../contract/params.ts";
import { BoostwoodError, type Label, type Table, toggle } from "../core.ts";
import { type Examples, FIT_OPTIONS, type FitOptions, readExamples } from "../data/examples.ts";
import { classesOf, requireList, type Targets } from "../data/labels.ts";
import { nest, take } from "../data/lists.ts";
import { scoring, scorings, scoringsOf } from "../metrics/scorers.ts";
import { splitsOf } from "./cv.ts";
import { outOfFold } from "./out-of-fold.ts";
import { resultKey, SCORING, SPLITTING, scoreTrials } from "./scoring.ts";
import type { Split } from "./splitter.ts";

/** Some options of a table, with those of `fit`. Weights count in every fit and in every score. */
export type CrossOptions<Specs> = Given<ParamsOf<Specs>> & FitOptions;

/** The options of `fit`, as parameters. */
export const FITTING = Object.fromEntries(
  Object.entries(FIT_OPTIONS).map(([name, kind]) => [name, param<unknown>(kind, undefined)]),
) as { [Name in keyof FitOptions]-?: Param<FitOptions[Name]> };

/** Checks the arguments that the functions of model selection share. */
export function readCross<Specs extends typeof SPLITTING & ParamTable>(
  specs: Specs,
  [estimator, X, y, options]: [Estimator, Table, Targets, object?],
): { params: ParamsOf<Specs>; examples: Examples; splits: Split[] } {
  checkOptions({ estimator: estimator ?? null }, { estimator: anEstimator });
  const { sampleWeight, groups, signal, ...params } = readParams(
    { ...specs, ...FITTING },
    options,
  ) as FitOptions & ParamsOf<typeof SPLITTING>;
  const examples = readExamples(X, y, { sampleWeight, groups, signal });
  return {
    params: params as ParamsOf<Specs>,
    examples,
    splits: splitsOf(params.cv, examples, typeOf(estimator) === "classifier"),
  };
}

/** The options of a job with one scoring. */
export const ONE_SCORE = { ...SCORING, scoring: optional(scoring) };

/**
 * An estimator's score on each split.
 *
 * @example
 * const scores = await crossValScore(new RandomForestClassifier(), X, y, { cv: 5, scoring: "roc_auc" });
 */
export async function crossValScore(
  estimator: Estimator,
  X: Table,
  y: Targets,
  options?: CrossOptions<typeof ONE_SCORE>,
): Promise<number[]> {
  const { params, examples, splits } = readCross(ONE_SCORE, [estimator, X, y, options]);
  const [trials] = await scoreTrials([estimator.clone()], examples, splits, params);
  return trials.map(({ test }) => test[0]);
}

/** The options of a job with any number of scorings. */
export const MANY_SCORES = {
  ...SCORING,
  scoring: optional(either(scoring, scorings)),
  returnTrainScore: param(toggle, false),
};

const VALIDATE = { ...MANY_SCORES, returnEstimator: param(toggle, false) };

/** A value for each split. With several scorings the keys are such as `testAccuracy` and `trainRocAuc`. */
export interface CrossValidation<Own> {
  fitTime: number[];
  scoreTime: number[];
  [score: `${keyof Split}${string}`]: number[];
  estimator?: Own[];
}

/** The scores and times of each split, and with `returnEstimator` the fitted copies. */
export async function crossValidate<Own extends Estimator>(
  estimator: Own,
  X: Table,
  y: Targets,
  options?: CrossOptions<typeof VALIDATE>,
): Promise<CrossValidation<Own>> {
  const { params, examples, splits } = readCross(VALIDATE, [estimator, X, y, options]);
  const [trials] = await scoreTrials([estimator.clone()], examples, splits, params);
  const sides = params.returnTrainScore ? (["test", "train"] as const) : (["test"] as const);
  const scores = Object.keys(scoringsOf(params.scoring)).flatMap((name, at) =>
    sides.map((side) => [resultKey(side, name), trials.map((trial) => trial[side][at])]),
  );
  return {
    fitTime: trials.map(({ fitTime }) => fitTime),
    scoreTime: trials.map(({ scoreTime }) => scoreTime),
    ...Object.fromEntries(scores),
    ...(params.returnEstimator && { estimator: trials.map((trial) => trial.estimator) }),
  };
}

const PREDICT = { ...SPLITTING, method: param(response, "predict") };

type Predicted<Own extends Estimator, Method> = Method extends "predict"
  ? Own extends { predict(X: never): infer Answer }
    ? Answer extends Float64Array
      ? Float64Array
      : Label[]
    : Targets
  : Method extends Spelled<"predict_proba">
    ? number[][]
    : Float64Array | number[][];

/** Each row's prediction by the fit that did not see it. A class that a fit never saw has a probability of 0 there. */
export async function crossValPredict<
  Own extends Estimator,
  Method extends Spelled<keyof typeof RESPONSES> = "predict",
>(
  estimator: Own,
  X: Table,
  y: Targets,
  options?: CrossOptions<typeof SPLITTING> & { method?: Method },
): Promise<Predicted<Own, Method>> {
  const { params, examples, splits } = readCross(PREDICT, [estimator, X, y, options]);
  const classes = typeOf(estimator) === "classifier" ? classesOf("y", requireList("y", examples.y)) : [];
  const method = RESPONSES[params.method];
  if (splits.reduce((sum, { test }) => sum + test.length, 0) !== examples.frame.rows)
    throw new BoostwoodError("crossValPredict needs splits that test every row once, as KFold's do.");
  const { answers } = await outOfFold(
    { estimators: [estimator.clone()], methods: [method], examples, splits, classes },
    params,
  );
  const [{ data, columns }] = answers;
  if (method === "predict") return (classes.length > 0 ? take(classes, data) : data) as never;
  return (method === "decisionFunction" && columns === 1 ? data : nest(data, columns)) as never;
}
