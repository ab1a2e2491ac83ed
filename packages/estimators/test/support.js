import { seeded, times } from "../../core/test/support/samples.js";

export { seeded, times };

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A sparse matrix as arrays. */
export function denseOf({ data, indices, indptr, columns }) {
  return times(indptr.length - 1, (row) => {
    const cells = Array(columns).fill(0);
    for (let at = indptr[row]; at < indptr[row + 1]; at++) cells[indices[at]] = data[at];
    return cells;
  });
}

/** Rows of four numbers, with an amount and with two and three classes that follow from them. */
export function sample(rows, seed = 1) {
  const random = seeded(seed);
  const X = times(rows, () => times(4, () => Math.fround(2 * random() - 1)));
  const amounts = X.map(([a, b, c]) => 2 * a + b * c + 0.3 * random());
  return {
    X,
    amounts,
    twos: amounts.map((amount) => Number(amount > 0)),
    names: amounts.map((amount) => (amount < -0.5 ? "low" : amount < 0.7 ? "middle" : "high")),
  };
}
