import { createEngine, total } from "../core.ts";
import { eachStored, isSparse, type Numbers, type Sparse } from "./content.ts";
import { greatest, NONE } from "./lists.ts";

/** For each column, the weighted sums of its steps from `origins` and of their squares, and the weight of its missing cells. */
type Sums = Record<"origins" | "steps" | "squares" | "missing", Float64Array>;

function addSparse(
  { data, indices, indptr, rows }: Sparse,
  { origins, steps, squares, missing }: Sums,
  all: number,
  weights?: Float64Array,
): void {
  const absent = origins.map(() => all);
  const add = (column: number, step: number, weight: number) => {
    steps[column] += weight * step;
    squares[column] += weight * step * step;
  };
  for (let row = 0; row < rows; row++) {
    const weight = weights ? weights[row] : 1;
    for (let at = indptr[row]; at < indptr[row + 1]; at++) {
      absent[indices[at]] -= weight;
      if (Number.isNaN(data[at])) missing[indices[at]] += weight;
      else add(indices[at], data[at] - origins[indices[at]], weight);
    }
  }
  for (const [column, weight] of absent.entries())
    if (weight > 1e-12 * all) add(column, -origins[column], weight);
}

/** A value of each column, from the heaviest row if that has one. Measured from it, large values keep their differences. */
function originsOf(numbers: Numbers, weights?: Float64Array): Float64Array {
  const { data, rows, columns } = numbers;
  const heaviest = weights ? weights.indexOf(greatest(weights)) : 0;
  const origins = new Float64Array(columns);
  eachStored(numbers, heaviest, (column, value) => {
    origins[column] = value;
  });
  return origins.map((origin, column) => {
    let found = origin;
    for (let row = 0; Number.isNaN(found) && row < rows && !isSparse(numbers); row++)
      if (weights?.[row] !== 0) found = data[row * columns + column];
    return found || 0;
  });
}

/** Each column's weighted mean and variance. Missing cells take no part, and a column of only those gives NaN. */
export function columnMoments(
  numbers: Numbers,
  weights?: Float64Array,
): Record<"means" | "variances", Float64Array> {
  const all = weights ? total(weights) : numbers.rows;
  const origins = originsOf(numbers, weights);
  const { columns } = numbers;
  const sums = new Float64Array(3 * columns);
  const [steps, squares, missing] = [0, 1, 2].map((field) =>
    sums.subarray(field * columns, (field + 1) * columns),
  );
  if (isSparse(numbers)) addSparse(numbers, { origins, steps, squares, missing }, all, weights);
  else createEngine({}).call("sumMoments", numbers.data, weights ?? NONE, origins, sums);
  const shifts = steps.map((sum, at) => sum / (all - missing[at]));
  return {
    means: shifts.map((shift, at) => origins[at] + shift),
    variances: squares.map((sum, at) => Math.max(0, sum / (all - missing[at]) - shifts[at] * shifts[at])),
  };
}

/** The mean of some values, and their standard deviation about it. */
export function meanAndDeviation(values: number[]): [mean: number, deviation: number] {
  const mean = total(values) / values.length;
  return [mean, Math.sqrt(total(values.map((value) => (value - mean) * (value - mean))) / values.length)];
}
