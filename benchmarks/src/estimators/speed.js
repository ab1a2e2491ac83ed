// Times each estimator beside scikit-learn's, and Boostwood's own estimator beside `train`.
// Usage: node speed.js --python PYTHON [--rows 5000,100000] [--only PATTERN]
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Dataset, train } from "boostwood";
import { BoostwoodClassifier } from "boostwood/estimators";
import { printTable } from "../report.js";
import { synthetic } from "../synthetic.js";
import { WORKLOADS } from "./workloads.js";

const COLUMNS = 20;

const text = (value) => ({ type: "string", default: value });
const { python, only, ...given } = parseArgs({
  options: { python: text("python3"), rows: text("5000,100000"), only: text("") },
}).values;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;

function compare({ name, estimator, target, answer = "predict", missing, isCoarse }, rows) {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "boostwood-estimators-"));
  const { train: known, test } = synthetic(rows, COLUMNS, target, { missing });
  const cells = ({ x }) => (isCoarse ? x.map((value) => Math.round(4 * Math.tanh(value)) + 4) : x);
  const files = { x: cells(known), y: known.y, rows: cells(test), truth: test.y };
  for (const [file, values] of Object.entries(files)) writeFileSync(join(scratch.path, file), values);
  const job = JSON.stringify({ estimator, answer, folder: scratch.path, mostRuns: 15, seconds: 3 });
  const [peer, own] = [
    [python, "-B", "run.py"],
    [process.execPath, "run.js"],
  ].map(([program, ...args]) =>
    JSON.parse(execFileSync(program, [...args, job], { cwd: import.meta.dirname })),
  );
  const [fit, answering, whole] = [
    ([first]) => first,
    ([, second]) => second,
    ([first, second]) => first + second,
  ].map((part) => [peer, own].map(({ runs }) => median(runs.map(part))));
  const scores = own.score === undefined ? "" : [peer, own].map(({ score }) => score.toFixed(3)).join(", ");
  const row = [
    name,
    ...whole.map((seconds) => seconds.toPrecision(3)),
    ...[whole, fit, answering].map(([a, b]) => times(a / b)),
    scores,
  ];
  console.error(row.join("  "));
  return row;
}

/** The median, over pairs of runs, of the estimator's time to fit and predict over that of core's own calls. */
async function overhead(rows) {
  const { train: known, test } = synthetic(rows, COLUMNS, "binary");
  const [X, others] = [known, test].map(({ x, y }) => ({ data: x, rows: y.length, columns: COLUMNS }));
  const options = { preset: "plain" };
  const jobs = [
    async () => (await new BoostwoodClassifier(options).fit(X, known.y)).predict(others),
    async () => (await train(Dataset.from(X, { labels: known.y }), options)).predictClass(others),
  ];
  const ratios = [];
  for (let pair = 0; pair < 21; pair++) {
    const spent = [];
    for (const at of pair % 2 ? [0, 1] : [1, 0]) {
      const start = performance.now();
      await jobs[at]();
      spent[at] = performance.now() - start;
    }
    ratios.push(spent[0] / spent[1]);
  }
  return median(ratios);
}

const isWanted = (name) => new RegExp(only).test(name);
for (const rows of given.rows.split(",").map(Number)) {
  printTable(
    `${rows.toLocaleString("en")} rows`,
    ["estimator", "scikit-learn, s", "Boostwood, s", "ratio", "fit alone", "answers alone", "scores"],
    WORKLOADS.filter(({ name, mostRows = rows }) => rows <= mostRows && isWanted(name)).map((workload) =>
      compare(workload, rows),
    ),
  );
  if (isWanted("BoostwoodClassifier"))
    console.log(`BoostwoodClassifier takes ${(await overhead(rows)).toFixed(3)} times core's own time.\n`);
}
