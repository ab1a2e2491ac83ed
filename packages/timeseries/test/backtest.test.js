import {
  AutoForecaster,
  backtest,
  Drift,
  ETS,
  Naive,
  Panel,
  RegressionForecaster,
  Theta,
} from "@boostwood/timeseries";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { minimizeTrace } from "../src/hierarchy/reconcile.ts";
import { daily, day, forecastOf, near, ROLES, seeded, times, weekly } from "./support.js";

const run = (forecaster, rows, options, roles) =>
  backtest(forecaster, Panel.from(rows, { ...ROLES, ...roles }), options);

test("changing what follows an origin never changes the forecast from it", () => {
  const regression = (strategy) =>
    new RegressionForecaster({
      strategy,
      groups: [[]],
      transforms: ["scale", { window: 4 }],
      windows: [{ statistic: "mean" }],
      booster: { rounds: 4 },
    });
  const forecasters = fc.constantFrom(
    new AutoForecaster(),
    new ETS(),
    ...["recursive", "direct", "horizon"].map(regression),
  );
  const options = fc.record({
    gap: fc.nat(2),
    refit: fc.nat(1),
    history: fc.constantFrom(undefined, 30),
    align: fc.constantFrom("series", "time"),
  });
  return fc.assert(
    fc.asyncProperty(forecasters, options, fc.nat(), fc.nat(1), async (forecaster, given, seed, window) => {
      const rows = daily({
        a: weekly(60, seed),
        b: weekly(57, seed + 1),
        c: weekly(60, seed + 2).map((value, at) => (at % 5 > 1 ? 0 : value)),
      }).map((row) => ({ ...row, visits: row.y % 7 }));
      const forecasts = async (table) => {
        const records = (
          await run(forecaster, table, { ...given, horizon: 4, windows: 2, level: 80 })
        ).toRecords();
        return records.slice(12 * window, 12 * window + 12).map(({ actual: _, ...rest }) => rest);
      };
      const before = await forecasts(rows);
      const cutoffs = new Map(before.map(({ id, cutoff }) => [id, cutoff]));
      expect(
        await forecasts(
          rows.map((row) =>
            row.t > cutoffs.get(row.id) ? { ...row, y: -1e6 * row.visits, visits: 99 } : row,
          ),
        ),
      ).toEqual(before);
    }),
    { numRuns: 20 },
  );
});

test("windows have the origins, the gap and the history that are asked for", async () => {
  const rows = daily({ a: times(12, (at) => at * at) });
  const result = await run(new Drift(), rows, { horizon: 2, windows: 2, step: 3, gap: 1, history: 2 });
  expect(result.toRecords().map(Object.values)).toEqual([
    ["a", day(7), day(5), 49, 43],
    ["a", day(8), day(5), 64, 52],
    ["a", day(10), day(8), 100, 94],
    ["a", day(11), day(8), 121, 109],
  ]);
  expect(result.byStep()).toMatchObject([
    { step: 2, mae: 6 },
    { step: 3, mae: 12 },
  ]);
  await expect(run(new Naive(), rows, { horizon: 5 })).rejects.toThrow(/fewer "windows"/);
});

