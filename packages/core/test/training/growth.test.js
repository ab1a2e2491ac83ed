import { describe, expect, test } from "vitest";
import { Dataset, trainSync } from "../../src/index.ts";
import { fitRecords, mixedRecords, mixedRoles, repeated, seeded, times } from "../support/samples.js";

const data = Dataset.from(mixedRecords(3000, 8), mixedRoles("value"));
const treesOf = (options, set = data) =>
  trainSync(set, { preset: "plain", rounds: 1, ...options }).toJSON().trees;

function depthsOf(tree) {
  const depths = [0];
  tree.feature.forEach((_, split) => {
    depths[tree.left[split]] = depths[split] + 1;
    depths[tree.right[split]] = depths[split] + 1;
  });
  return depths;
}

describe("a limit on leaves", () => {
  const [full] = treesOf({ maxDepth: 0 });
  const rising = (gains) => gains.toSorted((a, b) => a - b);

  test.each([2, 7, 30])(
    "best first takes the %i-leaf part of the full tree that a greedy walk does",
    (maxLeaves) => {
      const open = [0];
      const taken = times(maxLeaves - 1, () => {
        const split = open.sort((a, b) => full.gain[a] - full.gain[b]).pop();
        open.push(...[full.left[split], full.right[split]].filter((child) => child < full.feature.length));
        return full.gain[split];
      });
      expect(rising(treesOf({ maxDepth: 0, maxLeaves, growPolicy: "lossguide" })[0].gain)).toEqual(
        rising(taken),
      );
    },
  );

  test.each([1, 2, 7, 30])("depth-wise takes the first splits for %i leaves, level by level", (maxLeaves) => {
    expect(treesOf({ maxDepth: 0, maxLeaves })[0].gain).toEqual(full.gain.slice(0, maxLeaves - 1));
  });

  test("that is never reached leaves the policies alike, though histograms run out", () => {
    // A slot of this table takes 2 MB, so the pool holds fewer than wait to be split.
    const random = seeded(1);
    const wide = Dataset.from(
      { data: new Float32Array(1500 * 500).map(random), rows: 1500, columns: 500 },
      { labels: times(1500, random) },
    );
    const options = { maxDepth: 0, lambda: 40 };
    const [unlimited] = treesOf(options, wide);
    expect(unlimited.value.length).toBeGreaterThan(100);
    expect(treesOf({ ...options, maxLeaves: 5000 }, wide)[0]).toEqual(unlimited);
    expect(treesOf({ ...options, maxLeaves: 5000, growPolicy: "lossguide" }, wide)[0]).toEqual(unlimited);
  });
});

describe("sampling", () => {
  const random = seeded(2);
  const rows = times(2000, () => times(10, random));
  const even = Dataset.from(rows, { labels: rows.map((row) => row.reduce((a, b) => a + b)) });
  const used = (features) => new Set(features).size;

  test("draws the given share of rows, afresh each round", () => {
    const counts = treesOf({ rounds: 20, subsample: 0.3 }).map((tree) => tree.count[0]);
    for (const count of counts) expect(Math.abs(count - 900)).toBeLessThan(4 * Math.sqrt(3000 * 0.3 * 0.7));
    expect(used(counts)).toBeGreaterThan(10);
  });

  test("draws features by tree", () => {
    const trees = treesOf({ rounds: 20, colsampleByTree: 0.3 }, even);
    expect(Math.max(...trees.map((tree) => used(tree.feature)))).toBe(3);
    expect(used(trees.flatMap((tree) => tree.feature))).toBe(10);
  });

  test("draws features by level, and by node", () => {
    const widest = (tree) =>
      Math.max(
        ...times(6, (depth) => used(tree.feature.filter((_, split) => depthsOf(tree)[split] === depth))),
      );
    const [byLevel] = treesOf({ colsampleByLevel: 0.2 }, even);
    expect(widest(byLevel)).toBe(2);
    expect(used(byLevel.feature)).toBeGreaterThan(2);
    const byNode = treesOf({ rounds: 30, colsampleByNode: 0.1, learningRate: 1e-6 }, even);
    expect(widest(byNode[0])).toBeGreaterThan(5);
    expect(used(byNode.map((tree) => tree.feature[0]))).toBeGreaterThan(6);
  });
});

describe("precision", () => {
  test("70,000 rows in one bin with one sign wrap no accumulator", () => {
    const records = [...repeated([[0, -1]], 70_000), ...repeated([[1, 1]], 70_000)];
    const [tree] = fitRecords(records, {
      preset: "plain",
      rounds: 1,
      learningRate: 1,
      lambda: 0,
      objective: "squared",
    }).toJSON().trees;
    expect(tree).toMatchObject({ count: [140_000, 70_000, 70_000], value: [-1, 1], gain: [140_000] });
  });

  test.each([
    ["two targets of 1e9", (row) => (row < 2 ? { y: 1e9 } : {})],
    ["one weight of 1e9", (row) => (row === 0 ? { w: 1e9 } : {})],
  ])("%s leave the other rows well fitted", (_, change) => {
    const random = seeded(3);
    const clean = times(5000, (row) => ({ x: random(), spare: Number(row < 2), w: 1 })).map((row) => ({
      ...row,
      y: 2 * Math.sin(9 * row.x),
    }));
    const medianError = (records) => {
      const predictions = fitRecords(records, { preset: "plain", rounds: 150 }, { weight: "w" }).predict(
        clean,
      );
      return predictions.map((prediction, row) => Math.abs(prediction - clean[row].y)).sort()[2500];
    };
    expect(medianError(clean.map((record, row) => ({ ...record, ...change(row) })))).toBeLessThan(
      1.5 * medianError(clean),
    );
  });
});
