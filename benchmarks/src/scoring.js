// Times prediction against XGBoost, LightGBM and onnxruntime-node, all of them scoring the same trees.
// benchmarks/README.md describes the flags and the method.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Dataset, trainSync } from "boostwood";
import { median } from "./measure.js";
import { real } from "./real.js";
import { printTable } from "./report.js";
import { synthetic } from "./synthetic.js";

const { values: flags } = parseArgs({
  options: {
    python: { type: "string", default: "python3" },
    onnxruntime: { type: "string", default: "." },
    data: { type: "string" },
    only: { type: "string" },
    threads: { type: "string", default: "1,2" },
    passes: { type: "string", default: "3" },
  },
});
const onnx = createRequire(join(resolve(flags.onnxruntime), "index.js"))("onnxruntime-node");
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "boostwood-scoring-"));
const inFolder = (name) => join(folder, name);

const dense = () => synthetic(200_000, 28, "binary");
const deep = { maxDepth: 0, maxLeaves: 255, growPolicy: "lossguide" };
const MODELS = {
  shallow: ["100 trees of depth 6", dense, { rounds: 100 }],
  many: ["1,000 trees of depth 6", dense, { rounds: 1000 }],
  leafy: ["100 trees of 255 leaves", dense, { rounds: 100, ...deep }],
  deep: ["30 trees of depth 16", dense, { rounds: 30, maxDepth: 16 }],
  wide: [
    "100 trees, 300 columns",
    () => synthetic(80_000, 300, "squared", { missing: 0.1 }),
    { rounds: 100 },
  ],
  adult: ["adult, 300 trees", () => real(flags.data, "adult", { classes: true }), { rounds: 300 }],
  covertype: [
    "covertype, 700 trees",
    () => real(flags.data, "covertype", { classes: true }),
    { rounds: 100 },
  ],
};
const SMALL_BATCHES = [1000, 100, 10];
/** Each timing lasts at least so long. */
const SECONDS = 0.25;

/** The median seconds of a call, which is given a different batch each time. */
async function timed(call, batches) {
  const times = [];
  for (let spent = 0, at = 0; spent < SECONDS || times.length < 3; spent += times.at(-1) * batches.together) {
    const started = performance.now();
    for (let done = 0; done < batches.together; done++) {
      const result = call(batches.list[at++ % batches.list.length]);
      if (result instanceof Promise) await result;
    }
    times.push((performance.now() - started) / 1000 / batches.together);
  }
  return median(times);
}

function cut(x, columns, rows, wrap) {
  const size = rows * columns;
  const list = Array.from({ length: Math.floor(x.length / size) }, (_, at) =>
    wrap(x.subarray(at * size, (at + 1) * size)),
  );
  return { list, together: Math.ceil(200 / rows) };
}

function requireSame(name, theirs, ours) {
  // A peer may give both classes' probabilities.
  const step = theirs.length / ours.length;
  if (
    !ours.every(
      (own, at) => Math.abs(own - theirs[at * step + step - 1]) <= 1e-4 * Math.max(1, Math.abs(own)),
    )
  )
    throw new Error(`${name} predicts other values`);
}

