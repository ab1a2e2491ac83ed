import type { Method } from "../contract/estimator.ts";
import { classWeight, type Lesson, requireClasses, weighClasses } from "../contract/lesson.ts";
import {
  either,
  type Given,
  numberThat,
  optional,
  type ParamsOf,
  param,
  positive,
  RUN_PARAMS,
  SEED,
} from "../contract/params.ts";
import { Classifier } from "../contract/predictors.ts";
import { BoostwoodError, choice, type Matrix, type Steps, type Table, toggle, whole } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { flatten, nest, take, times } from "../data/lists.ts";
import { columnMoments } from "../data/moments.ts";
import { argmax } from "../data/scores.ts";
import { couple } from "./calibration.ts";
import { decide, fitMachines, type Machines, pairsOf } from "./pairs.ts";

const PARAMS = {
  C: param(positive, 1),
  kernel: param(choice("rbf", "linear", "poly", "sigmoid"), "rbf"),
  gamma: param(either(choice("scale", "auto"), positive), "scale"),
  degree: param(whole(0, 100), 3),
  coef0: param(numberThat(Number.isFinite, "a number"), 0),
  probability: param(toggle, false),
  classWeight: optional(classWeight),
  decisionFunctionShape: param(choice("ovr", "ovo"), "ovr"),
  breakTies: param(toggle, false),
  tol: param(positive, 1e-3),
  maxIter: param(whole(-1, 2 ** 31 - 1), -1),
  cacheSize: param(positive, 200),
  ...SEED,
  ...RUN_PARAMS,
};

/** The iterations after which a fit with no limit of its own gives up. */
const MOST_ITERATIONS = 10_000_000;

function gammaOf(given: number | "scale" | "auto", { data, columns }: Matrix): number {
  if (typeof given === "number") return given;
  const variance = given === "auto" ? 1 : columnMoments({ data, rows: data.length, columns: 1 }).variances[0];
  return variance > 0 ? 1 / (columns * variance) : 1;
}

/**
 * A support vector machine for each pair of classes. Its time grows with the square of the rows.
 *
 * @example
 * const svm = await makePipeline(new StandardScaler(), new SVC({ probability: true })).fit(X, y);
 */
export class SVC extends Classifier<ParamsOf<typeof PARAMS>, Machines> {
  declare readonly name: "SVC";

  constructor(params?: Given<ParamsOf<typeof PARAMS>>) {
    super(params, PARAMS);
  }

  /** The numbers of the training rows that the boundaries rest on, class by class. */
  get support(): number[] {
    return this.state.support.slice();
  }

  /** Their features. */
  get supportVectors(): number[][] {
    return nest(this.state.vectors.data, this.nFeaturesIn);
  }

  /** With the linear kernel, the weight of each feature in each pair's decision. */
  get coef(): number[][] {
    const { shape, vectors, boundaries } = this.state;
    if (shape.kernel !== "linear") throw new BoostwoodError("Only the linear kernel has coefficients.");
    const weightOf = ({ places, factors }: Machines["boundaries"][number], column: number) =>
      factors.reduce(
        (sum, factor, at) => sum + factor * vectors.data[places[at] * vectors.columns + column],
        0,
      );
    return boundaries.map((own) => times(vectors.columns, (column) => this.#sign * weightOf(own, column)));
  }

  /** The constant in each pair's decision. */
  get intercept(): number[] {
    return this.state.boundaries.map(({ intercept }) => this.#sign * intercept);
  }

  /** Whether a method works with its present parameters. */
  offers(method: Method): boolean {
    return (
      method !== "predictProba" || (this.fitted ? this.state.sigmoids !== undefined : this.params.probability)
    );
  }

  /** Each row's margin for the second of two classes. For more, each class's votes or, with `ovo`, each pair's margin. */
  decisionFunction(X: Table): Float64Array | number[][] {
    const decisions = this.#decisions(this.read(X));
    if (this.classCount === 2) return decisions.map((decision) => -decision);
    return this.params.decisionFunctionShape === "ovo"
      ? nest(decisions, this.state.boundaries.length)
      : nest(this.#votes(decisions, true), this.classCount);
  }

  protected *learn(lesson: Lesson): Steps<Machines> {
    requireClasses(lesson, this.name);
    const { engine, frame, targets, classes, kept } = lesson;
    const { C, kernel, degree, coef0, probability, randomState, maxIter } = this.params;
    const matrix = frame.dense(this.name);
    const shape = { kernel, degree, coef0, gamma: gammaOf(this.params.gamma, matrix) };
    const bounds = weighClasses(lesson, this.params.classWeight).map((weight) => C * weight);
    const course = {
      ...this.params,
      engine,
      shape,
      matrix,
      targets,
      bounds,
      maxIter: maxIter < 0 ? MOST_ITERATIONS : maxIter,
    };
    const machines = yield* fitMachines(course, classes.length, probability ? (randomState ?? 0) : undefined);
    return { ...machines, support: kept ? take(kept, machines.support) : machines.support };
  }

  protected shares(frame: Frame): Float64Array {
    const { sigmoids } = this.state;
    if (!sigmoids)
      throw new BoostwoodError(`This SVC has no predictProba. Set its option "probability", and fit again.`);
    const [decisions, pairs] = [this.#decisions(frame), pairsOf(this.classCount)];
    return flatten(
      times(frame.rows, (row) =>
        couple(pairs, sigmoids, decisions.subarray(row * pairs.length), this.classCount),
      ),
    );
  }

  protected decide(frame: Frame): Float64Array {
    return argmax(this.#votes(this.#decisions(frame), this.params.breakTies), this.classCount);
  }

  get #sign(): number {
    return this.classCount === 2 ? -1 : 1;
  }

  #decisions(frame: Frame): Float64Array {
    return decide(this.engine, this.state, frame.dense(this.name));
  }

  /** Each class's wins. Its margins may add up to a third of one, which parts only ties. */
  #votes(decisions: Float64Array, withMargins: boolean): Float64Array {
    const { classCount } = this;
    const pairs = pairsOf(classCount);
    const [wins, margins] = [0, 1].map(
      () => new Float64Array((decisions.length / pairs.length) * classCount),
    );
    for (let at = 0; at < decisions.length; at++) {
      const [first, second] = pairs[at % pairs.length];
      const row = Math.floor(at / pairs.length) * classCount;
      wins[row + (decisions[at] > 0 ? first : second)]++;
      margins[row + first] += decisions[at];
      margins[row + second] -= decisions[at];
    }
    return withMargins ? wins.map((won, at) => won + margins[at] / (3 * (Math.abs(margins[at]) + 1))) : wins;
  }
}
