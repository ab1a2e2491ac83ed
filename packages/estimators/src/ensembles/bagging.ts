import { anEstimator, type Estimator, offers } from "../contract/estimator.ts";
import { type Lesson, requireContinuation } from "../contract/lesson.ts";
import { amountsBy, codesBy, columnsBy, requireType, seededClone } from "../contract/members.ts";
import type { Inside } from "../contract/nesting.ts";
import {
  byName,
  type Given,
  MEMBERS,
  optional,
  type ParamsOf,
  param,
  RUN_PARAMS,
  SEED,
} from "../contract/params.ts";
import { Classifier, Regressor } from "../contract/predictors.ts";
import { threadsFor, withThreads } from "../contract/threads.ts";
import { BoostwoodError, hash, type Label, toggle } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { addScaled, nest, oneHot, range } from "../data/lists.ts";
import { drawWithoutReplacement, drawWithReplacement, listDrawn } from "../random/draws.ts";
import { DecisionTreeClassifier, DecisionTreeRegressor } from "../trees/decision-tree.ts";
import { BagTally, type OutOfBag, outOfBagOf } from "../trees/out-of-bag.ts";
import { portion, sizeOf } from "../trees/rules.ts";
import { fitOnDraw, isTree } from "./samples.ts";

const OPTIONS = {
  nEstimators: param(MEMBERS, 10),
  maxSamples: optional(portion),
  maxFeatures: param(portion, 1),
  bootstrap: param(toggle, true),
  bootstrapFeatures: param(toggle, false),
  oobScore: param(toggle, false),
  warmStart: param(toggle, false),
  ...SEED,
  nJobs: RUN_PARAMS.nJobs,
};
const PARAMS = { estimator: optional(anEstimator), ...OPTIONS };

type Params = ParamsOf<typeof PARAMS>;
type Options = Given<ParamsOf<typeof OPTIONS>>;

interface Member {
  estimator: Estimator;
  /** Its columns, unless it has all of them. */
  features?: number[];
}

interface Bag {
  members: Member[];
  outOfBag?: OutOfBag;
}

function viewOf(frame: Frame, features?: number[]): Frame {
  // A column that was drawn twice would have its name twice.
  const view = features ? frame.pick(features) : frame;
  return new Set(features).size < (features?.length ?? 0) ? view.renamed() : view;
}

/** A member's values or probabilities, row by row. One that has no probabilities gives its class all the weight. */
function opinionOf({ estimator, features }: Member, frame: Frame, classes: Label[]): Float64Array {
  const view = viewOf(frame, features);
  if (classes.length === 0) return amountsBy(estimator, view);
  if (!offers(estimator, "predictProba")) return oneHot(codesBy(estimator, view, classes), classes.length);
  return columnsBy(estimator, "predictProba", view, classes).data as Float64Array;
}

function meanOpinion({ members }: Bag, frame: Frame, classes: Label[]): Float64Array {
  const sums = new Float64Array(frame.rows * Math.max(1, classes.length));
  for (const member of members) addScaled(sums, 1, opinionOf(member, frame, classes));
  return sums.map((sum) => sum / members.length);
}

function drawer(
  items: number,
  wanted: number | "one",
  replaces: boolean,
  option: string,
  weights?: Float64Array,
): (key: number) => Float64Array {
  const draws = sizeOf(wanted, items);
  if (draws > items && !replaces)
    throw new BoostwoodError(`Option "${option}" is ${draws}, but there are only ${items}.`);
  return (key) => (replaces ? drawWithReplacement : drawWithoutReplacement)(key, items, draws, weights);
}

