import { roundToEven } from "../numeric/portable-math.ts";
import type { Gradients, Scales } from "./layouts.ts";

/** Adds each row's rounded hessian and gradient, and 1 if it takes part, to its leaf's three sums. */
export function sumLeaves(
  leaves: Uint32Array,
  { gradients, hessians }: Gradients,
  scales: Scales,
  sums: Float64Array,
): void {
  for (let row = 0; row < leaves.length; row++) {
    const at = 3 * leaves[row];
    sums[at] += roundToEven(hessians[row] * scales.hessian);
    sums[at + 1] += roundToEven(gradients[row] * scales.gradient);
    if (hessians[row] > 0) sums[at + 2] += 1;
  }
}

/** Adds the value of each row's leaf to its score. */
export function addLeaves(leaves: Uint32Array, values: Float64Array, scores: Float64Array): void {
  for (let row = 0; row < leaves.length; row++) scores[row] += values[leaves[row]];
}

/** Writes each row's leaf, given where every leaf's range of `rows` begins and ends. */
export function labelRows(rows: Uint32Array, ranges: Uint32Array, leaves: Uint32Array): void {
  for (let leaf = 0; 2 * leaf < ranges.length; leaf++) {
    for (let at = ranges[2 * leaf]; at < ranges[2 * leaf + 1]; at++) leaves[rows[at]] = leaf;
  }
}
