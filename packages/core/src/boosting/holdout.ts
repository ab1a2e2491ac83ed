import { GROUP_SLOTS } from "../data/groups.ts";
import { countWeighted, weightOf } from "../numeric/mean.ts";
import { exponentOf } from "../numeric/portable-math.ts";
import { selectByWeight } from "../numeric/quantile.ts";
import { hash } from "../numeric/random.ts";
import { mapRows } from "../objectives/lesson.ts";
import type { Lesson } from "../objectives/objective.ts";
import { cutRows, type Range, type Typed } from "../storage/ranges.ts";
import { CHUNK_ROWS, findRow, read, scan, type Values } from "../storage/values.ts";

/** With fewer rows, a score on a fifth of them, or on all of them by turns, says too little to choose by. */
const FEWEST_ROWS = { single: 100, folded: 30 };

const HELD_SHARE = 0.2;
/** More rows than this add little to the estimate, and slow each round. */
const MAX_HELD_ROWS = 50_000;

/** The rows that a preset holds out: one set of them, or several by turns. */
export interface Holdout {
  folds: number;
  /** The fold that scores each row, counted from 1, or 0 for none. */
  held: Values<Uint8Array>;
  /** The same for the fold that may not train on it. */
  excluded: Values<Uint8Array>;
}

/** The rows to split, and what a split must respect. Rows of weight 0 take no part. */
export interface Pool extends Pick<Lesson, "store" | "rows" | "weights" | "groups" | "copies" | "targets"> {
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

/** The rows of one slot: how many, the sum of their targets, and the fold that holds them out. */
interface Tally {
  slot: number;
  size: number;
  sum: number;
  fold: number;
}

/** Unless groups mix them, each class has so many slots of its own. */
const slotsEach = (classCount: number) => Math.max(16, Math.floor(GROUP_SLOTS / classCount));

/** The slot of each of some rows, or -1 if it takes no part. Rows that must stay together share one. */
function slotsOf(
  { weights, groups, copies, classes }: Pool,
  range: Range,
  classCount: number,
  key: number,
): Int32Array {
  const [own, units, labels] = [
    read(weights, range),
    read(groups ?? copies ?? NONE, range),
    read(classes ?? NONE, range),
  ];
  const slots = new Int32Array(range[1] - range[0]);
  const each = slotsEach(classCount);
  for (let row = 0; row < slots.length; row++) {
    if (weightOf(own, row) === 0) slots[row] = -1;
    else if (groups) slots[row] = units[row] % GROUP_SLOTS;
    else
      slots[row] =
        (classes ? labels[row] * each : 0) + (hash(key, copies ? units[row] : range[0] + row) % each);
  }
  return slots;
}

/**
 * Deals the slots round `hands` hands in the order of their targets, so that each gets the same share of every class
 * and of every range of values. Groups of about one size are dealt together. The first `folds` hands are held out.
 */
function dealSlots(pool: Pool, hands: number, folds: number, key: number): Holdout | undefined {
  const { store, rows, groups, classes, targets } = pool;
  const classCount = classes ? countSlots(classes, pool.weights).length : 1;
  const tallies = new Array<Tally | undefined>(
    groups ? GROUP_SLOTS : classCount * slotsEach(classCount),
  ).fill(undefined);
  for (const range of cutRows(rows, CHUNK_ROWS)) {
    const [slots, values] = [slotsOf(pool, range, classCount, key), read(targets[0], range)];
    for (let row = 0; row < slots.length; row++) {
      const slot = slots[row];
      if (slot < 0) continue;
      const tally = tallies[slot] ?? { slot, size: 0, sum: 0, fold: 0 };
      if (tally.size++ === 0) tallies[slot] = tally;
      tally.sum += values[row];
    }
  }
  const order = tallies
    .filter((tally) => tally !== undefined)
    .sort(
      (a, b) =>
        (groups ? exponentOf(a.size) - exponentOf(b.size) : 0) ||
        a.sum / a.size - b.sum / b.size ||
        hash(key, a.slot) - hash(key, b.slot),
    );
  // A class that is all in one slot could not be learned without it.
  const isAlone = ({ sum, size }: Tally, at: number) =>
    classes &&
    !groups &&
    [order[at - 1], order[at + 1]].every((other) => !other || other.sum / other.size !== sum / size);
  const dealt = order.filter((tally, at) => !isAlone(tally, at));
  if (dealt.length < 2) return undefined;
  const used = Math.min(hands, dealt.length);
  for (const [at, tally] of dealt.entries()) {
    const hand = (at + (used >> 1)) % used;
    if (hand < folds) tally.fold = hand + 1;
  }
  const held = store.tabulate(rows, (range) =>
    Uint8Array.from(
      slotsOf(pool, range, classCount, key).map((slot) => (slot < 0 ? 0 : (tallies[slot] as Tally).fold)),
    ),
  );
  return { folds: Math.min(folds, used), held, excluded: held };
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

/** The latest rows if there are times, and otherwise so many `folds`. Nothing if the data allows no split. */
export function chooseHoldout(pool: Pool, folds: number, key: number): Holdout | undefined {
  const { rows, weights, groups, times } = pool;
  const open = countWeighted(rows, weights);
  if (open < (folds > 1 ? FEWEST_ROWS.folded : FEWEST_ROWS.single)) return undefined;
  const share = Math.min(HELD_SHARE, MAX_HELD_ROWS / open);
  if (!times) return dealSlots(pool, folds > 1 ? folds : Math.round(1 / share), folds, key);
  const held = pickLatest(pool, times, open, share);
  if (findRow(held, Boolean) < 0) return undefined;
  return { folds: 1, held, excluded: groups ? excludeGroupMates(pool, groups, held, open) : held };
}
