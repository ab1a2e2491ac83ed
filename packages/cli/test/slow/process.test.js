// What the built package does to the process that it lives in.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { inRepository, workspace } from "../run.js";

const PRELUDE = `
  const { Worker, isMainThread, parentPort, workerData } = require("node:worker_threads");
  const { once } = require("node:events");
  const load = () => require(${JSON.stringify(inRepository("dist/index.cjs"))});
  const wave = (length) => new Float64Array(length).map((_, at) => (at * at) % 1009);
  const datasetOf = (data, columns) =>
    load().Dataset.from({ data, rows: data.length / columns, columns }, { labels: data.slice(0, data.length / columns) });
`;

/** Runs a script that must end by itself, and gives what it printed as JSON. */
function run(script) {
  const { status, stdout, stderr } = workspace({ "main.cjs": PRELUDE + script }).node(["main.cjs"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

// Their number can be raised, for a longer run than the suite has time for.
const WORKERS = Number(process.env.STRESS_WORKERS ?? 100);
const FIT_EVERY = Number(process.env.STRESS_FIT_EVERY ?? 20);

test("workers alone load the package, agree, and are terminated in a fit or throw with a live model", () => {
  const found = run(`
    if (!isMainThread) {
      const { train, trainSync } = load();
      const data = datasetOf(wave(4e4), 20);
      const options = { threads: 2, backend: "native", maxDepth: 4 };
      const model = trainSync(data, { ...options, rounds: 2 });
      const onRound = ({ round }) => {
        if (round === 2) parentPort.postMessage(JSON.stringify(model));
        if (round === 2 && workerData % 4 === 3) setImmediate(() => { throw new Error("from " + model.rounds); });
      };
      (workerData % 4 === 0 ? trainSync : train)(data, { ...options, rounds: 1e6, onRound });
    } else {
      const [models, errors] = [[], []];
      const lane = async (first) => {
        for (let at = first; at < ${WORKERS}; at += 2) {
          const worker = new Worker(__filename, { workerData: at });
          worker.on("error", ({ message }) => errors.push(message)).on("message", (model) => {
            models.push(model);
            if (at % 4 < 3) setTimeout(() => worker.terminate(), at % 5);
          });
          await new Promise((resolve) => worker.on("exit", resolve));
        }
      };
      Promise.all([lane(0), lane(1)]).then(() => console.log(JSON.stringify([models.length, new Set(models).size, errors])));
    }`);
  expect(found).toEqual([WORKERS, 1, Array(Math.floor(WORKERS / 4)).fill("from 2")]);
});

test.each([
  ["dropped, with a turn of the event loop between them", "await new Promise(setImmediate)"],
  ["disposed but still held, with no turn at all", "data.dispose(); held.push(data)"],
])("500 data sets of 10 MB fit in a small part of their 5 GB when they are %s", (_, release) => {
  const megabytes = run(`(async () => {
    const [values, held] = [wave(1.25e6), []];
    for (let at = 0; at < 500; at++) {
      const data = datasetOf(values.slice(), 50);
      if (at % ${FIT_EVERY} === 0) load().trainSync(data, { rounds: 1, maxDepth: 2 });
      ${release};
    }
    console.log(process.resourceUsage().maxRSS / 1024);
  })();`);
  expect(megabytes).toBeLessThan(500);
});

test("a script ends by itself after paged, failed and cancelled fits, with its data undisposed", () => {
  const found = run(`(async () => {
    const { Dataset, train } = load();
    const data = await Dataset.fromFile([{ x: wave(3e4), y: wave(3e4) }], { target: "y", memory: "64KB" });
    const controller = new AbortController();
    const failed = await train(data, { onRound: () => { throw "failed"; } }).catch(String);
    const cancelled = await train(data, { signal: controller.signal, onRound: () => controller.abort("cancelled") }).catch(String);
    const model = await train(data, { rounds: 2 });
    await model.predictAsync({ x: wave(3e5) });
    console.log(JSON.stringify([failed, cancelled, model.training.outOfCore]));
  })();`);
  expect(found).toEqual(["failed", "cancelled", true]);
});

const allowed = /: (\d+)/.exec(spawnSync("taskset", ["-cp", `${process.pid}`]).stdout)?.[1];

test.runIf(allowed)("the default is one thread where the process may use one processor", () => {
  const script = `${PRELUDE} console.log(load().trainSync(datasetOf(wave(200), 2), { rounds: 1 }).training.threads)`;
  expect(String(spawnSync("taskset", ["-c", allowed, process.execPath, "-e", script]).stdout)).toBe("1\n");
});
