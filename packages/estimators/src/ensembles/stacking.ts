import { type Estimator, type Method, offers, type Response } from "../contract/estimator.ts";
import type { Lesson } from "../contract/lesson.ts";
import { amountsBy, answersBy } from "../contract/members.ts";
import { type ByName, type Inside, type MemberParams, type Members, withNames } from "../contract/nesting.ts";
import { byName, type Given, type ParamsOf } from "../contract/params.ts";
import { Classifier, Regressor } from "../contract/predictors.ts";
import { answerFor } from "../contract/transformer.ts";
import { BoostwoodError, type Matrix, type Table } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { nest } from "../data/lists.ts";
import { LogisticRegression } from "../linear/logistic.ts";
import { RidgeCV } from "../linear/regressors.ts";
import { COMMITTEE, namedSeats, type Seat } from "./committee.ts";
import { CLASS_STACK_OPTIONS, fitStack, STACK_OPTIONS, type Stack, stackedFrame } from "./fit-stack.ts";

const REGRESSOR = { ...COMMITTEE, ...STACK_OPTIONS };
const CLASSIFIER = { ...REGRESSOR, ...CLASS_STACK_OPTIONS };

type Options<Final, More = unknown> = Given<ParamsOf<Omit<typeof STACK_OPTIONS, "finalEstimator"> & More>> & {
  finalEstimator?: Final | null;
};
type Deep<Specs, List extends Members, Final> = ParamsOf<Specs> &
  MemberParams<List> &
  Inside<"finalEstimator", Final>;

function singleBases({ bases }: Stack): Seat[] {
  if (bases[0].folds)
    throw new BoostwoodError("This stack has a fit of each base model for every fold. Read foldEstimators.");
  return bases;
}

function foldsOf({ bases }: Stack): Estimator[][] {
  return bases.map(({ estimator, folds }) => folds?.slice() ?? [estimator]);
}

function storedFeatures({ trainMetaFeatures: stored }: Stack): number[][] {
  if (!stored)
    throw new BoostwoodError(`They were not kept. Set option "storeTrainMetaFeatures", and fit again.`);
  return nest(stored.data, stored.columns);
}

/**
 * A classifier that learns from what others say of rows that they did not see.
 *
 * @example
 * new StackingClassifier([["knn", new KNeighborsClassifier()], ["rf", new RandomForestClassifier()]], {
 *   finalEstimator: new LogisticRegression(),
 * });
 */
export class StackingClassifier<
  const List extends Members = Members,
  Final extends Estimator = LogisticRegression,
> extends Classifier<ParamsOf<typeof CLASSIFIER>, Stack, Deep<typeof CLASSIFIER, List, Final>> {
  declare readonly name: "StackingClassifier";

  constructor(params: { estimators: List } & Options<Final, typeof CLASS_STACK_OPTIONS>);
  constructor(estimators: List, options?: Options<Final, typeof CLASS_STACK_OPTIONS>);
  constructor(...args: unknown[]) {
    super(withNames(byName(args, "estimators"), "estimators"), CLASSIFIER);
  }

  /** The base models that answer for new rows. With `fold_mean` they are listed by `foldEstimators` instead. */
  get estimators(): Estimator[] {
    return singleBases(this.state).map(({ estimator }) => estimator);
  }

  /** The same by name. */
  get namedEstimators(): ByName<List> {
    return namedSeats(singleBases(this.state));
  }

  /** For each base model, all its fits that answer for new rows. */
  get foldEstimators(): Estimator[][] {
    return foldsOf(this.state);
  }

  /** The fitted final estimator. */
  get finalEstimator(): Final {
    return this.state.final as Final;
  }

  /** With `storeTrainMetaFeatures`, the base models' answers that it learned from. */
  get trainMetaFeatures(): number[][] {
    return storedFeatures(this.state);
  }

  /** The table that the final estimator is given for some rows. */
  transform(X: Table): Table {
    return answerFor(X, stackedFrame(this.state, this.read(X), this.learned.classes));
  }

  /** Whether a method works with its present parameters. */
  offers(method: Method): boolean {
    const final = this.fitted?.state.final ?? this.params.finalEstimator;
    return method === "transform" || !final || offers(final, method);
  }

  /** Each row's score for the second of two classes, or its scores for all of more. */
  decisionFunction(X: Table): Float64Array | number[][] {
    const { data, columns } = this.#answer("decisionFunction", this.read(X));
    return columns === 1 ? (data as Float64Array) : nest(data, columns);
  }

  protected get keepsWeightless(): boolean {
    return true;
  }

  protected learn(lesson: Lesson): Promise<Stack> {
    return fitStack(lesson, this.params, this.params.finalEstimator ?? new LogisticRegression());
  }

  protected shares(frame: Frame): Float64Array {
    return this.#answer("predictProba", frame).data as Float64Array;
  }

  protected decide(frame: Frame): ArrayLike<number> {
    return this.#answer("predict", frame).data;
  }

  #answer(method: Response, frame: Frame): Matrix {
    const { state, classes } = this;
    return answersBy(state.final, method, stackedFrame(state, frame, classes), classes);
  }
}

/** A regressor that learns from what others say of rows that they did not see. */
export class StackingRegressor<
  const List extends Members = Members,
  Final extends Estimator = RidgeCV,
> extends Regressor<ParamsOf<typeof REGRESSOR>, Stack, Deep<typeof REGRESSOR, List, Final>> {
  declare readonly name: "StackingRegressor";

  constructor(params: { estimators: List } & Options<Final>);
  constructor(estimators: List, options?: Options<Final>);
  constructor(...args: unknown[]) {
    super(withNames(byName(args, "estimators"), "estimators"), REGRESSOR);
  }

  /** The base models that answer for new rows. With `fold_mean` they are listed by `foldEstimators` instead. */
  get estimators(): Estimator[] {
    return singleBases(this.state).map(({ estimator }) => estimator);
  }

  /** The same by name. */
  get namedEstimators(): ByName<List> {
    return namedSeats(singleBases(this.state));
  }

  /** For each base model, all its fits that answer for new rows. */
  get foldEstimators(): Estimator[][] {
    return foldsOf(this.state);
  }

  /** The fitted final estimator. */
  get finalEstimator(): Final {
    return this.state.final as Final;
  }

  /** With `storeTrainMetaFeatures`, the base models' answers that it learned from. */
  get trainMetaFeatures(): number[][] {
    return storedFeatures(this.state);
  }

  /** The table that the final estimator is given for some rows. */
  transform(X: Table): Table {
    return answerFor(X, stackedFrame(this.state, this.read(X), this.learned.classes));
  }

  protected get keepsWeightless(): boolean {
    return true;
  }

  protected learn(lesson: Lesson): Promise<Stack> {
    return fitStack(lesson, this.params, this.params.finalEstimator ?? new RidgeCV());
  }

  protected estimate(frame: Frame): Float64Array {
    return amountsBy(this.state.final, stackedFrame(this.state, frame, []));
  }
}
