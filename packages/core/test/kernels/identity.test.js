import { expect, test } from "vitest";
import { Dataset, train, trainSync } from "../../src/index.ts";
import { modelFile, natives, twin } from "../support/backends.js";
import { mixedRecords, mixedRoles } from "../support/samples.js";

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
  ["classes, best first", records, mixedRoles("grade"), { rounds: 2, maxLeaves: 40, minLeafRows: 20 }],
  ["outliers", outlying, mixedRoles("value"), { preset: "plain", rounds: 3 }],
  ["an internal split", records, mixedRoles("high"), { rounds: 6, earlyStopping: 1, learningRate: 1 }],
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

test("train, trainSync and fits that overlap give one model", async () => {
  const data = Dataset.from(records, mixedRoles("high"));
  const options = { rounds: 3, ...sampled };
  const models = await Promise.all([1, 2, 7].map((threads) => train(data, { ...options, threads })));
  const files = [...models, trainSync(data, options)].map((model) => JSON.stringify(model));
  expect(new Set(files).size).toBe(1);
  expect(JSON.stringify(trainSync(data, { ...options, seed: 6 }))).not.toBe(files[0]);
});
