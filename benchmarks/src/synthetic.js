// Seeded data sets. Each has `train` and `test` parts with a Float32Array of targets `y`, and either a
// row-major Float32Array `x` or the `indptr`, `indices` and values `x` of a sparse matrix.

/** A source of numbers between 0 and 1. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (((bits ^ (bits >>> 15)) >>> 0) + 0.5) / 2 ** 32;
  };
}

const normalFrom = (random) => () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());

const TARGETS = {
  squared: (signal, random) => signal + normalFrom(random)(),
  binary: (signal, random) => Number(random() < 1 / (1 + Math.exp(-signal))),
  // A Poisson number of exponential claims.
  claims(signal, random) {
    let amount = 0;
    const wait = () => -Math.log(random());
    for (let time = wait(); time < 0.5 * Math.exp(signal / 2); time += wait()) amount += wait();
    return amount;
  },
  grades: (signal, random) =>
    Math.max(0, Math.min(4, Math.floor(0.8 + 0.6 * (signal + normalFrom(random)())))),
};

/** Normal features, and a noisy target with linear, curved and interacting terms of falling size. */
export function synthetic(rows, columns, target, { missing = 0, queryRows } = {}) {
  const random = seededRandom(rows + columns);
  const draw = (count) => {
    const x = Float32Array.from({ length: count * columns }, normalFrom(random));
    const y = new Float32Array(count).map((_, row) => {
      let signal = 0;
      for (let term = 0; term < Math.min(columns - 1, 40); term++) {
        const [a, b] = [x[row * columns + term], x[row * columns + term + 1]];
        signal += [a, Math.sin(2 * a), a * b, Math.abs(a) - 0.8][term % 4] / Math.sqrt(1 + term);
      }
      return TARGETS[target](signal, random);
    });
    const group = queryRows && y.map((_, row) => Math.floor(row / queryRows));
    return { x: missing > 0 ? x.map((value) => (random() < missing ? NaN : value)) : x, y, group };
  };
  return { columns, categorical: [], train: draw(rows), test: draw(Math.ceil(rows / 4)) };
}

/**
 * Two classes, and `perRow` stored cells in each row. For the kind `words`, columns follow Zipf's law and hold small
 * counts, as in a bag of words; otherwise all are equally likely and hold `ones` or `real` numbers.
 */
export function sparse(rows, columns, perRow, kind) {
  const words = kind === "words";
  const random = seededRandom(rows + columns);
  const effects = Float64Array.from({ length: columns }, () =>
    random() < 0.05 ? 1.5 * normalFrom(random)() : 0,
  );
  const draw = (count) => {
    const indices = new Int32Array(count * perRow);
    const x = new Float32Array(indices.length).map(() =>
      words ? Math.ceil(-Math.log(random())) : kind === "ones" ? 1 : 2 * random(),
    );
    const y = new Float32Array(count).map((_, row) => {
      const own = new Set();
      while (own.size < perRow)
        own.add(Math.floor(words ? (columns + 1) ** random() - 1 : columns * random()));
      indices.set(Int32Array.from(own).sort(), row * perRow);
      let signal = 0;
      for (let at = row * perRow; at < (row + 1) * perRow; at++)
        signal += effects[indices[at]] * Math.sqrt(x[at]);
      return TARGETS.binary(signal, random);
    });
    return { x, y, indices, indptr: new Int32Array(count + 1).map((_, row) => row * perRow) };
  };
  return { columns, categorical: [], train: draw(rows), test: draw(Math.ceil(rows / 4)) };
}
