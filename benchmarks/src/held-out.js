// The real data sets as CSV files of training and held-out rows, and Boostwood's loss on them.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Dataset, train } from "boostwood";
import { foldOf, readText } from "./real.js";

/** Sets with fewer rows pool the losses of all five folds. The others hold out the first. */
const POOLED_ROWS = 2000;
const TASKS = ["regression", "binary", "multiclass"];

/** Each table of a folder's manifest, with the paths of its folds, and the peers' recorded losses if there are any. */
export function* eachSet(data, only) {
  const path = join(data, "..", "reference", "peer-accuracy.json");
  const reference = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const folder = mkdtempSync(join(tmpdir(), "boostwood-accuracy-"));
  try {
    for (const set of JSON.parse(readFileSync(join(data, "manifest.json"), "utf8")).sets) {
      if (set.format !== "csv" || !TASKS.includes(set.task) || (only && !only.split(",").includes(set.name)))
        continue;
      const [header, ...lines] = readText(join(data, set.files.data)).trimEnd().split("\n");
      let heldRows = 0;
      const write = (fold, held) => {
        const own = lines.filter((_, row) => (foldOf(row) === fold) === held);
        const file = join(folder, `${fold}-${held}.csv`);
        writeFileSync(file, [header, ...own].join("\n"));
        if (held) heldRows += own.length;
        return file;
      };
      const folds = Array.from({ length: lines.length < POOLED_ROWS ? 5 : 1 }, (_, fold) => ({
        train: write(fold, false),
        test: write(fold, true),
      }));
      yield { ...set, folds, heldRows, peers: reference[set.name]?.loss };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The RMSE or log loss that follows from a loss summed over a set's held-out rows. */
export function pooled({ task, heldRows }, sum) {
  return task === "regression" ? Math.sqrt(sum / heldRows) : sum / heldRows;
}

async function countCovered(model, path, level) {
  let covered = 0;
  for await (const { kept, intervals } of model.predictFile(path, { level, keep: [model.target] })) {
    const [{ lower, upper }] = intervals;
    covered += kept[0].cells.filter(
      (cell, row) => lower[row] <= Number(cell) && Number(cell) <= upper[row],
    ).length;
  }
  return covered;
}

/** The pooled loss, the seconds that the fits took, the most rounds, and how many rows lay within bounds at `level`. */
export async function fitFolds(set, options, level) {
  const { task, target, categorical } = set;
  const result = { sum: 0, seconds: 0, rounds: 0, covered: 0 };
  for (const fold of set.folds) {
    const training = await Dataset.fromFile(fold.train, { target, categorical });
    const test = await Dataset.fromFile(fold.test, { target, like: training });
    const started = performance.now();
    const model = await train(training, { ...options, objective: task === "regression" ? "squared" : task });
    result.seconds += (performance.now() - started) / 1000;
    const { rmse, logLoss } = model.evaluate(test);
    result.sum += test.rows * (logLoss ?? rmse ** 2);
    result.rounds = Math.max(result.rounds, model.rounds);
    if (level && task === "regression") result.covered += await countCovered(model, fold.test, level);
  }
  return { ...result, loss: pooled(set, result.sum) };
}
