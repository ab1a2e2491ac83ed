// A classifier's scores are stored output by output. Two classes have one output, which speaks for the second.

import { type Engine, identity, likeliest, sigmoid, softmax } from "../core.ts";
import { nest, tabulate } from "./lists.ts";

/** Each row's place of its greatest value, the first if several tie. The values are stored row by row. */
export function argmax(values: Float64Array, width: number): Float64Array {
  return tabulate(values.length / width, (row) => (width > 1 ? likeliest(values, width, row) : 0));
}

/** Scores as a number for each row or, with several outputs, an array. */
export function decisionsOf(
  engine: Engine,
  scores: Float64Array,
  outputs: number,
): Float64Array | number[][] {
  return outputs === 1 ? scores : nest(identity(engine, scores, outputs), outputs);
}

/** The probabilities of the second of two classes as those of both, row by row. */
export function bothShares(second: ArrayLike<number>): Float64Array {
  const shares = new Float64Array(2 * second.length);
  for (let row = 0; row < second.length; row++) {
    shares[2 * row] = 1 - second[row];
    shares[2 * row + 1] = second[row];
  }
  return shares;
}

/** The probabilities, row by row, of scores that are log odds or logarithms. */
export function sharesOfScores(engine: Engine, scores: Float64Array, classes: number): Float64Array {
  return classes === 2 ? bothShares(sigmoid(engine, scores, 1)) : softmax(engine, scores, classes);
}

/** Each row's place among the classes. */
export function codesOfScores(engine: Engine, scores: Float64Array, classes: number): Float64Array {
  return classes === 2
    ? scores.map((score) => Number(score > 0))
    : argmax(identity(engine, scores, classes), classes);
}
