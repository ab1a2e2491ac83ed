// What the checks fit an estimator on, and how they compare its answers.

import { type Estimator, type EstimatorType, type Method, offers, typeOf } from "../contract/estimator.ts";
import { BoostwoodError, isList, type Label, randomShare, type Table } from "../core.ts";
import { toColumns } from "../data/content.ts";
import { cellsOf, Frame } from "../data/frame.ts";
import { times } from "../data/lists.ts";

/** Some rows with their targets. */
export interface Sample {
  X: number[][];
  y: Label[];
}

const METHODS: Method[] = ["predict", "predictProba", "decisionFunction", "transform"];

/** The columns of a sample. */
export const WIDTH = 4;

/** Throws with a fault unless something holds. */
export function demand(holds: boolean, fault: string): void {
  if (!holds) throw new BoostwoodError(fault);
}

/** Whether some work throws or rejects. */
export function refuses(work: () => unknown): Promise<boolean> {
  return Promise.try(work).then(
    () => false,
    () => true,
  );
}

/** Whether two values are equal, with numbers to nine digits. */
export function same(first: unknown, second: unknown): boolean {
  if (isList(first) && isList(second))
    return first.length === second.length && Array.from(first).every((own, at) => same(own, second[at]));
  if (typeof first !== "number" || typeof second !== "number") return first === second;
  return Object.is(first, second) || Math.abs(first - second) <= 1e-9 * Math.max(1, Math.abs(first));
}

/** A table as arrays of cells. */
export function arraysOf(table: unknown): unknown[][] {
  const { rows, parts } = Frame.of(table as Table);
  const columns = toColumns(parts.content).map((column) => cellsOf(column, rows));
  return times(rows, (row) => columns.map((column) => column[row]));
}

/** An estimator under test. It is never fitted itself. */
export class Subject {
  readonly given: Estimator;
  readonly type: EstimatorType;

  constructor(given: Estimator) {
    this.given = given;
    this.type = typeOf(given);
  }

  /** Rows whose first column nearly gives the target. Each cell is one of a few values, so that an encoder meets them all. */
  sample(seed = 0, classes: Label[] = [0, 1], width = WIDTH): Sample {
    const X = times(120, (row) => times(width, (column) => seed + ((row + column * (row >> column)) % 6)));
    const amounts = X.map(([first], row) => first - seed + randomShare(seed, row) / 2);
    return {
      X,
      y:
        this.type === "classifier" || this.type === "sampler"
          ? amounts.map((amount) => classes[Math.floor((amount / 6) * classes.length)])
          : amounts,
    };
  }

  /** A fitted copy, or the given one fitted again. */
  async fit({ X, y }: Sample, estimator = this.given.clone(), sampleWeight?: number[]): Promise<Estimator> {
    await estimator.fit(X, y, { sampleWeight });
    return estimator;
  }

  /** The methods that an estimator answers by. */
  methods(estimator: Estimator): Method[] {
    return METHODS.filter((method) => offers(estimator, method));
  }

  /** For each of those, its answer for every row. */
  answers(estimator: Estimator, X: number[][]): unknown[][] {
    return this.methods(estimator).map((method) => {
      const answer = estimator[method]?.(X);
      return method === "transform" ? arraysOf(answer) : Array.from(answer as ArrayLike<unknown>);
    });
  }
}
