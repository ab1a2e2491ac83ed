// Float32 rows that sit on a model's thresholds, and what Boostwood says about them.
import { Model } from "boostwood";
import { seeded } from "./export-cases.js";

const LARGEST = 3.4028234663852886e38;
const UNKNOWN = "a level that no model has";

/** The float32 nearest to a value, and those on either side. */
function floatsAround(value) {
  const floats = Float32Array.of(value, value, value);
  const bits = new Int32Array(floats.buffer);
  bits[1]++;
  bits[2]--;
  // LightGBM reads the float32 values next to 0 as 0.
  return Math.abs(value) < 1e-34 ? [0, -0, 1e-30, -1e-30].map(Math.fround) : [...floats];
}

/** For each feature, the values worth trying: numbers, or codes. */
function candidates({ schema, trees, linear }, columns) {
  const extremes = linear ? [-2, 0.5] : [Infinity, -Infinity, LARGEST, -LARGEST];
  const found = columns.map(({ codes }) =>
    codes ? new Set([...codes, NaN, -1, 70_000, Math.max(...codes) + 1]) : new Set([NaN, 0, 1, ...extremes]),
  );
  for (const { feature, test } of trees) {
    for (const [split, own] of test.entries())
      if (!Array.isArray(own))
        for (const float of floatsAround(Number(own))) found[feature[split]].add(float);
  }
  for (const [place, { codes, missingRange = [] }] of schema.features.entries())
    for (const more of [...(codes ? [0.5, 1.75, 2, 3] : []), ...missingRange.flatMap(floatsAround)])
      found[place].add(more);
  return found.map((values) => [...values]);
}

/** Records as a matrix of doubles, laid out as `columns` say. */
export function matrixOf(records, features, columns, width) {
  const matrix = new Float64Array(records.length * width);
  for (const [place, { position, categories, codes }] of columns.entries()) {
    const byLevel = new Map(categories?.map((level, at) => [level, codes[at]]));
    for (const [row, record] of records.entries()) {
      const cell = record[features[place].name] ?? NaN;
      matrix[row * width + position] = categories ? (byLevel.get(String(cell)) ?? NaN) : Number(cell);
    }
  }
  return matrix;
}

/** `count` rows, in which half of the cells of `real` ones, or a few, are replaced by candidates. */
export function probeRows(json, columns, width, real, count) {
  const random = seeded(2);
  const choose = (length) => Math.floor(random() * length);
  const values = candidates(json, columns);
  const matrix = new Float32Array(count * width);
  for (let row = 0; row < count; row++) {
    const share = row % 2 ? 0.5 : 0.02;
    const first = real && choose(real.length / width) * width;
    for (const [place, { position }] of columns.entries()) {
      const own = values[place];
      // The first few candidates, NaN among them, would otherwise be rare.
      const cell = own[choose(random() < 0.1 ? Math.min(7, own.length) : own.length)];
      matrix[row * width + position] = real && random() > share ? real[first + position] : cell;
    }
  }
  return matrix;
}

/** The table that means to Boostwood what a matrix means to an exported model. */
export function tableOf({ schema }, columns, width, matrix) {
  const rows = matrix.length / width;
  if (schema.sparse || schema.imported) return { data: matrix, rows, columns: width };
  return Object.fromEntries(
    columns.map(({ position, categories, codes }, place) => {
      const cells = new Float64Array(rows).map((_, row) => matrix[row * width + position]);
      const byCode = new Map(codes?.map((code, at) => [code, categories[at]]));
      const levelOf = (code) => (Number.isNaN(code) ? null : (byCode.get(code) ?? UNKNOWN));
      return [schema.features[place].name, categories ? Array.from(cells, levelOf) : cells];
    }),
  );
}

/** The same trees with random whole numbers in their leaves, whose sums are exact and show which leaves were reached. */
export function leafTeller(json) {
  const random = seeded(3);
  const most = Math.floor(2 ** 24 / Math.max(1, json.trees.length));
  return Model.fromJSON({
    ...json,
    booster: "tree",
    schema: { ...json.schema, offset: undefined },
    baseScores: json.baseScores.map(() => 0),
    trees: json.trees.map((tree) => ({ ...tree, value: tree.value.map(() => Math.floor(random() * most)) })),
  });
}

/** The summed absolute leaves, or terms, and bias of each row and output. */
export function scoreSizes(json, columns, width, matrix, offset) {
  const { baseScores, trees, linear } = json;
  const sizes = Model.fromJSON({
    ...json,
    baseScores: baseScores.map(Math.abs),
    trees: trees.map((tree) => ({ ...tree, value: tree.value.map(Math.abs) })),
    linear: linear && { ...linear, weights: linear.weights.map((own) => own.map(Math.abs)) },
  });
  const isCode = new Set(columns.filter(({ codes }) => codes).map(({ position }) => position));
  const cells = linear ? matrix.map((cell, at) => (isCode.has(at % width) ? cell : Math.abs(cell))) : matrix;
  return sizes.predictRaw(tableOf(json, columns, width, cells), { offset, threads: 1 });
}
