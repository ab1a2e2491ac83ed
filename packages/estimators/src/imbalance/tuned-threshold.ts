import { anEstimator, type Estimator, type Method, offers } from "../contract/estimator.ts";
import { type Lesson, requireClasses } from "../contract/lesson.ts";
import { columnsBy, fitMember } from "../contract/members.ts";
import type { Inside } from "../contract/nesting.ts";
import { byName, type Given, type ParamsOf } from "../contract/params.ts";
import { Classifier } from "../contract/predictors.ts";
import { BoostwoodError, type Matrix } from "../core.ts";
import type { Frame } from "../data/frame.ts";
import { requireClass } from "../data/labels.ts";
import { tabulate, take } from "../data/lists.ts";
import { splitsOf } from "../selection/cv.ts";
import { outOfFold } from "../selection/out-of-fold.ts";
import { SPLITTING } from "../selection/scoring.ts";
import { bestThreshold, THRESHOLD_OPTIONS } from "./corrections.ts";

const OPTIONS = { ...THRESHOLD_OPTIONS, ...SPLITTING };
const PARAMS = { estimator: anEstimator, ...OPTIONS };

interface Tuned {
  estimator: Estimator;
  method: "predictProba" | "decisionFunction";
  /** The place of the class of interest. */
  positive: number;
  threshold: number;
  score: number;
}

function scoresFor({ data, rows, columns }: Matrix, positive: number): Float64Array {
  return tabulate(rows, (row) => (columns === 2 ? data[2 * row + positive] : data[row] * (2 * positive - 1)));
}

/**
 * A classifier of two classes whose threshold is the best for a metric on out-of-fold predictions.
 *
 * @example
 * const { bestThreshold } = await new TunedThresholdClassifierCV(new LogisticRegression(), { scoring: "f1" }).fit(X, y);
 */
export class TunedThresholdClassifierCV<Own extends Estimator = Estimator> extends Classifier<
  ParamsOf<typeof PARAMS>,
  Tuned,
  ParamsOf<typeof PARAMS> & Inside<"estimator", Own>
> {
  declare readonly name: "TunedThresholdClassifierCV";

  constructor(params: { estimator: Own } & Given<ParamsOf<typeof OPTIONS>>);
  constructor(estimator: Own, options?: Given<ParamsOf<typeof OPTIONS>>);
  constructor(...args: unknown[]) {
    super(byName(args, "estimator"), PARAMS);
  }

  /** The estimator, fitted on all the rows. */
  get estimator(): Own {
    return this.state.estimator as Own;
  }

  /** The class of interest is predicted above this probability, or without probabilities this decision. */
  get bestThreshold(): number {
    return this.state.threshold;
  }

  /** The metric at that threshold, out of fold. */
  get bestScore(): number {
    return this.state.score;
  }

  /** Whether a method works with its present parameters. */
  offers(method: Method): boolean {
    return method === "predict" || offers(this.params.estimator, method);
  }

  protected get keepsWeightless(): boolean {
    return true;
  }

  protected async learn(lesson: Lesson): Promise<Tuned> {
    const [{ params }, { classes, targets, weights }] = [this, lesson];
    requireClasses(lesson, this.name);
    if (classes.length > 2)
      throw new BoostwoodError(`A threshold is for two classes, not ${classes.length}.`);
    const positive =
      params.posLabel === null ? 1 : requireClass(params.posLabel, classes, `Option "posLabel"`);
    const method = offers(params.estimator, "predictProba") ? "predictProba" : "decisionFunction";
    const plan = {
      estimators: [params.estimator.clone()],
      classes,
      examples: lesson,
      splits: splitsOf(params.cv, lesson, true),
    };
    const { rows, answers } = await outOfFold({ ...plan, methods: [method] }, params);
    const positives = rows.map((row) => Number(targets[row] === positive));
    const best = bestThreshold(
      scoresFor(answers[0], positive),
      positives,
      take(weights, rows),
      params,
      method === "predictProba" ? 0.5 : 0,
    );
    return { ...best, method, positive, estimator: await fitMember(params.estimator.clone(), lesson) };
  }

  protected shares(frame: Frame): Float64Array {
    return columnsBy(this.state.estimator, "predictProba", frame, this.classes).data as Float64Array;
  }

  protected decide(frame: Frame): Float64Array {
    const { estimator, method, positive, threshold } = this.state;
    return scoresFor(columnsBy(estimator, method, frame, this.classes), positive).map((score) =>
      score > threshold ? positive : 1 - positive,
    );
  }
}
