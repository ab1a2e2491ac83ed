import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Dataset, trainSync } from "../../src/index.ts";

/** Uniform numbers in (0, 1), from a generator that the product does not use. */
export function seeded(seed) {
  let state = (Math.abs(seed) % 2147483646) + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (let skip = 0; skip < 4; skip++) next();
  return next;
}

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Records `{ x, y }` with each pair repeated. */
export const repeated = (pairs, count = 100) => pairs.flatMap(([x, y]) => times(count, () => ({ x, y })));

export const fitRecords = (records, options = {}, roles = {}) =>
  trainSync(Dataset.from(records, { target: "y", ...roles }), options);

/** Records with every kind of column, and a target for each task. */
export function mixedRecords(rows, seed) {
  const random = seeded(seed);
  return times(rows, () => {
    const [a, b, hot, shop, colour] = [
      random(),
      random(),
      ...[5, 400, 9].map((levels) => Math.floor(random() * levels)),
    ];
    const gappy = random() < 0.3 ? null : Math.round(random() * 40);
    const value =
      3 * a +
      Math.sin(6 * b) +
      (gappy ?? 50) / 25 +
      (shop % 3) +
      (colour % 2) +
      (hot === 2 ? 1 : 0) +
      random();
    const hots = Object.fromEntries(times(5, (at) => [`hot${at}`, Number(hot === at)]));
    const features = {
      a,
      b,
      gappy,
      ...hots,
      shop: `s${shop}`,
      colour: random() < 0.1 ? null : `c${colour}`,
      constant: 1,
    };
    return {
      ...features,
      value,
      high: value > 5,
      grade: "abcd"[Math.min(3, Math.trunc(value / 2.2))],
      weight: 0.5 + random(),
    };
  });
}

/** Roles for `mixedRecords`: one target, with the others ignored. */
export function mixedRoles(target, weighted = false) {
  const ignore = ["value", "high", "grade", "weight"].filter((name) => name !== target);
  return weighted ? { target, ignore, weight: "weight" } : { target, ignore };
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "boostwood-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function scratchFile(contents, name = "data.csv") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

/** The leaf that a record reaches, worked out from the saved form of a tree alone. */
export function leafOf(tree, features, record, statistics = []) {
  let node = 0;
  while (node < tree.feature.length) {
    const statistic = statistics[tree.feature[node] - features.length];
    const { name, categories } = features[statistic?.feature ?? tree.feature[node]];
    const test = tree.test[node];
    const value = categories ? categories.indexOf(record[name]) : (record[name] ?? NaN);
    if (statistic) {
      node = statistic.grades[value + 1] < Number(test) ? tree.left[node] : tree.right[node];
      continue;
    }
    const missing = categories ? value < 0 : Number.isNaN(value);
    const left = missing ? tree.missingLeft[node] : categories ? test.includes(value) : value < Number(test);
    node = left ? tree.left[node] : tree.right[node];
  }
  return node - tree.feature.length;
}

/** A sparse matrix whose first columns are the most often stored, the same as a dense one, and a target. */
export function sparseSample(rows, columns, perRow, seed) {
  const random = seeded(seed);
  const matrix = { data: [], indices: [], indptr: [0], columns };
  const dense = { data: new Float64Array(rows * columns), rows, columns };
  const labels = times(rows, (row) => {
    let label = random();
    for (const column of new Set(times(perRow, () => Math.floor(random() ** 3 * columns)))) {
      const value = random() < 0.05 ? NaN : Math.round(40 * random() - 12) / 4;
      matrix.indices.push(column);
      matrix.data.push(value);
      dense.data[row * columns + column] = value;
      label += Math.sin(column + 1) * (Number.isNaN(value) ? 3 : value);
    }
    matrix.indptr.push(matrix.data.length);
    return label;
  });
  return { matrix, dense, labels };
}

/** Records as the text of a CSV file. */
export function toCsv(records, names = Object.keys(records[0])) {
  const lines = records.map((record) => names.map((name) => record[name] ?? "").join(","));
  return `${[names.join(","), ...lines].join("\n")}\n`;
}
