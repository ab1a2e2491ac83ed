import { warn } from "../contract/estimator.ts";
import { classWeight, type Lesson, requireClasses, weighClasses } from "../contract/lesson.ts";
import {
  count,
  type Given,
  numberThat,
  optional,
  type ParamsOf,
  param,
  RUN_PARAMS,
  SEED,
  VERBOSE,
} from "../contract/params.ts";
import { Classifier } from "../contract/predictors.ts";
import {
  BoostwoodError,
  between,
  choice,
  penalty,
  portableLog,
  type Steps,
  sigmoid,
  softmax,
  type Table,
  toggle,
  total,
} from "../core.ts";
import { isSparse } from "../data/content.ts";
import type { Frame } from "../data/frame.ts";
import { dot, nest, normalize, tabulate } from "../data/lists.ts";
import { codesOfScores, decisionsOf, sharesOfScores } from "../data/scores.ts";
import { Cholesky } from "./cholesky.ts";
import { Design, linearScores } from "./design.ts";
import { minimize, type Problem, type Slope } from "./minimize.ts";

const PARAMS = {
  C: param(
    numberThat((value) => value > 0, "a number above 0, or Infinity"),
    1,
  ),
  l1Ratio: optional(between(0, 1), 0),
  penalty: optional(choice("l1", "l2", "elasticnet"), "elasticnet"),
  fitIntercept: param(toggle, true),
  classWeight: optional(classWeight),
  solver: param(choice("lbfgs", "liblinear", "newton-cg", "newton-cholesky", "sag", "saga"), "lbfgs"),
  tol: param(penalty, 1e-4),
  maxIter: param(count, 100),
  ...SEED,
  ...VERBOSE,
  ...RUN_PARAMS,
};

type Params = ParamsOf<typeof PARAMS>;

interface Planes {
  coefficients: Float64Array;
  intercepts: Float64Array;
  iterations: number;
}

/** Up to so many columns, the products of all their pairs cost less than the iterations that they save. */
const MOST_WHITENED_COLUMNS = 256;

/** A typical curvature of the log loss. */
const CURVATURE = 0.2;

/** The weighted log loss of each row's share of its own class. */
function sumLoss(
  shares: Float64Array,
  targets: Float64Array,
  weights: Float64Array,
  outputs: number,
): number {
  let value = 0;
  for (let row = 0, product = 1; row < targets.length; row++) {
    const share = shares[outputs === 1 ? row : row * outputs + targets[row]];
    // Rows of one weight share a logarithm, for as long as their product cannot underflow.
    product *= Math.max(share, 1e-250);
    if (product > 1e-50 && row + 1 < targets.length && weights[row + 1] === weights[row]) continue;
    value -= weights[row] * portableLog(product);
    product = 1;
  }
  return value;
}

/** Gives the loss of some scores, and replaces each by its slope. */
function deriveScores(
  { engine, weights }: Design,
  scores: Float64Array,
  targets: Float64Array,
  outputs: number,
): number {
  const rows = targets.length;
  if (outputs === 1) for (let row = 0; row < rows; row++) scores[row] *= 2 * targets[row] - 1;
  const shares = (outputs === 1 ? sigmoid : softmax)(engine, scores, outputs, true);
  const value = sumLoss(shares, targets, weights, outputs);
  if (outputs === 1)
    for (let row = 0; row < rows; row++) scores[row] = (1 - shares[row]) * (1 - 2 * targets[row]);
  for (let at = 0; outputs > 1 && at < outputs; at++)
    for (let row = 0; row < rows; row++)
      scores[at * rows + row] = shares[row * outputs + at] - Number(at === targets[row]);
  return value;
}

/** The log loss at a point, which holds each output's coefficients and then all the intercepts. The weights sum to 1. */
function* logLossAt(
  design: Design,
  targets: Float64Array,
  outputs: number,
  point: Float64Array,
): Steps<Slope> {
  const { weights } = design;
  const [rows, size] = [targets.length, point.length - outputs];
  const scores = yield* design.scores(point.subarray(0, size), point.subarray(size));
  const value = deriveScores(design, scores, targets, outputs);
  const gradient = new Float64Array(point.length);
  gradient.set(yield* design.correlate(scores));
  for (let at = 0; at < outputs; at++) gradient[size + at] = dot(weights, scores.subarray(at * rows));
  return { value, gradient };
}

