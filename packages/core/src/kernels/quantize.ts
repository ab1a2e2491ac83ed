import { roundToEven } from "../numeric/portable-math.ts";
import { hash } from "../numeric/random.ts";
import type { Gradients, Scales } from "./layouts.ts";

/** Narrow values must be at most two to this power in magnitude. */
export const NARROW_BITS = 18;

/** Adds twelve random bits below the point, and then drops them. */
function roundAtRandom(value: number, bits: number): number {
  return (((value * 4096) | 0) + (bits & 4095)) >> 12;
}

/**
 * Writes (hessian, gradient) pairs, rounded up or down at random so that sums are unbiased. Adds the
 * hessians, the gradients and the gradients' magnitudes to `totals`.
 */
export function quantizeNarrow(
  { gradients, hessians }: Gradients,
  scales: Scales,
  key: number,
  firstRow: number,
  out: Int32Array,
  totals: Float64Array,
): void {
  for (let row = 0; row < gradients.length; row++) {
    const bits = hash(key, firstRow + row);
    const hessian = roundAtRandom(hessians[row] * scales.hessian, bits);
    const gradient = roundAtRandom(gradients[row] * scales.gradient, bits >>> 16);
    out[2 * row] = hessian;
    out[2 * row + 1] = gradient;
    totals[0] += hessian;
    totals[1] += gradient;
    totals[2] += Math.abs(gradient);
  }
}

/** Writes (hessian, gradient) pairs rounded to the nearest integer, and adds them to `totals`. */
export function quantizeWide(
  { gradients, hessians }: Gradients,
  scales: Scales,
  out: Float64Array,
  totals: Float64Array,
): void {
  for (let row = 0; row < gradients.length; row++) {
    out[2 * row] = roundToEven(hessians[row] * scales.hessian);
    out[2 * row + 1] = roundToEven(gradients[row] * scales.gradient);
    totals[0] += out[2 * row];
    totals[1] += out[2 * row + 1];
  }
}
