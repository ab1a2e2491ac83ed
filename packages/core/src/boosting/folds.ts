import type { Examples } from "../data/examples.ts";
import { BoostwoodError, quote } from "../error.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import { hash, randomBelow } from "../numeric/random.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { conflict } from "../options/conflicts.ts";
import type { OptionsOf } from "../options/spec.ts";
import type { FOLD_OPTIONS } from "../options/table.ts";

/** The options that say how rows are shared between folds. */
export type FoldOptions = OptionsOf<typeof FOLD_OPTIONS>;

/** The folds of a data set. */
export interface Folds {
  split: NonNullable<FoldOptions["split"]> | "given";
  count: number;
  /** The fold that holds each row out, or -1 for none. Under `time`, a fold trains only on earlier ones. */
  foldOf: Int32Array;
}

/** Shuffles the rows, and deals each stratum out in turn, so that folds match in size and in classes. */
function dealRows(rows: number, strata: FloatArray | undefined, count: number, key: number): Int32Array {
  const order = new Uint32Array(rows);
  for (let row = 0; row < rows; row++) {
    const other = randomBelow(key, row, row + 1);
    order[row] = order[other];
    order[other] = row;
  }
  const next: number[] = [0];
  for (const stratum of strata ?? []) next[stratum + 1] = (next[stratum + 1] ?? 0) + 1;
  for (let stratum = 1; stratum < next.length; stratum++)
    next[stratum] = (next[stratum] ?? 0) + next[stratum - 1];
  const foldOf = new Int32Array(rows);
  for (const row of order) foldOf[row] = next[strata?.[row] ?? 0]++ % count;
  return foldOf;
}

/** Gives each group, the largest first, to the fold that has the fewest rows. */
function dealGroups(groups: Float64Array, count: number, key: number): Int32Array {
  const sizes: number[] = [];
  for (const group of groups) sizes[group] = (sizes[group] ?? 0) + 1;
  const loads: number[] = Array(count).fill(0);
  const foldOfGroup = new Int32Array(sizes.length);
  for (const group of [...sizes.keys()]
    .filter((own) => sizes[own])
    .sort((a, b) => sizes[b] - sizes[a] || hash(key, a) - hash(key, b))) {
    foldOfGroup[group] = loads.indexOf(Math.min(...loads));
    loads[foldOfGroup[group]] += sizes[group];
  }
  return Int32Array.from(groups, (group) => foldOfGroup[group]);
}

/** Cuts time into one more stretch than there are folds. Rows with one time stay together. */
function sliceTime(times: Float64Array, count: number): Int32Array {
  const sorted = times.slice().sort();
  const distinct = sorted.filter((time, at) => time !== sorted[at - 1]);
  const starts = new Float64Array(count);
  for (let fold = 0, last = 0; fold < count; fold++) {
    const even = countAtMost(distinct, sorted[Math.floor((times.length * (fold + 1)) / (count + 1))]) - 1;
    last = Math.max(last + 1, Math.min(even, distinct.length - count + fold));
    starts[fold] = distinct[last] ?? Infinity;
  }
  return Int32Array.from(times, (time) => countAtMost(starts, time) - 1);
}

function readFolds(given: ArrayLike<number>, { inputs, kept }: Examples): Folds {
  const rows = kept?.of ?? inputs.rows;
  if (given.length !== rows)
    throw new BoostwoodError(`Option "folds" has ${given.length} values, but the table has ${rows} rows.`);
  const foldOf = new Int32Array(inputs.rows).map((_, at) => {
    const row = kept?.rows[at] ?? at;
    if (Number.isInteger(given[row]) && given[row] >= -1 && given[row] < 1000) return given[row];
    throw new BoostwoodError(
      `Option "folds" is ${quote(given[row])} at row ${row}. A fold is a whole number from 0 to 999, or -1 for none.`,
    );
  });
  return { split: "given", count: foldOf.reduce((most, fold) => Math.max(most, fold + 1), 1), foldOf };
}

function makeFolds(
  examples: Examples,
  classes: FloatArray | undefined,
  count: number,
  chosen: FoldOptions["split"],
  key: number,
): Folds {
  const { inputs, groups, times } = examples;
  const split = chosen ?? (times ? "time" : groups ? "grouped" : classes ? "stratified" : "plain");
  if (split === "time")
    return {
      split,
      count,
      foldOf: sliceTime(times ?? new Float64Array(inputs.rows).map((_, row) => row), count),
    };
  if (split === "grouped") {
    if (!groups) throw conflict("split", "group", "grouped folds need data that has groups");
    return { split, count, foldOf: dealGroups(groups, count, key) };
  }
  if (groups || times)
    throw conflict("split", times ? "time" : "group", `${split} folds would not respect it`);
  if (split === "stratified" && !classes)
    throw conflict("split", "objective", "stratified folds need one target that holds classes");
  return { split, count, foldOf: dealRows(inputs.rows, split === "plain" ? undefined : classes, count, key) };
}

/** Shares the rows between folds. */
export function chooseFolds(
  examples: Examples,
  classes: FloatArray | undefined,
  { folds = 5, split }: FoldOptions,
  key: number,
): Folds {
  if (typeof folds !== "number" && split) throw conflict("split", "folds", "each row's fold is given");
  const chosen =
    typeof folds === "number" ? makeFolds(examples, classes, folds, split, key) : readFolds(folds, examples);
  const sizes = new Uint32Array(chosen.count);
  for (const fold of chosen.foldOf) if (fold >= 0) sizes[fold]++;
  if (sizes.includes(0) || sizes.includes(examples.inputs.rows)) {
    const units = {
      time: "distinct times",
      grouped: "groups",
      plain: "rows",
      stratified: "rows",
      given: "folds in use",
    }[chosen.split];
    throw new BoostwoodError(
      `Option "folds" asks for ${chosen.count}, but there are too few ${units} to leave each some rows to train on and some to score.`,
    );
  }
  return chosen;
}
