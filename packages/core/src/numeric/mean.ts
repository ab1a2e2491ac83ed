/** The weight of a row. An empty array gives every row a weight of one. */
export function weightOf(weights: Float64Array, row: number): number {
  return weights.length === 0 ? 1 : weights[row];
}

/** The weighted mean of `term` over the rows, summed in their order. */
export function weightedMean(rows: number, weights: Float64Array, term: (row: number) => number): number {
  let sum = 0;
  let total = 0;
  for (let row = 0; row < rows; row++) {
    const weight = weightOf(weights, row);
    sum += weight * term(row);
    total += weight;
  }
  return sum / total;
}
