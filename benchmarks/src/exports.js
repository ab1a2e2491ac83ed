// Runs exported models in the real libraries, on float32 rows that sit on their thresholds, and fails unless each row
// reaches the same leaves with a score within 1e-5 of its summed absolute leaves and bias.
// Usage: node exports.js --onnxruntime DIR [--python PYTHON] [--data DIR] [--only PATTERN] [--rows N]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { BoostwoodError, Model } from "boostwood";
import { GENERATED, sharedCases } from "./export-cases.js";
import { leafTeller, matrixOf, probeRows, scoreSizes, tableOf } from "./export-probes.js";
import { printTable } from "./report.js";

const TOLERANCE = 1e-5;
const text = { type: "string" };
const flags = parseArgs({
  options: { onnxruntime: text, python: text, data: text, only: text, rows: { ...text, default: "4000" } },
}).values;
if (!flags.onnxruntime && !flags.python) throw new Error("Give --onnxruntime DIR, --python PYTHON or both.");
const ort = flags.onnxruntime && createRequire(resolve(flags.onnxruntime, "index.js"))("onnxruntime-node");
const formats = [...(flags.python ? ["xgboost", "lightgbm"] : []), ...(ort ? ["onnx"] : [])];
const folder = mkdtempSync(join(tmpdir(), "boostwood-exports-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function python(...args) {
  const script = fileURLToPath(new URL("run_exports.py", import.meta.url));
  execFileSync(flags.python, [script, ...args], {
    stdio: "inherit",
    env: { ...process.env, OMP_NUM_THREADS: "1" },
  });
}

/** Models that the libraries train themselves. Each file's name ends with the formats that must refuse it. */
function importedCases() {
  python("train", folder);
  return readdirSync(folder).map((file) => {
    const [name, refusers] = file.split("!");
    return [name, async () => ({ model: await Model.load(join(folder, file)) }), refusers];
  });
}

/** The rows to try, and what Boostwood says about them. */
async function prepare({ model, rows }) {
  const json = model.toJSON();
  const teller = json.linear ? undefined : leafTeller(json);
  const { columns } = await (teller ?? model).export({ format: "onnx" });
  const width = json.schema.sparse?.width ?? columns.length;
  const real = rows && matrixOf(rows, model.features, columns, width);
  const count = Number(flags.rows);
  const matrix = probeRows(json, columns, width, real, count);
  const offset = model.offset && new Float32Array(count).map((_, row) => (row % 5) / 4);
  const table = tableOf(json, columns, width, matrix);
  const leavesOf = (cells) => teller.predictRaw(tableOf(json, columns, width, cells), { threads: 1 });
  const expected = {
    leaves: teller && leavesOf(matrix),
    scores: model.predictRaw(table, { offset, threads: 1 }),
    predictions: model.predict(table, { offset, threads: 1 }),
    sizes: scoreSizes(json, columns, width, matrix, offset),
  };
  const outputs = json.baseScores.length;
  const moved = teller && real && differing(leavesOf(real), leavesOf(Float32Array.from(real)), outputs);
  const rounding = moved === undefined ? "" : `${moved} of ${rows.length}`;
  return { model, json, teller, columns, width, count, outputs, matrix, offset, expected, moved, rounding };
}

function differing(ours, theirs, outputs) {
  const rows = new Set();
  for (const [at, value] of ours.entries()) if (value !== theirs[at]) rows.add(Math.floor(at / outputs));
  return rows.size;
}

async function runOnnx({ model, teller, matrix, offset, count, width }) {
  const run = async (own, raw) => {
    const { bytes, precision } = await own.export({ format: "onnx", raw });
    const session = await ort.InferenceSession.create(bytes, { intraOpNumThreads: 1 });
    const tensor = (values, size) =>
      new ort.Tensor(precision === "float32" ? values : Float64Array.from(values), [count, size]);
    const feeds = { features: tensor(matrix, width), ...(own.offset && { offset: tensor(offset, 1) }) };
    const { prediction } = await session.run(feeds);
    await session.release();
    return prediction.data;
  };
  const predictions = await run(model, false);
  return { predictions, scores: await run(model, true), leaves: teller && (await run(teller, true)) };
}

/** Writes the files for the Python runner, and returns its job. */
async function stage(format, { model, json, teller, matrix, offset, width }, stem) {
  const path = `${stem}-${format}`;
  const { columns } = await model.export({ format }, `${path}.json`);
  await teller?.export({ format, raw: true }, `${path}.leaves.json`);
  writeFileSync(`${path}.x`, matrix);
  if (offset) writeFileSync(`${path}.offset`, offset);
  const { sparse, imported, features } = json.schema;
  const framed =
    !sparse && (imported?.named ?? true) && features.every(({ codes }) => codes?.named !== false);
  return { format, path, width, columns: framed ? columns : undefined, classifier: Boolean(model.classes) };
}

function readResults({ path }) {
  const { error } = JSON.parse(readFileSync(`${path}.result`, "utf8"));
  if (error) return { error };
  const read = (part) => new Float64Array(Uint8Array.from(readFileSync(`${path}.${part}`)).buffer);
  return { leaves: read("leaves"), scores: read("scores"), predictions: read("predictions") };
}

/** The largest error of a score as a share of its size, or what went wrong. */
function judge({ expected, outputs, json }, found, format) {
  if (found.error) return found.error;
  const astray = expected.leaves ? differing(expected.leaves, found.leaves, outputs) : 0;
  if (astray > 0) return `${astray} rows reach other leaves`;
  const scale = format === "xgboost" ? (json.link?.scale ?? 1) : 1;
  let worst = 0;
  for (const [at, score] of expected.scores.entries()) {
    const gap = Math.abs(found.scores[at] / scale - score);
    if (gap !== 0) worst = Math.max(worst, gap / expected.sizes[at]);
    // A link may carry any of a row's errors over, times its slope.
    const first = at - (at % outputs);
    const size = Math.max(...expected.sizes.subarray(first, first + outputs));
    const prediction = expected.predictions[at];
    const slope = prediction === score ? 1 : 2 * (1 + Math.abs(prediction));
    if (!(Math.abs(found.predictions[at] - prediction) <= slope * (TOLERANCE * size + (slope > 1) * 1e-7)))
      return `predicts ${found.predictions[at]}, not ${prediction}`;
  }
  return worst <= TOLERANCE ? worst : `a score is off by ${worst.toExponential(1)}`;
}

const cases = [
  ...GENERATED,
  ...(flags.python ? importedCases() : []),
  ...(flags.data ? sharedCases(flags.data) : []),
];
const lines = [];
const jobs = [];
for (const [name, make, refusers = ""] of cases.filter(([own]) => new RegExp(flags.only ?? "").test(own))) {
  const prepared = await prepare(await make());
  const line = { name, prepared, verdicts: {} };
  for (const format of formats) {
    try {
      if (format === "onnx") line.verdicts.onnx = judge(prepared, await runOnnx(prepared), format);
      else jobs.push([line, await stage(format, prepared, join(folder, String(lines.length)))]);
      if (refusers.includes(format)) line.verdicts[format] = "was not refused";
    } catch (error) {
      if (!(error instanceof BoostwoodError)) throw error;
      const isBorneOut = prepared.moved > 0 && /float32 merges/.test(error.message);
      line.verdicts[format] = refusers.includes(format) || isBorneOut ? "refused" : error.message;
    }
  }
  lines.push(line);
}
if (jobs.length > 0) {
  writeFileSync(join(folder, "jobs"), JSON.stringify(jobs.map(([, job]) => job)));
  python("predict", join(folder, "jobs"));
  for (const [{ prepared, verdicts }, job] of jobs)
    verdicts[job.format] ??= judge(prepared, readResults(job), job.format);
}

function show(verdict) {
  if (typeof verdict === "number") return verdict.toExponential(0);
  if (verdict === "refused") return verdict;
  process.exitCode = 1;
  return `FAILED: ${verdict}`;
}

printTable(
  `The largest error of a score, over its summed absolute leaves and bias, in ${flags.rows} rows that reach the same leaves`,
  ["model", ...formats, "training rows that float32 moves"],
  lines.map(({ name, prepared, verdicts }) => [
    name,
    ...formats.map((format) => show(verdicts[format])),
    prepared.rounding,
  ]),
);
