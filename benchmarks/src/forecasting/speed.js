// Times `RegressionForecaster` beside mlforecast with LightGBM, with the same features and trees.
// Usage: node speed.js --python PYTHON --data DIR [--series 30000]
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Panel, RegressionForecaster } from "boostwood/timeseries";
import { seeded, times } from "../../../packages/core/test/support/samples.js";
import { median } from "../measure.js";
import { geometricMean, printTable } from "../report.js";

const text = { type: "string" };
const { python, data, series } = parseArgs({
  options: { python: text, data: text, series: { ...text, default: "30000" } },
}).values;
const ROLES = { id: "unique_id", time: "ds", target: "y" };
const BOOSTER = {
  preset: "plain",
  rounds: 100,
  learningRate: 0.1,
  growPolicy: "lossguide",
  maxLeaves: 31,
  maxDepth: 0,
  minLeafRows: 20,
  lambda: 0,
};

function dailySales(count, length) {
  const random = seeded(1);
  return times(count, () => {
    const week = times(7, () => 0.7 + 0.6 * random());
    let level = 5 + 50 * random();
    return new Float64Array(length).map((_, day) => {
      level *= 0.98 + 0.04 * random();
      return Math.round(level * week[day % 7] * (0.5 + random()));
    });
  });
}

/** Each series' last steps are held out. */
async function compare(name, all, season, horizon, passes) {
  const rows = all.reduce((sum, y) => sum + y.length - horizon, 0);
  const table = Object.fromEntries(Object.values(ROLES).map((column) => [column, new Float64Array(rows)]));
  let row = 0;
  for (const [id, y] of all.entries())
    for (let at = 0; at < y.length - horizon; at++, row++)
      [table.unique_id[row], table.ds[row], table.y[row]] = [id, at, y[at]];
  using scratch = mkdtempDisposableSync(join(tmpdir(), "boostwood-forecast-"));
  for (const [column, values] of Object.entries(table)) writeFileSync(join(scratch.path, column), values);
  const lags = [1, 2, 3, ...times(7, (at) => (at + 1) * season)];
  const job = JSON.stringify({ folder: scratch.path, lags, season, horizon, passes });
  const peer = median(
    JSON.parse(execFileSync(python, [join(import.meta.dirname, "run_mlforecast.py"), job])),
  );
  const windows = [
    { statistic: "mean", size: season },
    { statistic: "mean", size: 4 * season },
    { statistic: "std", size: season },
    { statistic: "ewm", alpha: 0.1 },
  ];
  const own = await Array.fromAsync({ length: passes }, async () => {
    const start = performance.now();
    const forecaster = new RegressionForecaster({
      lags,
      windows,
      dateParts: [],
      transforms: [{ difference: season }],
      booster: BOOSTER,
    });
    await forecaster.fit(Panel.from(table, { ...ROLES, season }), { horizon, threads: 2, negative: "allow" });
    const { values } = await forecaster.predict({ threads: 2 });
    return { values, seconds: (performance.now() - start) / 1000 };
  });
  const errorOf = (values) =>
    geometricMean(
      all.map((y, id) =>
        y
          .slice(-horizon)
          .reduce((sum, actual, step) => sum + Math.abs(actual - values[id * horizon + step]), 0),
      ),
    );
  const theirs = new Float64Array(Uint8Array.from(readFileSync(join(scratch.path, "forecast"))).buffer);
  const seconds = median(own.map((run) => run.seconds));
  return [
    name,
    peer.toPrecision(3),
    seconds.toPrecision(3),
    `${(peer / seconds).toFixed(2)}x`,
    (errorOf(own[0].values) / errorOf(theirs)).toFixed(3),
  ];
}

const hourly = await Panel.fromFile(
  ["train", "test"].map((part) => join(data, `timeseries/m4_hourly.${part}.csv.gz`)),
  ROLES,
);
printTable(
  "Features, fit and forecast",
  ["panel", "mlforecast, s", "Boostwood, s", "ratio", "MAE against its"],
  [
    await compare(
      "M4 Hourly",
      hourly.series.map(({ y }) => y),
      24,
      48,
      5,
    ),
    await compare(
      `${Number(series).toLocaleString("en")} series of 1,000 days`,
      dailySales(Number(series), 1028),
      7,
      28,
      1,
    ),
  ],
);
