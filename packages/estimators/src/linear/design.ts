import { type Engine, PAIRING, type Steps, total, type Vectors } from "../core.ts";
import { isSparse, type Numbers } from "../data/content.ts";
import { addScaled, dot, NONE, tabulate } from "../data/lists.ts";
import { columnMoments } from "../data/moments.ts";
import { columnVectors, rowVectors } from "./vectors.ts";

/** What one product costs, in nanoseconds. */
const TERM_COST = 0.15;

function* multiply(
  engine: Engine,
  first: Vectors,
  second: Vectors,
  terms: number,
  weights: Float64Array,
  out = new Float64Array(first.count * second.count),
): Steps<Float64Array> {
  yield* engine.run(
    "pairVectors",
    TERM_COST * out.length * terms,
    first,
    second,
    { kind: PAIRING.product, terms, weights, decay: 0 },
    out,
  );
  return out;
}

/** Each row's product with each set of coefficients, plus its intercept, output by output. */
export function* linearScores(
  engine: Engine,
  numbers: Numbers,
  coefficients: Float64Array,
  intercepts: ArrayLike<number>,
): Steps<Float64Array> {
  const { rows, columns } = numbers;
  const sets = rowVectors({ data: coefficients, rows: intercepts.length, columns });
  const scores = new Float64Array(sets.count * rows);
  for (let output = 0; output < sets.count; output++)
    scores.fill(intercepts[output], output * rows, (output + 1) * rows);
  if (!isSparse(numbers)) return yield* multiply(engine, sets, rowVectors(numbers), columns, NONE, scores);
  const { data, indices, indptr } = numbers;
  for (let output = 0; output < sets.count; output++) {
    for (let row = 0; row < rows; row++)
      for (let at = indptr[row]; at < indptr[row + 1]; at++)
        scores[output * rows + row] += data[at] * coefficients[output * columns + indices[at]];
  }
  return scores;
}

/** The features of a linear model, as if each were less its weighted mean, or else as they are. */
export class Design {
  readonly engine: Engine;
  readonly numbers: Numbers;
  readonly weights: Float64Array;
  readonly mass: number;
  readonly centers: Float64Array;
  /** Each column's weighted sum of squares. */
  readonly squares: Float64Array;

  constructor(engine: Engine, numbers: Numbers, weights: Float64Array, isCentered: boolean) {
    const { means, variances } = columnMoments(numbers, weights);
    this.engine = engine;
    this.numbers = numbers;
    this.weights = weights;
    this.mass = total(weights);
    this.centers = isCentered ? means : new Float64Array(numbers.columns);
    this.squares = variances.map(
      (variance, at) => this.mass * (variance + (isCentered ? 0 : means[at] * means[at])),
    );
  }

  /** The intercepts that some sets of coefficients need on the features as they were given. */
  intercepts(coefficients: Float64Array, centered: ArrayLike<number>): Float64Array {
    const { columns } = this.numbers;
    return tabulate(
      centered.length,
      (output) => centered[output] - dot(this.centers, coefficients.subarray(output * columns)),
    );
  }

  /** The rows' scores, output by output. */
  scores(coefficients: Float64Array, centered: ArrayLike<number>): Steps<Float64Array> {
    return linearScores(this.engine, this.numbers, coefficients, this.intercepts(coefficients, centered));
  }

  /** For each output, every column's weighted product with a value for each row. */
  *correlate(values: Float64Array): Steps<Float64Array> {
    const { engine, numbers, weights, centers } = this;
    const { rows, columns } = numbers;
    const outputs = values.length / rows;
    if (!isSparse(numbers))
      return yield* multiply(
        engine,
        rowVectors({ data: values, rows: outputs, columns: rows }),
        columnVectors(numbers, centers),
        rows,
        weights,
      );
    const { data, indices, indptr } = numbers;
    const sums = new Float64Array(outputs * columns);
    yield* engine.slices(outputs, 1, (output) => {
      const own = sums.subarray(output * columns, (output + 1) * columns);
      for (let row = 0; row < rows; row++) {
        const value = weights[row] * values[output * rows + row];
        for (let at = indptr[row]; at < indptr[row + 1]; at++) own[indices[at]] += value * data[at];
      }
      addScaled(own, -dot(weights, values.subarray(output * rows)), centers);
    });
    return sums;
  }

  /** The weighted product of every column with every other. The features must be dense. */
  gram(): Steps<Float64Array> {
    const columns = columnVectors(this.numbers, this.centers);
    return multiply(this.engine, columns, columns, this.numbers.rows, this.weights);
  }
}
