// The option `cv`, and the splits that it stands for.

import { nameOf } from "../contract/catalogue.ts";
import { warn } from "../contract/estimator.ts";
import { optional } from "../contract/params.ts";
import { BoostwoodError, fits, isList, satisfying, whole } from "../core.ts";
import type { Examples } from "../data/examples.ts";
import { GroupKFold, KFold, StratifiedKFold } from "./folds.ts";
import { BaseSplitter, type Split, type Splitter } from "./splitter.ts";

/** A number of folds, a splitter, or the splits themselves. */
export type Cv = number | Splitter | readonly Record<keyof Split, ArrayLike<number>>[];

/** A parameter that is one of those. */
export const cv = optional(
  satisfying<Cv>(
    (value) =>
      fits(whole(2, 1_000_000), value) ||
      Array.isArray(value) ||
      (typeof value === "object" && typeof (value as Splitter | null)?.split === "function"),
    "a number of folds from 2, a splitter, or a list of { train, test }",
  ),
);

function checked(split: Record<keyof Split, ArrayLike<number>>, number: number, rows: number): Split {
  const [train, test] = [split?.train, split?.test].map((side) => (isList(side) ? Array.from(side) : []));
  const isRow = (row: number) => Number.isInteger(row) && row >= 0 && row < rows;
  if ([train, test].some((side) => side.length === 0 || !side.every(isRow)))
    throw new BoostwoodError(
      `Split ${number} needs "train" and "test", each a list of row numbers below ${rows}.`,
    );
  return { train, test };
}

/** The splits of some examples. A number of folds keeps any groups whole, and otherwise evens out any classes. */
export function splitsOf(given: Cv | null, { frame, y, groups }: Examples, forClasses: boolean): Split[] {
  const Usual = groups ? GroupKFold : forClasses ? StratifiedKFold : KFold;
  const source = given === null || typeof given === "number" ? new Usual(given ?? 5) : given;
  if (source instanceof BaseSplitter) {
    if (groups && !source.usesGroups)
      warn(`${nameOf(source)} does not keep groups together. GroupKFold does.`);
    return source.split(frame as never, y, groups);
  }
  const splits = [...("split" in source ? source.split(frame.copy().toTable(), y, groups) : source)];
  if (splits.length === 0) throw new BoostwoodError(`Option "cv" gives no splits.`);
  return splits.map((split, number) => checked(split, number, frame.rows));
}
