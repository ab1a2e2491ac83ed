import { type ClassWeight, type Lesson, weighClasses } from "../contract/lesson.ts";
import { type Given, type ParamsOf, param } from "../contract/params.ts";
import { Classifier, Regressor } from "../contract/predictors.ts";
import { type CartTree, choice, growTrees, hash, type Steps, type Table } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { depthOf, importancesOf, leavesOf, meanOfTrees } from "./grove.ts";
import { rankedOf } from "./ranking.ts";
import { AMOUNT_TREE_PARAMS, CLASS_TREE_PARAMS, rulesOf, TREE_PARAMS, type TreeParams } from "./rules.ts";

const SHARED = { splitter: param(choice("best", "random"), "best"), ...TREE_PARAMS };
const CLASSIFIER = { ...CLASS_TREE_PARAMS, ...SHARED };
const REGRESSOR = { ...AMOUNT_TREE_PARAMS, ...SHARED };

function* growOne(
  lesson: Lesson,
  params: TreeParams & { splitter: string; classWeight?: ClassWeight | null },
): Steps<CartTree[]> {
  const { engine, frame, targets } = lesson;
  const rules = rulesOf(params, lesson, params.splitter === "random");
  const draw = {
    targets,
    weights: weighClasses(lesson, params.classWeight ?? null),
    key: hash(params.randomState ?? 0, 0),
  };
  return yield* growTrees(engine, (yield* rankedOf(engine, frame)).ranks, [draw], rules);
}

/**
 * One tree, whose leaves hold the share of each class.
 *
 * @example
 * const tree = await new DecisionTreeClassifier({ maxDepth: 3 }).fit(X, y);
 */
export class DecisionTreeClassifier extends Classifier<ParamsOf<typeof CLASSIFIER>, CartTree[]> {
  declare readonly name: "DecisionTreeClassifier";

  constructor(params?: Given<ParamsOf<typeof CLASSIFIER>>) {
    super(params, CLASSIFIER);
  }

  /** Each feature's share of the fall in impurity. */
  get featureImportances(): number[] {
    return importancesOf(this.state, this.nFeaturesIn, true);
  }

  /** The most splits on the way to a leaf. */
  getDepth(): number {
    return depthOf(this.state[0]);
  }

  /** The number of leaves. */
  getNLeaves(): number {
    return this.state[0].cover.length;
  }

  /** Each row's leaf. */
  apply(X: Table): number[] {
    return leavesOf(this.engine, this.state, this.read(X)).flat();
  }

  protected get keepsWeightless(): boolean {
    return true;
  }

  protected learn(lesson: Lesson): Steps<CartTree[]> {
    return growOne(lesson, this.params);
  }

  protected shares(frame: Frame): Float64Array {
    return meanOfTrees(this.engine, this.state, frame);
  }
}

/** One tree, whose leaves hold means. */
export class DecisionTreeRegressor extends Regressor<ParamsOf<typeof REGRESSOR>, CartTree[]> {
  declare readonly name: "DecisionTreeRegressor";

  constructor(params?: Given<ParamsOf<typeof REGRESSOR>>) {
    super(params, REGRESSOR);
  }

  /** Each feature's share of the fall in impurity. */
  get featureImportances(): number[] {
    return importancesOf(this.state, this.nFeaturesIn, true);
  }

  /** The most splits on the way to a leaf. */
  getDepth(): number {
    return depthOf(this.state[0]);
  }

  /** The number of leaves. */
  getNLeaves(): number {
    return this.state[0].cover.length;
  }

  /** Each row's leaf. */
  apply(X: Table): number[] {
    return leavesOf(this.engine, this.state, this.read(X)).flat();
  }

  protected get keepsWeightless(): boolean {
    return true;
  }

  protected learn(lesson: Lesson): Steps<CartTree[]> {
    return growOne(lesson, this.params);
  }

  protected estimate(frame: Frame): Float64Array {
    return meanOfTrees(this.engine, this.state, frame);
  }
}
