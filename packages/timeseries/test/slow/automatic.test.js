import {
  AutoForecaster,
  loadForecaster,
  Panel,
  RegressionForecaster,
  SeasonalNaive,
  Theta,
} from "@boostwood/timeseries";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { daily, day, forecastOf, near, ROLES, seeded, times, weekly } from "../support.js";

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const panelOf = (count, length) =>
  Object.fromEntries(times(count, (at) => [`s${at}`, weekly(length, at, 10 ** (at % 4))]));
const cut = (lists, end) =>
  daily(Object.fromEntries(Object.entries(lists).map(([id, y]) => [id, y.slice(0, end)])));

test("it beats seasonal naive, and its intervals and quantiles hold their shares", async () => {
  const lists = panelOf(80, 114);
  const forecast = await forecastOf(new AutoForecaster(), cut(lists, 100), {
    horizon: 14,
    level: [80, 95],
    quantiles: 0.25,
  });
  const scores = await forecast.score(daily(lists));
  expect(scores.mase).toBeLessThan(
    0.88 * (await (await forecastOf(new SeasonalNaive(), cut(lists, 100), 14)).score(daily(lists))).mase,
  );
  expect([scores.coverage80, scores.coverage95]).toEqual([
    expect.closeTo(80, -0.9),
    expect.closeTo(95, -0.7),
  ]);
  const below = forecast.toRecords().map((row, at) => Number(lists[row.id][100 + (at % 14)] < row["q_0.25"]));
  expect(mean(below)).toBeCloseTo(0.25, 1);
});

test("the metric decides between the mean, the median and less", async () => {
  const random = seeded(1);
  const rows = daily(
    Object.fromEntries(times(20, (id) => [id, times(120, () => [1, 4, 5, 6, 34][Math.floor(5 * random())])])),
  );
  const found = await Array.fromAsync(["rmse", "mae", "mape"], async (metric) =>
    mean((await forecastOf(new AutoForecaster(), rows, { horizon: 7, metric })).values),
  );
  expect(found).toEqual([expect.closeTo(10, -0.3), expect.closeTo(5, -0.3), expect.closeTo(1.5, -0.2)]);
});

test("the median of rare sales is exactly 0", async () => {
  const random = seeded(6);
  const rows = daily({ ...times(30, () => times(60, () => (random() < 0.15 ? 2 : 0))) });
  expect(new Set((await forecastOf(new AutoForecaster(), rows, 5)).values)).toEqual(new Set([0]));
});

test("any series gets a forecast within reach of its values", () => {
  const value = fc.oneof(fc.constant(0), fc.constantFrom(1e-9, 1, 1e9, null), fc.integer({ min: 0, max: 9 }));
  const series = fc
    .tuple(fc.constantFrom(0, 1e-9, 5), fc.array(value, { maxLength: 50, size: "max" }))
    .map(([first, rest]) => [first, ...rest]);
  return fc.assert(
    fc.asyncProperty(
      fc.array(series, { minLength: 1, maxLength: 4 }),
      fc.constantFrom("mase", "rmse", "mape"),
      async (lists, metric) => {
        const { values } = await forecastOf(
          new AutoForecaster(),
          daily({ ...lists }),
          { horizon: 3, metric },
          { frequency: "day" },
        );
        for (const [at, own] of values.entries()) {
          expect(own).toBeGreaterThanOrEqual(0);
          expect(own).toBeLessThanOrEqual(20 * Math.max(...lists[Math.floor(at / 3)]));
        }
      },
    ),
    { numRuns: 25 },
  );
});