async function fillBag(
  lesson: Lesson,
  params: Params,
  earlier?: { classes: Label[]; state: Bag },
): Promise<Bag> {
  const { frame, classes, sampleWeight } = lesson;
  const { nEstimators, bootstrap, oobScore } = params;
  if (oobScore && !bootstrap) throw new BoostwoodError(`Option "oobScore" needs "bootstrap".`);
  const base =
    params.estimator ?? new (classes.length > 0 ? DecisionTreeClassifier : DecisionTreeRegressor)();
  requireType(base, classes.length > 0, "estimator");
  const drawRows = drawer(frame.rows, params.maxSamples ?? 1, bootstrap, "maxSamples", sampleWeight);
  const drawColumns = drawer(frame.width, params.maxFeatures, params.bootstrapFeatures, "maxFeatures");
  const keyOf = (member: number, stream: number) => hash(hash(params.randomState ?? 0, member), stream);
  const members = earlier?.state.members.slice() ?? [];
  if (earlier) requireContinuation(lesson, earlier.classes, members.length, nEstimators);
  for (let at = members.length; at < nEstimators; at++) {
    const picked = drawColumns(keyOf(at, 1));
    const features = picked.every((times) => times === 1) ? undefined : listDrawn(picked);
    const own = { ...lesson, frame: viewOf(frame, features) };
    const fit = () => fitOnDraw(seededClone(base, keyOf(at, 2)), own, drawRows(keyOf(at, 0)), isTree(base));
    members.push({ estimator: await withThreads(threadsFor(params.nJobs), fit), features });
  }
  if (!oobScore) return { members };
  const tally = new BagTally(lesson);
  for (const [at, member] of members.entries())
    tally.add(opinionOf(member, frame, classes), drawRows(keyOf(at, 0)));
  return { members, outOfBag: tally.finish() };
}

function featuresOf({ members }: Bag, width: number): number[][] {
  return members.map(({ features }) => features?.slice() ?? range(0, width));
}

/**
 * The mean probabilities of copies of a classifier, a tree unless another is given, that each see a sample of the rows and columns.
 *
 * @example
 * new BaggingClassifier(new KNeighborsClassifier(), { maxSamples: 0.5, maxFeatures: 0.5 });
 */
export class BaggingClassifier<Base extends Estimator = DecisionTreeClassifier> extends Classifier<
  Params,
  Bag,
  Params & Inside<"estimator", Base>
> {
  declare readonly name: "BaggingClassifier";

  constructor(params?: { estimator?: Base | null } & Options);
  constructor(estimator: Base, options?: Options);
  constructor(...args: unknown[]) {
    super(byName(args, "estimator"), PARAMS);
  }

  /** The fitted copies. Where a sample had only one class, a `DummyClassifier` stands in. */
  get estimators(): Base[] {
    return this.state.members.map(({ estimator }) => estimator as Base);
  }

  /** The columns of each. */
  get estimatorsFeatures(): number[][] {
    return featuresOf(this.state, this.nFeaturesIn);
  }

  /** The accuracy of `oobDecisionFunction`. */
  get oobScore(): number {
    return outOfBagOf(this.state).score;
  }

  /** For each training row, the probabilities by the copies that did not see it. */
  get oobDecisionFunction(): number[][] {
    return nest(outOfBagOf(this.state).values, this.classCount);
  }

  protected learn(lesson: Lesson): Promise<Bag> {
    return fillBag(lesson, this.params, this.earlier);
  }

  protected shares(frame: Frame): Float64Array {
    return meanOpinion(this.state, frame, this.classes);
  }
}

/** The mean of copies of a regressor that each see a sample of the rows and columns. */
export class BaggingRegressor<Base extends Estimator = DecisionTreeRegressor> extends Regressor<
  Params,
  Bag,
  Params & Inside<"estimator", Base>
> {
  declare readonly name: "BaggingRegressor";

  constructor(params?: { estimator?: Base | null } & Options);
  constructor(estimator: Base, options?: Options);
  constructor(...args: unknown[]) {
    super(byName(args, "estimator"), PARAMS);
  }

  /** The fitted copies. */
  get estimators(): Base[] {
    return this.state.members.map(({ estimator }) => estimator as Base);
  }

  /** The columns of each. */
  get estimatorsFeatures(): number[][] {
    return featuresOf(this.state, this.nFeaturesIn);
  }

  /** The R² of `oobPrediction`. */
  get oobScore(): number {
    return outOfBagOf(this.state).score;
  }

  /** For each training row, the mean of the copies that did not see it. */
  get oobPrediction(): Float64Array {
    return outOfBagOf(this.state).values.slice();
  }

  protected learn(lesson: Lesson): Promise<Bag> {
    return fillBag(lesson, this.params, this.earlier);
  }

  protected estimate(frame: Frame): Float64Array {
    return meanOpinion(this.state, frame, []);
  }
}