/** Undoes the columns' scales and, where that is cheap, their correlations. */
function* preconditionerOf(
  design: Design,
  outputs: number,
  l1: number,
  l2: number,
): Steps<Problem["precondition"]> {
  const { numbers, squares } = design;
  const { columns, rows } = numbers;
  const isWhitened = l1 === 0 && !isSparse(numbers) && columns <= Math.min(rows, MOST_WHITENED_COLUMNS);
  const system = isWhitened && new Cholesky(yield* design.gram(), columns, l2 / CURVATURE);
  const solve = (part: Float64Array) =>
    system
      ? system.solve(part)
      : part.map((value, at) => value && value / (squares[at] + l2 / CURVATURE || Infinity));
  return (vector) => {
    const turned = vector.map((value) => value / CURVATURE);
    for (let first = 0; first < outputs * columns; first += columns)
      turned.set(solve(turned.subarray(first, first + columns)), first);
    return turned;
  };
}

function* fitPlanes(lesson: Lesson, params: Params): Steps<Planes> {
  const { engine, frame, targets, classes, sampleWeight } = lesson;
  const { C, fitIntercept, tol, maxIter } = params;
  const isLiblinear = params.solver === "liblinear";
  if (isLiblinear && classes.length > 2)
    throw new BoostwoodError(`The solver liblinear is for two classes, not ${classes.length}.`);
  const weights = weighClasses(lesson, params.classWeight, sampleWeight);
  const mass = total(weights);
  const design = new Design(
    engine,
    frame.numbers("LogisticRegression"),
    normalize(weights.slice()),
    fitIntercept && !isLiblinear,
  );
  const outputs = classes.length === 2 ? 1 : classes.length;
  const size = outputs * frame.width;
  const strength = params.penalty === null ? 0 : 1 / (C * mass);
  const l1 =
    strength * (params.penalty === "elasticnet" ? (params.l1Ratio ?? 0) : Number(params.penalty === "l1"));
  const l2 = strength - l1;
  // Only liblinear holds the intercept back too.
  const held = tabulate(size + outputs, (at) => Number(at < size || isLiblinear));
  function* evaluate(point: Float64Array): Steps<Slope> {
    const { value, gradient } = yield* logLossAt(design, targets, outputs, point);
    const pulls = point.map((own, at) => l2 * held[at] * own);
    return {
      value: value + dot(pulls, point) / 2,
      gradient: gradient.map((slope, at) => (at < size || fitIntercept ? slope + pulls[at] : 0)),
    };
  }
  const precondition = yield* preconditionerOf(design, outputs, l1, l2);
  const problem = {
    evaluate,
    precondition,
    l1: l1 > 0 ? held.map((own) => own * l1) : undefined,
    tolerance: tol / 30,
    maxIterations: 10 * maxIter,
  };
  const { point, iterations, converged } = yield* minimize(problem, new Float64Array(size + outputs));
  if (!converged) warn(`LogisticRegression has not converged. Lower option "C", or raise "maxIter".`);
  const coefficients = point.slice(0, size);
  return { coefficients, intercepts: design.intercepts(coefficients, point.subarray(size)), iterations };
}

/**
 * A linear model of the log odds. Its penalty is `1 / C` times half the squares of the coefficients, or with `l1Ratio`
 * their sizes. The features need no scaling for it to converge.
 *
 * @example
 * const { coef } = await new LogisticRegression({ C: 10 }).fit(X, y);
 */
export class LogisticRegression extends Classifier<Params, Planes> {
  declare readonly name: "LogisticRegression";

  constructor(params?: Given<Params>) {
    super(params, PARAMS);
  }

  /** The weight of each feature: one row for two classes, and otherwise one for each. */
  get coef(): number[][] {
    return nest(this.state.coefficients, this.nFeaturesIn);
  }

  /** The scores of a row of zeros. */
  get intercept(): number[] {
    return Array.from(this.state.intercepts);
  }

  /** The iterations that the fit took. */
  get nIter(): number {
    return this.state.iterations;
  }

  /** Each row's log odds of the second of two classes, or its scores for all of more. */
  decisionFunction(X: Table): Float64Array | number[][] {
    return decisionsOf(this.engine, this.#scores(this.read(X)), this.state.intercepts.length);
  }

  protected learn(lesson: Lesson): Steps<Planes> {
    requireClasses(lesson, this.name);
    return fitPlanes(lesson, this.params);
  }

  protected shares(frame: Frame): Float64Array {
    return sharesOfScores(this.engine, this.#scores(frame), this.classCount);
  }

  protected decide(frame: Frame): Float64Array {
    return codesOfScores(this.engine, this.#scores(frame), this.classCount);
  }

  #scores(frame: Frame): Float64Array {
    const { engine, state } = this;
    return engine.finishSync(
      linearScores(engine, frame.numbers(this.name), state.coefficients, state.intercepts),
    );
  }
}
