import { classWeight, type Lesson } from "../contract/lesson.ts";
import { either, type Given, MEMBERS, optional, type ParamsOf, param } from "../contract/params.ts";
import { Classifier, Regressor } from "../contract/predictors.ts";
import { choice, type Steps, type Table, toggle } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { nest } from "../data/lists.ts";
import { importancesOf, leavesOf, meanOfTrees } from "./grove.ts";
import { type Forest, growForest } from "./grow-forest.ts";
import { outOfBagOf } from "./out-of-bag.ts";
import { AMOUNT_TREE_PARAMS, CLASS_TREE_PARAMS, featureCount, portion, TREE_PARAMS } from "./rules.ts";

const SHARED = {
  nEstimators: param(MEMBERS, 100),
  bootstrap: param(toggle, true),
  maxSamples: optional(portion),
  oobScore: param(toggle, false),
  warmStart: param(toggle, false),
  ...TREE_PARAMS,
};
const CLASSIFIER = {
  ...CLASS_TREE_PARAMS,
  ...SHARED,
  maxFeatures: optional(featureCount, "sqrt"),
  classWeight: optional(either(classWeight, choice("balanced_subsample"))),
};
const REGRESSOR = { ...AMOUNT_TREE_PARAMS, ...SHARED, maxFeatures: optional(featureCount, 1) };
const WHOLE = { bootstrap: param(toggle, false) };

type ClassifierParams = ParamsOf<typeof CLASSIFIER>;
type RegressorParams = ParamsOf<typeof REGRESSOR>;

abstract class ForestClassifier extends Classifier<ClassifierParams, Forest> {
  /** Each feature's mean share of a tree's fall in impurity. */
  get featureImportances(): number[] {
    return importancesOf(this.state.trees, this.nFeaturesIn, true);
  }

  /** The accuracy of `oobDecisionFunction`. */
  get oobScore(): number {
    return outOfBagOf(this.state).score;
  }

  /** For each training row, the probabilities by the trees that did not see it. */
  get oobDecisionFunction(): number[][] {
    return nest(outOfBagOf(this.state).values, this.classCount);
  }

  /** For each row, its leaf in every tree. */
  apply(X: Table): number[][] {
    return leavesOf(this.engine, this.state.trees, this.read(X));
  }

  protected learn(lesson: Lesson): Steps<Forest> {
    return growForest(lesson, this.params, this instanceof ExtraTreesClassifier, this.earlier);
  }

  protected shares(frame: Frame): Float64Array {
    return meanOfTrees(this.engine, this.state.trees, frame);
  }
}

abstract class ForestRegressor extends Regressor<RegressorParams, Forest> {
  /** Each feature's mean share of a tree's fall in impurity. */
  get featureImportances(): number[] {
    return importancesOf(this.state.trees, this.nFeaturesIn, true);
  }

  /** The R² of `oobPrediction`. */
  get oobScore(): number {
    return outOfBagOf(this.state).score;
  }

  /** For each training row, the mean of the trees that did not see it. */
  get oobPrediction(): Float64Array {
    return outOfBagOf(this.state).values.slice();
  }

  /** For each row, its leaf in every tree. */
  apply(X: Table): number[][] {
    return leavesOf(this.engine, this.state.trees, this.read(X));
  }

  protected learn(lesson: Lesson): Steps<Forest> {
    return growForest(lesson, this.params, this instanceof ExtraTreesRegressor, this.earlier);
  }

  protected estimate(frame: Frame): Float64Array {
    return meanOfTrees(this.engine, this.state.trees, frame);
  }
}

/**
 * The mean probabilities of trees that each see a bootstrap of the rows, and some of the features at each split.
 *
 * @example
 * const forest = await new RandomForestClassifier({ nEstimators: 300, oobScore: true }).fit(X, y);
 */
export class RandomForestClassifier extends ForestClassifier {
  declare readonly name: "RandomForestClassifier";

  constructor(params?: Given<ClassifierParams>) {
    super(params, CLASSIFIER);
  }
}

/** The mean of trees that each see a bootstrap of the rows. */
export class RandomForestRegressor extends ForestRegressor {
  declare readonly name: "RandomForestRegressor";

  constructor(params?: Given<RegressorParams>) {
    super(params, REGRESSOR);
  }
}

/** The mean probabilities of trees whose thresholds are drawn at random. */
export class ExtraTreesClassifier extends ForestClassifier {
  declare readonly name: "ExtraTreesClassifier";

  constructor(params?: Given<ClassifierParams>) {
    super(params, { ...CLASSIFIER, ...WHOLE });
  }
}

/** The mean of trees whose thresholds are drawn at random. */
export class ExtraTreesRegressor extends ForestRegressor {
  declare readonly name: "ExtraTreesRegressor";

  constructor(params?: Given<RegressorParams>) {
    super(params, { ...REGRESSOR, ...WHOLE });
  }
}
