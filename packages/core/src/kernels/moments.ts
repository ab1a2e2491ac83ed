import type { FloatArray } from "./layouts.ts";

/** The fields of `sums`, each of which has an entry for every column. */
const MOMENT = { steps: 0, squares: 1, missing: 2, size: 3 } as const;

/** Adds up, row by row, each column's weighted steps from its origin, their squares, and the weights of its NaNs. */
export function sumMoments(
  values: FloatArray,
  weights: Float64Array,
  origins: Float64Array,
  sums: Float64Array,
): void {
  const columns = origins.length;
  for (let row = 0, at = 0; at < values.length; row++) {
    const weight = weights.length > 0 ? weights[row] : 1;
    for (let column = 0; column < columns; column++) {
      const step = values[at++] - origins[column];
      const known = Number.isNaN(step) ? 0 : step;
      sums[MOMENT.steps * columns + column] += weight * known;
      sums[MOMENT.squares * columns + column] += weight * known * known;
      sums[MOMENT.missing * columns + column] += Number.isNaN(step) ? weight : 0;
    }
  }
}

/** 2 if some value is larger in size than `limit`, or else 1 if some is NaN, or else 0. */
export function gradeValues(values: FloatArray, limit: number): number {
  let grade = 0;
  for (let at = 0; at < values.length; at++) {
    if (Math.abs(values[at]) > limit) return 2;
    if (Number.isNaN(values[at])) grade = 1;
  }
  return grade;
}
