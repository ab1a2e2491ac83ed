import { BoostwoodError, type Matrix, type SparseMatrix, type Table } from "../core.ts";
import type { Content } from "../data/content.ts";
import { type Examples, type FitOptions, readExamples } from "../data/examples.ts";
import { Frame, type Layout } from "../data/frame.ts";
import type { Targets } from "../data/labels.ts";
import { times } from "../data/lists.ts";
import { Tabular } from "./fittable.ts";

/** What `transform` gives for a table of type `Given`: a matrix for a matrix, and otherwise `Rows`. */
export type Transformed<Given, Rows = number[][]> = Given extends Matrix
  ? Matrix | Extract<Rows, SparseMatrix>
  : Given extends SparseMatrix
    ? SparseMatrix | Matrix
    : Rows;

/** The names of some columns, which are `x0`, `x1` and so on if they have none. */
export function namesOf({ names, width }: Layout): string[] {
  return names ?? times(width, (at) => `x${at}`);
}

/** A frame as the answer for `X`. Only the package's own estimators are given frames, and get frames back. */
export function answerFor<Answer>(X: Table | Frame, frame: Frame): Answer {
  return (X instanceof Frame ? frame : frame.toTable()) as Answer;
}

/** An estimator that turns a table into another. */
export abstract class Transformer<
  Params extends object,
  State,
  Rows = number[][],
  Deep extends object = Params,
> extends Tabular<Params, { state: State; names?: string[] }, Deep> {
  get estimatorType(): "transformer" {
    return "transformer";
  }

  /** Learns from a table. It forgets any earlier fit. */
  async fit(X: Table, y?: Targets | null, options?: FitOptions | ArrayLike<number>): Promise<this> {
    const examples = readExamples(X, y, options);
    this.keep(examples.frame, await this.learn(examples));
    return this;
  }

  /** The new table. */
  transform<Given extends Table>(X: Given): Transformed<Given, Rows> {
    const frame = this.read(X);
    return this.#answer(X, frame, this.change(frame));
  }

  /** Learns from a table, and transforms it. */
  async fitTransform<Given extends Table>(
    X: Given,
    y?: Targets | null,
    options?: FitOptions | ArrayLike<number>,
  ): Promise<Transformed<Given, Rows>> {
    const examples = readExamples(X, y, options);
    const { frame } = examples;
    return this.#answer(X, frame, await this.learnAndChange(examples));
  }

  /** The names of the new columns, given those of the old. */
  getFeatureNamesOut(inputFeatures?: readonly string[]): string[] {
    const { layout, state } = this.learned;
    if (inputFeatures && inputFeatures.length !== layout.width)
      throw new BoostwoodError(
        `There are ${inputFeatures.length} names, but ${this.name} was fitted on ${layout.width} columns.`,
      );
    return this.rename(state, [...(inputFeatures ?? namesOf(layout))]);
  }

  protected abstract learn(examples: Examples): State | Promise<State>;

  protected abstract change(frame: Frame): Content;

  protected async learnAndChange(examples: Examples): Promise<Content> {
    this.keep(examples.frame, await this.learn(examples));
    return this.change(this.read(examples.frame));
  }

  protected rename(_state: State, names: string[]): string[] {
    return names;
  }

  /** The only columns that `change` is given, if it needs no others. */
  protected usedBy(_state: State): number[] | undefined {
    return undefined;
  }

  protected keep({ layout }: Frame, state: State): void {
    const names = layout.names && this.rename(state, layout.names);
    // Later steps find columns by name, so names that repeat are not passed on.
    this.fitted = {
      layout: { ...layout, used: this.usedBy(state) },
      state,
      names: new Set(names).size === names?.length ? names : undefined,
    };
  }

  protected get state(): State {
    return this.learned.state;
  }

  /** Whether records and objects of columns come back as such, and not as arrays. */
  protected get keepsForm(): boolean {
    return false;
  }

  #answer<Answer>(X: Table, frame: Frame, content: Content): Answer {
    const { names } = this.learned;
    return answerFor(
      X,
      this.keepsForm ? new Frame({ ...frame.parts, content, names }) : frame.derive(content, names),
    );
  }
}
