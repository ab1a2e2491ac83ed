import { type Lesson, requireClasses } from "../contract/lesson.ts";
import {
  count,
  fraction,
  type Given,
  MEMBERS,
  optional,
  type ParamsOf,
  param,
  VERBOSE,
} from "../contract/params.ts";
import { Classifier, Regressor } from "../contract/predictors.ts";
import { choice, type Label, penalty, type Steps, share, type Table, toggle, whole } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { nest, take } from "../data/lists.ts";
import { codesOfScores, decisionsOf, sharesOfScores } from "../data/scores.ts";
import { importancesOf, leavesOf } from "./grove.ts";
import { growStages, type Stages, scoresOf, stagedScores } from "./grow-stages.ts";
import { TREE_PARAMS } from "./rules.ts";

const SHARED = {
  nEstimators: param(MEMBERS, 100),
  learningRate: param(penalty, 0.1),
  subsample: param(share, 1),
  criterion: param(choice("friedman_mse", "squared_error"), "friedman_mse"),
  init: optional(choice("zero")),
  validationFraction: param(fraction, 0.1),
  nIterNoChange: optional(whole(1, 1_000_000)),
  tol: param(penalty, 1e-4),
  warmStart: param(toggle, false),
  ...VERBOSE,
  ...TREE_PARAMS,
  maxDepth: optional(count, 3),
};
const CLASSIFIER = { loss: param(choice("log_loss", "exponential"), "log_loss"), ...SHARED };
const REGRESSOR = {
  loss: param(choice("squared_error", "absolute_error", "huber", "quantile"), "squared_error"),
  alpha: param(fraction, 0.9),
  ...SHARED,
};

/**
 * Friedman's gradient boosting of classes, with exact splits.
 *
 * @example
 * const model = await new GradientBoostingClassifier({ nEstimators: 50, maxDepth: 1 }).fit(X, y);
 */
export class GradientBoostingClassifier extends Classifier<ParamsOf<typeof CLASSIFIER>, Stages> {
  declare readonly name: "GradientBoostingClassifier";

  constructor(params?: Given<ParamsOf<typeof CLASSIFIER>>) {
    super(params, CLASSIFIER);
  }

  /** The number of stages, which early stopping may have cut. */
  get nEstimators(): number {
    return this.state.trainScore.length;
  }

  /** The training loss after each stage. */
  get trainScore(): number[] {
    return this.state.trainScore.slice();
  }

  /** With `subsample`, the loss on the rows that each stage did not see. */
  get oobScores(): number[] {
    return this.state.oobScores.slice();
  }

  /** How much that fell at each stage. */
  get oobImprovement(): number[] {
    return this.state.oobImprovement.slice();
  }

  /** Each feature's share of the fall in impurity. */
  get featureImportances(): number[] {
    return importancesOf(this.state.trees, this.nFeaturesIn, false);
  }

  /** For each row, its leaf in every tree. */
  apply(X: Table): number[][] {
    return leavesOf(this.engine, this.state.trees, this.read(X));
  }

  /** Each row's score for the second of two classes, or its scores for all of more. */
  decisionFunction(X: Table): Float64Array | number[][] {
    return decisionsOf(this.engine, this.#scores(this.read(X)), this.state.start.length);
  }

  /** The decisions after each stage. */
  *stagedDecisionFunction(X: Table): Generator<Float64Array | number[][]> {
    for (const scores of stagedScores(this.engine, this.state, this.read(X)))
      yield decisionsOf(this.engine, scores, this.state.start.length);
  }

  /** The probabilities after each stage. */
  *stagedPredictProba(X: Table): Generator<number[][]> {
    for (const scores of stagedScores(this.engine, this.state, this.read(X)))
      yield nest(this.#sharesOf(scores), this.classCount);
  }

  /** The classes after each stage. */
  *stagedPredict(X: Table): Generator<Label[]> {
    for (const scores of stagedScores(this.engine, this.state, this.read(X)))
      yield take(this.classes, this.#codesOf(scores));
  }

  protected learn(lesson: Lesson): Steps<Stages> {
    requireClasses(lesson, this.name);
    return growStages(lesson, this.params, this.earlier);
  }

  protected shares(frame: Frame): Float64Array {
    return this.#sharesOf(this.#scores(frame));
  }

  protected decide(frame: Frame): Float64Array {
    return this.#codesOf(this.#scores(frame));
  }

  #scores(frame: Frame): Float64Array {
    const { engine } = this;
    return engine.finishSync(scoresOf(engine, this.state, frame));
  }

  #sharesOf(scores: Float64Array): Float64Array {
    return sharesOfScores(
      this.engine,
      this.state.loss === "exponential" ? scores.map((score) => 2 * score) : scores,
      this.classCount,
    );
  }

  /** A score of exactly 0 goes to the second class, as in scikit-learn's booster and unlike in its other classifiers. */
  #codesOf(scores: Float64Array): Float64Array {
    return this.classCount === 2
      ? scores.map((score) => Number(score >= 0))
      : codesOfScores(this.engine, scores, this.classCount);
  }
}

/** Friedman's gradient boosting of amounts, with exact splits. */
export class GradientBoostingRegressor extends Regressor<ParamsOf<typeof REGRESSOR>, Stages> {
  declare readonly name: "GradientBoostingRegressor";

  constructor(params?: Given<ParamsOf<typeof REGRESSOR>>) {
    super(params, REGRESSOR);
  }

  /** The number of stages, which early stopping may have cut. */
  get nEstimators(): number {
    return this.state.trainScore.length;
  }

  /** The training loss after each stage. */
  get trainScore(): number[] {
    return this.state.trainScore.slice();
  }

  /** With `subsample`, the loss on the rows that each stage did not see. */
  get oobScores(): number[] {
    return this.state.oobScores.slice();
  }

  /** How much that fell at each stage. */
  get oobImprovement(): number[] {
    return this.state.oobImprovement.slice();
  }

  /** Each feature's share of the fall in impurity. */
  get featureImportances(): number[] {
    return importancesOf(this.state.trees, this.nFeaturesIn, false);
  }

  /** For each row, its leaf in every tree. */
  apply(X: Table): number[][] {
    return leavesOf(this.engine, this.state.trees, this.read(X));
  }

  /** The predictions after each stage. */
  stagedPredict(X: Table): Generator<Float64Array> {
    return stagedScores(this.engine, this.state, this.read(X));
  }

  protected learn(lesson: Lesson): Steps<Stages> {
    return growStages(lesson, this.params, this.earlier);
  }

  protected estimate(frame: Frame): Float64Array {
    const { engine } = this;
    return engine.finishSync(scoresOf(engine, this.state, frame));
  }
}
