import type { Examples } from "../data/examples.ts";
import type { FloatArray } from "../kernels/layouts.ts";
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
  const picked = pickByStratum(
    new Uint8Array(1 + groups.reduce((most, group) => Math.max(most, group))),
    share,
    key,
  );
  return Uint8Array.from(groups, (group) => picked[group]);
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

/** An internal split by time, by group or by class, or nothing if the data allows none. */
export function chooseHoldout(
  { inputs, groups, times }: Examples,
  classes: FloatArray | undefined,
  key: number,
): Holdout | undefined {
  if (inputs.rows < MIN_ROWS_TO_HOLD_OUT) return undefined;
  const share = Math.min(HELD_SHARE, MAX_HELD_ROWS / inputs.rows);
  let held: Uint8Array;
  if (times) held = pickLatest(times, share);
  else if (groups) held = pickGroups(groups, share, key);
  else held = pickByStratum(classes ?? new Uint8Array(inputs.rows), share, key);
  const rows: number[] = [];
  for (let row = 0; row < held.length; row++) if (held[row]) rows.push(row);
  if (rows.length === 0) return undefined;
  return { rows: new Uint32Array(rows), excluded: times && groups ? excludeGroupMates(held, groups) : held };
}
