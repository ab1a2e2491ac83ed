import { expect, test } from "vitest";
import { Dataset, trainSync } from "../../src/index.ts";
import { leafOf, mixedRecords, mixedRoles, times } from "../support/samples.js";

const training = mixedRecords(3000, 1);
const fresh = mixedRecords(700, 2).map((record, row) =>
  row % 9 ? record : { ...record, a: null, shop: "new", colour: "new" },
);

test.each([
  ["value", { rounds: 11 }],
  ["value", { rounds: 3, maxDepth: 0, lambda: 0 }],
  ["high", { rounds: 9 }],
  ["grade", { rounds: 6 }],
])("every way to predict %s with %j agrees with a walk over the saved trees", async (target, options) => {
  const model = trainSync(Dataset.from(training, mixedRoles(target)), { preset: "plain", ...options });
  const { baseScores, trees, schema } = model.toJSON();
  const raw = fresh.map((record) => {
    const scores = [...baseScores];
    for (const tree of trees) scores[tree.output] += tree.value[leafOf(tree, schema.features, record)];
    return scores;
  });
  for (const running of [{ threads: 1 }, { threads: 3 }, { backend: "typescript" }])
    expect([...model.predictRaw(fresh, running)]).toEqual(raw.flat());

  const links = {
    value: (scores) => scores,
    high: ([score]) => [1 / (1 + Math.exp(-score))],
    grade: (scores) =>
      scores.map((score) => Math.exp(score) / scores.reduce((sum, other) => sum + Math.exp(other), 0)),
  };
  const predictions = model.predict(fresh);
  expect([...predictions]).toEqual(raw.flatMap(links[target]).map((value) => expect.closeTo(value, 14)));
  for (const each of await Promise.all(times(50, () => model.predictAsync(fresh))))
    expect(Buffer.from(each.buffer).equals(Buffer.from(predictions.buffer))).toBe(true);
  const pick = {
    value: (one) => [one],
    high: (one) => [one.probabilities.true],
    grade: (one) => Object.values(one.probabilities),
  };
  expect(fresh.flatMap((record) => pick[target](model.predictOne(record)))).toEqual([...predictions]);
});

test("a table of several blocks is predicted as its rows are", () => {
  const model = trainSync(Dataset.from(training, mixedRoles("grade")), { rounds: 2 });
  const once = [...model.predict(fresh)];
  expect(
    [...model.predict(times(50, () => fresh).flat())].every((value, at) => value === once[at % once.length]),
  ).toBe(true);
});

test("a regression model has no classes to predict", () => {
  expect(() =>
    trainSync(Dataset.from(training, mixedRoles("value")), { rounds: 1 }).predictClass(fresh),
  ).toThrow("numbers, not classes");
});
