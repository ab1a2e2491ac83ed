import type { Queries } from "../kernels/ranking.ts";
import { weightOf } from "../numeric/mean.ts";
import { portableExp, portableLog, powerOfTwo } from "../numeric/portable-math.ts";
import { concatenate, type Range } from "../storage/ranges.ts";
import type { Store } from "../storage/store.ts";
import { CHUNK_ROWS, read, scan, type Values } from "../storage/values.ts";

/** The grades of relevance that ranking takes. */
export const RELEVANCE = { words: "from 0 to 100", holds: (target: number) => target >= 0 && target <= 100 };

/** What ranking keeps for each row of a stretch. */
const BYTES_PER_ROW = 128;

/** Gathers the rows that have weight by their groups, in the order in which those first appear. */
function gatherQueries(groups: Float64Array, weights: Float64Array): Queries {
  const numbers = new Map<number, number>();
  const queryOf = new Uint32Array(groups.length);
  for (let row = 0, query = 0; row < groups.length; queryOf[row++] = query) {
    if (row > 0 && groups[row] === groups[row - 1]) continue;
    query = numbers.get(groups[row]) ?? numbers.size;
    numbers.set(groups[row], query);
  }
  const starts = new Uint32Array(numbers.size + 1);
  for (let row = 0; row < groups.length; row++) if (weightOf(weights, row) > 0) starts[queryOf[row] + 1]++;
  for (let query = 0; query < numbers.size; query++) starts[query + 1] += starts[query];
  const next = starts.slice();
  const rows = new Uint32Array(starts[numbers.size]);
  for (let row = 0; row < groups.length; row++)
    if (weightOf(weights, row) > 0) rows[next[queryOf[row]]++] = row;
  return { starts: starts.filter((start, query) => start !== starts[query - 1]), rows };
}

/** Cuts the rows between queries, or gives nothing if some query's rows are not all together. */
function cutBetweenQueries(groups: Values): Range[] | undefined {
  const ranges: Range[] = [];
  const runs: Float64Array[] = [];
  let [begin, last] = [0, -1];
  for (const [part, first] of scan(groups)) {
    const own = part.filter((group, row) => {
      if (group === last) return false;
      last = group;
      if (first + row - begin >= CHUNK_ROWS) ranges.push([begin, first + row]);
      begin = ranges.at(-1)?.[1] ?? 0;
      return true;
    });
    if (new Set(own).size < own.length) return undefined;
    runs.push(own);
  }
  const sorted = concatenate(runs).sort();
  return sorted.some((group, at) => group === sorted[at - 1])
    ? undefined
    : [...ranges, [begin, groups.length]];
}

/** Rows that hold whole queries. */
export interface Stretch {
  range: Range;
  /** Its queries, whose rows are counted from its first. */
  gather(): Queries;
}

/** The queries of some rows, in stretches that fit in `store`, or without that all at once. */
export function splitQueries(groups: Values, weights: Values, store?: Store): Stretch[] {
  const ranges = store && cutBetweenQueries(groups);
  if (ranges)
    return ranges.map((range) => ({
      range,
      gather: () => gatherQueries(read(groups, range), read(weights, range)),
    }));
  store?.requireMemory(
    BYTES_PER_ROW * groups.length,
    "Ranking queries whose rows lie apart",
    "sort the rows by query",
  );
  const queries = gatherQueries(read(groups), read(weights));
  return [{ range: [0, groups.length], gather: () => queries }];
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
