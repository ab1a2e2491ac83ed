import { total } from "../core.ts";
import { isSparse, type Numbers } from "./content.ts";

/** Each column's weighted mean and variance. Missing cells take no part, and a column of only those gives NaN. */
export function columnMoments(
  numbers: Numbers,
  weights?: Float64Array,
): Record<"means" | "variances", Float64Array> {
  const { data, rows, columns } = numbers;
  const sparse = isSparse(numbers) ? numbers : undefined;
  const all = weights ? total(weights) : rows;
  const sweep = (origins: Float64Array) => {
    const [sums, squares, stored, missing] = [0, 1, 2, 3].map(() => new Float64Array(columns));
    for (let row = 0, at = 0; row < rows; row++) {
      const [weight, first, end] = [
        weights ? weights[row] : 1,
        at,
        sparse ? sparse.indptr[row + 1] : at + columns,
      ];
      for (; at < end; at++) {
        const column = sparse ? sparse.indices[at] : at - first;
        const step = data[at] - origins[column];
        if (sparse) stored[column] += weight;
        if (Number.isNaN(step)) missing[column] += weight;
        else {
          sums[column] += weight * step;
          squares[column] += weight * step * step;
        }
      }
    }
    const absent = (column: number) => (sparse ? Math.max(0, all - stored[column]) : 0);
    const shifts = sums.map((sum, at) => (sum - absent(at) * origins[at]) / (all - missing[at]));
    const spread = (sum: number, at: number) =>
      (sum + absent(at) * origins[at] * origins[at]) / (all - missing[at]) - shifts[at] * shifts[at];
    return { means: shifts.map((shift, at) => origins[at] + shift), variances: squares.map(spread) };
  };
  // The second sweep, about the first's means, undoes their rounding. A constant then has its exact value, and no variance.
  const { means, variances } = sweep(sweep(new Float64Array(columns)).means);
  return {
    means,
    variances: variances.map((variance, at) => (variance <= 1e-30 * means[at] * means[at] ? 0 : variance)),
  };
}
