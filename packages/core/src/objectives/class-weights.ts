import type { FloatArray } from "../kernels/layouts.ts";
import { weightOf } from "../numeric/mean.ts";
import { portableLog } from "../numeric/portable-math.ts";

/** The logarithm of each class's total weight. A class with none counts as very rare. */
export function logClassWeights(targets: FloatArray, weights: Float64Array, classes: number): number[] {
  const totals = new Float64Array(classes);
  for (let row = 0; row < targets.length; row++) totals[targets[row]] += weightOf(weights, row);
  const rare = Math.max(...totals) * 1e-6;
  return Array.from(totals, (total) => portableLog(total || rare));
}
