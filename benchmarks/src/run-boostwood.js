// Times Boostwood on one job, in a process of its own, and prints the result as JSON.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Dataset, train } from "boostwood";
import { rolesOf, tableOf } from "./inputs.js";

const job = JSON.parse(process.argv[2]);
const read = (name, Type = Float32Array) => {
  if (!existsSync(join(job.folder, name))) return undefined;
  const bytes = readFileSync(join(job.folder, name));
  return new Type(bytes.buffer, bytes.byteOffset, bytes.length / 4);
};
const features = (part) =>
  tableOf(
    {
      x: read(`${part}-x`),
      indices: read(`${part}-indices`, Int32Array),
      indptr: read(`${part}-indptr`, Int32Array),
    },
    job.columns,
  );
const x = features("train");
const roles = rolesOf({ ...job, train: { y: read("train-y"), group: read("train-group") } });
const running = { threads: job.threads, backend: job.backend };

const options = { preset: "plain", ...job.options, ...running };

/** The held-out rows, cut into so many sets. */
function validationSets(count = 0) {
  const [{ data, columns }, y] = [features("test"), read("test-y")];
  return Array.from({ length: count }, (_, at) => {
    const [begin, end] = [at, at + 1].map((edge) => Math.floor((edge * y.length) / count));
    return [
      tableOf({ x: data.subarray(begin * columns, end * columns) }, columns),
      { labels: y.subarray(begin, end) },
    ];
  });
}

const rowAt = (_, row) => Array.from(x.data.subarray(row * x.columns, (row + 1) * x.columns));
const ROWS = {
  arrays: rowAt,
  records: (_, row) => Object.fromEntries(rowAt(_, row).map((value, at) => [`x${at}`, value])),
};
const table = ROWS[job.via] ? Array.from({ length: x.rows }, ROWS[job.via]) : x;
const watched = validationSets(job.validations);
const estimators = job.via === "estimator" && (await import("boostwood/estimators"));

async function learn() {
  if (estimators) return (await new estimators.BoostwoodClassifier(options).fit(table, roles.labels)).model;
  const validation = watched.map((set) => Dataset.from(...set));
  return train(Dataset.from(table, roles), { ...options, validation });
}

const idleBytes = process.memoryUsage.rss();
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
const fits = [];
let model;
for (let repeat = 0; repeat < job.repeats; repeat++) {
  const started = performance.now();
  model = await learn();
  fits.push((performance.now() - started) / 1000);
}
delay.disable();
const peakBytes = process.resourceUsage().maxRSS * 1024 - idleBytes;

writeFileSync(join(job.folder, "predictions"), model.predict(features("test"), running));
console.log(JSON.stringify({ fits, peakBytes, delayMs: delay.percentile(99) / 1e6 }));
