import type { Examples } from "../data/examples.ts";
import type { FloatArray } from "../kernels/layouts.ts";
import { pickRows } from "../numeric/interleave.ts";
import { randomBelow } from "../numeric/random.ts";

/** With fewer rows, a score on a fifth of them says too little to be worth the rows. */
const MIN_ROWS_TO_HOLD_OUT = 100;

const HELD_SHARE = 0.2;
/** More rows than this add little to the estimate, and slow each round. */
const MAX_HELD_ROWS = 50_000;

/** The rows that are scored, and a flag for each row that is not trained on. */
export interface Holdout {
  rows: Uint32Array;
  excluded: Uint8Array;
}

/** Picks the same share of each stratum at random. A stratum always keeps at least one item back. */
function pickByStratum(strata: ArrayLike<number>, share: number, key: number): Uint8Array {
  const remaining: number[] = [];
  for (let item = 0; item < strata.length; item++)
    remaining[strata[item]] = (remaining[strata[item]] ?? 0) + 1;
  const wanted = remaining.map((size) => Math.min(size - 1, Math.ceil(size * share)));
  const picked = new Uint8Array(strata.length);
  for (let item = 0; item < strata.length; item++) {
    const stratum = strata[item];
    picked[item] = Number(randomBelow(key, item, remaining[stratum]--) < wanted[stratum]);
    wanted[stratum] -= picked[item];
  }
  return picked;
}

function pickGroups(groups: Float64Array, share: number, key: number): Uint8Array {
  const places = new Map([...new Set(groups)].sort((a, b) => a - b).map((group, place) => [group, place]));
  const picked = pickByStratum(new Uint8Array(places.size), share, key);
  return Uint8Array.from(groups, (group) => picked[places.get(group) as number]);
}

/** Rows with one time stay together, and those with the earliest are never picked. */
function pickLatest(times: Float64Array, share: number): Uint8Array {
  const sorted = times.slice().sort();
  const cutoff = sorted[Math.floor(times.length * (1 - share))];
  return Uint8Array.from(times, (time) => Number(time >= cutoff && time > sorted[0]));
}

/** Also keeps out the earlier rows of the held-out groups, unless that would take most of the rest. */
function excludeGroupMates(held: Uint8Array, groups: Float64Array): Uint8Array {
  const heldGroups = new Set(groups.filter((_, row) => held[row]));
  const excluded = Uint8Array.from(groups, (group) => Number(heldGroups.has(group)));
  const countKept = (flags: Uint8Array) => flags.reduce((kept, flag) => kept + 1 - flag, 0);
  return countKept(excluded) >= countKept(held) / 2 ? excluded : held;
}

/** An internal split by time, by group or by class, or nothing if the data allows none. Rows in `barred` take no part. */
export function chooseHoldout(
  examples: Examples,
  classes: FloatArray | undefined,
  key: number,
  barred?: Uint8Array,
): Holdout | undefined {
  const all = examples.inputs.rows;
  const open = listFlagged(barred ?? new Uint8Array(all), 0);
  if (open.length < MIN_ROWS_TO_HOLD_OUT) return undefined;
  const [groups, times, strata] = [examples.groups, examples.times, classes].map(
    (values) => values && pickRows(values, all, open),
  );
  const share = Math.min(HELD_SHARE, MAX_HELD_ROWS / open.length);
  let held: Uint8Array;
  if (times) held = pickLatest(times, share);
  else if (groups) held = pickGroups(groups, share, key);
  else held = pickByStratum(strata ?? new Uint8Array(open.length), share, key);
  const rows = listFlagged(held, 1).map((at) => open[at]);
  if (rows.length === 0) return undefined;
  const excluded = new Uint8Array(all).fill(1);
  for (const [at, flag] of (times && groups ? excludeGroupMates(held, groups) : held).entries())
    excluded[open[at]] = flag;
  return { rows, excluded };
}

/** The rows whose flag has this value. */
export function listFlagged(flags: ArrayLike<number>, value: number): Uint32Array {
  const rows = new Uint32Array(flags.length);
  let count = 0;
  for (let row = 0; row < flags.length; row++) if (flags[row] === value) rows[count++] = row;
  return rows.subarray(0, count);
}
