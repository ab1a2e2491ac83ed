import { describe, expect, test } from "vitest";
import { Dataset, Model, trainSync } from "../../src/index.ts";
import { fitRecords, leafOf, mixedRecords, mixedRoles, repeated, seeded, times } from "../support/samples.js";

const random = seeded(2);
const records = mixedRecords(1200, 1);
const data = Dataset.from(records, mixedRoles("value"));

describe("dart", () => {
  test("without dropping is plain boosting", () => {
    const [dart, tree] = ["dart", "tree"].map((booster) =>
      trainSync(data, { preset: "plain", rounds: 5, treeMethod: "exact", booster }).predict(records),
    );
    expect(Math.max(...dart.map((value, row) => Math.abs(value - tree[row])))).toBeLessThan(1e-9);
  });

  test.each([
    ["tree", [1 / 1.5, 1 / 1.5].map((weight) => (weight * 2) / 2.5), 1 / 2.5],
    ["forest", [1 / 2.25, 1 / 2.25], 1 / 1.5],
  ])("scales by %s when all is dropped", (dropScaling, earlier, last) => {
    const options = {
      preset: "plain",
      booster: "dart",
      dropRate: 1,
      rounds: 3,
      learningRate: 0.5,
      lambda: 0,
      dropScaling,
    };
    const model = fitRecords(
      repeated([
        [0, -1],
        [1, 1],
      ]),
      { ...options, objective: "squared" },
    );
    const weights = model.toJSON().trees.map((tree) => tree.weight);
    for (const [at, weight] of [...earlier, last].entries()) expect(weights[at]).toBeCloseTo(weight, 12);
    expect(model.predictOne({ x: 1 })).toBeCloseTo(0.5 * (earlier[0] + earlier[1] + last), 10);
  });

  test("stops early with the weights that the best round had", () => {
    const validation = Dataset.from(mixedRecords(500, 2), mixedRoles("value"));
    const options = { preset: "plain", booster: "dart", dropRate: 0.3, learningRate: 0.8 };
    let last = 0;
    const model = trainSync(data, {
      ...options,
      validation,
      earlyStopping: 8,
      onRound: ({ round }) => (last = round),
    });
    expect(last).toBe(model.bestRound + 8);
    expect(model.toJSON().trees).toEqual(
      trainSync(data, { ...options, rounds: model.bestRound }).toJSON().trees,
    );
    expect(model.evaluate(validation).rmse).toBeCloseTo(model.training.validation[0].rmse, 10);
  });
});

describe("a forest", () => {
  test("averages trees that each see a bootstrap sample", () => {
    const model = trainSync(data, { booster: "forest", rounds: 20 });
    const { trees, schema, baseScores } = model.toJSON();
    const leaves = trees.map((tree) => tree.value[leafOf(tree, schema.features, records[0])]);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    expect(model.predictOne(records[0])).toBeCloseTo(baseScores[0] + mean(leaves), 10);
    expect(model.predictOne(records[0], { rounds: 4 })).toBeCloseTo(
      baseScores[0] + mean(leaves.slice(0, 4)),
      10,
    );
    expect(mean(trees.map((tree) => tree.count[0])) / records.length).toBeCloseTo(1 - 1 / Math.E, 1);
    expect(mean(trees.map((tree) => tree.cover[0])) / records.length).toBeCloseTo(1, 1);
    expect(new Set(trees.map((tree) => tree.feature[0])).size).toBeGreaterThan(1);
  });

  test("gives the classes' frequencies, even of a rare one", () => {
    const table = times(8000, (row) => ({
      x: row % 2,
      y: row % 2 && row % 10 < 4 ? "rare" : row % 4 === 0 ? "b" : "c",
    }));
    const found = fitRecords(table, { booster: "forest" }).predict({ x: [0, 1] });
    for (const [at, share] of [0.5, 0.5, 0, 0, 0.6, 0.4].entries())
      expect(Math.abs(found[at] - share)).toBeLessThan(0.01);
  });
});

