import { type Given, type ParamsOf, type ParamTable, readParams } from "../contract/params.ts";
import { BoostwoodError, isList, openTable, type Table } from "../core.ts";
import { Frame } from "../data/frame.ts";
import { classesOf, distinct, findCodes, requireList, type Targets } from "../data/labels.ts";
import { placesByCode } from "../data/lists.ts";

/** The numbers of the rows to learn from, and of those to be judged on. */
export interface Split {
  train: number[];
  test: number[];
}

/** Anything that gives splits. */
export interface Splitter {
  split(X: Table, y?: Targets, groups?: Targets): Iterable<Split>;
}

/** What a splitter knows of the rows. */
export interface Population {
  rows: number;
  y?: Targets | null;
  groups?: Targets | null;
}

/** The rows of a table, or the items of a list. */
export function rowCount(X: Table | ArrayLike<unknown> | Frame): number {
  if (X instanceof Frame) return X.rows;
  return isList(X) ? X.length : openTable(X as Table).rows;
}

/** One of the package's splitters. */
export abstract class BaseSplitter<Specs extends ParamTable> {
  readonly params: Readonly<ParamsOf<Specs>>;

  constructor(specs: Specs, params: Given<ParamsOf<Specs>> | number = {}) {
    this.params = Object.freeze(readParams(specs, typeof params === "number" ? { nSplits: params } : params));
  }

  /** Whether it keeps the rows of a group together. */
  get usesGroups(): boolean {
    return false;
  }

  /** How many splits it makes. */
  getNSplits(): number {
    const { nSplits, nRepeats = 1 } = this.params as unknown as Record<string, number>;
    return nSplits * nRepeats;
  }

  /** The splits of a table. */
  split(X: Table | ArrayLike<unknown>, y?: Targets | null, groups?: Targets | null): Split[] {
    return this.divide({ rows: rowCount(X), y, groups });
  }

  protected abstract divide(population: Population): Split[];
}

/** The rows of each class or of each group, in the order of their values. */
export function rowsByValue(population: Population, name: "y" | "groups"): number[][] {
  if (!population[name])
    throw new BoostwoodError(
      name === "y"
        ? "A stratified split needs the classes, as y."
        : "A split by group needs groups, with a value for each row.",
    );
  const values = requireList(name, population[name], population.rows);
  const levels = (name === "y" ? classesOf : distinct)(name, values);
  return placesByCode(findCodes(values, levels), levels.length);
}
