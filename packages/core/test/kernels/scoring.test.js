// Random trees that no trainer would grow, on every backend and in both layouts, against a plain descent.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Engine, finishSync } from "../../src/kernels/engine.ts";
import { compileSieve } from "../../src/model/sieve.ts";
import { leafOf as storedLeafOf } from "../../src/model/tree.ts";
import { Walker } from "../../src/model/walker.ts";
import { backends } from "../support/backends.js";
import { randomForest } from "../support/forests.js";
import { seeded, times } from "../support/samples.js";

function leafOf({ feature, test, missingLeft, left, right }, cells) {
  let node = 0;
  while (node < feature.length) {
    const [value, own] = [cells[feature[node]], test[node]];
    const goesLeft = Number.isNaN(value)
      ? missingLeft[node]
      : Array.isArray(own)
        ? own.includes(value)
        : value < own;
    node = (goesLeft ? left : right)[node];
  }
  return node - feature.length;
}

function check(backend, { features, trees, outputs, drawRow }, rows, Type) {
  const engine = new Engine(backend, 3);
  const data = Type.from(times(rows, drawRow).flat());
  const matrix = { data, rows, columns: features.length };
  const cells = times(rows, (row) =>
    Float64Array.from(data.subarray(row * features.length, (row + 1) * features.length)),
  );
  const leaves = cells.map((own) => trees.map((tree) => leafOf(tree, own)));
  const expected = new Float64Array(rows * outputs);
  for (const [row, own] of leaves.entries())
    for (const [at, { output, value }] of trees.entries()) expected[output * rows + row] += value[own[at]];

  const walker = new Walker(trees);
  const [walked, sifted, found] = [
    expected.map(() => 0),
    expected.map(() => 0),
    new Uint32Array(rows * trees.length),
  ];
  finishSync(walker.addTrees(engine, matrix, walked));
  finishSync(new Walker(trees.map(({ value, ...shape }) => shape)).findLeaves(engine, matrix, found));
  const { sieve, used } = finishSync(compileSieve(features, trees));
  engine.call(
    "siftBlock",
    { values: data, starts: used, stride: features.length, rows },
    sieve,
    sifted,
    rows,
  );
  const first = new Float64Array(outputs);
  walker.addRow(engine, cells[0], first);

  expect(trees.map((tree) => storedLeafOf(tree, cells[0]))).toEqual(leaves[0]);
  expect(walked.join()).toBe(expected.join());
  expect(sifted.join()).toBe(expected.join());
  expect(found.join()).toBe(leaves.join());
  expect([...first]).toEqual(times(outputs, (output) => expected[output * rows]));
}

describe.each(backends)("%s", (_, backend) => {
  test("reaches the leaves of a plain descent", () => {
    const rows = fc.constantFrom(1, 2, 31, 33, 64, 65, 511, 512, 513, 1100);
    const splits = fc.constantFrom(0, 1, 7, 31, 32, 63, 64, 255, 256, 700);
    fc.assert(
      fc.property(
        fc.nat(),
        rows,
        splits,
        fc.constantFrom(Float32Array, Float64Array),
        (seed, count, most, Type) =>
          check(
            backend,
            randomForest(seeded(seed), { trees: most > 100 ? 10 : 27, splits: most }),
            count,
            Type,
          ),
      ),
      { numRuns: 25 },
    );
  });

  test("takes more trees than go at once, and a tree of 65,535 splits", () => {
    check(backend, randomForest(seeded(1), { trees: 300, splits: 3 }), 3, Float64Array);
    check(backend, randomForest(seeded(2), { trees: 1, splits: 65_535, full: true }), 600, Float32Array);
  });
});

test("trees that two bytes cannot number get no sieve", () => {
  const { features, trees } = randomForest(seeded(3), { trees: 1, splits: 65_536, full: true });
  expect(finishSync(compileSieve(features, trees))).toBeUndefined();
  const stumps = times(65_535, (at) => ({
    output: 0,
    feature: [0],
    test: [at],
    missingLeft: [true],
    left: [1],
    right: [2],
    value: [0, 1],
  }));
  const compile = (some) => finishSync(compileSieve([{ name: "x", type: "number" }], some));
  expect([compile(stumps), compile(stumps.slice(1)).sieve.cuts.length]).toEqual([undefined, 65_534]);
});
