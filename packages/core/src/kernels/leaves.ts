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
