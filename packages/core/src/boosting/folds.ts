import { GROUP_SLOTS } from "../data/groups.ts";
import type { KeptRows } from "../data/kept-rows.ts";
import { BoostwoodError, quote } from "../error.ts";
import { selectByWeight } from "../numeric/quantile.ts";
import { hash, randomBelow } from "../numeric/random.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { conflict } from "../options/conflicts.ts";
import type { OptionsOf } from "../options/spec.ts";
import type { FOLD_OPTIONS } from "../options/table.ts";
import type { Typed } from "../storage/ranges.ts";
import { read, scan, type Values } from "../storage/values.ts";
import { countSlots, type Pool } from "./holdout.ts";

/** The options that say how rows are shared between folds. */
export type FoldOptions = OptionsOf<typeof FOLD_OPTIONS>;

/** The folds of a data set. */
export interface Folds {
  split: NonNullable<FoldOptions["split"]> | "given";
  count: number;
  /** The fold that holds each row out, or -1 for none. Under `time`, a fold trains only on earlier ones. */
  foldOf: Values<Int32Array>;
}

const UNWEIGHTED = new Float64Array(0);

/** Each row's fold, from its value if it has one. The rows are asked about in order. */
function assign(
  { store, rows }: Pool,
  values: Values<Typed> | undefined,
  foldOf: (value: number, row: number) => number,
): Values<Int32Array> {
  return store.tabulate(rows, (range) => {
    const part = values && read(values, range);
    return new Int32Array(range[1] - range[0]).map((_, row) => foldOf(part ? part[row] : 0, range[0] + row));
  });
}

/** Gives each fold an even share of every stratum, and draws each row's fold from the places that are left. */
function dealRows(
  pool: Pool,
  strata: Values<Typed> | undefined,
  count: number,
  key: number,
): Values<Int32Array> {
  const sizes = strata ? countSlots(strata, UNWEIGHTED) : [pool.rows];
  let dealt = 0;
  const places = sizes.map((size) => {
    const own = new Uint32Array(count).fill(size / count);
    for (let extra = size % count; extra > 0; extra--) own[dealt++ % count]++;
    return own;
  });
  return assign(pool, strata, (stratum, row) => {
    const own = places[stratum];
    let fold = 0;
    for (let draw = randomBelow(key, row, sizes[stratum]--); draw >= own[fold]; fold++) draw -= own[fold];
    own[fold]--;
    return fold;
  });
}

/** Gives each group, the largest first, to the fold that has the fewest rows. */
function dealGroups(pool: Pool, groups: Values, count: number, key: number): Values<Int32Array> {
  const sizes = countSlots(groups, UNWEIGHTED);
  const loads: number[] = Array(count).fill(0);
  const foldOfSlot = new Int32Array(sizes.length);
  for (const slot of [...sizes.keys()]
    .filter((own) => sizes[own])
    .sort((a, b) => sizes[b] - sizes[a] || hash(key, a) - hash(key, b))) {
    foldOfSlot[slot] = loads.indexOf(Math.min(...loads));
    loads[foldOfSlot[slot]] += sizes[slot];
  }
  return assign(pool, groups, (group) => foldOfSlot[group % GROUP_SLOTS]);
}

/** The nearest time after `from`, or with a `direction` of -1 before it. Infinite if there is none. */
function nextTime(times: Values, from: number, direction: 1 | -1): number {
  let nearest = Infinity;
  for (const [part] of scan(times)) {
    for (let row = 0; row < part.length; row++)
      if (direction * part[row] > direction * from) nearest = Math.min(nearest, direction * part[row]);
  }
  return direction * nearest;
}

/** Cuts time into one more stretch than there are folds. Rows with one time stay together. */
function sliceTime(pool: Pool, count: number): Values<Int32Array> {
  const { store, rows } = pool;
  const times =
    pool.times ??
    store.tabulate(rows, ([begin, end]) => new Float64Array(end - begin).map((_, row) => begin + row));
  // A stretch starts at its even share of the rows, unless that leaves it or a later one no time of its own.
  const starts = new Float64Array(count);
  for (let fold = count - 1; fold >= 0; fold--)
    starts[fold] = nextTime(times, starts[fold + 1] ?? Infinity, -1);
  for (let fold = 0, last = nextTime(times, -Infinity, 1); fold < count; last = starts[fold++]) {
    const even = selectByWeight(times, UNWEIGHTED, Math.floor((rows * (fold + 1)) / (count + 1)) + 1);
    starts[fold] = Math.max(nextTime(times, last, 1), Math.min(even, starts[fold]));
  }
  return assign(pool, times, (time) => countAtMost(starts, time) - 1);
}

function readFolds(given: ArrayLike<number>, pool: Pool, kept?: KeptRows): Folds {
  const rows = kept?.of ?? pool.rows;
  if (given.length !== rows)
    throw new BoostwoodError(`Option "folds" has ${given.length} values, but the table has ${rows} rows.`);
  let count = 1;
  const foldOf = assign(pool, kept?.rows, (own, at) => {
    const row = kept ? own : at;
    if (!(Number.isInteger(given[row]) && given[row] >= -1 && given[row] < 1000))
      throw new BoostwoodError(
        `Option "folds" is ${quote(given[row])} at row ${row}. A fold is a whole number from 0 to 999, or -1 for none.`,
      );
    count = Math.max(count, given[row] + 1);
    return given[row];
  });
  return { split: "given", count, foldOf };
}

function makeFolds(pool: Pool, count: number, chosen: FoldOptions["split"], key: number): Folds {
  const { groups, times, classes } = pool;
  const split = chosen ?? (times ? "time" : groups ? "grouped" : classes ? "stratified" : "plain");
  if (split === "time") return { split, count, foldOf: sliceTime(pool, count) };
  if (split === "grouped") {
    if (!groups) throw conflict("split", "group", "grouped folds need data that has groups");
    return { split, count, foldOf: dealGroups(pool, groups, count, key) };
  }
  if (groups || times)
    throw conflict("split", times ? "time" : "group", `${split} folds would not respect it`);
  if (split === "stratified" && !classes)
    throw conflict("split", "objective", "stratified folds need one target that holds classes");
  return { split, count, foldOf: dealRows(pool, split === "plain" ? undefined : classes, count, key) };
}

/** Shares the rows between folds. */
export function chooseFolds(
  pool: Pool,
  kept: KeptRows | undefined,
  { folds = 5, split }: FoldOptions,
  key: number,
): Folds {
  if (typeof folds !== "number" && split) throw conflict("split", "folds", "each row's fold is given");
  const chosen =
    typeof folds === "number" ? makeFolds(pool, folds, split, key) : readFolds(folds, pool, kept);
  const sizes = new Uint32Array(chosen.count);
  for (const [part] of scan(chosen.foldOf)) for (const fold of part) if (fold >= 0) sizes[fold]++;
  if (sizes.includes(0) || sizes.includes(pool.rows)) {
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