test("closed slots and holidays are 0, whether their rows are zero or absent, and a moved working day is open", async () => {
  const random = seeded(2);
  const off = /-(01-01|02-1[0-7]|04-0[4-6]|05-0[1-5])/;
  const isOpen = (at) => /-(02-04|02-18|04-07|04-28)/.test(day(at)) || (at % 7 < 5 && !off.test(day(at)));
  const rows = times(117, (at) =>
    times(24, (hour) => ({
      id: "a",
      t: `${day(at)}T${String(hour).padStart(2, "0")}:00`,
      y: isOpen(at) && hour >= 9 && hour < 17 ? 50 + 10 * random() : 0,
    })),
  )
    .flat()
    .slice(0, -7);
  for (const table of [rows, rows.filter(({ y }) => y > 0)]) {
    const forecast = await forecastOf(
      new AutoForecaster(),
      table,
      { horizon: 7 + 6 * 24, level: 80 },
      { holidays: "CN" },
    );
    const busy = forecast.toRecords().filter(({ hi_80: high }) => high > 0);
    expect(busy.map(({ t }) => t)).toEqual(
      ["04-28", "04-29", "04-30"].flatMap((date) =>
        times(8, (at) => `2024-${date}T${String(9 + at).padStart(2, "0")}:00`),
      ),
    );
    expect(busy.map(({ forecast: own }) => own)).toEqual(
      near(
        busy.map(() => 55),
        -1.3,
      ),
    );
  }
});

test("a known covariate is used, and must be given", async () => {
  const random = seeded(3);
  const rows = times(3, (id) =>
    times(214, (at) => ({ id, t: day(at), promo: Number(random() < 0.3) })).map((row) => ({
      ...row,
      y: 20 + 30 * row.promo + random(),
    })),
  ).flat();
  const { past, future } = Object.groupBy(rows, ({ t }) => (t < day(200) ? "past" : "future"));
  const forecaster = await new AutoForecaster().fit(Panel.from(past, { ...ROLES, known: ["promo"] }), {
    horizon: 14,
  });
  expect((await (await forecaster.predict({ future })).score(future)).mae).toBeLessThan(3);
  await expect(forecaster.predict()).rejects.toThrow(/next 14 values of "promo"/);
  await expect(forecaster.predict({ future: future.slice(0, -1) })).rejects.toThrow(
    /no row for series "2" at "2024-08-01"/,
  );
  await expect(forecaster.predict({ future: future.map(({ id, t }) => ({ id, t })) })).rejects.toThrow(
    /no column "promo"/,
  );
});

test.each([
  () => new AutoForecaster(),
  () => new Theta(),
  () => new RegressionForecaster({ strategy: "horizon", booster: { rounds: 5 } }),
])("%s is one file on any threads and backend, and goes on from new rows when it is loaded", async (make) => {
  const lists = panelOf(3, 64);
  const fitted = (run) => make().fit(Panel.from(cut(lists, 50), ROLES), { horizon: 5, level: 80, ...run });
  const forecaster = await fitted({ threads: 3 });
  expect((await fitted({ backend: "typescript" })).toBytes()).toEqual(forecaster.toBytes());
  const loaded = await loadForecaster(forecaster.toBytes());
  expect((await loaded.predict()).toRecords()).toEqual((await forecaster.predict()).toRecords());
  const later = daily({ s0: lists.s0.map((value) => 3 * value), fresh: lists.s1 }).filter(
    ({ id, t }) => id === "fresh" || t >= day(50),
  );
  const records = (await (await loaded.update(later)).predict()).toRecords();
  expect(records.filter((_, at) => at % 5 === 0).map(({ id, t }) => [id, t])).toEqual([
    ["fresh", day(64)],
    ["s0", day(64)],
    ["s1", day(50)],
    ["s2", day(50)],
  ]);
  expect(records.slice(10)).toEqual((await forecaster.predict()).toRecords().slice(5));
  expect(loaded.models).toEqual(forecaster.models);
});

test("a series may be allowed to go negative, and a fit may be cancelled", async () => {
  const rows = daily({ a: times(30, (at) => 300 - 10 * at) });
  expect(Math.min(...(await forecastOf(new AutoForecaster(), rows, 9)).values)).toBeGreaterThanOrEqual(0);
  expect(
    Math.min(...(await forecastOf(new AutoForecaster(), rows, { horizon: 9, negative: "allow" })).values),
  ).toBeLessThan(-40);
  await expect(
    forecastOf(new AutoForecaster(), rows, { horizon: 9, signal: AbortSignal.abort() }),
  ).rejects.toThrow(/abort/i);
  await expect(new Theta().predict()).rejects.toThrow(/not been fitted/);
});
