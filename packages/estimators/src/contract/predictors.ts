import type { Label, Table } from "../core.ts";
import { type FitOptions, fitOptionsOf, readExamples } from "../data/examples.ts";
import type { Frame } from "../data/frame.ts";
import type { Targets } from "../data/labels.ts";
import { nest, take } from "../data/lists.ts";
import { argmax } from "../data/scores.ts";
import { accuracyScore } from "../metrics/classification.ts";
import { r2Score } from "../metrics/regression.ts";
import { complete, Tabular, type Work } from "./fittable.ts";
import { type Lesson, readLesson } from "./lesson.ts";

/** The options of `score`, or the weights alone. */
export type ScoreOptions = Pick<FitOptions, "sampleWeight"> | ArrayLike<number>;

/** A classifier's accuracy, or a regressor's R². */
export function usualScore(
  forClasses: boolean,
  y: Targets,
  predictions: Targets,
  options?: ScoreOptions,
): number {
  return (forClasses ? accuracyScore : r2Score)(y, predictions, {
    sampleWeight: fitOptionsOf(options).sampleWeight,
  });
}

/** A classifier or a regressor. */
abstract class Predictor<Params extends object, State, Deep extends object = Params> extends Tabular<
  Params,
  { classes: Label[]; state: State },
  Deep
> {
  abstract readonly estimatorType: "classifier" | "regressor";

  /** Learns from a table and a target for each row, leaving the event loop free. It forgets any earlier fit. */
  async fit(X: Table, y: Targets, options?: FitOptions | ArrayLike<number>): Promise<this> {
    const needs = { classes: this.estimatorType === "classifier", weightless: this.keepsWeightless };
    const lesson = readLesson(
      readExamples(this.continues ? this.read(X).copy() : X, y, options),
      this.engine,
      needs,
    );
    const state = await complete(lesson.engine, this.learn(lesson), lesson);
    const layout = this.continues ? this.learned.layout : lesson.frame.layout;
    this.fitted = { layout, classes: lesson.classes, state };
    return this;
  }

  abstract predict(X: Table): Targets;

  /** A classifier's accuracy on some rows, or a regressor's R². */
  score(X: Table, y: Targets, options?: ScoreOptions): number {
    return usualScore(this.estimatorType === "classifier", y, this.predict(X), options);
  }

  protected abstract learn(lesson: Lesson): Work<State>;

  /** Whether `learn` is shown the rows of weight 0. */
  protected get keepsWeightless(): boolean {
    return false;
  }

  /** Whether the next fit adds to the last. */
  protected get continues(): boolean {
    return this.isFitted && Reflect.get(this.params, "warmStart") === true;
  }

  /** What that adds to. */
  protected get earlier(): { classes: Label[]; state: State } | undefined {
    return this.continues ? this.learned : undefined;
  }

  protected get state(): State {
    return this.learned.state;
  }
}

/** An estimator that predicts a number. */
export abstract class Regressor<Params extends object, State, Deep extends object = Params> extends Predictor<
  Params,
  State,
  Deep
> {
  get estimatorType(): "regressor" {
    return "regressor";
  }

  /** Each row's value. */
  predict(X: Table): Float64Array {
    return this.estimate(this.read(X));
  }

  protected abstract estimate(frame: Frame): Float64Array;
}

/** An estimator that predicts a class. */
export abstract class Classifier<
  Params extends object,
  State,
  Deep extends object = Params,
> extends Predictor<Params, State, Deep> {
  get estimatorType(): "classifier" {
    return "classifier";
  }

  /** The classes, in rising order, which is that of the probabilities. */
  get classes(): Label[] {
    return this.learned.classes.slice();
  }

  /** Each row's class, as the training data gave it. */
  predict(X: Table): Label[] {
    return take(this.learned.classes, this.decide(this.read(X)));
  }

  /** For each row, the probability of every class. */
  predictProba(X: Table): number[][] {
    return nest(this.shares(this.read(X)), this.classCount);
  }

  /** The natural logarithms of those. */
  predictLogProba(X: Table): number[][] {
    return nest(this.shares(this.read(X)).map(Math.log), this.classCount);
  }

  protected get classCount(): number {
    return this.learned.classes.length;
  }

  /** The probabilities, row by row. */
  protected abstract shares(frame: Frame): Float64Array;

  /** Each row's place among the classes. */
  protected decide(frame: Frame): ArrayLike<number> {
    return argmax(this.shares(frame), this.classCount);
  }
}
