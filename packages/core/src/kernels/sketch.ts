import type { Block } from "./layouts.ts";

/**
 * A weighted quantile summary of each column: up to `capacity` pairs of a value and the weight it stands
 * for, in rising order. Each time a summary is cut down to its capacity, the weight below any value moves
 * by at most `1 / (capacity - 1)` of the total.
 */
export interface Summaries {
  entries: Float64Array;
  sizes: Uint32Array;
  capacity: number;
}

/** Summarises a block, and sets `hasMissing` for the columns that hold NaN. Empty `weights` are ones. */
export function summarize(block: Block, weights: Float64Array, out: Summaries, hasMissing: Uint8Array): void {
  const values = new Float64Array(block.rows);
  const rows = new Uint32Array(block.rows);
  const entries = new Float64Array(2 * block.rows);
  block.starts.forEach((start, column) => {
    let present = 0;
    for (let row = 0; row < block.rows; row++) {
      // Adding zero turns -0 into 0.
      const value = block.values[start + row * block.stride] + 0;
      if (Number.isNaN(value)) continue;
      values[present] = value;
      rows[present++] = row;
    }
    if (present < block.rows) hasMissing[column] = 1;

    let size = 0;
    if (weights.length === 0) {
      values.subarray(0, present).sort();
      for (let at = 0; at < present; at++) size = append(entries, size, values[at], 1);
    } else {
      const order = Array.from({ length: present }, (_, at) => at).sort(
        (a, b) => values[a] - values[b] || a - b,
      );
      for (const at of order) size = append(entries, size, values[at], weights[rows[at]]);
    }
    out.sizes[column] = prune(entries, size, columnOf(out, column));
  });
}

/** Summarises the rows of two summaries together. */
export function mergeSummaries(first: Summaries, second: Summaries, out: Summaries): void {
  const merged = new Float64Array(2 * (first.capacity + second.capacity));
  for (let column = 0; column < out.sizes.length; column++) {
    const a = columnOf(first, column).subarray(0, 2 * first.sizes[column]);
    const b = columnOf(second, column).subarray(0, 2 * second.sizes[column]);
    let size = 0;
    for (let i = 0, j = 0; i < a.length || j < b.length; ) {
      if (j === b.length || (i < a.length && a[i] <= b[j])) size = append(merged, size, a[i++], a[i++]);
      else size = append(merged, size, b[j++], b[j++]);
    }
    out.sizes[column] = prune(merged, size, columnOf(out, column));
  }
}

function columnOf({ entries, capacity }: Summaries, column: number): Float64Array {
  return entries.subarray(2 * column * capacity, 2 * (column + 1) * capacity);
}

function append(entries: Float64Array, size: number, value: number, weight: number): number {
  if (size > 0 && entries[2 * size - 2] === value) {
    entries[2 * size - 1] += weight;
    return size;
  }
  entries[2 * size] = value;
  entries[2 * size + 1] = weight;
  return size + 1;
}

// Two neighbouring buckets together outweigh the limit, which bounds their number. A value heavier than
// the limit needs only one bucket, so its excess is left out and the rest of the column gets finer ones.
function bucketWeight(entries: Float64Array, size: number, capacity: number): number {
  let limit = Infinity;
  for (let pass = 0; pass < 8; pass++) {
    let capped = 0;
    let heavy = false;
    for (let at = 0; at < size; at++) {
      capped += Math.min(entries[2 * at + 1], limit);
      heavy ||= entries[2 * at + 1] > limit;
    }
    if (pass > 0 && !heavy) break;
    limit = (2 * capped) / (capacity - 1);
  }
  return limit;
}

// Moves each bucket's weight to its median, so at most half a bucket crosses any value.
function prune(entries: Float64Array, size: number, out: Float64Array): number {
  const capacity = out.length / 2;
  if (size <= capacity) {
    out.set(entries.subarray(0, 2 * size));
    return size;
  }
  const limit = bucketWeight(entries, size, capacity);
  let kept = 0;
  for (let begin = 0; begin < size; kept++) {
    const last = kept + 1 === capacity;
    let weight = entries[2 * begin + 1];
    let end = begin + 1;
    for (; end < size && (last || weight + entries[2 * end + 1] <= limit); end++)
      weight += entries[2 * end + 1];
    let median = begin;
    for (let below = entries[2 * begin + 1]; 2 * below < weight && median + 1 < end; )
      below += entries[2 * ++median + 1];
    out[2 * kept] = entries[2 * median];
    out[2 * kept + 1] = weight;
    begin = end;
  }
  return kept;
}
