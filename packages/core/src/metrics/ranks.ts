import { weightOf } from "../numeric/mean.ts";
import { randomBelow } from "../numeric/random.ts";
import { countAtMost } from "../numeric/sorted.ts";
import { bytesOf, type Typed } from "../storage/ranges.ts";
import type { Store } from "../storage/store.ts";
import { CHUNK_ROWS, scan, storeOf, type Values, valueAt } from "../storage/values.ts";

/** Draws for each bucket's bounds. With so many, no bucket is much above its share. */
const DRAWS = 32;
/** A row that is waiting to be ranked is its key, its target and its weight. */
const FIELDS = 3;

/** The keys that an even step of their range holds, on average. */
const STEP_KEYS = 8;

/** Finds the last place of a key among sorted ones. Searching only its step of their range spares most cache misses. */
function placeFinder(sorted: Float64Array): (key: number) => number {
  const steps = Math.floor(sorted.length / STEP_KEYS);
  const [lowest] = sorted;
  const scale = steps / (sorted[sorted.length - 1] - lowest);
  // If the range is empty or infinite, every key falls in step 0.
  const stepOf = (key: number) => ((key - lowest) * scale) | 0;
  const starts = new Uint32Array(steps + 2);
  for (let at = 0; at < sorted.length; at++) starts[stepOf(sorted[at]) + 1]++;
  for (let step = 1; step < starts.length; step++) starts[step] += starts[step - 1];
  return (key) => {
    const step = stepOf(key);
    const [begin, end] = [starts[step], starts[step + 1]];
    return sorted[end - 1] === key ? end - 1 : begin + countAtMost(sorted, key, begin, end) - 1;
  };
}

/** For each rank from the lowest key, the weight of its rows and of their targets. Tied rows share a rank. */
export function tallyRanks(keys: Typed, targets: Typed, weights: Float64Array): Float64Array {
  const placeOf = placeFinder(new Float64Array(keys).sort());
  const byRank = new Float64Array(2 * targets.length);
  for (let row = 0; row < targets.length; row++) {
    const at = 2 * placeOf(keys[row]);
    byRank[at] += weightOf(weights, row);
    byRank[at + 1] += weightOf(weights, row) * targets[row];
  }
  return byRank;
}

/** Rising keys that part the rows into buckets of about `size`. */
function chooseBounds(keys: Values<Typed>, size: number): Float64Array {
  const drawn = new Float64Array(DRAWS * Math.ceil(keys.length / size))
    .map((_, draw) => valueAt(keys, randomBelow(0, draw, keys.length)))
    .sort();
  return drawn.filter((key, at) => at % DRAWS === 0 && key !== drawn[at - DRAWS]);
}

/** Deals the rows into buckets on disk, in their order. Rows that equal a bound are only summed, however many they are. */
function dealRows(store: Store, keys: Values<Typed>, targets: Values<Typed>, weights: Values) {
  const bounds = chooseBounds(keys, Math.max(CHUNK_ROWS, Math.min(store.arrayLimit / 16, keys.length / 256)));
  const starts = new Float64Array(bounds.length + 2);
  for (const [part] of scan(keys)) for (const key of part) starts[countAtMost(bounds, key) + 1]++;
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  const ends = starts.slice();
  const ties = new Float64Array(2 * bounds.length + 2);
  const file = store.createFile();
  const room = FIELDS * Math.ceil(CHUNK_ROWS / Math.min(bounds.length, 256));
  const waiting = new Float64Array(room * (bounds.length + 1));
  const counts = new Uint32Array(bounds.length + 1);
  const flush = (bucket: number) => {
    const own = waiting.subarray(bucket * room, bucket * room + counts[bucket]);
    file.write({ bytes: bytesOf(own), position: 8 * FIELDS * ends[bucket] });
    ends[bucket] += own.length / FIELDS;
    counts[bucket] = 0;
  };
  for (const [ownKeys, ownTargets, ownWeights] of scan(keys, targets, weights)) {
    for (let row = 0; row < ownKeys.length; row++) {
      const bucket = countAtMost(bounds, ownKeys[row]);
      const weight = weightOf(ownWeights, row);
      if (bucket > 0 && ownKeys[row] === bounds[bucket - 1]) {
        ties[2 * bucket] += weight;
        ties[2 * bucket + 1] += weight * ownTargets[row];
        continue;
      }
      const at = bucket * room + counts[bucket];
      waiting[at] = ownKeys[row];
      waiting[at + 1] = ownTargets[row];
      waiting[at + 2] = weight;
      counts[bucket] += FIELDS;
      if (counts[bucket] === room) flush(bucket);
    }
  }
  for (const bucket of counts.keys()) flush(bucket);
  return Array.from(counts.keys()).flatMap((bucket) => [
    () => ties.subarray(2 * bucket, 2 * bucket + 2),
    () => {
      const rows = new Float64Array(FIELDS * (ends[bucket] - starts[bucket]));
      file.read({ bytes: bytesOf(rows), position: 8 * FIELDS * starts[bucket] });
      const field = (at: number) =>
        new Float64Array(rows.length / FIELDS).map((_, row) => rows[FIELDS * row + at]);
      return tallyRanks(field(0), field(1), field(2));
    },
  ]);
}

/** The tallies of `tallyRanks` in pieces, from the lowest ranks or from the highest. They are the same on disk. */
export function* eachTally(
  keys: Values<Typed>,
  targets: Values<Typed>,
  weights: Values,
  falling = false,
): Generator<Float64Array> {
  const store = storeOf(keys, targets, weights);
  if (!store) return yield tallyRanks(keys as Typed, targets as Typed, weights as Float64Array);
  const endScope = store.scope();
  const pieces = dealRows(store, keys, targets, weights);
  for (const piece of falling ? pieces.reverse() : pieces) yield piece();
  endScope()();
}
