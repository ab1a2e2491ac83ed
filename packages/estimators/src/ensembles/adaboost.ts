import { anEstimator, type Estimator } from "../contract/estimator.ts";
import { type Lesson, requireClasses } from "../contract/lesson.ts";
import { amountsBy, codesBy, requireType } from "../contract/members.ts";
import type { Inside } from "../contract/nesting.ts";
import {
  byName,
  type Given,
  MEMBERS,
  optional,
  type ParamsOf,
  param,
  positive,
  SEED,
} from "../contract/params.ts";
import { Classifier, Regressor } from "../contract/predictors.ts";
import { BoostwoodError, choice, type Label, type Table } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { addScaled, nest, normalize, range, tabulate, take } from "../data/lists.ts";
import { codesOfScores, decisionsOf, sharesOfScores } from "../data/scores.ts";
import { DecisionTreeClassifier, DecisionTreeRegressor } from "../trees/decision-tree.ts";
import { amountStep, boostRounds, classStep, type Round } from "./adaboost-rounds.ts";

const OPTIONS = { nEstimators: param(MEMBERS, 50), learningRate: param(positive, 1), ...SEED };
const CLASSIFIER = { estimator: optional(anEstimator), ...OPTIONS };
const LOSS = { loss: param(choice("linear", "square", "exponential"), "linear") };
const REGRESSOR = { ...CLASSIFIER, ...LOSS };

type Options<More = unknown> = Given<ParamsOf<typeof OPTIONS & More>>;
type Deep<Specs, Base> = ParamsOf<Specs> & Inside<"estimator", Base>;

function importancesOf(rounds: Round[], width: number): number[] {
  const sums = new Float64Array(width);
  for (const { estimator, weight } of rounds) {
    const own = Reflect.get(estimator, "featureImportances");
    if (!own) throw new BoostwoodError("The members have no featureImportances.");
    addScaled(sums, weight, own);
  }
  return Array.from(normalize(sums));
}

/**
 * A weighted vote of classifiers, stumps unless another is given, that each attend to the rows that the last got wrong.
 *
 * @example
 * new AdaBoostClassifier(new DecisionTreeClassifier({ maxDepth: 2 }), { nEstimators: 200 });
 */
export class AdaBoostClassifier<Base extends Estimator = DecisionTreeClassifier> extends Classifier<
  ParamsOf<typeof CLASSIFIER>,
  Round[],
  Deep<typeof CLASSIFIER, Base>