describe("the linear booster", () => {
  const table = times(800, () => {
    const [a, b, idle, shop] = [
      random(),
      random() < 0.2 ? null : random(),
      random(),
      "uvw"[Math.floor(3 * random())],
    ];
    const second = 1.7e9 + Math.floor(10 * random());
    return {
      a,
      b,
      idle,
      second,
      shop,
      y: 3 * a + (b === null ? 7 : -2 * b) + (second - 1.7e9) / 2 + (shop === "v" ? 4 : 0),
    };
  });

  test("recovers the weights of numbers, levels, missing values and epoch seconds", () => {
    const model = Model.fromJSON(
      JSON.parse(JSON.stringify(fitRecords(table, { booster: "linear", rounds: 300 }))),
    );
    const [{ weights, missing }] = model.coefficients;
    const found = [
      weights.a,
      weights.b,
      weights.idle,
      weights.second,
      weights.shop.v - weights.shop.u,
      missing.b,
    ];
    for (const [at, weight] of [3, -2, 0, 0.5, 4, 7].entries()) expect(found[at]).toBeCloseTo(weight, 4);
    expect(model.predictOne(table[5])).toBeCloseTo(table[5].y, 4);
  });

  test("meets the elastic net's conditions for an optimum", () => {
    const [alpha, lambda] = [0.03, 0.05];
    const model = fitRecords(table, { booster: "linear", rounds: 300, alpha, lambda });
    const errors = model.predict(table).map((value, row) => value - table[row].y);
    const slope = (name) =>
      table.reduce((sum, row, at) => sum + errors[at] * (row[name] ?? 0), 0) / table.length;
    const [{ weights }] = model.coefficients;
    for (const name of ["a", "b"].filter((own) => weights[own] !== 0))
      expect(slope(name) + lambda * weights[name] + alpha * Math.sign(weights[name])).toBeCloseTo(0, 5);
    expect([weights.a > 1, weights.idle, Math.abs(slope("idle")) < alpha]).toEqual([true, 0, true]);
  });

  test("keeps the best round's weights", () => {
    const roles = mixedRoles("grade");
    const validation = Dataset.from(mixedRecords(500, 2), roles);
    const model = trainSync(Dataset.from(records, roles), {
      booster: "linear",
      validation,
      earlyStopping: 3,
    });
    expect(model.coefficients).toEqual(
      trainSync(Dataset.from(records, roles), { booster: "linear", rounds: model.bestRound }).coefficients,
    );
    expect(model.evaluate(validation).logLoss).toBe(model.training.validation[0].logLoss);
  });

  test("refuses an infinite value", () => {
    expect(() => fitRecords(table.with(3, { ...table[3], a: Infinity }), { booster: "linear" })).toThrow(
      /"a" holds Infinity/,
    );
  });
});

test("the first rounds of a model are a shorter fit, and its leaves are those of its trees", () => {
  const classes = Dataset.from(records, mixedRoles("grade"));
  const model = trainSync(classes, { rounds: 6 });
  expect(model.predict(records, { rounds: 2 })).toEqual(trainSync(classes, { rounds: 2 }).predict(records));
  expect(model.evaluate(classes, { rounds: 2 })).toEqual(trainSync(classes, { rounds: 2 }).evaluate(classes));
  const { trees, schema, statistics } = model.toJSON();
  expect([...model.predictLeaves(records)]).toEqual(
    records.flatMap((record) => trees.map((tree) => leafOf(tree, schema.features, record, statistics))),
  );
  expect(model.predictLeaves([])).toHaveLength(0);
  expect(model.predictLeaves(records, { rounds: 1 })).toHaveLength(4 * records.length);
  expect(() => model.predict(records, { rounds: 7 })).toThrow(/"rounds" is 7, but the model has only 6/);
});

test.each([
  [{ learningRate: [0.5, 0.25] }, [0.5, 0.25, 0.25]],
  [{ learningRate: (round) => 1 / (round + 1) }, [1 / 2, 1 / 3, 1 / 4]],
  [{ learningRate: 0.5, learningRateDecay: 0.1 }, [0.5, 0.05, 0.005]],
  [{ learningRate: 0.25, learningRateRise: 1 }, [0.25, 0.5, 0.6]],
])("a schedule sets each round's rate (%#)", (schedule, rates) => {
  const model = fitRecords(
    repeated([
      [0, -1],
      [1, 1],
    ]),
    { preset: "plain", objective: "squared", lambda: 0, rounds: 3, ...schedule },
  );
  expect(1 - model.predictOne({ x: 1 })).toBeCloseTo(
    rates.reduce((left, rate) => left * (1 - rate), 1),
    10,
  );
});
