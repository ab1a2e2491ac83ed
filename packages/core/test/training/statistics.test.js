import { expect, test } from "vitest";
import { Dataset, Model, trainSync } from "../../src/index.ts";
import { fitRecords, seeded, times } from "../support/samples.js";

const random = seeded(1);
const effects = times(400, () => 4 * random());
const shops = (rows) =>
  times(rows, () => {
    const [level, x] = [Math.floor(400 * random()), random()];
    return { shop: level === 0 ? null : `s${level}`, x, y: effects[level] + x + random() };
  });
const [records, fresh] = [shops(6000), shops(1500)];
const model = fitRecords(records, { rounds: 60, maxDepth: 3 });

test("a column of many levels becomes one lookup table, whose grades rise with the levels' effects", () => {
  const { statistics, schema, trees } = model.toJSON();
  expect(statistics.map(({ feature }) => schema.features[feature].name)).toEqual(["shop"]);
  expect(trees.flatMap(({ test }) => test).filter(Array.isArray)).toEqual([]);
  const levels = [0, ...schema.features[0].categories.map((name) => Number(name.slice(1)))];
  const pairs = levels.map((level, at) => [effects[level], statistics[0].grades[at]]);
  for (const [effect, grade] of pairs)
    expect(pairs.filter(([other, own]) => other > effect + 1.2 && own <= grade)).toEqual([]);
  // The noise alone has an RMSE of 0.29.
  expect(model.evaluate(Dataset.from(fresh, { target: "y" })).rmse).toBeLessThan(0.33);
});

test("an unknown level counts as missing, in every way to predict", () => {
  const rows = [null, "never seen", "s7"].map((shop) => ({ shop, x: 0.5 }));
  const [missing, unknown, known] = model.predict(rows);
  expect(unknown).toBe(missing);
  expect(Math.abs(missing - effects[0] - 1)).toBeLessThan(0.4);
  expect(rows.map((row) => model.predictOne(row))).toEqual([missing, unknown, known]);
  expect([...model.predict(times(9000, (at) => rows[at % 3])).slice(-3)]).toEqual([missing, unknown, known]);
});

test("no row's own target reaches its grade: a column of noise gains no more than a number does", () => {
  const noise = times(3000, (row) => ({ shop: `s${row % 1000}`, x: random(), y: random() }));
  const { trees } = fitRecords(noise, { rounds: 30, maxDepth: 3 }).toJSON();
  const gainOf = (place) =>
    trees
      .flatMap(({ feature, gain }) => gain.filter((_, at) => feature[at] === place))
      .reduce((a, b) => a + b, 0);
  expect(gainOf(2)).toBeLessThan(2 * gainOf(1));
});

test("a column that matters only beside another is still learned", () => {
  const crossed = (rows) =>
    times(rows, () => [Math.floor(300 * random()), random() - 0.5]).map(([level, x]) => ({
      shop: `s${level}`,
      x,
      y: (level % 2 ? x : -x) + 0.1 * random(),
    }));
  const { rmse } = fitRecords(crossed(12_000), { maxDepth: 3 }).evaluate(
    Dataset.from(crossed(2000), { target: "y" }),
  );
  expect(rmse).toBeLessThan(0.1);
});

test("export expands its splits to sets of categories", async () => {
  const { bytes } = await model.export({ format: "js" });
  const { predictOne } = await import(`data:text/javascript;base64,${Buffer.from(bytes).toString("base64")}`);
  expect(fresh.map((record) => predictOne(record))).toEqual([...model.predict(fresh)]);
});

test("it takes its column's place in interaction constraints", () => {
  const { trees } = fitRecords(records, {
    rounds: 50,
    maxDepth: 3,
    interactions: [["shop"], ["x"]],
  }).toJSON();
  expect(new Set(trees.map(({ feature }) => [...new Set(feature)].join()))).toEqual(new Set(["1", "2"]));
});

test.each([
  ["too few grades", (own) => own.grades.pop()],
  ["a grade out of range", (own) => own.grades.fill(255)],
  ["a column of numbers", (own) => Object.assign(own, { feature: 1 })],
])("a file whose statistic has %s is refused", (_, spoil) => {
  const json = model.toJSON();
  spoil(json.statistics[0]);
  expect(() => Model.fromJSON(json)).toThrow(/damaged/);
});

test("it needs binned trees", () => {
  const data = Dataset.from(records, { target: "y" });
  expect(() => trainSync(data, { statisticLevels: 9, treeMethod: "exact" })).toThrow(
    /"statisticLevels".*"treeMethod"/,
  );
  expect(trainSync(data, { rounds: 1, treeMethod: "exact" }).toJSON().statistics).toBeUndefined();
});