> {
  declare readonly name: "AdaBoostClassifier";

  constructor(params?: { estimator?: Base | null } & Options);
  constructor(estimator: Base, options?: Options);
  constructor(...args: unknown[]) {
    super(byName(args, "estimator"), CLASSIFIER);
  }

  /** The fitted members. There are fewer than `nEstimators` if one was perfect, or no better than chance. */
  get estimators(): Base[] {
    return this.state.map(({ estimator }) => estimator as Base);
  }

  /** The say of each. */
  get estimatorWeights(): number[] {
    return this.state.map(({ weight }) => weight);
  }

  /** The weighted error of each. */
  get estimatorErrors(): number[] {
    return this.state.map(({ error }) => error);
  }

  /** The weighted mean of theirs. */
  get featureImportances(): number[] {
    return importancesOf(this.state, this.nFeaturesIn);
  }

  /** Each row's score for the second of two classes, or its scores for all of more. */
  decisionFunction(X: Table): Float64Array | number[][] {
    return decisionsOf(this.engine, this.#scores(this.read(X)), this.#outputs);
  }

  /** The classes after each round. */
  *stagedPredict(X: Table): Generator<Label[]> {
    for (const scores of this.#stages(this.read(X)))
      yield take(this.classes, codesOfScores(this.engine, scores(), this.classCount));
  }

  /** The probabilities after each round. */
  *stagedPredictProba(X: Table): Generator<number[][]> {
    for (const scores of this.#stages(this.read(X))) yield nest(this.#sharesOf(scores()), this.classCount);
  }

  protected learn(lesson: Lesson): Promise<Round[]> {
    requireClasses(lesson, this.name);
    const base = this.params.estimator ?? new DecisionTreeClassifier({ maxDepth: 1 });
    requireType(base, true, "estimator");
    return boostRounds(lesson, base, classStep(lesson), this.params);
  }

  protected shares(frame: Frame): Float64Array {
    return this.#sharesOf(this.#scores(frame));
  }

  protected decide(frame: Frame): Float64Array {
    return codesOfScores(this.engine, this.#scores(frame), this.classCount);
  }

  get #outputs(): number {
    return this.classCount === 2 ? 1 : this.classCount;
  }

  #sharesOf(scores: Float64Array): Float64Array {
    const { classCount } = this;
    return sharesOfScores(
      this.engine,
      scores.map((score) => score / (classCount - 1)),
      classCount,
    );
  }

  #scores(frame: Frame): Float64Array {
    return [...this.#stages(frame)][this.state.length - 1]();
  }

  /** After each round, a function that gives the scores so far. A vote counts against the other classes, which share its weight. */
  *#stages(frame: Frame): Generator<() => Float64Array> {
    const [{ rows }, { classes, classCount }] = [frame, this];
    const votes = new Float64Array(rows * classCount);
    let mass = 0;
    const scores = () =>
      classCount === 2
        ? tabulate(rows, (row) => (2 * (votes[rows + row] - votes[row])) / mass)
        : votes.map((own) => (own - (mass - own) / (classCount - 1)) / mass);
    for (const { estimator, weight } of this.state) {
      const codes = codesBy(estimator, frame, classes);
      for (let row = 0; row < rows; row++) votes[codes[row] * rows + row] += weight;
      mass += weight;
      yield scores;
    }
  }
}

/** Each row's weighted median of some members' values. */
function mediansOf(values: Float64Array[], rounds: Round[]): Float64Array {
  const order = range(0, values.length);
  const half = order.reduce((sum, at) => sum + rounds[at].weight, 0) / 2;
  return values[0].map((_, row) => {
    order.sort((a, b) => values[a][row] - values[b][row] || a - b);
    let at = 0;
    for (let below = rounds[order[0]].weight; below < half; ) below += rounds[order[++at]].weight;
    return values[order[at]][row];
  });
}

/** The weighted median of regressors, trees of depth 3 unless another is given, that each attend to the rows that the last missed most. */
export class AdaBoostRegressor<Base extends Estimator = DecisionTreeRegressor> extends Regressor<
  ParamsOf<typeof REGRESSOR>,
  Round[],
  Deep<typeof REGRESSOR, Base>
> {
  declare readonly name: "AdaBoostRegressor";

  constructor(params?: { estimator?: Base | null } & Options<typeof LOSS>);
  constructor(estimator: Base, options?: Options<typeof LOSS>);
  constructor(...args: unknown[]) {
    super(byName(args, "estimator"), REGRESSOR);
  }

  /** The fitted members. There are fewer than `nEstimators` if one was perfect, or too poor. */
  get estimators(): Base[] {
    return this.state.map(({ estimator }) => estimator as Base);
  }

  /** The say of each. */
  get estimatorWeights(): number[] {
    return this.state.map(({ weight }) => weight);
  }

  /** The weighted loss of each. */
  get estimatorErrors(): number[] {
    return this.state.map(({ error }) => error);
  }

  /** The weighted mean of theirs. */
  get featureImportances(): number[] {
    return importancesOf(this.state, this.nFeaturesIn);
  }

  /** The predictions after each round. */
  *stagedPredict(X: Table): Generator<Float64Array> {
    const values = this.#values(this.read(X));
    for (let count = 1; count <= values.length; count++) yield mediansOf(values.slice(0, count), this.state);
  }

  protected learn(lesson: Lesson): Promise<Round[]> {
    const base = this.params.estimator ?? new DecisionTreeRegressor({ maxDepth: 3 });
    requireType(base, false, "estimator");
    return boostRounds(lesson, base, amountStep(lesson, this.params.loss), this.params);
  }

  protected estimate(frame: Frame): Float64Array {
    return mediansOf(this.#values(frame), this.state);
  }

  #values(frame: Frame): Float64Array[] {
    return this.state.map(({ estimator }) => amountsBy(estimator, frame));
  }
}
