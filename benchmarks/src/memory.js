// Shows that memory stays flat over long runs: node benchmarks/src/memory.js [JOB...]
import { spawnSync } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Dataset, Model, train, trainSync } from "boostwood";
import { median } from "./measure.js";
import { printTable } from "./report.js";

const SAMPLES = 10;
/** The most that a run may add, in MB, between its second to fourth tenths and its last three. The first warms up. */
const MOST_GROWTH = { resident: 16, heap: 1 };

/** Twenty numbers, and a category that is named anew for each `salt`, so that nothing can be cached for good. */
function recordAt(row, salt = 0) {
  const record = { town: `town ${salt}-${row % 40}` };
  for (let column = 0; column < 20; column++) record[`x${column}`] = Math.sin(row * 20 + column);
  record.y = record.x0 * record.x3 + Math.cos(row) / 4 + (row % 40) / 40;
  return record;
}

const recordsOf = (rows, salt) => Array.from({ length: rows }, (_, row) => recordAt(row, salt));
const modelOf = () => trainSync(Dataset.from(recordsOf(5000), { target: "y" }), { preset: "plain" });

/** One request in ten has a category that was never seen before. */
function scoring(size, score) {
  const [model, records] = [modelOf(), recordsOf(1000)];
  const requestAt = (row) =>
    row % 10 ? records[row % 1000] : { ...records[row % 1000], town: `new ${row}` };
  return (step) =>
    score(
      model,
      Array.from({ length: size }, (_, row) => requestAt(step * size + row)),
    );
}

/** Each job has its steps, and what makes the function that takes one. Nothing is disposed. */
const JOBS = {
  one: ["1,000,000 `predictOne`", 1e6, () => scoring(1, (model, [record]) => model.predictOne(record))],
  batches: [
    "1,000,000 `predict` of 8 records",
    1e6,
    () => scoring(8, (model, batch) => model.predict(batch)),
  ],
  async: [
    "1,000,000 `predictAsync` of 8 records",
    1e6,
    () => scoring(8, (model, batch) => model.predictAsync(batch)),
  ],
  background: [
    "2,000 `predictAsync` of 2,000 records",
    2000,
    () => scoring(2000, (model, batch) => model.predictAsync(batch)),
  ],
  fits: [
    "500 fits, each on 5,000 new records",
    500,
    () => (step) => train(Dataset.from(recordsOf(5000, step), { target: "y" }), { rounds: 20 }),
  ],
  models: [
    "2,000 models loaded, used and dropped",
    2000,
    () => {
      const [bytes, records] = [Buffer.from(JSON.stringify(modelOf())), recordsOf(300)];
      return async () => {
        const model = await Model.load(bytes);
        model.predictOne(records[0]);
        await model.predictAsync(records);
      };
    },
  ],
};

/** Megabytes in use after each tenth of a job. The heap is what a full collection leaves. */
async function sample([, steps, prepare]) {
  const takeStep = prepare();
  const samples = [];
  for (let step = 1; step <= steps; step++) {
    await takeStep(step);
    if (step % (steps / SAMPLES) > 0) continue;
    const resident = process.memoryUsage.rss() / 2 ** 20;
    globalThis.gc();
    await setImmediate();
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    samples.push({ resident, heap: (heapUsed + external) / 2 ** 20 });
  }
  return samples;
}

/** Runs a job in a process of its own, and gives its two lines of the report. */
function measure(name) {
  if (!JOBS[name]) throw new Error(`There is no job ${name}. The jobs are ${Object.keys(JOBS).join(", ")}.`);
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--expose-gc", fileURLToPath(import.meta.url), "--job", name],
    {
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  if (status !== 0) throw new Error(`The job ${name} failed.`);
  const samples = JSON.parse(stdout);
  return Object.entries(MOST_GROWTH).map(([kind, most]) => {
    const values = samples.map((each) => each[kind]);
    const growth = median(values.slice(-3)) - median(values.slice(1, 4));
    if (growth > most) process.exitCode = 1;
    const shown = values.map((value) => value.toFixed(kind === "heap" ? 1 : 0));
    return [JOBS[name][0], kind, shown.join(" "), growth.toFixed(1), growth > most ? "no" : "yes"];
  });
}

const chosen = process.argv.slice(2);
if (chosen[0] === "--job") console.log(JSON.stringify(await sample(JOBS[chosen[1]])));
else
  printTable(
    "Memory over long runs",
    ["job", "memory", "MB after each tenth", "growth", "flat"],
    (chosen.length > 0 ? chosen : Object.keys(JOBS)).flatMap(measure),
  );
