import { expect, test } from "vitest";
import { crossValidate, Dataset, Model, train } from "../../src/index.ts";
import { scratchFile, seeded, times } from "../support/samples.js";

const random = seeded(4);
const draw = (count) =>
  times(count, () => {
    const x = random();
    return { x, y: random() < 0.45 * x ** 3 ? "fraud" : "fine" };
  });
const [rows, others] = [draw(2000), draw(1000)];
const data = Dataset.from(rows, { target: "y" });
const validation = Dataset.from(others, { target: "y" });
const options = { preset: "plain", rounds: 15, maxDepth: 2 };

function f1Above(threshold, shares, truth) {
  const named = truth.filter((_, row) => shares[row] > threshold);
  const frauds = (some) => some.filter(({ y }) => y === "fraud").length;
  return (2 * frauds(named)) / (named.length + frauds(truth));
}

function expectBest(threshold, shares, truth) {
  const best = Math.max(...[...new Set(shares)].map((own) => f1Above(own, shares, truth)));
  expect(f1Above(threshold, shares, truth)).toBeCloseTo(best, 3);
}

test("a threshold is the best on out-of-fold predictions, or on the validation rows", async () => {
  const { predictions } = await crossValidate(data, options);
  expectBest((await train(data, { ...options, threshold: "f1" })).threshold, predictions, rows);
  const model = await train(data, { ...options, validation, threshold: "f1" });
  expectBest(model.threshold, model.predict(others), others);
});

test("it is saved, and decides every class that the model gives", async () => {
  const plain = await train(data, options);
  const model = await Model.load((await train(data, { ...options, threshold: 0.2 })).toBytes());
  const shares = plain.predict(others);
  const classes = Array.from(shares, (share) => (share > 0.2 ? "fraud" : "fine"));
  expect([plain.threshold, Model.fromJSON(model.toJSON()).threshold]).toEqual([0.5, 0.2]);
  expect(model.predict(others)).toEqual(shares);
  expect(model.predictClass(others)).toEqual(classes);
  expect(others.map((row) => model.predictOne(row).class)).toEqual(classes);
  expect(model.evaluate(validation, { metric: "f1" }).f1).toBeCloseTo(f1Above(0.2, shares, others), 12);
  const path = scratchFile("", "model.mjs");
  await model.export({ format: "js" }, path);
  const { predictOne } = await import(path);
  expect(others.map((row) => predictOne(row).class)).toEqual(classes);
});

test("a cost of one's own moves it, and other tasks refuse it", async () => {
  const cost =
    (price) =>
    ({ falsePositives, falseNegatives }) =>
      -falsePositives - price * falseNegatives;
  for (const price of [3, 19])
    expect((await train(data, { ...options, threshold: cost(price) })).threshold).toBeCloseTo(
      1 / (1 + price),
      0.7,
    );
  await expect(train(Dataset.from(rows, { target: "x" }), { threshold: "f1" })).rejects.toThrow(
    /two classes/,
  );
  await expect(train(data, { threshold: 2 })).rejects.toThrow(/"threshold"/);
});
