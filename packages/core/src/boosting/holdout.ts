import { GROUP_SLOTS } from "../data/groups.ts";
import { countWeighted, weightOf } from "../numeric/mean.ts";
import { selectByWeight } from "../numeric/quantile.ts";
import { randomBelow } from "../numeric/random.ts";
import { mapRows } from "../objectives/lesson.ts";
import type { Lesson } from "../objectives/objective.ts";
import type { Typed } from "../storage/ranges.ts";
import { findRow, read, scan, type Values } from "../storage/values.ts";

/** With fewer rows, a score on a fifth of them says too little to be worth the rows. */
const MIN_ROWS_TO_HOLD_OUT = 100;

const HELD_SHARE = 0.2;
/** More rows than this add little to the estimate, and slow each round. */
const MAX_HELD_ROWS = 50_000;

/** A flag for each row that is scored, and one for each that is not trained on. */
export interface Holdout {
  held: Values<Uint8Array>;
  excluded: Values<Uint8Array>;
}

/** The rows to split, and what a split must respect. Rows of weight 0 take no part. */
export interface Pool extends Pick<Lesson, "store" | "rows" | "weights" | "groups"> {
  times?: Values;
  classes?: Values<Typed>;
}

const NONE = new Uint8Array(0);

/** Flags the rows whose value passes a test, which is asked in order and only about rows that take part. */
function flagRows(
  { store, rows, weights }: Pool,
  values: Values<Typed>,
  test: (value: number) => boolean,
): Values<Uint8Array> {
  return store.tabulate(rows, (range) => {
    const [part, own] = [read(values, range), read(weights, range)];
    const flags = new Uint8Array(range[1] - range[0]);
    for (let row = 0; row < flags.length; row++)
      if (weightOf(own, row) > 0) flags[row] = Number(test(part.length === 0 ? 0 : part[row]));
    return flags;
  });
}

/** How many of the rows that have weight fall in each slot. */
export function countSlots(values: Values<Typed>, weights: Values<Typed>): number[] {
  const sizes: number[] = [];
  for (const [part, own] of scan(values, weights)) {
    for (let row = 0; row < part.length; row++) {
      const slot = part[row] < GROUP_SLOTS ? part[row] | 0 : part[row] % GROUP_SLOTS;
      if (own.length === 0 || own[row] > 0) sizes[slot] = (sizes[slot] ?? 0) + 1;
    }
  }
  return sizes;
}

/** Asked about each item in turn, picks the same share of each stratum at random. A stratum always keeps one back. */
function pickByStratum(sizes: number[], share: number, key: number): (stratum: number) => boolean {
  const wanted = sizes.map((size) => Math.min(size - 1, Math.ceil(size * share)));
  let item = 0;
  return (stratum) => {
    const picked = randomBelow(key, item++, sizes[stratum]--) < wanted[stratum];
    wanted[stratum] -= Number(picked);
    return picked;
  };
}

function pickGroups(pool: Pool, groups: Values, share: number, key: number): Values<Uint8Array> {
  const sizes = countSlots(groups, pool.weights);
  const pick = pickByStratum([sizes.filter(Boolean).length], share, key);
  const picked = sizes.map(() => pick(0));
  return flagRows(pool, groups, (group) => picked[group % GROUP_SLOTS]);
}

/** Rows with one time stay together, and those with the earliest are never picked. */
function pickLatest(pool: Pool, times: Values, open: number, share: number): Values<Uint8Array> {
  const ones = pool.weights.length === 0 ? pool.weights : mapRows(pool, pool.weights, Math.sign);
  const cutoff = selectByWeight(times, ones, Math.floor(open * (1 - share)) + 1);
  const earliest = selectByWeight(times, ones, 1);
  return flagRows(pool, times, (time) => time >= cutoff && time > earliest);
}

/** Also keeps out the earlier rows of the held-out groups, unless that would take most of the rest. */
function excludeGroupMates(
  pool: Pool,
  groups: Values,
  held: Values<Uint8Array>,
  open: number,
): Values<Uint8Array> {
  const heldSlots = countSlots(groups, held);
  const excluded = flagRows(pool, groups, (group) => heldSlots[group % GROUP_SLOTS] > 0);
  const countKept = (flags: Values<Uint8Array>) => open - countSlots(flags, NONE)[1];
  return countKept(excluded) >= countKept(held) / 2 ? excluded : held;
}

/** An internal split by time, by group or by class, or nothing if the data allows none. */
export function chooseHoldout(pool: Pool, key: number): Holdout | undefined {
  const { rows, weights, groups, times, classes } = pool;
  const open = countWeighted(rows, weights);
  if (open < MIN_ROWS_TO_HOLD_OUT) return undefined;
  const share = Math.min(HELD_SHARE, MAX_HELD_ROWS / open);
  let held: Values<Uint8Array>;
  if (times) held = pickLatest(pool, times, open, share);
  else if (groups) held = pickGroups(pool, groups, share, key);
  else
    held = flagRows(
      pool,
      classes ?? NONE,
      pickByStratum(classes ? countSlots(classes, weights) : [open], share, key),
    );
  if (findRow(held, Boolean) < 0) return undefined;
  return { held, excluded: times && groups ? excludeGroupMates(pool, groups, held, open) : held };
}