function timePython(peer, columns, sizes, threads, expected) {
  const job = JSON.stringify({ peer, folder, columns, sizes, threads, seconds: SECONDS });
  const env = { ...process.env, OMP_NUM_THREADS: `${threads}` };
  const { stdout, status, error } = spawnSync(flags.python, [here("run_scoring_peer.py"), job], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw error ?? new Error(`${peer} failed`);
  requireSame(
    peer,
    new Float64Array(Uint8Array.from(readFileSync(inFolder("predictions"))).buffer),
    expected,
  );
  return JSON.parse(stdout);
}

/** Seconds for each batch size, and then for a row of its own. */
async function timeOnnx(x, columns, sizes, threads, expected) {
  const session = await onnx.InferenceSession.create(inFolder("onnx"), { intraOpNumThreads: threads });
  const feed = (part) => ({
    [session.inputNames[0]]: new onnx.Tensor(part, [part.length / columns, columns]),
  });
  requireSame("onnxruntime", (await session.run(feed(x)))[session.outputNames.at(-1)].data, expected);
  const times = [];
  for (const rows of [...sizes, 1])
    times.push(await timed((input) => session.run(input), cut(x, columns, rows, feed)));
  await session.release();
  return times;
}

async function timeOwn(model, x, columns, sizes, threads) {
  const matrix = (data) => ({ data, rows: data.length / columns, columns });
  const times = [];
  for (const rows of sizes)
    times.push(await timed((table) => model.predict(table, { threads }), cut(x, columns, rows, matrix)));
  const names = model.features.map(({ name }) => name);
  const recordOf = (part) =>
    JSON.parse(JSON.stringify(Object.fromEntries(names.map((name, at) => [name, part[at]]))));
  const records = cut(x, columns, 1, recordOf);
  const whole = (table) => ({ list: [table], together: 1 });
  return [
    ...times,
    await timed((record) => model.predictOne(record), records),
    await timed((table) => model.predict(table, { threads }), whole(records.list)),
    await timed((table) => model.predictAsync(table, { threads }), whole(matrix(x))),
  ];
}

/** Trains a model and writes it for each peer, with its test rows. */
async function prepare({ columns, categorical, classes, train, test }, options) {
  const table = Object.fromEntries(
    Array.from({ length: columns }, (_, at) => [
      `x${at}`,
      train.y.map((_, row) => train.x[row * columns + at]),
    ]),
  );
  const objective = classes > 2 ? "multiclass" : undefined;
  const model = trainSync(Dataset.from(table, { labels: train.y, categorical }), {
    preset: "plain",
    learningRate: 0.1,
    objective,
    ...options,
  });
  for (const format of ["xgboost", "lightgbm", "onnx"]) await model.export({ format }, inFolder(format));
  writeFileSync(inFolder("x"), test.x);
  return model;
}

/** What a new process takes to import the library, load a model and score a row, beyond an empty one. */
async function timeStart(model) {
  const scripts = { empty: "" };
  const row = JSON.stringify(Object.fromEntries(model.features.map(({ name }) => [name, 0.5])));
  for (const name of ["model.bin", "model.json"]) {
    await model.save(inFolder(name));
    scripts[name] = `import { Model } from ${JSON.stringify(import.meta.resolve("boostwood"))};
      (await Model.load(${JSON.stringify(inFolder(name))})).predictOne(${row});`;
  }
  const times = Object.keys(scripts).map(() => []);
  for (let run = 0; run < 31; run++) {
    for (const [at, script] of Object.values(scripts).entries()) {
      writeFileSync(inFolder("start.mjs"), script);
      const started = performance.now();
      if (spawnSync(process.execPath, [inFolder("start.mjs")], { stdio: "inherit" }).status !== 0)
        throw new Error("no start");
      times[at].push(performance.now() - started);
    }
  }
  const [empty, ...others] = times.map(median);
  return Object.keys(scripts)
    .slice(1)
    .map((name, at) => [
      name,
      (statSync(inFolder(name)).size / 1e6).toFixed(1),
      (others[at] - empty).toFixed(0),
      empty.toFixed(0),
    ]);
}

const tables = { batches: [], small: [], interfaces: [], start: [] };
const ratio = (theirs, ours) => `${(theirs / ours).toFixed(1)}x`;

for (const [key, [title, load, options]] of Object.entries(MODELS)) {
  const data = (flags.only?.split(",").includes(key) ?? true) && load();
  if (!data) continue;
  const { columns, test } = data;
  const model = await prepare(data, options);
  const rows = test.y.length;
  const sizes = [rows, ...SMALL_BATCHES];
  const expected = model.predict({ data: test.x, rows, columns });
  for (const threads of flags.threads.split(",").map(Number)) {
    // The libraries take turns, so that a slow spell of the machine falls on all of them.
    const passes = [];
    for (let pass = 0; pass < Number(flags.passes); pass++) {
      passes.push([
        await timeOwn(model, test.x, columns, sizes, threads),
        timePython("xgboost", columns, sizes, threads, expected),
        timePython("lightgbm", columns, sizes, threads, expected),
        await timeOnnx(test.x, columns, sizes, threads, expected),
      ]);
    }
    const [own, ...peers] = passes[0].map((times, library) =>
      times.map((_, at) => median(passes.map((pass) => pass[library][at]))),
    );
    const perRow = (seconds) => ((seconds / rows) * 1e9).toFixed(0);
    const [one, records, background] = own.slice(sizes.length);
    tables.batches.push([title, threads, perRow(own[0]), ...peers.map((peer) => ratio(peer[0], own[0]))]);
    tables.small.push([
      title,
      threads,
      ...SMALL_BATCHES.map((_, at) => ratio(Math.min(...peers.map((peer) => peer[at + 1])), own[at + 1])),
    ]);
    tables.interfaces.push([
      title,
      threads,
      (one * 1e6).toFixed(2),
      ratio(peers[2].at(-1), one),
      perRow(records),
      perRow(background),
    ]);
    console.error(tables.batches.at(-1).join("  "));
  }
  if (key === "many") tables.start = await timeStart(model);
}
rmSync(folder, { recursive: true });

printTable(
  "A large batch",
  ["model", "threads", "ns a row", "XGBoost", "LightGBM", "onnxruntime"],
  tables.batches,
);
printTable(
  "Small batches, against the fastest peer",
  ["model", "threads", ...SMALL_BATCHES.map((rows) => `${rows} rows`)],
  tables.small,
);
printTable(
  "Records and `predictAsync`",
  [
    "model",
    "threads",
    "`predictOne`, µs",
    "against onnxruntime",
    "records, ns a row",
    "`predictAsync`, ns a row",
  ],
  tables.interfaces,
);
printTable(
  "A new process with 1,000 trees",
  ["file", "MB", "ms beyond an empty process", "empty process, ms"],
  tables.start,
);
