import { weightOf } from "./mean.ts";

/** The least value that has at least `share` of the weight at or below it. Rows of weight 0 take no part. */
export function weightedQuantile(values: ArrayLike<number>, weights: Float64Array, share: number): number {
  const rows = new Uint32Array(values.length);
  let size = 0;
  let wanted = 0;
  for (let row = 0; row < values.length; row++) {
    if (weightOf(weights, row) > 0) rows[size++] = row;
    wanted += weightOf(weights, row);
  }
  wanted *= share;
  // Quickselect: each pass keeps the side of a pivot on which the wanted weight is reached.
  for (let pass = 1; ; pass++) {
    const pivot = values[rows[(Math.imul(pass, 0x9e3779b1) >>> 1) % size]];
    let [below, equal, above] = [0, 0, 0];
    for (let at = 0; at < size; at++) {
      const value = values[rows[at]];
      const weight = weightOf(weights, rows[at]);
      below += weight * Number(value < pivot);
      equal += weight * Number(value === pivot);
      above += Number(value > pivot);
    }
    const side = below > 0 && below >= wanted ? -1 : below + equal < wanted && above > 0 ? 1 : 0;
    if (side === 0) return pivot;
    if (side > 0) wanted -= below + equal;
    let kept = 0;
    for (let at = 0; at < size; at++) {
      rows[kept] = rows[at];
      kept += Number(side * values[rows[at]] > side * pivot);
    }
    size = kept;
  }
}
