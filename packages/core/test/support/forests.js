import { times } from "./samples.js";

const EDGES = [
  -Infinity,
  -1e300,
  -1e-320,
  -0,
  0,
  0.1,
  Math.fround(0.1),
  1,
  1 + 2 ** -52,
  3e38,
  1e39,
  Infinity,
];

/** Trees of any shape over numbers and categories, and rows that often lie on their thresholds. Only `full` ones all have so many `splits`. */
export function randomForest(random, { trees, splits, full = false }) {
  const below = (count) => Math.floor(random() * count);
  const pick = (list) => list[below(list.length)];
  const features = [0, 0, 0, 1, 5, 40, 300].map((levels, at) => ({
    name: `f${at}`,
    type: levels ? "category" : "number",
    ...(levels && { categories: times(levels, (level) => `level ${1000 + level}`) }),
    missing: true,
  }));
  const pools = [EDGES, times(20, random), times(5000, () => random() - 0.5)];
  const outputs = pick([1, 1, 3]);
  const missing = pick([0, 0.0005, 0.1]);
  const grow = (output) => {
    const count = full || random() < 0.5 ? splits : below(splits + 1);
    const feature = times(count, () => below(full ? 5 : features.length));
    const missingLeft = feature.map(() => random() < 0.5);
    const test = feature.map((at, split) => {
      const share = pick([0, 0.1, 0.5, 0.9, 1]);
      const own =
        features[at].categories?.flatMap((_, place) => (random() < share ? [place] : [])) ?? pick(pools[at]);
      missingLeft[split] ||= own === -Infinity;
      return own;
    });
    const [left, right] = [[], []];
    const chain = !full && random() < 0.2;
    const open =
      count > 0
        ? [
            [left, 0],
            [right, 0],
          ]
        : [];
    for (let node = 1; open.length > 0; node++) {
      const at = chain ? open.length - 1 : below(open.length);
      const [side, parent] = open[at];
      open[at] = open.at(-1);
      open.pop();
      side[parent] = node;
      if (node < count) open.push([left, node], [right, node]);
    }
    const [gain, value] = [times(count, random), times(count + 1, () => random() - 0.5)];
    const [cover, rows] = [times(2 * count + 1, random), times(2 * count + 1, () => below(1000))];
    return { output, feature, test, missingLeft, left, right, gain, value, cover, count: rows };
  };
  const drawRow = () =>
    features.map(({ categories }, at) =>
      random() < missing ? NaN : categories ? below(categories.length) : pick(pools[at]),
    );
  return { features, outputs, drawRow, trees: times(trees, (at) => grow(at % outputs)) };
}
