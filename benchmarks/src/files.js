// Times going from a large CSV file to a model. benchmarks/README.md describes the flags and the method.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { backendInfo, Model } from "boostwood";
import { writeCsv } from "./csv-file.js";
import { heldOutLoss } from "./losses.js";
import { PEERS } from "./peers.js";
import { printTable } from "./report.js";
import { synthetic } from "./synthetic.js";

const { values: flags } = parseArgs({
  options: {
    python: { type: "string", default: "python3" },
    folder: { type: "string", default: "/var/tmp/boostwood-benchmark" },
    gigabytes: { type: "string", default: "5" },
    megabytes: { type: "string", default: "512" },
    threads: { type: "string", default: "2" },
    only: { type: "string", default: "paged,tenth,scaled,held,xgboost,lightgbm,quantised" },
  },
});
const COLUMNS = 28;
const OPTIONS = { objective: "binary", rounds: 100, maxDepth: 6, learningRate: 0.3 };
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const inFolder = (name) => join(flags.folder, name);
const holdout = synthetic(800_000, COLUMNS, "binary");

const csvFile = (bytes) => writeCsv(inFolder(`rows-${bytes}.csv`), COLUMNS, bytes);

/** Runs a process that prints its peak memory in kilobytes last, after reading the file into the cache or dropping that. */
function timed(command, args, path, cold) {
  spawnSync("sync");
  if (cold) writeFileSync("/proc/sys/vm/drop_caches", "1");
  else spawnSync("cat", [path], { stdio: "ignore" });
  const started = performance.now();
  const { status, stdout } = spawnSync(command, args, {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, OMP_NUM_THREADS: flags.threads },
  });
  if (status !== 0) throw new Error(`${command} failed`);
  return { seconds: (performance.now() - started) / 1000, megabytes: Number(stdout) / 1024 };
}

async function ours(path, megabytes, cold) {
  const out = inFolder("model.json");
  const peak = "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";
  const settings = [
    "--preset",
    "plain",
    "--target",
    "y",
    "--memory",
    `${megabytes.toFixed(1)}MB`,
    "--threads",
    flags.threads,
    "--spill",
    flags.folder,
  ];
  const result = timed(
    process.execPath,
    ["--import", peak, here("../../dist/cli.mjs"), "train", path, "--out", out, ...settings],
    path,
    cold,
  );
  const { x, y } = holdout.test;
  const predictions = (await Model.load(out)).predict({ data: x, rows: y.length, columns: COLUMNS });
  return { ...result, predictions, model: readFileSync(out, "utf8") };
}

function peer(name, path) {
  writeFileSync(inFolder("test-x"), holdout.test.x);
  const job = {
    ...PEERS[name](OPTIONS, {}),
    peer: name,
    path,
    folder: flags.folder,
    columns: COLUMNS,
    threads: Number(flags.threads),
  };
  const result = timed(flags.python, [here("run_file_peer.py"), JSON.stringify(job)], path);
  return {
    ...result,
    predictions: new Float64Array(Uint8Array.from(readFileSync(inFolder("predictions"))).buffer),
  };
}

const bytes = Number(flags.gigabytes) * 1e9;
const budget = Number(flags.megabytes);
const RUNS = {
  paged: [`Boostwood, ${budget} MB`, () => ours(csvFile(bytes), budget)],
  tenth: ["the same, a tenth of the file", () => ours(csvFile(bytes / 10), budget)],
  scaled: ["the same, a tenth of both file and budget", () => ours(csvFile(bytes / 10), budget / 10)],
  cold: ["the same, file cache dropped", () => ours(csvFile(bytes), budget, true)],
  held: ["Boostwood in memory", () => ours(csvFile(bytes), (4 * bytes) / 2 ** 20)],
  xgboost: ["XGBoost, external memory", () => peer("xgboost", csvFile(bytes))],
  lightgbm: ["LightGBM", () => peer("lightgbm", csvFile(bytes))],
  quantised: ["LightGBM, quantised", () => peer("quantised", csvFile(bytes))],
};

mkdirSync(flags.folder, { recursive: true });
const results = {};
for (const name of flags.only.split(",")) results[name] = await RUNS[name][1]();
for (const name of ["model.json", "test-x", "predictions"]) rmSync(inFolder(name), { force: true });
const [first] = Object.values(results);
console.log(`${cpus()[0].model}, ${backendInfo().instructionSet}, Node ${process.versions.node}\n`);
printTable(
  `A ${flags.gigabytes} GB CSV file to a model on ${flags.threads} threads`,
  ["run", "seconds", "against the first", "peak MB", "log loss", "same model"],
  Object.entries(results).map(([name, { seconds, megabytes, predictions, model }]) => [
    RUNS[name][0],
    seconds.toFixed(1),
    `${(seconds / first.seconds).toFixed(2)}x`,
    megabytes.toFixed(0),
    heldOutLoss(predictions, holdout, OPTIONS).toFixed(4),
    model && results.paged && !["tenth", "scaled"].includes(name)
      ? String(model === results.paged.model)
      : "",
  ]),
);
