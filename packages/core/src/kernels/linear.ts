import { total } from "../numeric/mean.ts";
import type { FloatArray, Gradients } from "./layouts.ts";
import { shrink } from "./split-score.ts";

/** The inputs of a linear model, one term after another. */
export interface Terms {
  /** A `TERM` record for each. */
  table: Uint32Array;
  values: FloatArray;
  rows: Uint32Array;
}

/** The fields of a term's record. With a value for every row, it lists no rows; else they rise from `firstRow`. */
export const TERM = { firstValue: 0, count: 1, firstRow: 2, size: 3 } as const;

/** One pass of coordinate descent. */
interface Sweep {
  lambda: number;
  alpha: number;
  rate: number;
  /** What the pass has still to add to every row's gradient, for each unit of its hessian. It is updated. */
  shift: Float64Array;
  /** The sums of all rows' hessians and shifted gradients. Centred steps leave both unchanged. */
  hessian: number;
  gradient: number;
}

/** Sums are taken in eight lanes over runs of this many values, and the runs are added in order. */
const RUN_VALUES = 4096;

function rowsOf({ table, rows }: Terms, term: number, rowCount: number): Uint32Array | undefined {
  const [, count, firstRow] = table.subarray(term * TERM.size);
  return count === rowCount ? undefined : rows.subarray(firstRow, firstRow + count);
}

function valuesOf({ table, values }: Terms, term: number): FloatArray {
  const [firstValue, count] = table.subarray(term * TERM.size);
  return values.subarray(firstValue, firstValue + count);
}

/**
 * Moves each weight in turn towards its elastic-net optimum, and keeps the gradients in step. Every term is
 * centred on its mean under the hessians, so its step also moves the bias; returns the sum of those moves.
 */
export function sweepTerms(
  terms: Terms,
  { gradients, hessians }: Gradients,
  sweep: Sweep,
  weights: Float64Array,
): number {
  const lanes = [0, 1, 2].map(() => new Float64Array(8));
  let bias = 0;
  for (let term = 0; term < weights.length; term++) {
    const rows = rowsOf(terms, term, gradients.length);
    const values = valuesOf(terms, term);
    // Measured from one of its values, a term far from zero keeps its variance.
    const origin = rows ? 0 : values[0];
    let [pull, first, second] = [0, 0, 0];
    for (let begin = 0; begin < values.length; begin += RUN_VALUES) {
      for (const lane of lanes) lane.fill(0);
      for (let at = begin; at < Math.min(values.length, begin + RUN_VALUES); at++) {
        const row = rows ? rows[at] : at;
        const value = values[at] - origin;
        lanes[0][at & 7] += gradients[row] * value;
        lanes[1][at & 7] += hessians[row] * value;
        lanes[2][at & 7] += hessians[row] * value * value;
      }
      pull += total(lanes[0]);
      first += total(lanes[1]);
      second += total(lanes[2]);
    }
    const mean = first / sweep.hessian;
    const hessian = second - mean * first;
    if (!(hessian > second * 1e-12)) continue;
    const gradient = pull + sweep.shift[0] * first - mean * sweep.gradient;
    const best = shrink(hessian * weights[term] - gradient, sweep.alpha) / (hessian + sweep.lambda);
    // A weight that belongs at zero goes all the way, so that the model is truly sparse.
    const step = (best === 0 ? 1 : sweep.rate) * (best - weights[term]);
    if (step === 0) continue;
    weights[term] += step;
    sweep.shift[0] -= mean * step;
    bias -= (mean + origin) * step;
    for (let at = 0; at < values.length; at++) {
      const row = rows ? rows[at] : at;
      gradients[row] += hessians[row] * ((values[at] - origin) * step);
    }
  }
  return bias;
}

/** Adds each term's values, times its weight, to the scores. */
export function addTerms(terms: Terms, weights: Float64Array, scores: Float64Array): void {
  for (let term = 0; term < weights.length; term++) {
    if (weights[term] === 0) continue;
    const rows = rowsOf(terms, term, scores.length);
    const values = valuesOf(terms, term);
    for (let at = 0; at < values.length; at++) scores[rows ? rows[at] : at] += values[at] * weights[term];
  }
}