test("the metrics are those of their definitions", async () => {
  const rows = daily({ a: [0, 2, 6, 4, 8, 0], b: [10, 10, 20, 20, 10, 30] }).map((row) => ({
    ...row,
    price: row.id === "a" ? 6 : 1,
  }));
  const result = await run(new Naive(), rows, { horizon: 2, windows: 1, price: "price" }, { season: 1 });
  const [rmsseA, rmsseB] = [4 / Math.sqrt(10), 10 / Math.sqrt(100 / 3)];
  const expected = {
    mae: 7,
    rmse: Math.sqrt(58),
    mape: (50 + 100 + 100 / 3) / 3,
    smape: (200 / 3 + 200 + 200 / 3 + 40) / 4,
    mase: (4 / (8 / 3) + 10 / (10 / 3)) / 2,
    rmsse: (rmsseA + rmsseB) / 2,
    wrmsse: (60 * rmsseA + 40 * rmsseB) / 100,
    owa: 1,
    pinball: 3.5,
  };
  expect(Object.entries(result.scores)).toEqual(
    Object.entries(expected).map(([name, value]) => [name, expect.closeTo(value, 10)]),
  );
  expect(result.bySeries()).toMatchObject([
    { id: "a", mae: 4 },
    { id: "b", mae: 10 },
  ]);

  const y = weekly(80, 1);
  const banded = await run(new Theta(), daily({ a: y }), {
    horizon: 20,
    windows: 1,
    level: 50,
    quantiles: 0.9,
  });
  const meanOf = (term) => banded.toRecords().reduce((sum, row) => sum + term(row), 0) / 20;
  const scale = times(53, (at) => Math.abs(y[at + 7] - y[at])).reduce((a, b) => a + b) / 53;
  expect([banded.scores.coverage50, banded.scores.msis50, banded.scores.pinball]).toEqual(
    near([
      meanOf(({ actual, lo_50: low, hi_50: high }) => 100 * (low <= actual && actual <= high)),
      meanOf(
        ({ actual, lo_50: low, hi_50: high }) =>
          high - low + 4 * Math.max(0, low - actual) + 4 * Math.max(0, actual - high),
      ) / scale,
      meanOf(({ actual, "q_0.9": own }) => Math.max(0.9 * (actual - own), 0.1 * (own - actual))),
    ]),
  );
});

test.each(["mint", "bottomUp"])("a hierarchy adds up by %s", async (reconcile) => {
  const rows = daily({ a: weekly(60, 1), b: weekly(60, 2), c: weekly(60, 3) }).map((row) => ({
    ...row,
    state: row.id === "c" ? "west" : "east",
  }));
  const options = { horizon: 1, hierarchy: [["state"]], reconcile };
  const records = (await forecastOf(new ETS(), rows, options)).toRecords();
  expect(records.map(({ id, state }) => `${id} ${state}`)).toEqual([
    "(all) (all)",
    "(all) east",
    "(all) west",
    "a east",
    "b east",
    "c west",
  ]);
  const [total, east, west, a, b, c] = records.map(({ forecast }) => forecast);
  expect([total, east, west]).toEqual(near([a + b + c, a + b, c]));
  expect(a === (await forecastOf(new ETS(), rows, 1)).values[0]).toBe(reconcile === "bottomUp");
  expect((await run(new ETS(), rows, { ...options, windows: 1 })).toRecords()[0].actual).toBeCloseTo(
    rows[59].y + rows[119].y + rows[179].y,
    9,
  );
  await expect(forecastOf(new ETS(), rows.slice(0, -1), options)).rejects.toThrow(/end at one time/);
});

test("MinT gives the generalised least-squares answer", () => {
  const random = seeded(4);
  const errors = times(6, () => Float64Array.from(times(4, () => random() - 0.5)));
  const series = ["0", "1", "2", "3"].map((id) => ({ key: [id] }));
  const base = [10, 7, 2, 4];
  const found = minimizeTrace(
    Float64Array.from(base),
    { series, members: [[0, 1], [0]] },
    { keys: ["0", "1", "2", "3"], errors, shrinkage: 0.3 },
  );
  expect([found[0], found[1]]).toEqual(near([found[2] + found[3], found[2]]));
  // The change is the covariance times a mix of the two constraints, which is so if its solve is at right angles to every coherent vector.
  const covariance = times(4, (a) =>
    times(4, (b) => ((a === b ? 1 : 0.7) * errors.reduce((sum, own) => sum + own[a] * own[b], 0)) / 6),
  );
  const solved = [0, 0, 0, 0];
  for (let turn = 0; turn < 4000; turn++)
    solved[turn % 4] +=
      (found[turn % 4] -
        base[turn % 4] -
        covariance[turn % 4].reduce((sum, own, at) => sum + own * solved[at], 0)) /
      covariance[turn % 4][turn % 4];
  expect([solved[0] + solved[1] + solved[2], solved[0] + solved[3]]).toEqual(near([0, 0], 5));
});
