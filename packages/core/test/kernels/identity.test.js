import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Dataset, Model, train, trainSync } from "../../src/index.ts";
import { modelFile, natives, twin } from "../support/backends.js";
import { RECIPES } from "../support/recipes.js";
import { mixedRecords, mixedRoles, seeded, times } from "../support/samples.js";

const records = mixedRecords(40_000, 4);
const sampled = {
  subsample: 0.7,
  colsampleByTree: 0.7,
  colsampleByLevel: 0.8,
  colsampleByNode: 0.8,
  seed: 5,
};
const outlying = records.map((record, row) => (row % 9000 === 1 ? { ...record, value: 1e8 } : record));

test.each([
  ["regression", records, mixedRoles("value"), { preset: "plain", rounds: 4 }],
  ["weights and sampling", records, mixedRoles("high", true), { preset: "plain", rounds: 4, ...sampled }],
  ["classes, best first", records, mixedRoles("grade"), { rounds: 1, maxLeaves: 40, minLeafRows: 20 }],
  ["outliers", outlying, mixedRoles("value"), { preset: "plain", rounds: 3 }],
  [
    "an internal split",
    records,
    mixedRoles("high"),
    { rounds: 4, maxDepth: 4, earlyStopping: 1, learningRate: 1 },
  ],
])("one model file for %s, on any backend, threads and pages", (_, table, roles, options) => {
  const data = () => Dataset.from(table, roles);
  const expected = modelFile(twin, 1, data(), options);
  expect(JSON.parse(expected).trees[0].feature.length).toBeGreaterThan(5);
  for (const [name, native] of natives) {
    const shared = data();
    for (const threads of [7, 2, 1])
      expect(modelFile(native, threads, shared, options) === expected, `${name} on ${threads}`).toBe(true);
    expect(modelFile({ ...native, pageCells: 1 }, 2, shared, options) === expected, `${name} in pages`).toBe(
      true,
    );
  }
});

test.each(RECIPES)("one model file for %s", async (_, table, roles, options) => {
  const data = Dataset.from(table, roles);
  const expected = modelFile({ ...twin, pageCells: 1 }, 1, data, options);
  const { trees, linear } = JSON.parse(expected);
  expect((linear?.weights[0].filter(Boolean) ?? trees.at(-1).feature).length).toBeGreaterThan(2);
  for (const [at, [name, native]] of natives.entries())
    expect(modelFile(native, 1 + 3 * at, Dataset.from(table, roles), options) === expected, name).toBe(true);
  const model = await train(data, options);
  expect(JSON.stringify(model) === expected).toBe(true);
  expect(Model.fromJSON(JSON.parse(expected)).predict(table, { backend: "typescript" })).toEqual(
    model.predict(table),
  );
});

test("train, trainSync and fits that overlap give one model", async () => {
  const data = Dataset.from(records, mixedRoles("high"));
  const options = { rounds: 3, ...sampled };
  const models = await Promise.all([1, 2, 7].map((threads) => train(data, { ...options, threads })));
  const files = [...models, trainSync(data, options)].map((model) => JSON.stringify(model));
  expect(new Set(files).size).toBe(1);
  expect(JSON.stringify(trainSync(data, { ...options, seed: 6 }))).not.toBe(files[0]);
});

const COLUMNS = {
  smooth: (random) => random(),
  gappy: (random) => (random() < 0.7 ? null : random()),
  empty: () => null,
  extreme: (random) => [-Infinity, -1e308, -0, 5e-324, Infinity, NaN][Math.floor(random() * 6)],
  few: (random) => "abc"[Math.floor(random() * 3)],
  many: (random) => `k${Math.floor(random() * 500)}`,
};
const TARGETS = {
  squared: (random) => Math.tan(Math.PI * random()) ** 3,
  binary: (random, row) => (row < 2 ? row : Number(random() < 0.1)),
  multiclass: (random, row) => (row < 2 ? row : Math.floor(random() ** 3 * 5)),
};
const anyOptions = fc.record(
  {
    objective: fc.constantFrom(...Object.keys(TARGETS)),
    rounds: fc.integer({ min: 1, max: 4 }),
    preset: fc.constantFrom("plain", "auto"),
    learningRate: fc.constantFrom(1e-9, 1),
    maxDepth: fc.constantFrom(0, 1, 9),
    maxLeaves: fc.constantFrom(1, 3, 300),
    growPolicy: fc.constantFrom("depthwise", "lossguide"),
    maxBins: fc.constantFrom(2, 17),
    oneHotLevels: fc.constantFrom(0, 1000),
    lambda: fc.constantFrom(0, 1e300),
    alpha: fc.constantFrom(0.1, 1e300),
    gamma: fc.constantFrom(0.1, 1e300),
    minChildWeight: fc.constantFrom(0, 1e300),
    minLeafRows: fc.constantFrom(0, 2, 50),
    subsample: fc.constantFrom(1e-9, 0.5),
    colsampleByNode: fc.constantFrom(1e-9, 0.5),
  },
  { requiredKeys: ["objective", "rounds"] },
);

test("any odd table and options give one sound model on both backends", () => {
  const kinds = fc.array(fc.constantFrom(...Object.keys(COLUMNS)), { minLength: 1, maxLength: 14 });
  fc.assert(
    fc.property(
      kinds,
      fc.constantFrom(2, 7, 300, 1500),
      fc.constantFrom(0, 3, 100),
      anyOptions,
      fc.nat(),
      (columns, rows, spread, options, seed) => {
        const random = seeded(seed);
        const table = times(rows, () => columns.map((kind) => COLUMNS[kind](random)));
        const labels = times(rows, (row) => TARGETS[options.objective](random, row));
        const data = Dataset.from(table, {
          labels,
          weight: times(rows, () => Math.exp(spread * (random() - 0.5))),
        });
        const [first, second] = ["native", "typescript"].map((backend) =>
          JSON.stringify(trainSync(data, { ...options, backend })),
        );
        expect(first === second).toBe(true);
        expect(Model.fromJSON(JSON.parse(first)).predict(table).every(Number.isFinite)).toBe(true);
      },
    ),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});
