import { expect, test } from "vitest";
import { crossValidate, Dataset, measure } from "../../src/index.ts";
import { mixedRecords, mixedRoles, seeded, times } from "../support/samples.js";

const random = seeded(3);
const records = times(600, (row) => ({
  x: random(),
  user: `u${Math.floor(40 * random() ** 2)}`,
  day: (row * 7) % 60,
  y: row % 10 === 0,
}));
const run = (roles, options) =>
  crossValidate(Dataset.from(records, { target: "y", ignore: ["user", "day"], ...roles }), {
    rounds: 2,
    ...options,
  });
const inFold = ({ folds }, fold) => records.filter((_, row) => folds[row] === fold);

test("classes are stratified by default, and the seed decides the rest", async () => {
  const result = await run({}, { folds: 4 });
  expect(result.split).toBe("stratified");
  expect(
    times(4, (fold) => [inFold(result, fold).length, inFold(result, fold).filter(({ y }) => y).length]),
  ).toEqual(times(4, () => [150, 15]));
  expect((await run({}, { folds: 4, backend: "typescript" })).predictions).toEqual(result.predictions);
  expect((await run({}, { folds: 4, seed: 1 })).folds).not.toEqual(result.folds);
  expect((await run({}, { folds: 4, split: "plain" })).folds).not.toEqual(result.folds);
});

test("no group is on both sides", async () => {
  const result = await run({ group: "user" });
  expect(new Set(records.map(({ user }, row) => `${user} ${result.folds[row]}`)).size).toBe(
    new Set(records.map(({ user }) => user)).size,
  );
  for (const [fold, model] of result.models.entries())
    expect(model.toJSON().trees[0].count[0]).toBe(600 - inFold(result, fold).length);
});

test("no training row is as late as a test row", async () => {
  const result = await run({ time: "day" });
  for (const [fold, model] of result.models.entries()) {
    const first = Math.min(...inFold(result, fold).map(({ day }) => day));
    expect([first, inFold(result, fold).length]).toEqual([10 * fold + 10, 100]);
    expect(model.toJSON().trees[0].count[0]).toBe(records.filter(({ day }) => day < first).length);
  }
  expect(records.map(({ day }) => day < 10)).toEqual([...result.predictions].map(Number.isNaN));
});

test.each(["value", "grade"])(
  "out-of-fold predictions and scores of %s are those of the fold models",
  async (target) => {
    const table = mixedRecords(900, 1).map((record, row) => (row % 50 ? record : { ...record, weight: 0 }));
    const result = await crossValidate(Dataset.from(table, mixedRoles(target, true)), {
      folds: 3,
      earlyStopping: 3,
    });
    const outputs = result.predictions.length / table.length;
    for (const [fold, model] of result.models.entries()) {
      const held = table.filter((_, row) => result.folds[row] === fold);
      expect(model.predict(held)).toEqual(
        result.predictions.filter((_, at) => result.folds[Math.floor(at / outputs)] === fold),
      );
      expect(model.evaluate(Dataset.from(held, { ...mixedRoles(target, true), like: model }))).toMatchObject(
        result.scores[fold],
      );
    }
    const scores = result.scores.flatMap(Object.values);
    expect(Object.values(result.mean)[0]).toBeCloseTo((scores[0] + scores[1] + scores[2]) / 3, 12);
    expect(result.folds.filter((fold) => fold < 0)).toHaveLength(18);
  },
);

const pull = (scores, targets) => ({
  gradients: scores.map((score, row) => score - targets[row] + targets.reduce((a, b) => a + b) / 1e4),
  hessians: scores.map(() => 1),
});

test.each([
  ["value", {}],
  ["value", { preset: "plain", earlyStopping: 3 }],
  ["value", { booster: "dart", rounds: 6, sampling: "goss", learningRate: 1 }],
  ["value", { booster: "linear", rounds: 4 }],
  ["value", { objective: pull, rounds: 3 }],
  ...["absolute", "mape", "huber", "tweedie"].map((objective) => [
    "value",
    { objective, rounds: 4, treeMethod: "approx" },
  ]),
  ["grade", { classWeights: "balanced", rounds: 3 }],
  ["grade", { booster: "forest", rounds: 3 }],
])("a held-out %s never reaches its fold's model: %j", async (target, options) => {
  const table = mixedRecords(700, 2).map((record) => ({ ...record, value: 2 + record.value }));
  const folds = table.map((_, row) => row % 2);
  const changed = table.map((record, row) =>
    row % 2 ? record : { ...record, value: 1e4 * random(), grade: "abcd"[row % 3] },
  );
  const [before, after] = await Promise.all(
    [table, changed].map((own) =>
      crossValidate(Dataset.from(own, mixedRoles(target)), { ...options, folds }),
    ),
  );
  expect(JSON.stringify(after.models[0]) === JSON.stringify(before.models[0])).toBe(true);
  expect(JSON.stringify(after.models[1]) === JSON.stringify(before.models[1])).toBe(false);
});

test("random labels score near chance, however well a model memorises", async () => {
  const table = times(2000, (row) => ({ id: `r${row >> 1}`, x: random(), y: Number(random() < 0.5) }));
  const { predictions } = await crossValidate(Dataset.from(table, { target: "y" }), {
    preset: "plain",
    maxDepth: 12,
    rounds: 20,
  });
  expect(
    Math.abs(
      measure(
        "auc",
        predictions,
        table.map(({ y }) => y),
      ) - 0.5,
    ),
  ).toBeLessThan(0.05);
});

test.each([
  [{}, { split: "grouped" }, /"split" .* "group"/],
  [{ group: "user" }, { split: "plain" }, /"split" .* "group"/],
  [{ group: "user" }, { folds: 41 }, /too few groups/],
  [{ time: "day" }, { folds: 60 }, /too few distinct times/],
  [{}, { objective: "squared", split: "stratified" }, /"split" .* "objective"/],
  [{}, { folds: [0, 1] }, /2 values, but the table has 600/],
  [{}, { checkpointMode: "eager" }, /"checkpointMode" .* "folds"/],
])("%j with %j is refused", async (roles, options, message) => {
  await expect(run(roles, options)).rejects.toThrow(message);
});
