import { BaseEstimator, LinearRegression, RandomForestRegressor } from "@boostwood/estimators";
import { Panel, RegressionForecaster } from "@boostwood/timeseries";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyTransforms } from "../src/regression/transforms.ts";
import { daily, day, forecastOf, near, ROLES, seeded, times, weekly } from "./support.js";

async function featuresOf(params, rows, roles = {}, step = 1) {
  const table = await new RegressionForecaster({ lags: [], dateParts: [], ...params }).features(
    Panel.from(rows, { ...ROLES, ...roles }),
    step,
  );
  return Array.from(table.target, (_, row) =>
    Object.fromEntries(Object.entries(table).map(([name, own]) => [name, own[row]])),
  );
}

const sum = (values) => values.reduce((all, value) => all + value, 0);

test("a window ends before its target, and a lag never jumps a gap", async () => {
  const rows = await featuresOf(
    { windows: [{ statistic: "mean", size: 3 }] },
    daily({ a: times(10, (at) => at + 1) }),
  );
  expect(rows.find(({ target }) => target === 5)).toEqual({ "mean 3": 3, target: 5 });
  const gappy = [0, 1, 2, 4].map((at) => ({ id: "a", t: day(at), y: 10 * (at + 1) }));
  expect((await featuresOf({ lags: [1] }, gappy)).at(-1)).toEqual({ "lag 1": NaN, target: 50 });
});

const BY_DEFINITION = {
  mean: (own) => sum(own) / own.length,
  sum,
  std: (own) => Math.sqrt(sum(own.map((value) => (value - sum(own) / own.length) ** 2)) / (own.length - 1)),
  min: (own) => Math.min(...own),
  max: (own) => Math.max(...own),
  median: (own) => sum([0, 1].map((half) => own.toSorted((a, b) => a - b)[(own.length - half) >> 1])) / 2,
  ewm: (own) => own.reduce((level, value) => 0.7 * level + 0.3 * value),
};

test("every statistic is that of the values which its window names", () => {
  const small = (max) => fc.integer({ min: 1, max });
  const cases = fc.record({
    statistic: fc.constantFrom(...Object.keys(BY_DEFINITION)),
    size: fc.option(small(5), { nil: undefined }),
    season: small(4),
    lag: small(4),
    step: small(6),
    seed: fc.nat(),
  });
  return fc.assert(
    fc.asyncProperty(cases, async ({ step, seed, ...given }) => {
      const { statistic, season, lag } = given;
      const size = statistic === "ewm" ? undefined : statistic === "median" ? (given.size ?? 2) : given.size;
      const random = seeded(seed);
      const y = times(40, (at) => (at > 0 && random() < 0.15 ? NaN : random()));
      const rows = await featuresOf(
        { windows: [{ ...given, size, alpha: statistic === "ewm" ? 0.3 : undefined }] },
        daily({ a: y }),
        {},
        step,
      );
      for (const { target, ...own } of rows) {
        const place = y.indexOf(target);
        const seen = y
          .filter((_, at) => at <= place - step + 1 - lag && (place - at) % season === 0)
          .slice(-size)
          .filter((value) => !Number.isNaN(value));
        const expected = seen.length > 0 ? BY_DEFINITION[statistic](seen) : NaN;
        expect(Object.values(own)).toEqual(Number.isNaN(expected) ? [NaN] : near([expected]));
      }
    }),
    { numRuns: 80 },
  );
});

test("covariates, groups and waves have the right times", async () => {
  const rows = daily({ a: times(12, (at) => at), b: times(12, (at) => 100 + at) }).map((row) => ({
    ...row,
    price: 10 * row.y,
    visits: -row.y,
    size: row.id === "a" ? 5 : 6,
  }));
  const params = {
    covariateLags: { price: [0, 1], visits: [2] },
    groups: [[]],
    fourier: [{ period: 7, order: 1 }],
  };
  const found = (await featuresOf(params, rows, { known: ["price"] }, 3)).find(({ target }) => target === 9);
  const angle = (2 * Math.PI * (Date.parse(day(9)) / 864e5)) / 7;
  const [cos, sin] = near([Math.cos(angle), Math.sin(angle)]);
  expect(found).toEqual({
    price: 90,
    "price lag 1": 80,
    "visits lag 2": -5,
    "mean of all lag 1": 56,
    "cos 1 of 7": cos,
    "sin 1 of 7": sin,
    size: 5,
    target: 9,
  });
  await expect(featuresOf({ covariateLags: { visits: [0] } }, rows)).rejects.toThrow(/not known ahead/);
});

