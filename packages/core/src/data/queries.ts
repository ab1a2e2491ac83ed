import type { Queries } from "../kernels/ranking.ts";
import { weightOf } from "../numeric/mean.ts";
import { portableExp, portableLog, powerOfTwo } from "../numeric/portable-math.ts";

/** The grades of relevance that ranking takes. */
export const RELEVANCE = { words: "from 0 to 100", holds: (target: number) => target >= 0 && target <= 100 };

/** Gathers the rows that have weight by their groups, which are numbered from 0. */
export function gatherQueries(groups: ArrayLike<number>, weights: Float64Array): Queries {
  let count = 0;
  for (let row = 0; row < groups.length; row++) count = Math.max(count, groups[row] + 1);
  const starts = new Uint32Array(count + 1);
  for (let row = 0; row < groups.length; row++) if (weightOf(weights, row) > 0) starts[groups[row] + 1]++;
  for (let query = 0; query < count; query++) starts[query + 1] += starts[query];
  const next = starts.slice();
  const rows = new Uint32Array(starts[count]);
  for (let row = 0; row < groups.length; row++)
    if (weightOf(weights, row) > 0) rows[next[groups[row]]++] = row;
  return { starts: starts.filter((start, query) => start !== starts[query - 1]), rows };
}

/** Each query's rows. */
export function* eachQuery({ starts, rows }: Queries): Generator<Uint32Array> {
  for (let query = 0; query + 1 < starts.length; query++)
    yield rows.subarray(starts[query], starts[query + 1]);
}

/** What a row of this relevance is worth: two to that power, less one. */
export function gainOf(relevance: number): number {
  return (Number.isInteger(relevance) ? powerOfTwo(relevance) : portableExp(relevance * Math.LN2)) - 1;
}

/** The factor of each rank in the longest query, or 0 past the first `top`. */
export function discountsFor({ starts }: Queries, top = Infinity): Float64Array {
  const longest = starts.reduce((most, start, query) => Math.max(most, start - (starts[query - 1] ?? 0)), 0);
  return new Float64Array(longest).map((_, rank) => (rank < top ? Math.LN2 / portableLog(rank + 2) : 0));
}

/** The discounted gain of a query's rows in the best order. */
export function idealGain(rows: Uint32Array, targets: ArrayLike<number>, discounts: Float64Array): number {
  const gains = new Float64Array(rows).map((row) => gainOf(targets[row])).sort();
  return gains.reduce((sum, gain, at) => sum + gain * discounts[gains.length - 1 - at], 0);
}
