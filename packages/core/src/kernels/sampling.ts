import { weightOf } from "../numeric/mean.ts";
import { hash } from "../numeric/random.ts";

/** Keeps each row's weight with probability `rate`, and gives the other rows zero. */
export function sampleWeights(
  key: number,
  firstRow: number,
  rate: number,
  weights: Float64Array,
  sampled: Float64Array,
): void {
  for (let row = 0; row < sampled.length; row++) {
    sampled[row] = hash(key, firstRow + row) >>> 1 < rate * 0x80000000 ? weightOf(weights, row) : 0;
  }
}

/** Lists the rows of positive weight, then zeros, and returns how many there are. */
export function listRows(weights: Float64Array, rows: Uint32Array): number {
  let count = 0;
  for (let row = 0; row < rows.length; row++) if (weightOf(weights, row) > 0) rows[count++] = row;
  rows.fill(0, count);
  return count;
}
