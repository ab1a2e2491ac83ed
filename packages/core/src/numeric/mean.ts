import type { Typed } from "../storage/ranges.ts";
import { findRow, scan, type Values, valueAt } from "../storage/values.ts";

/** The weight of a row. An empty array gives every row a weight of one. */
export function weightOf(weights: Float64Array, row: number): number {
  return weights.length === 0 ? 1 : weights[row];
}

/** The sum of some values, in their order. */
export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}

/** A weighted mean, summed in the order of the rows however they are cut into parts. */
export class RunningMean {
  sum = 0;
  mass = 0;

  /** Takes in `term` of some more rows. */
  add(rows: number, weights: Float64Array, term: (row: number) => number): void {
    let { sum, mass } = this;
    for (let row = 0; row < rows; row++) {
      const weight = weightOf(weights, row);
      sum += weight * term(row);
      mass += weight;
    }
    this.sum = sum;
    this.mass = mass;
  }

  /** The mean so far. */
  get value(): number {
    return this.sum / this.mass;
  }
}

/** The weighted mean of `term` of some values. */
export function weightedMean(
  values: Values<Typed>,
  weights: Values,
  term: (value: number) => number,
): number {
  const mean = new RunningMean();
  for (const [part, own] of scan(values, weights)) mean.add(part.length, own, (row) => term(part[row]));
  return mean.value;
}

/** The weighted mean of some values. Measured from one of them, that of a constant is exactly that constant. */
export function meanOf(values: Values<Typed>, weights: Values): number {
  const first = findRow(weights, (weight) => weight > 0);
  const origin = valueAt(values, Math.max(0, first));
  return origin + weightedMean(values, weights, (value) => value - origin);
}

/** The weight of all the rows. */
export function totalWeight(rows: number, weights: Values): number {
  let sum = 0;
  for (const [part] of scan(weights)) for (let row = 0; row < part.length; row++) sum += part[row];
  return weights.length === 0 ? rows : sum;
}

/** How many of the rows have weight. */
export function countWeighted(rows: number, weights: Values): number {
  let count = rows;
  for (const [part] of scan(weights))
    for (let row = 0; row < part.length; row++) count -= Number(part[row] === 0);
  return count;
}
