import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Dataset, Model, trainSync } from "../../src/index.ts";
import { randomForest } from "../support/forests.js";
import {
  mixedRecords,
  mixedRoles,
  scratchFile,
  seeded,
  sparseSample,
  times,
  toCsv,
} from "../support/samples.js";

const sum = (values) => values.reduce((all, value) => all + value, 0);
const factorial = (count) => (count < 2 ? 1 : count * factorial(count - 1));
const sizeOf = (set) => set.toString(2).replaceAll("0", "").length;

function expectNear(found, expected, share) {
  const allowed = share * Math.max(1e-9, ...expected.map(Math.abs));
  expect([...found].map((own, at) => (Math.abs(own - expected[at]) <= allowed ? expected[at] : own))).toEqual(
    [...expected],
  );
}

/** A tree's mean value when only the features in the set `known` are. */
function expectation(tree, cells, known, node = 0) {
  const { feature, left, right, cover, value, missingLeft } = tree;
  if (node >= feature.length) return value[node - feature.length];
  const [cell, own, below] = [
    cells[feature[node]],
    tree.test[node],
    (child) => expectation(tree, cells, known, child),
  ];
  if (!((known >> feature[node]) & 1))
    return (
      (cover[left[node]] * below(left[node]) + cover[right[node]] * below(right[node])) /
      (cover[left[node]] + cover[right[node]])
    );
  const goesLeft = Number.isNaN(cell)
    ? missingLeft[node]
    : Array.isArray(own)
      ? own.includes(cell)
      : cell < own;
  return below((goesLeft ? left : right)[node]);
}

/** Shapley's values and interaction indices, from their definitions. */
function byDefinition(trees, cells) {
  const count = cells.length;
  const worth = times(2 ** count, (known) => sum(trees.map((tree) => expectation(tree, cells, known))));
  const without = (bits, term) => sum(worth.map((_, set) => (set & bits ? 0 : term(set, sizeOf(set)))));
  const values = times(count, (one) =>
    without(
      1 << one,
      (set, size) =>
        (factorial(size) * factorial(count - size - 1) * (worth[set | (1 << one)] - worth[set])) /
        factorial(count),
    ),
  );
  const pair = (a, b) =>
    without(
      a | b,
      (set, size) =>
        (factorial(size) *
          factorial(count - size - 2) *
          (worth[set | a | b] - worth[set | a] - worth[set | b] + worth[set])) /
        (2 * factorial(count - 1)),
    );
  const lines = values.map((value, one) => {
    const line = times(count, (other) => (one === other ? 0 : pair(1 << one, 1 << other)));
    return [...line.with(one, value - sum(line)), 0];
  });
  return { values: [...values, worth[0]], square: [...lines.flat(), ...values.map(() => 0), worth[0]] };
}

test("random trees have the values and interactions of the definition", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 0, max: 30 }), (seed, splits) => {
      const { features, trees, drawRow } = randomForest(seeded(seed), { trees: 3, splits });
      const stored = trees.map((tree) => ({
        ...tree,
        output: 0,
        test: tree.test.map((own) => (Math.abs(own) === Infinity ? String(own) : own)),
        missingLeft: tree.missingLeft.map(Number),
      }));
      const schema = { columns: features.map(({ name }) => name), features };
      const model = Model.fromJSON({
        format: "boostwood",
        version: 1,
        objective: "squared",
        schema,
        baseScores: [0],
        trees: stored,
      });
      const cells = drawRow();
      const table = [
        cells.map((cell, at) => features[at].categories?.[cell] ?? (Number.isNaN(cell) ? null : cell)),
      ];
      const { values, square } = byDefinition(trees, cells);
      for (const backend of ["native", "typescript"]) {
        expectNear(model.explain(table, { backend }), values, 1e-11);
        expectNear(model.explainInteractions(table, { backend }), square, 1e-11);
      }
    }),
    { numRuns: 40 },
  );
});

const recorded = JSON.parse(
  gunzipSync(readFileSync(new URL("../../../../benchmarks/fixtures/shap.json.gz", import.meta.url))),
);

