import { expect, test } from "vitest";
import { Dataset, Model } from "../../src/index.ts";
import { fitRecords, scratchFile, seeded, times, toCsv } from "../support/samples.js";

const random = seeded(1);
/** Its noise is skewed, and grows with the target. */
const sample = (rows) => times(rows, random).map((x) => ({ x, y: (1 + 9 * x) * (3 - Math.log(random())) }));
const [records, fresh] = [sample(2500), sample(6000)];
const options = { maxDepth: 2 };
const model = fitRecords(records, options);

function coverage(own, level, rows = fresh) {
  const { lower, upper } = own.predictInterval(rows, { level });
  return (100 * rows.filter(({ y }, row) => lower[row] <= y && y <= upper[row]).length) / rows.length;
}

test.each([50, 80, 90, 99])("bounds at %i hold that share of new targets", (level) => {
  expect(Math.abs(coverage(model, level) - level)).toBeLessThan(3);
});

test("they follow the noise: wider for large targets, and further above than below", () => {
  for (const part of [fresh.filter(({ x }) => x < 0.25), fresh.filter(({ x }) => x > 0.75)])
    expect(Math.abs(coverage(model, 90, part) - 90)).toBeLessThan(4);
  const { predictions, lower, upper, level } = model.predictInterval([{ x: 0.9 }]);
  expect(level).toBe(90);
  expect(upper[0] - predictions[0]).toBeGreaterThan(1.3 * (predictions[0] - lower[0]));
});

// A single booster measures its errors on 500 rows, so its coverage has a standard error of 1.5 points.
test.each([
  ["a single booster", { earlyStopping: 20 }],
  ["a validation set", { validation: Dataset.from(sample(1500), { target: "y" }) }],
  ["another loss", { objective: "gamma", earlyStopping: 20 }],
])("they come with %s too", (_, more) => {
  expect(Math.abs(coverage(fitRecords(records, { ...options, ...more }), 90) - 90)).toBeLessThan(4.5);
});

test("rows count by their weights", () => {
  const mixed = times(1500, (row) => ({
    x: 0,
    y: (row % 3 ? 100 : 1) * (random() - 0.5),
    w: row % 3 ? 1e-6 : 1,
  }));
  const { lower, upper } = fitRecords(mixed, options, { weight: "w" }).predictInterval([{ x: 0 }], {
    level: 80,
  });
  expect([lower[0], upper[0]]).toEqual([expect.closeTo(-0.4, 1), expect.closeTo(0.4, 1)]);
});

test("targets that are never negative get no negative bound, and each target has its own", () => {
  const table = times(400, random).map((x) => ({
    x,
    y: Math.max(0, x + random() - 1),
    z: 100 * (random() - 0.5),
  }));
  const { lower } = fitRecords(table, options, { target: ["y", "z"] }).predictInterval([{ x: 0 }], {
    level: 95,
  });
  expect([lower[0], lower[1] < -35]).toEqual([0, true]);
});

test("a file gets the same bounds, at several levels", async () => {
  const rows = fresh.slice(0, 9);
  const { value } = await model.predictFile(scratchFile(toCsv(rows)), { level: [80, 95] }).next();
  expect(value.intervals.map((own) => ({ ...own, predictions: value.predictions }))).toEqual(
    [80, 95].map((level) => model.predictInterval(rows, { level })),
  );
});

test.each([
  [() => model.predictInterval(fresh, { level: 0.9 }), /"level" must be a number from 1 to 99/],
  [() => model.predictInterval(fresh, { rounds: 1 }), /"level" does not work with option "rounds"/],
  [() => fitRecords(records, { rounds: 2 }).predictInterval(fresh), /leave "rounds" unset/],
  [() => fitRecords(records.slice(0, 39)).predictInterval(fresh, { level: 96 }), /only enough rows for 95/],
  [
    () => fitRecords(records.slice(0, 39).map(({ x }) => ({ x, y: x > 0.5 }))).predictInterval(fresh),
    /needs a regression/,
  ],
  [() => Model.fromJSON({ ...model.toJSON(), spreads: [{ edges: [1], errors: [[0]] }] }), /damaged/],
])("what it cannot vouch for is refused (%#)", (run, message) => {
  expect(run).toThrow(message);
});
