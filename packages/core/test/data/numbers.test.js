import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chooseCuts, thresholdBetween } from "../../src/data/cuts.ts";
import { Dataset, Model } from "../../src/index.ts";
import { fitRecords, repeated, times } from "../support/samples.js";

const reloaded = (model) => Model.fromJSON(JSON.parse(JSON.stringify(model)));

describe.each(["auto", "plain"])("the %s preset", (preset) => {
  const options = { preset, objective: "squared" };

  test.each([
    ["epoch seconds", times(10, (at) => [1700000000 + at, at < 5 ? 0 : 10])],
    ["epoch milliseconds", times(10, (at) => [1700000000000 + at, at < 5 ? 0 : 10])],
    [
      "dates as numbers",
      [
        [20240103, 0],
        [20240104, 10],
      ],
    ],
    [
      "adjacent doubles",
      [
        [1, 0],
        [1 + 2 ** -52, 10],
      ],
    ],
    [
      "the smallest doubles",
      [
        [0, 0],
        [5e-324, 10],
        [1e-323, 0],
      ],
    ],
    [
      "the largest doubles",
      [
        [1e308, 0],
        [1.7e308, 10],
        [-1.7e308, 5],
        [-Infinity, 10],
      ],
    ],
    [
      "a tiny target",
      [
        [0, 0],
        [1, 1e-8],
      ],
    ],
    [
      "a far tinier target",
      [
        [0, 0],
        [1, 1e-120],
      ],
    ],
    [
      "a huge target",
      [
        [0, -1e100],
        [1, 1e100],
      ],
    ],
    [
      "infinities and NaN",
      [
        [-Infinity, -10],
        [0, 0],
        [1, 0],
        [Infinity, 10],
        [NaN, 20],
      ],
    ],
  ])("learns %s, and keeps them in its file", (_, pairs) => {
    const model = fitRecords(repeated(pairs), options);
    const targets = pairs.map(([, y]) => y);
    const table = pairs.map(([x]) => ({ x }));
    const range = Math.max(...targets) - Math.min(...targets);
    for (const [row, prediction] of model.predict(table).entries())
      expect(Math.abs(prediction - targets[row]) / range).toBeLessThan(0.05);
    expect(reloaded(model).predict(table, { backend: "native" })).toEqual(
      model.predict(table, { backend: "typescript" }),
    );
  });

  test("puts thresholds between the training values", () => {
    const model = fitRecords(
      repeated([
        [20, 0],
        [50, 10],
      ]),
      options,
    );
    expect([...model.predict({ x: [49.9999, 20.0001] })]).toEqual([
      expect.closeTo(10, 2),
      expect.closeTo(0, 2),
    ]);
  });

  test("takes -0 and 0 as one value", () => {
    expect([
      ...fitRecords(
        repeated([
          [-0, 0],
          [0, 10],
        ]),
        options,
      ).predict({ x: [-0, 0] }),
    ]).toEqual([expect.closeTo(5), expect.closeTo(5)]);
  });

  test("predicts a constant target exactly", () => {
    const records = times(300, (x) => ({ x, y: 7, w: 0.1 + x / 7 }));
    const model = fitRecords(records, { preset }, { weight: "w" });
    expect(model.predictOne({ x: 3 })).toBe(7);
    expect(model.evaluate(Dataset.from(records, { target: "y" }))).toEqual({ rmse: 0, mae: 0 });
  });

  test("learns from 12 rows, and from one", () => {
    const model = fitRecords(
      times(12, (x) => ({ x, y: x < 6 ? 0 : 10 })),
      options,
    );
    expect([...model.predict({ x: [5, 6] })]).toEqual([expect.closeTo(0, 1), expect.closeTo(10, 1)]);
    expect(fitRecords([{ x: 1, y: 4 }], { preset }).predictOne({ x: 9 })).toBe(4);
  });
});

test("one target of 1e9 does not drown the others", () => {
  const records = repeated([
    [0, 0],
    [1, 10],
    [2, 0],
  ]).with(299, { x: 2, y: 1e9 });
  const model = fitRecords(records, { preset: "plain", rounds: 300 });
  expect([...model.predict({ x: [0, 1] })]).toEqual([expect.closeTo(0, 0), expect.closeTo(10, 0)]);
});

test("a threshold separates any two doubles", () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.double({ noNaN: true }), {
        minLength: 2,
        maxLength: 2,
        comparator: (a, b) => a === b,
      }),
      (pair) => {
        const [low, high] = pair.sort((a, b) => a - b);
        expect(low < thresholdBetween(low, high) && thresholdBetween(low, high) <= high).toBe(true);
      },
    ),
    { numRuns: 2000 },
  );
});

test("a decimal midway between two others stays on its side of their threshold when it is rounded to float32", () => {
  for (let step = -3000; step < 3000; step++) {
    const [low, value, high] = [step - 1, step, step + 1].map((count) => count / 1e4);
    const threshold = thresholdBetween(low, high);
    expect([Math.fround(threshold), Math.fround(value) < threshold]).toEqual([threshold, value < threshold]);
  }
});

describe("cuts", () => {
  const cutsOf = (weights, bins) =>
    chooseCuts(Float64Array.from(weights.flatMap((weight, value) => [value, weight])), bins);

  test("part equal weights equally", () => {
    expect(
      cutsOf(
        times(100, () => 1),
        4,
      ),
    ).toEqual([24.5, 49.5, 74.5]);
  });

  test("give a heavy value a bin of its own, and share the rest", () => {
    expect(
      cutsOf(
        times(91, (value) => (value === 30 ? 1e4 : 1)),
        4,
      ),
    ).toEqual([29.5, 30.5, 60.5]);
  });

  test("use nearly every bin and never more", () => {
    const weights = fc.array(
      fc.oneof(
        { arbitrary: fc.integer({ min: 1, max: 5 }), weight: 9 },
        { arbitrary: fc.constant(5000), weight: 1 },
      ),
      { minLength: 1, maxLength: 600, size: "max" },
    );
    fc.assert(
      fc.property(weights, fc.integer({ min: 2, max: 255 }), (drawn, bins) => {
        const made = cutsOf(drawn, bins).length + 1;
        expect(made).toBeLessThanOrEqual(bins);
        expect(made).toBeGreaterThanOrEqual(drawn.length <= bins ? drawn.length : Math.floor(0.9 * bins));
      }),
    );
  });
});
