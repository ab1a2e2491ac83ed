// Awkward shapes of data and of trees, at any number of rows.
import { seededRandom, synthetic } from "../synthetic.js";

const eachPart = (data, change) => ({ ...data, train: change(data.train), test: change(data.test) });
const plain = (rows) => synthetic(rows, 20, "binary");
const level = (value, count) => Math.max(0, Math.min(count - 1, Math.floor(((value + 2.5) * count) / 5)));

function oneHot(rows) {
  const [variables, levels] = [8, 12];
  const spread = ({ x, y }) => {
    const flags = new Float32Array(x.length * levels);
    for (let at = 0; at < x.length; at++) flags[at * levels + level(x[at], levels)] = 1;
    return { x: flags, y };
  };
  return { ...eachPart(synthetic(rows, variables, "binary"), spread), columns: variables * levels };
}

function sorted(rows) {
  return eachPart(plain(rows), ({ x, y }) => {
    const order = Uint32Array.from(y.keys()).sort((a, b) => y[a] - y[b] || x[20 * a] - x[20 * b]);
    return {
      x: x.map((_, at) => x[20 * order[Math.floor(at / 20)] + (at % 20)]),
      y: y.map((_, row) => y[order[row]]),
    };
  });
}

function manyClasses(rows) {
  const random = seededRandom(rows);
  const label = (x, row) =>
    row < 100 ? row : 10 * level(x[20 * row] + random() / 2, 10) + level(x[20 * row + 1] + random() / 2, 10);
  return {
    ...eachPart(plain(rows), ({ x, y }) => ({ x, y: y.map((_, row) => label(x, row)) })),
    classes: 100,
  };
}

function heavyTails(rows) {
  const stretch = (value) => Math.sinh(3 * value);
  return eachPart(synthetic(rows, 20, "squared"), ({ x, y }) => ({
    x: x.map(stretch),
    y: y.map((value) => stretch(value / 3)),
  }));
}

/** `rounds` is a share of the usual, and `most` the most rows that the machine has room or time for. */
export const SHAPES = {
  plain: { title: "20 columns", load: plain },
  oneHot: { title: "96 one-hot columns", load: oneHot },
  few: {
    title: "few-valued columns",
    load: (rows) =>
      eachPart(plain(rows), ({ x, y }) => ({ x: x.map((value, at) => level(value, 2 + (at % 10))), y })),
  },
  sorted: { title: "sorted rows", load: sorted },
  columns: {
    title: "2,000 columns",
    load: (rows) => synthetic(rows, 2000, "binary"),
    rounds: 0.2,
    most: 5e4,
  },
  classes: {
    title: "100 classes",
    load: manyClasses,
    options: { objective: "multiclass" },
    rounds: 0.2,
    most: 5e4,
  },
  stumps: { title: "stumps", load: plain, options: { maxDepth: 1 }, rounds: 5 },
  deep: {
    title: "depth 16",
    load: (rows) => synthetic(rows, 20, "squared"),
    options: { objective: "squared", maxDepth: 16 },
    rounds: 0.3,
  },
  sampled: {
    title: "10% of rows, 30% of columns",
    load: plain,
    options: { subsample: 0.1, colsampleByTree: 0.3 },
    rounds: 3,
  },
  tails: { title: "heavy tails", load: heavyTails, options: { objective: "squared" } },
  watched: { title: "10 validation sets", load: (rows) => ({ ...plain(rows), validations: 10 }) },
};

/** A shape as a workload of so many rows. */
export function workloadOf(name, rows) {
  const { title, load, options, rounds = 1 } = SHAPES[name];
  return {
    title,
    load: () => load(rows),
    options: { objective: "binary", learningRate: 0.1, rounds: rounds * (rows > 1e6 ? 20 : 100), ...options },
    repeats: rows < 1e4 ? 7 : rows < 1e6 && !SHAPES[name].most ? 3 : 1,
  };
}
