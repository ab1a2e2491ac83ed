// benchmarks/src/forecasting/record.py records statsforecast's results.
import * as library from "@boostwood/timeseries";
import { expect, test } from "vitest";
import recorded from "../../../benchmarks/fixtures/statsforecast.json" with { type: "json" };
import { naive2 } from "../src/statistical/decompose.ts";
import { forecastOf, near, seeded, times } from "./support.js";

const { ARIMA, Croston, ETS } = library;
const numbered = (...lists) => lists.flatMap((values, id) => values.map((y, t) => ({ id, t, y })));
const seasonal = recorded.series.at(-1).slice(0, -12);
const valuesOf = async (forecaster, y, season = 12) => [
  ...(await forecastOf(forecaster, numbered(y), 12, { season })).values,
];

test("the simple models give statsforecast's numbers", async () => {
  for (const [name, expected] of Object.entries(recorded.exact))
    expect(await valuesOf(new library[name](), seasonal)).toEqual(near(expected, 5));
  for (const [variant, expected] of Object.entries(recorded.sparse))
    expect(await valuesOf(new Croston({ variant }), recorded.demand, 1)).toEqual(near(expected, 5));
  expect([...naive2(Float64Array.from(seasonal), 12, 12)]).toEqual(near(recorded.naive2));
});

test("the airline model gives its forecast", async () => {
  expect(await valuesOf(new ARIMA({ order: [0, 1, 1], seasonalOrder: [0, 1, 1] }), seasonal)).toEqual(
    near(recorded.airline, 0),
  );
});

test.each(Object.entries(recorded.errors))(
  "%s is about as accurate as statsforecast's",
  async (name, error) => {
    const forecast = await forecastOf(
      new library[name](),
      numbered(...recorded.series.map((y) => y.slice(0, -12))),
      12,
      { season: 12 },
    );
    expect((await forecast.score(numbered(...recorded.series))).mae).toBeLessThan(1.15 * error);
  },
);

test("ARIMA finds an autoregression, and ETS the parts of a series", async () => {
  const random = seeded(5);
  let value = 0;
  const y = times(500, () => {
    value = -0.7 * value + random() - 0.5;
    return value;
  }).with(-1, 2);
  const arima = new ARIMA();
  expect((await valuesOf(arima, y, 1)).slice(0, 3)).toEqual(near([-1.4, 0.98, -0.686], 0.5));
  expect(arima.models[0].model).toMatch(/^ARIMA\(\d,0,\d\)$/);
  const [ets, exact] = [new ETS(), (at) => (100 + 3 * at) * [1.2, 0.7, 1, 1.1][at % 4]];
  expect(
    await valuesOf(
      ets,
      times(80, (at) => exact(at) + random() - 0.5),
      4,
    ),
  ).toEqual(
    near(
      times(12, (step) => exact(80 + step)),
      -0.5,
    ),
  );
  expect(ets.models).toEqual([{ model: "ETS with additive trend and multiplicative season", series: 1 }]);
});

test.each(["SeasonalNaive", "Theta", "ETS", "ARIMA"])(
  "%s says that a series is too short for it, and repeats a constant",
  async (name) => {
    const forecaster = new library[name]();
    const { values } = await forecastOf(
      forecaster,
      numbered(
        [3, 8],
        times(60, () => 5),
      ),
      2,
      { season: 12 },
    );
    expect([...values]).toEqual(near([8, 8, 5, 5]));
    expect(forecaster.models).toContainEqual({ model: "naive, for too few values", series: 1 });
  },
);
