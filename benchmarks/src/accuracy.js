// Trains on each real data set from its CSV file, and compares the held-out loss with XGBoost's recorded
// one. Fails if a preset is clearly worse over all of them. Usage: node accuracy.js --data DIR
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { Dataset, train } from "boostwood";
import { foldOf } from "./real.js";
import { geometricMean, printTable } from "./report.js";

const PRESETS = ["plain", "auto"];
/** The most that each preset's loss may be, over XGBoost's, as a geometric mean. */
const LIMITS = { plain: 1.01, auto: 1 };

const { data } = parseArgs({ options: { data: { type: "string" } } }).values;
const readJson = (...path) => JSON.parse(readFileSync(join(data, ...path), "utf8"));
const reference = readJson("..", "reference", "peer-accuracy.json");
const folder = mkdtempSync(join(tmpdir(), "boostwood-accuracy-"));

/** Each preset's loss, pooled over the folds. */
async function heldOutLosses({ files, task, target, categorical }, folds) {
  const [header, ...lines] = gunzipSync(readFileSync(join(data, files.data)))
    .toString()
    .trimEnd()
    .split("\n");
  const objective = task === "regression" ? "squared" : task;
  const sums = PRESETS.map(() => 0);
  let rows = 0;
  for (let fold = 0; fold < folds; fold++) {
    const read = (held, options) => {
      const path = join(folder, "part.csv");
      writeFileSync(path, [header, ...lines.filter((_, row) => (foldOf(row) === fold) === held)].join("\n"));
      return Dataset.fromFile(path, { target, ...options });
    };
    const training = await read(false, { categorical });
    const test = await read(true, { like: training });
    rows += test.rows;
    for (const [at, preset] of PRESETS.entries()) {
      const { rmse, logLoss } = (await train(training, { preset, objective })).evaluate(test);
      sums[at] += test.rows * (logLoss ?? rmse ** 2);
    }
  }
  return sums.map((sum) => (objective === "squared" ? Math.sqrt(sum / rows) : sum / rows));
}

try {
  const results = [];
  for (const set of readJson("manifest.json").sets.filter(({ name }) => name in reference)) {
    const { folds, loss } = reference[set.name];
    results.push({
      name: set.name,
      ratios: (await heldOutLosses(set, folds)).map((own) => own / loss.xgboost),
    });
  }
  const means = PRESETS.map((_, at) => geometricMean(results.map(({ ratios }) => ratios[at])));
  const rows = [...results, { name: "geometric mean", ratios: means }].map(({ name, ratios }) => [
    name,
    ...ratios.map((ratio) => ratio.toFixed(3)),
  ]);
  printTable("Held-out loss over that of XGBoost's defaults", ["data", ...PRESETS], rows);
  if (!PRESETS.every((preset, at) => means[at] <= LIMITS[preset])) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
