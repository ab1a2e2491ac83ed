/** The weight of a row. An empty array gives every row a weight of one. */
export function weightOf(weights: Float64Array, row: number): number {
  return weights.length === 0 ? 1 : weights[row];
}

/** The weighted mean of `term` over the rows, summed in their order. */
export function weightedMean(rows: number, weights: Float64Array, term: (row: number) => number): number {
  let sum = 0;
  let mass = 0;
  for (let row = 0; row < rows; row++) {
    const weight = weightOf(weights, row);
    sum += weight * term(row);
    mass += weight;
  }
  return sum / mass;
}

/** The sum of some values, in their order. */
export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}

/** The weighted mean of some values. Measured from one of them, that of a constant is exactly that constant. */
export function meanOf(values: ArrayLike<number>, weights: Float64Array): number {
  const origin =
    values[
      Math.max(
        0,
        weights.findIndex((weight) => weight > 0),
      )
    ];
  return origin + weightedMean(values.length, weights, (row) => values[row] - origin);
}

/** The weight of all the rows. */
export function totalWeight(rows: number, weights: Float64Array): number {
  return weights.length === 0 ? rows : total(weights);
}