test("holidays, moved working days and events are marked", async () => {
  const rows = daily({ a: times(200, (at) => at) });
  const on = async (roles, ...dates) =>
    (await featuresOf({}, rows, roles))
      .filter(({ target }) => dates.includes(day(target)))
      .map(({ target: _, ...own }) => Object.values(own));
  expect(await on({ holidays: "CN" }, "2024-02-04", "2024-02-12", "2024-02-24")).toEqual([
    [2, 1, 6, 14],
    [1, 0, 0, 0],
    [0, 0, 14, 7],
  ]);
  expect(await on({ holidays: "de-by" }, "2024-05-28", "2024-05-30")).toEqual([
    [0, 1, 2, 8],
    [1, 0, 0, 0],
  ]);
  expect(await on({ events: [{ what: "Sale", when: "2024-03-10" }] }, "2024-03-08")).toEqual([[2, 14]]);
  await expect(on({ holidays: "XX" })).rejects.toThrow(/no holidays for "XX"/);
  await expect(forecastOf(new RegressionForecaster(), rows, 9000, { holidays: "CN" })).rejects.toThrow(
    /CN are known from 2004 to 20\d\d, but .* 2024 to 2049/,
  );
});

test("any chain of transforms turns the true continuation back", () => {
  const kinds = fc.constantFrom(
    "log",
    "scale",
    "boxCox",
    { boxCox: 0.3 },
    { difference: 1 },
    { difference: 7 },
    { window: 5 },
  );
  fc.assert(
    fc.property(fc.array(kinds, { maxLength: 3 }), fc.nat(), (transforms, seed) => {
      // The series ends as it began, so that a stretch of its own transformed values is a true continuation.
      const period = weekly(7, seed);
      const y = Float64Array.from({ length: 70 }, (_, at) => period[at % 7] * (at < 14 ? 1 + at / 9 : 1));
      const { values, invert } = applyTransforms(y, transforms);
      fc.pre(
        !transforms.some(
          (own, at) => own.window && transforms.slice(0, at).some(({ difference }) => difference === 7),
        ),
      );
      expect([...invert(values.slice(-14))]).toEqual(near(y.slice(-14), 6));
    }),
  );
});

test.each(["recursive", "direct", "horizon"])(
  "the %s strategy continues a trend with a season",
  async (strategy) => {
    const value = (at) => 50 + 2 * at + [0, 9, 3, 20, 1, 7, 5][at % 7];
    const forecaster = new RegressionForecaster({
      strategy,
      regressor: new LinearRegression(),
      transforms: [{ difference: 7 }],
    });
    expect([...(await forecastOf(forecaster, daily({ a: times(70, value) }), 10)).values]).toEqual(
      near(
        times(10, (step) => value(70 + step)),
        5,
      ),
    );
    const y = weekly(300, 1);
    for (const params of [{}, { regressor: new RandomForestRegressor({ nEstimators: 10 }) }]) {
      const forecast = await forecastOf(
        new RegressionForecaster({ strategy, ...params }),
        daily({ a: y.slice(0, -7) }),
        7,
      );
      expect((await forecast.score(daily({ a: y }))).mape).toBeLessThan(12);
    }
  },
);

test("a short series is never given another's values or forecasts", async () => {
  const seen = [];
  class Watcher extends BaseEstimator {
    fit() {}
    predict(X) {
      seen.push(X[1]);
      return [1000, 5];
    }
  }
  const forecaster = new RegressionForecaster({
    regressor: new Watcher({}),
    lags: [1, 12],
    dateParts: [],
    transforms: ["scale"],
  });
  await forecastOf(forecaster, daily({ A: weekly(60, 1, 1000), B: [4, 5, 6] }), 20);
  expect(seen).toHaveLength(20);
  expect(seen.map(([last]) => last)).toEqual(near([Math.sqrt(1.5), ...times(19, () => 5)]));
  expect(seen.slice(9).map(([, early]) => early)).toEqual(
    near([-Math.sqrt(1.5), 0, Math.sqrt(1.5), ...times(8, () => 5)]),
  );
});

test("the booster stops early on the latest rows", async () => {
  const reports = [];
  const y = times(200, (at) => (at < 165 ? at % 2 : 1000));
  await forecastOf(
    new RegressionForecaster({ booster: { onRound: (report) => void reports.push(report), metric: "mae" } }),
    daily({ a: y }),
    1,
  );
  expect(reports[0]).toMatchObject({ phase: "search", scores: [{ mae: expect.closeTo(900, -2.3) }] });
});
