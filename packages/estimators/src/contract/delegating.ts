import { BoostwoodError, type Label, type Table } from "../core.ts";
import { type Examples, type FitOptions, readExamples } from "../data/examples.ts";
import { Frame } from "../data/frame.ts";
import type { Targets } from "../data/labels.ts";
import {
  type Estimator,
  type EstimatorType,
  type Method,
  offers,
  type Response,
  typeOf,
} from "./estimator.ts";
import { Tabular } from "./fittable.ts";
import { ask, transformBy } from "./members.ts";
import { answerFor } from "./transformer.ts";

/** The estimator that answers for some rows, and the rows as it is given them. */
export interface Route {
  estimator: Estimator;
  frame: Frame;
}

/** What a method of `Own` gives, or `Usual` if that is not known. */
type Answer<Own, Name extends Method, Usual> = Own extends { [Key in Name]: (X: never) => infer Given }
  ? Given
  : Usual;

/** An estimator that has another, of type `Own`, answer for it. */
export abstract class Delegating<Own, Params extends object, State, Deep extends object> extends Tabular<
  Params,
  { state: State },
  Deep
> {
  /** What that one does. */
  get estimatorType(): EstimatorType {
    return this.final ? typeOf(this.final) : "transformer";
  }

  /** Its classes, if it is a classifier. */
  get classes(): readonly Label[] | undefined {
    return this.final?.classes;
  }

  /** Whether a method works with its present parameters. */
  offers(method: Method): boolean {
    return this.final ? offers(this.final, method) : method === "transform";
  }

  /** Learns from a table and any targets, leaving the event loop free. It forgets any earlier fit. */
  async fit(X: Table, y?: Targets | null, options?: FitOptions | ArrayLike<number>): Promise<this> {
    const examples = readExamples(X, y, options);
    this.keep(examples, await this.learn(examples));
    return this;
  }

  /** Each row's class or value. */
  predict(X: Table): Answer<Own, "predict", Targets> {
    return this.#ask("predict", X);
  }

  /** For each row, the probability of every class. */
  predictProba(X: Table): Answer<Own, "predictProba", number[][]> {
    return this.#ask("predictProba", X);
  }

  /** Each row's score for the second of two classes, or its scores for all of more. */
  decisionFunction(X: Table): Answer<Own, "decisionFunction", Float64Array | number[][]> {
    return this.#ask("decisionFunction", X);
  }

  /** The new table. */
  transform(X: Table): Table {
    const { estimator, frame } = this.route(this.frameOf(X));
    return answerFor(X, transformBy(estimator, frame));
  }

  /** The estimator that answers, fitted or not. */
  protected abstract get final(): Estimator | undefined;

  protected abstract route(frame: Frame): Route;

  protected abstract learn(examples: Examples): Promise<State>;

  protected get state(): State {
    return this.learned.state;
  }

  protected keep({ frame }: Examples, state: State): void {
    this.fitted = { layout: frame.layout, state };
  }

  /** All of a table. The estimators inside find their own columns, and may not need all that they were shown. */
  protected frameOf(X: Table): Frame {
    return Array.isArray(X) && X.length === 0 ? this.read(X) : Frame.of(X);
  }

  #ask<Given>(method: Response, X: Table): Given {
    if (!this.final)
      throw new BoostwoodError(`This ${this.name} ends in no estimator, so it has no ${method}.`);
    const { estimator, frame } = this.route(this.frameOf(X));
    return ask(estimator, method, frame) as Given;
  }
}
