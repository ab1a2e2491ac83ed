import * as fc from "fast-check";
import { expect, test } from "vitest";
import { METRICS } from "../../src/metrics/index.ts";
import { portableExp, portableLog } from "../../src/numeric/portable-math.ts";
import { fitRecords, repeated } from "../support/samples.js";

const measure = (name, targets, predictions, weights = []) =>
  METRICS[name].measure({
    targets: Float64Array.from(targets),
    predictions: Float64Array.from(predictions),
    weights: Float64Array.from(weights),
    outputs: predictions.length / targets.length,
  });

test("metrics give the values worked out by hand", () => {
  expect(measure("rmse", [1, 2], [4, 6])).toBe(Math.sqrt(12.5));
  expect(measure("mae", [1, 2], [4, -2], [3, 1])).toBe(3.25);
  expect(measure("logLoss", [1, 0], [0.5, 0.75], [1, 3])).toBeCloseTo((7 * Math.LN2) / 4, 14);
  expect(measure("logLoss", [2, 0], [0.5, 0.25, 0.25, 1, 0, 0])).toBeCloseTo(Math.LN2, 14);
  expect(measure("logLoss", [1], [0])).toBeCloseTo(16 * Math.LN10, 12);
  expect(measure("accuracy", [1, 0, 1], [0.9, 0.5, 0.2], [1, 2, 1])).toBe(0.75);
  expect(measure("accuracy", [2, 0], [0.2, 0.3, 0.5, 0.1, 0.8, 0.1])).toBe(0.5);
  expect(measure("auc", [0, 1, 1, 0, 1], [0.3, 0.3, 0.3, 0.3, 0.3])).toBe(0.5);
});

test("AUC is the weighted share of pairs in the right order", () => {
  const row = fc.record({ y: fc.nat(1), p: fc.nat(6), w: fc.integer({ min: 1, max: 9 }) });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 40 }), (drawn) => {
      const rows = [...drawn, { y: 0, p: 3, w: 1 }, { y: 1, p: 2, w: 1 }];
      const pairs = rows
        .filter(({ y }) => y)
        .flatMap((a) => rows.filter(({ y }) => !y).map((b) => [a.w * b.w, (Math.sign(a.p - b.p) + 1) / 2]));
      const expected =
        pairs.reduce((sum, [weight, won]) => sum + weight * won, 0) /
        pairs.reduce((sum, [weight]) => sum + weight, 0);
      expect(measure("auc", ...["y", "p", "w"].map((field) => rows.map((each) => each[field])))).toBeCloseTo(
        expected,
        12,
      );
    }),
  );
});

test("the portable exp and log are within a few units in the last place", () => {
  for (let x = -700; x <= 700; x += 0.0437) {
    if (Math.abs(portableExp(x) / Math.exp(x) - 1) > 1e-15) expect.fail(`exp(${x})`);
    for (const value of [Math.exp(x), 1 + x / 1000]) {
      if (Math.abs(portableLog(value) - Math.log(value)) > 1e-15 * Math.abs(Math.log(value)))
        expect.fail(`log(${value})`);
    }
  }
});

test("base scores are the best constants", () => {
  const base = (pairs, objective) =>
    fitRecords(
      pairs.flatMap(([y, count]) => repeated([[0, y]], count)),
      { rounds: 1, objective },
    ).toJSON().baseScores;
  expect(
    base(
      [
        [1, 3],
        [5, 1],
      ],
      "squared",
    ),
  ).toEqual([2]);
  expect(
    base(
      [
        [0, 3],
        [1, 1],
      ],
      "binary",
    )[0],
  ).toBeCloseTo(-Math.log(3), 14);
  expect(
    base(
      [
        [0, 1],
        [1, 2],
        [2, 4],
      ],
      "multiclass",
    ),
  ).toEqual([-Math.LN2, 0, Math.LN2].map((value) => expect.closeTo(value, 14)));
});