test.each(Object.entries(recorded.cases))(
  "%s is explained as it was there",
  async (_, { model: text, values, interactions, importances = {} }) => {
    const model = await Model.load(Buffer.from(text));
    expectNear(model.explain(recorded.rows), values, 1e-5);
    if (interactions) expectNear(model.explainInteractions(recorded.rows), interactions, 1e-5);
    for (const [type, expected] of Object.entries(importances)) {
      const found = new Map(
        model.importance({ type }).map(({ feature, importance }) => [feature, importance]),
      );
      expectNear(
        model.features.map(({ name }) => found.get(name)),
        expected,
        1e-5,
      );
    }
  },
);

const records = mixedRecords(700, 3);
const modelOf = (target, options) =>
  trainSync(Dataset.from(records, mixedRoles(target)), { preset: "plain", rounds: 6, ...options });

test.each([
  ["value", { preset: "auto" }],
  ["grade", { preset: "auto" }],
  ["high", { booster: "dart", dropRate: 0.5 }],
  ["value", { booster: "forest" }],
  ["grade", { booster: "linear" }],
  ["value", { objective: "quantile", quantiles: [0.2, 0.8] }],
  ["value", { maxDepth: 0, maxLeaves: 300, minChildWeight: 0 }],
  ["value", { gamma: 1e9 }],
])("the values for %s with %o add up to the raw score, in the same bits everywhere", (target, options) => {
  const model = modelOf(target, options);
  const rows = [...records.slice(0, 70), { ...records[0], shop: "new", a: null }];
  const [values, width] = [model.explain(rows, { threads: 3 }), model.features.length + 1];
  const lines = (all) =>
    times(all.length / width, (line) => sum(all.subarray(line * width, (line + 1) * width)));
  expectNear(lines(values), model.predictRaw(rows), 1e-12);
  expect(model.explain(rows, { threads: 1, backend: "typescript" })).toEqual(values);
  expectNear(lines(model.explainInteractions(rows.slice(0, 3))), model.explain(rows.slice(0, 3)), 1e-12);
  expect(model.explain([])).toHaveLength(0);
});

test("sparse rows and files are explained as tables are, and an offset joins the bias", async () => {
  const { matrix, dense, labels } = sparseSample(200, 12, 4, 1);
  const sparse = trainSync(Dataset.from(matrix, { labels }), { preset: "plain", rounds: 5 });
  expect(sparse.explain(matrix)).toEqual(sparse.explain(dense));
  const model = trainSync(Dataset.from(records, { ...mixedRoles("value"), offset: "b" }), {
    preset: "plain",
    rounds: 5,
  });
  const [{ values }] = await Array.fromAsync(model.explainFile(scratchFile(toCsv(records.slice(0, 1)))));
  expect(values).toEqual(model.explain(records.slice(0, 1)));
  expect(sum(values)).toBeCloseTo(model.predictRaw(records.slice(0, 1))[0], 10);
});

describe("importance", () => {
  const random = seeded(2);
  const rows = times(3000, () => {
    const [big, small, left, right, noise] = times(5, () => Math.sign(random() - 0.5));
    return { big, small, left, right, noise, y: 3 * big + small + (left > 0 && right > 0 ? 2 : 0) };
  });
  const data = Dataset.from(rows, { target: "y" });
  const model = trainSync(data, { preset: "plain", rounds: 1, learningRate: 1, lambda: 0, maxDepth: 4 });
  const of = (options) =>
    Object.fromEntries(model.importance(options).map(({ feature, importance }) => [feature, importance]));

  test("shares out the variance, the loss and the SHAP values of a known function", () => {
    const variance = 9 + 1 + 0.75;
    expect(of({ type: "predictionChange" })).toMatchObject({
      big: expect.closeTo(900 / variance, -0.5),
      small: expect.closeTo(100 / variance, -0.5),
      noise: 0,
    });
    for (const type of ["shap", "lossChange"])
      expect(of({ type, data })).toMatchObject({
        big: expect.closeTo(3, 0.7),
        small: expect.closeTo(1, 0.7),
        noise: 0,
      });
    expect(() => model.importance({ type: "shap" })).toThrow(/"data"/);
  });

  test("finds the one pair that interacts", () => {
    const [first, second] = model.interactionStrength(data);
    expect(first).toEqual({ features: ["left", "right"], strength: expect.closeTo(0.5, 1) });
    expect(second.strength).toBeLessThan(0.06);
  });

  test("a tree can be read", () => {
    expect(model.tree(0)).toMatchObject({
      share: 1,
      split: { feature: "big", left: { share: expect.closeTo(0.5, 1) } },
    });
    expect(() => model.tree(1)).toThrow(/no tree 1/);
  });
});
