// Forecasts each panel of a folder's manifest with no options, and scores that on its test file.
// Usage: node accuracy.js --data DIR [--only a,b] [--python PYTHON]. With Python, AutoETS is timed beside it.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { AutoForecaster, Panel, SeasonalNaive } from "boostwood/timeseries";
import { printTable } from "../report.js";

const text = { type: "string" };
const { data, only, python } = parseArgs({ options: { data: text, only: text, python: text } }).values;
const readJson = (path) =>
  existsSync(join(data, path)) ? JSON.parse(readFileSync(join(data, path), "utf8")) : {};
const peers = readJson("../reference/peer-forecast.json");
const sets = readJson("manifest.json").sets.filter(
  ({ name, task }) => task === "forecast" && (only?.split(",").includes(name) ?? true),
);

const [rows, covered] = [[], { points: 0, coverage80: 0, coverage95: 0 }];
for (const { name, files, horizon, season, exogenous = [] } of sets) {
  const [train, test] = [files.train, files.test].map((file) => join(data, file));
  const panel = await Panel.fromFile(train, { id: "unique_id", time: "ds", target: "y", ignore: exogenous });
  const start = performance.now();
  const forecaster = await new AutoForecaster().fit(panel, { horizon, level: [80, 95] });
  const forecast = await forecaster.predict();
  const seconds = (performance.now() - start) / 1000;
  const scores = await forecast.score(test);
  const naive = await (await (await new SeasonalNaive().fit(panel, { horizon })).predict()).score(test);
  const job = JSON.stringify({ train, test, horizon, season });
  const peer = python && JSON.parse(execFileSync(python, [join(import.meta.dirname, "run_ets.py"), job]));
  const best = peers[name] && Math.min(...Object.values(peers[name]).map(({ mase }) => mase));
  covered.points += forecast.values.length;
  for (const key of ["coverage80", "coverage95"]) covered[key] += scores[key] * forecast.values.length;
  rows.push([
    name,
    ...[scores.mase, best ?? peer?.mase, naive.mase, scores.smape, scores.owa].map((own) => own?.toFixed(3)),
    ...[scores.coverage80, scores.coverage95, seconds, peer?.seconds].map((own) => own?.toFixed(1)),
  ]);
  console.error(
    rows.at(-1).join("  "),
    panel.seasons,
    forecaster.models.map(({ model, weight }) => `${weight.toFixed(2)} ${model}`).join(", "),
  );
}
printTable(
  "The automatic forecaster",
  [
    "panel",
    "MASE",
    "best peer",
    "seasonal naive",
    "sMAPE",
    "OWA",
    "within 80%",
    "within 95%",
    "seconds",
    "AutoETS, s",
  ],
  rows,
);
console.log(
  `Pooled, the intervals cover ${[covered.coverage80, covered.coverage95].map((own) => `${(own / covered.points).toFixed(1)}%`).join(" and ")}.`,
);
